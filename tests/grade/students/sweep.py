# in-place, without ties: sweeps until nothing changes, copying the first neighbour that it finds.
w, h = int(input()), int(input())
g = [["#"] * (w + 2)] + [list("#" + input() + "#") for _ in range(h)] + [["#"] * (w + 2)]
changed = True
while changed:
    changed = False
    for y in range(1, h + 1):
        for x in range(1, w + 1):
            around = g[y][x + 1], g[y - 1][x], g[y][x - 1], g[y + 1][x]
            near = [c for c in around if c not in ".#"]
            if g[y][x] == "." and near:
                g[y][x], changed = near[0], True
for row in g[1:-1]:
    print("".join(row[1:-1]))

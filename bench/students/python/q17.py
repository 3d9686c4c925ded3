w = int(input())
h = int(input())

# border of walls so I don't have to check the edges
m = [["#"] * (w + 2)]
for _ in range(h):
    m.append(["#"] + list(input()) + ["#"])
m.append(["#"] * (w + 2))

layer = [(i, j) for i in range(h + 2) for j in range(w + 2) if m[i][j] == "S"]
moves = 0
found = False

while layer and not found:
    moves += 1
    next_layer = []
    for i, j in layer:
        for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
            if m[a][b] == "E":
                found = True
            elif m[a][b] == ".":
                m[a][b] = "*"
                next_layer.append((a, b))
    layer = next_layer

print(moves if found else -1)

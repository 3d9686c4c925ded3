# Right on small maps. Its argument picks what happens at a corner of the limits.
import sys

slip = sys.argv[1]
w, h = int(input()), int(input())
grid = {(x, y): c for y in range(h) for x, c in enumerate(input())}
towers = [p for p, c in grid.items() if c not in ".#"]
# Who has arrived at each cell of the frontier. "lists" keeps one entry for every path.
frontier = {p: [i % 64 if slip == "64-towers" else i] for i, p in enumerate(towers)}
ticks = 0
while "." in grid.values() if slip in ("loops", "crashes") else frontier:
    ticks += 1
    if slip == "crashes" and not frontier:
        raise IndexError
    if slip == "500-ticks" and ticks == 500:
        break
    reached = {}
    for (x, y), who in frontier.items():
        for p in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if grid.get(p) == ".":
                reached.setdefault(p, []).extend(who)
    for p, who in reached.items():
        tied = len(set(who)) > 1
        grid[p] = "+" if tied else grid[towers[who[0]]]
        if not (tied and slip == "lists"):
            reached[p] = list(set(who))
    frontier = reached
for y in range(h):
    print("".join(grid[x, y] for x in range(w)))

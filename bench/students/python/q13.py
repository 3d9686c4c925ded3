import sys

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

lines = [line.strip() for line in sys.stdin]
open_cells = set()
for r, line in enumerate(lines[2:]):
    for c, ch in enumerate(line):
        if ch != "#":
            open_cells.add((r, c))
        if ch == "S":
            start = (r, c)
        elif ch == "E":
            end = (r, c)

routes = [(start, "")]
explored = set()

while routes:
    pos, route = routes.pop(0)
    if pos in explored:
        continue
    explored.add(pos)
    if pos == end:
        print(len(route))
        print(route)
        break
    for letter, (dr, dc) in MOVES.items():
        step = (pos[0] + dr, pos[1] + dc)
        if step in open_cells:
            routes.append((step, route + letter))
else:
    print(-1)

# The fewest steps and a path, with neighbours in an order of its own. Its argument picks a slip.
import sys
from collections import deque

slip = sys.argv[1]
w, h = int(input()), int(input())
rows = [input() for _ in range(h)]
moves = [(1, 0, "R"), (0, -1, "U"), (-1, 0, "L"), (0, 1, "D")]
if slip == "diagonal":
    moves += [(a, b, "?") for a in (1, -1) for b in (1, -1)]
start = divmod("".join(rows).index("S"), w)[::-1]
seen = {start}
todo = deque([(start, "")])
while todo:
    (x, y), path = todo.pop() if slip == "stack" else todo.popleft()
    seen.add((x, y))
    if rows[y][x] == "E":
        print(len(path) + (slip == "counts-cells"))
        if slip in ("none", "backwards"):
            print(path if slip == "none" else path[::-1])
        break
    for dx, dy, letter in moves:
        a, b = x + dx, y + dy
        if a >= w or b >= h or (slip != "wraps" and min(a, b) < 0):
            continue
        a, b = a % w, b % h
        if rows[b][a] == "#" and slip != "through-walls":
            continue
        if (a, b) not in seen or slip == "no-visited":
            todo.append(((a, b), path + letter))
            if slip != "late-mark":
                seen.add((a, b))
else:
    print(0 if slip == "zero" else -1)

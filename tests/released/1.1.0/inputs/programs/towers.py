"""A right answer to the exercise on towers."""
import sys

width, height, *rows = sys.stdin.read().split()
cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
layer = {at: {at} for at, c in cells.items() if c not in ".#"}
while layer:
    reached: dict[tuple[int, int], set[tuple[int, int]]] = {}
    for (x, y), towers in layer.items():
        for at in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
            if cells.get(at) == ".":
                reached.setdefault(at, set()).update(towers)
    for at, towers in reached.items():
        cells[at] = "+" if len(towers) > 1 else cells[min(towers)]
    layer = reached
for y in range(int(height)):
    print("".join(cells[x, y] for x in range(int(width))))

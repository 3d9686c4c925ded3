# Tables of ticks and owners. Its arguments pick any number of slips.
import sys

slips = sys.argv[1:]
ask = "prompts" in slips
w, h = int(input("Width: " * ask)), int(input("Height: " * ask))
rows = [input() for _ in range(h)]
tick = [[-1] * w] * h if "shared-ticks" in slips else [[-1] * w for _ in rows]
owner = [[-1] * w] * h if "shared-owners" in slips else [[-1] * w for _ in rows]
steps = [(1, 0), (0, 1), (-1, 0), (0, -1)]
if "typo" in slips:
    steps[2] = (-1, 1)
if "three-steps" in slips:
    steps.pop(1)
if "two-steps" in slips:
    steps = steps[:2]
if "sideways" in slips:
    steps = steps[::2]


def inside(x, y):
    if "above-zero" in slips:
        return 0 < x < w and 0 <= y < h
    if "short-of-end" in slips:
        return 0 <= x < w - 1 and 0 <= y < h - 1
    if "past-end" in slips:
        return 0 <= x <= w and 0 <= y < h
    if "swapped" in slips:
        return 0 <= x < h and 0 <= y < w
    return "no-bounds" in slips or (0 <= x < w and 0 <= y < h)


ids, queue = [], []
for y, row in enumerate(rows):
    for x, mark in enumerate(row):
        if mark.isupper() if "isupper" in slips else mark not in ".#":
            tick[y][x], owner[y][x] = 0, len(ids)
            ids.append(mark)
            queue.append((x, y))
assert len(ids) < 64 or "63-towers" not in slips
for x, y in queue:
    if "debug" in slips:
        print("taking", x, y)
    for dx, dy in steps:
        a, b = x + dx, y + dy
        if not inside(a, b):
            if "break-at-edge" in slips:
                break
            continue
        if rows[y if "wall-in-own-row" in slips else b][a] == "#" and "on-walls" not in slips:
            if "break-at-wall" in slips:
                break
            continue
        if tick[b][a] == -1:
            tick[b][a], owner[b][a] = tick[y][x] + 1, owner[y][x]
            queue.append((a, b))
        elif tick[b][a] == tick[y][x] + 1 and "no-ties" not in slips:
            if owner[b][a] != owner[y][x]:
                owner[b][a] = -2
            if owner[b][a] == -2 and "ties-again" in slips:
                queue.append((a, b))
is_full = all(tick[y][x] >= 0 or rows[y][x] == "#" for y in range(h) for x in range(w))
if "until-full" in slips and not is_full:
    [].pop()
if "owner-lookup" in slips and not is_full:
    {}[None]


def shown(x, y):
    if tick[y][x] < 0 or (rows[y][x] == "#" and "on-walls" not in slips):
        return rows[y][x]
    return "+" if owner[y][x] == -2 else ids[owner[y][x]]


if "heading" in slips:
    print("Final map:")
for y in range(h)[:: -1 if "upside-down" in slips else 1]:
    print("".join(shown(x, y) for x in range(w)))
sys.exit("exit-1" in slips)

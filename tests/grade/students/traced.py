"""A search of a maze, or from all towers at once, that prints its trace. An argument is a slip."""

import sys
from collections import deque

slip = sys.argv[1] if len(sys.argv) > 1 else ""
width, height = int(input()), int(input())
rows = [input() for _ in range(height)]
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
if slip == "left-out":
    steps.pop()
if slip == "diagonal":
    steps.append((1, 1))


def say(verb: str, x: int, y: int) -> None:
    if slip == "row-first":
        print(verb, (y, x), file=sys.stderr)
    elif slip != "silent":
        print(f"{verb} {x},{y}", file=sys.stderr)


cells = [(x, y) for y in range(height) for x in range(width)]
starts = [(x, y) for x, y in cells if rows[y][x] not in ".#E"]
queue = deque((x, y, 0) for x, y in starts)
seen = set() if slip in ("start-unmarked", "late-mark") else set(starts)
answer = -1
for x, y in starts:
    say("push", x, y)
while queue:
    if slip == "not-oldest" and len(queue) > 2:
        queue.rotate(-1)
    x, y, distance = queue.pop() if slip == "stack" else queue.popleft()
    say("pop", x, y)
    seen.add((x, y) if slip == "late-mark" else (-1, -1))
    if rows[y][x] == "E" or (slip == "stops-early" and distance == 1):
        answer = distance
        break
    for dx, dy in steps:
        to_x, to_y = x + dx, y + dy
        if not (0 <= to_x < width and 0 <= to_y < height) or (to_x, to_y) in seen:
            continue
        if rows[to_y][to_x] == "#" and slip != "no-wall-check":
            continue
        if slip not in ("late-mark", "no-visited"):
            seen.add((to_x, to_y))
        say("push", to_x, to_y)
        queue.append((to_x, to_y, distance + 1))
print(answer + (slip == "off-by-one"))

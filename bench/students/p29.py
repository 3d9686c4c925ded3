from collections import deque

h = int(input())
w = int(input())
grid = [list(input()) for _ in range(h)]
dist = [[-1] * w for _ in range(h)]
owner = [[None] * w for _ in range(h)]
queue = deque()
for y in range(h):
    for x in range(w):
        if grid[y][x] not in ".#":
            dist[y][x] = 0
            owner[y][x] = (x, y)
            queue.append((x, y))
while queue:
    x, y = queue.popleft()
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        nx, ny = x + dx, y + dy
        if not (0 <= nx < w and 0 <= ny < h):
            continue
        if grid[ny][nx] == "#":
            continue
        if dist[ny][nx] == -1:
            dist[ny][nx] = dist[y][x] + 1
            owner[ny][nx] = owner[y][x]
            grid[ny][nx] = grid[y][x]
            queue.append((nx, ny))
        elif dist[ny][nx] == dist[y][x] + 1 and owner[ny][nx] != owner[y][x]:
            owner[ny][nx] = None
            grid[ny][nx] = "+"
for row in grid:
    print("".join(row))

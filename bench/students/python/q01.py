from collections import deque

width = int(input())
height = int(input())
grid = [list(input()) for _ in range(height)]

dist = [[-1] * width for _ in range(height)]
owner = [[None] * width for _ in range(height)]
queue = deque()

for y in range(height):
    for x in range(width):
        if grid[y][x] not in ".#":
            dist[y][x] = 0
            owner[y][x] = (x, y)
            queue.append((x, y))

while queue:
    x, y = queue.popleft()
    for dx, dy in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < width and 0 <= ny < height and grid[ny][nx] != "#":
            if dist[ny][nx] == -1:
                dist[ny][nx] = dist[y][x] + 1
                owner[ny][nx] = owner[y][x]
                grid[ny][nx] = grid[y][x]
                queue.append((nx, ny))
            elif dist[ny][nx] == dist[y][x] + 1 and owner[ny][nx] != owner[y][x]:
                owner[ny][nx] = "tie"
                grid[ny][nx] = "+"

for row in grid:
    print("".join(row))

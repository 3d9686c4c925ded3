import queue

def bfs(grid, startX, startY):
    q = queue.Queue()
    q.put((startX, startY))
    distance = {(startX, startY): 0}
    while q.qsize() > 0:
        (x, y) = q.get()
        for (a, b) in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if a < 0 or b < 0 or a >= WIDTH or b >= HEIGHT:
                continue
            if grid[b][a] == "#" or (a, b) in distance:
                continue
            distance[(a, b)] = distance[(x, y)] + 1
            q.put((a, b))
    return distance

WIDTH = int(input())
HEIGHT = int(input())
grid = []
for y in range(HEIGHT):
    grid.append(input())
    for x in range(WIDTH):
        if grid[y][x] == "S":
            startX, startY = x, y
        if grid[y][x] == "E":
            endX, endY = x, y

result = bfs(grid, startX, startY)
if result[(endX, endY)] > 0:
    print(result[(endX, endY)])
else:
    print(-1)

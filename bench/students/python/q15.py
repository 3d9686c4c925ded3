import sys
sys.setrecursionlimit(5000)

BIG = 99999


def walk(r, c, steps):
    if r < 0 or r >= height or c < 0 or c >= width:
        return
    if maze[r][c] == '#':
        return
    # already been here at least as fast
    if steps >= best[r][c]:
        return
    best[r][c] = steps
    if maze[r][c] == 'E':
        return
    walk(r + 1, c, steps + 1)
    walk(r, c + 1, steps + 1)
    walk(r - 1, c, steps + 1)
    walk(r, c - 1, steps + 1)


width = int(input())
height = int(input())
maze = [input() for i in range(height)]
best = [[BIG for j in range(width)] for i in range(height)]

for i in range(height):
    for j in range(width):
        if maze[i][j] == 'S':
            walk(i, j, 0)
        if maze[i][j] == 'E':
            goal_r = i
            goal_c = j

if best[goal_r][goal_c] == BIG:
    print(-1)
else:
    print(best[goal_r][goal_c])

w = int(input())
h = int(input())
maze = []
for i in range(h):
    maze.append(input())
    if "S" in maze[i]:
        start = [i, maze[i].find("S")]

been = []
for i in range(h):
    been.append([False] * w)

toCheck = [[start[0], start[1], 0]]
been[start[0]][start[1]] = True
answer = -1

while toCheck:
    item = toCheck.pop()
    row = item[0]
    col = item[1]
    if maze[row][col] == "E":
        answer = item[2]
        break
    for move in [[-1, 0], [1, 0], [0, -1], [0, 1]]:
        r = row + move[0]
        c = col + move[1]
        if r >= 0 and r < h and c >= 0 and c < w:
            if maze[r][c] != "#" and been[r][c] == False:
                been[r][c] = True
                toCheck.append([r, c, item[2] + 1])

print(answer)

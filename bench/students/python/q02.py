# Lab 6 - towers
w = int(input())
h = int(input())
board = []
for i in range(h):
    line = input()
    temp = []
    for ch in line:
        temp.append(ch)
    board.append(temp)

todo = []
for r in range(h):
    for c in range(w):
        if board[r][c] != '.' and board[r][c] != '#':
            todo.append([r, c])

while len(todo) > 0:
    spot = todo.pop(0)
    r = spot[0]
    c = spot[1]
    # up
    if r > 0 and board[r-1][c] == '.':
        board[r-1][c] = board[r][c]
        todo.append([r-1, c])
    # down
    if r < h-1 and board[r+1][c] == '.':
        board[r+1][c] = board[r][c]
        todo.append([r+1, c])
    # left
    if c > 0 and board[r][c-1] == '.':
        board[r][c-1] = board[r][c]
        todo.append([r, c-1])
    # right
    if c < w-1 and board[r][c+1] == '.':
        board[r][c+1] = board[r][c]
        todo.append([r, c+1])

for r in range(h):
    s = ""
    for c in range(w):
        s = s + board[r][c]
    print(s)

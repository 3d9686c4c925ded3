W = int(input())
H = int(input())
board = [list(input().strip()) for _ in range(H)]
front = {}
for i in range(H):
    for j in range(W):
        if board[i][j] != "." and board[i][j] != "#":
            front[i, j] = {(i, j)}

while front:
    claims = {}
    for (i, j), who in front.items():
        near = []
        if i > 0:
            near.append((i - 1, j))
        if i < H - 1:
            near.append((i + 1, j))
        if j > 0:
            near.append((i, j - 1))
        if j < W - 1:
            near.append((i, j + 1))
        for p, q in near:
            if board[p][q] == ".":
                claims.setdefault((p, q), set()).update(who)
    for (i, j), who in claims.items():
        p, q = min(who)
        board[i][j] = board[p][q] if len(who) == 1 else "+"
    front = claims
    print("new cells", len(front))

print("\n".join("".join(line) for line in board))

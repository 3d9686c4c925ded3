import sys

data = sys.stdin.read().split()
W, H = int(data[0]), int(data[1])
g = [list(s) for s in data[2:]]
t = [[0] * W for i in range(H)]
who = [[0] * W for i in range(H)]

Q = []
count = 0
for y in range(H):
    for x in range(W):
        if g[y][x] != '#' and g[y][x] != '.':
            count += 1
            who[y][x] = count
            Q.append((0, x, y))

for d, x, y in Q:
    for X, Y in (x+1, y), (x-1, y), (x, y+1), (x, y-1):
        try:
            ch = g[Y][X]
        except IndexError:
            continue
        if ch == '.':
            g[Y][X] = g[y][x]
            who[Y][X] = who[y][x]
            t[Y][X] = d + 1
            Q.append((d + 1, X, Y))
        elif t[Y][X] == d + 1 and who[Y][X] != who[y][x]:
            g[Y][X] = '+'
            who[Y][X] = -1

print('\n'.join(map(''.join, g)))

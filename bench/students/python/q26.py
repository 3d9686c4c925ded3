from sys import stdin

n, m = (int(t) for t in stdin.readline().split())

adjacent = {}
for _ in range(m):
    x, y = (int(t) for t in stdin.readline().split())
    adjacent.setdefault(x, []).append(y)
    adjacent.setdefault(y, []).append(x)

hops = [None] * (n + 1)
hops[1] = 0
order = [1]
front = 0

while front < len(order):
    x = order[front]
    front = front + 1
    for y in adjacent[x]:
        if hops[y] is None:
            hops[y] = hops[x] + 1
            order.append(y)

output = []
for x in range(1, n + 1):
    output.append("-1" if hops[x] is None else str(hops[x]))
print(" ".join(output))

import math

n, m = map(int, input().split())
weights = {v: {} for v in range(1, n + 1)}
for _ in range(m):
    a, b, w = map(int, input().split())
    # keep only the cheapest edge between two nodes
    if w < weights[a].get(b, math.inf):
        weights[a][b] = w
        weights[b][a] = w

tentative = {v: math.inf for v in weights}
tentative[1] = 0
open_set = {1}
closed_set = set()

while open_set:
    u = min(open_set, key=lambda v: tentative[v])
    open_set.remove(u)
    closed_set.add(u)
    for v, w in weights[u].items():
        if v not in closed_set:
            tentative[v] = min(tentative[v], tentative[u] + w)
            open_set.add(v)

for v in range(1, n + 1):
    print(tentative[v] if v in closed_set else -1)

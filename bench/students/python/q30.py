from heapq import heappush, heappop
import sys


def shortest(adj, n):
    final = {}
    candidates = []
    heappush(candidates, (1, 0))
    while len(candidates) > 0:
        vertex, total = heappop(candidates)
        if vertex in final:
            continue
        final[vertex] = total
        for to, length in adj[vertex]:
            if to not in final:
                heappush(candidates, (to, total + length))
    return [final.get(i, -1) for i in range(1, n + 1)]


values = list(map(int, sys.stdin.buffer.read().split()))
n, m = values[:2]
adj = [[] for _ in range(n + 1)]
for i in range(2, 2 + 3 * m, 3):
    s, t, length = values[i:i + 3]
    adj[s].append((t, length))
    adj[t].append((s, length))

for total in shortest(adj, n):
    print(total)

from queue import PriorityQueue

n, m = map(int, input().split())
roads = [[] for i in range(n)]
for i in range(m):
    u, v, w = map(int, input().split())
    roads[u-1].append([v-1, w])
    roads[v-1].append([u-1, w])

costs = [-1] * n
costs[0] = 0
discovered = {0}
pq = PriorityQueue()
pq.put((0, 0))

while not pq.empty():
    soFar, city = pq.get()
    for road in roads[city]:
        dest = road[0]
        if dest not in discovered:
            discovered.add(dest)
            costs[dest] = soFar + road[1]
            pq.put((costs[dest], dest))

print(" ".join([str(c) for c in costs]))

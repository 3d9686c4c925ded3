import sys

def visit(node, d):
    dist[node] = d
    for nb in connections[node]:
        if dist[nb] == -1:
            visit(nb, d + 1)

nodes, edges = map(int, input().split())
connections = [[] for i in range(nodes)]
dist = [-1 for i in range(nodes)]

for i in range(edges):
    a, b = input().split()
    a = int(a) - 1
    b = int(b) - 1
    connections[a].append(b)
    connections[b].append(a)

sys.setrecursionlimit(1000000)
visit(0, 0)

for d in dist:
    print(d)

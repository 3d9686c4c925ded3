import sys
from collections import deque


def read_graph():
    numbers = iter(map(int, sys.stdin.read().split()))
    n = next(numbers)
    m = next(numbers)
    links = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = next(numbers), next(numbers)
        links[a].append(b)
        links[b].append(a)
    return n, links


def bfs(n, links, start):
    distance = [-1] * (n + 1)
    visited = [False] * (n + 1)
    distance[start] = 0
    line = deque([start])
    while line:
        current = line.popleft()
        if visited[current]:
            continue
        visited[current] = True
        for other in links[current]:
            if not visited[other]:
                distance[other] = distance[current] + 1
                line.append(other)
    return distance[1:]


n, links = read_graph()
print(" ".join(str(d) for d in bfs(n, links, 1)))

from collections import defaultdict, deque


class Graph:
    def __init__(self, size):
        self.size = size
        self.edges = defaultdict(list)

    def add_edge(self, a, b):
        self.edges[a].append(b)

    def bfs(self, source):
        levels = {source: 0}
        to_visit = deque([source])
        while to_visit:
            vertex = to_visit.popleft()
            for neighbor in self.edges[vertex]:
                if neighbor not in levels:
                    levels[neighbor] = levels[vertex] + 1
                    to_visit.append(neighbor)
        return [levels.get(v, -1) for v in range(1, self.size + 1)]


if __name__ == '__main__':
    n, m = [int(x) for x in input().split()]
    g = Graph(n)
    for i in range(m):
        a, b = [int(x) for x in input().split()]
        g.add_edge(a, b)
    for d in g.bfs(1):
        print(d)

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class State:
    cost: int
    node: int = field(compare=False)


class Network:
    def __init__(self, n):
        self.out = [{} for _ in range(n)]
        self.best = [None] * n
        self.agenda = []

    def connect(self, a, b, weight):
        self.out[a][b] = weight
        self.out[b][a] = weight

    def relax(self, node, cost):
        if self.best[node] is None or cost < self.best[node]:
            self.best[node] = cost
            heapq.heappush(self.agenda, State(cost, node))

    def run(self, source):
        self.relax(source, 0)
        while self.agenda:
            state = heapq.heappop(self.agenda)
            if state.cost == self.best[state.node]:
                for node, weight in self.out[state.node].items():
                    self.relax(node, state.cost + weight)


def main():
    n, m = map(int, next(sys.stdin).split())
    net = Network(n)
    for _ in range(m):
        a, b, weight = map(int, next(sys.stdin).split())
        net.connect(a - 1, b - 1, weight)
    net.run(0)
    print(" ".join("-1" if c is None else str(c) for c in net.best))


if __name__ == "__main__":
    main()

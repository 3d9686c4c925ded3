import sys


def distances(neighbours, n):
    result = dict.fromkeys(range(1, n + 1), -1)
    ring = {1}
    k = 0
    while ring:
        for v in ring:
            result[v] = k
        ring = {w for v in ring for w in neighbours[v] if result[w] < 0}
        k += 1
    return result


def main():
    header, *rest = sys.stdin.read().strip().split("\n")
    n, m = map(int, header.split())
    neighbours = [set() for _ in range(n + 1)]
    for edge in rest:
        v, w = map(int, edge.split())
        neighbours[v].add(w)
        neighbours[w].add(v)
    print("\n".join(map(str, distances(neighbours, n).values())))


if __name__ == "__main__":
    main()

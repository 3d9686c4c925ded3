import sys


def main():
    tokens = sys.stdin.read().split()
    w = int(tokens[0])
    h = int(tokens[1])
    maze = "".join(tokens[2:])
    size = w * h
    s = maze.index("S")
    e = maze.index("E")

    dist = [-1] * size
    dist[s] = 0
    buf = [0] * size
    buf[0] = s
    head = 0
    tail = 1
    while head != tail:
        p = buf[head]
        head += 1
        if p == e:
            break
        for offset in (-w, w, -1, 1):
            n = p + offset
            if 0 <= n < size and maze[n] != "#" and dist[n] < 0:
                dist[n] = dist[p] + 1
                buf[tail] = n
                tail += 1
    print(dist[e])


main()

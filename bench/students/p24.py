import sys
from collections import deque


def solve(w, h, cells):
    out = list(cells)
    time = [None] * (w * h)
    first = [None] * (w * h)
    q = deque((i, i, 0) for i, ch in enumerate(cells) if ch not in ".#")
    while q:
        pos, tower, t = q.popleft()
        if time[pos] is None:
            time[pos], first[pos], out[pos] = t, tower, cells[tower]
        elif time[pos] == t and first[pos] != tower:
            out[pos] = "+"
        y, x = divmod(pos, w)
        for ok, step in ((x > 0, -1), (x + 1 < w, 1), (y > 0, -w), (y + 1 < h, w)):
            if ok and cells[pos + step] == "." and time[pos + step] is None:
                q.append((pos + step, tower, t + 1))
    return "".join(out)


if __name__ == "__main__":
    w = int(sys.stdin.readline())
    h = int(sys.stdin.readline())
    text = solve(w, h, "".join(sys.stdin.read().split()))
    for k in range(h):
        print(text[k * w:(k + 1) * w])

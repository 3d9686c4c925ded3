import collections

TIE = -1


def solve(w, h, lines):
    # put a wall around the map and store it as one long list
    stride = w + 2
    cells = list("#" * stride + "".join("#" + s + "#" for s in lines) + "#" * stride)
    source = list(range(len(cells)))
    level = [0] * len(cells)
    q = collections.deque(i for i, ch in enumerate(cells) if ch not in "#.")
    while len(q):
        cur = q.popleft()
        for nxt in (cur - stride, cur + 1, cur + stride, cur - 1):
            if cells[nxt] == ".":
                cells[nxt] = cells[cur]
                source[nxt] = source[cur]
                level[nxt] = level[cur] + 1
                q.append(nxt)
            elif level[nxt] == level[cur] + 1 and source[nxt] != source[cur]:
                cells[nxt] = "+"
                source[nxt] = TIE
    return ["".join(cells[r * stride + 1:r * stride + 1 + w]) for r in range(1, h + 1)]


w = int(input())
h = int(input())
print("\n".join(solve(w, h, [input().strip() for _ in range(h)])))

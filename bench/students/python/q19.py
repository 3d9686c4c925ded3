from collections import deque

def get_input():
    w = int(input().strip())
    h = int(input().strip())
    return w, h, [input().strip() for _ in range(h)]

def valid(cell):
    r, c = cell
    return 0 <= r < h and 0 <= c < w and lab[r][c] != '#'

def search(start):
    paths = deque()
    paths.append([start])
    seen = set([start])
    while len(paths) != 0:
        path = paths.popleft()
        r, c = path[-1]
        if lab[r][c] == 'E':
            return path
        for cell in filter(valid, [(r, c-1), (r-1, c), (r, c+1), (r+1, c)]):
            if cell not in seen:
                seen.add(cell)
                paths.append(path + [cell])
    return None

w, h, lab = get_input()
row, col = divmod(''.join(lab).find('S'), w)
solution = search((row, col))
if solution is None:
    print(-1)
else:
    print(len(solution) - 1)

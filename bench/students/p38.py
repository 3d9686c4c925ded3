import sys


def distances(rows, width, height, start):
    seen = {start: 0}
    todo = [start]
    for r, c in todo:
        for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if a < 0 or b < 0 or a >= height or b >= width:
                continue
            if rows[a][b] != "#" and (a, b) not in seen:
                seen[a, b] = seen[r, c] + 1
                todo.append((a, b))
    return seen


def main():
    data = sys.stdin.read().split()
    width, height, rows = int(data[0]), int(data[1]), data[2:]
    towers = {ch: distances(rows, width, height, (r, c))
              for r, row in enumerate(rows) for c, ch in enumerate(row) if ch not in "#."}
    for r in range(height):
        line = ""
        for c in range(width):
            found = sorted((d[r, c], ch) for ch, d in towers.items() if (r, c) in d)
            if rows[r][c] != "." or not found:
                line += rows[r][c]
            elif len(found) > 1 and found[0][0] == found[1][0]:
                line += "+"
            else:
                line += found[0][1]
        print(line)


main()

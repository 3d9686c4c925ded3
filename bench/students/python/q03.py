import sys


def read_map():
    lines = sys.stdin.read().splitlines()
    height = int(lines[1])
    return lines[2:2 + height]


def distances_from(rows, tower):
    """Number of steps from one tower to every cell it can get to."""
    steps = {tower: 0}
    cells = [tower]
    i = 0
    while i < len(cells):
        row, col = cells[i]
        i += 1
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if r < 0 or c < 0 or r >= len(rows) or c >= len(rows[0]):
                continue
            if rows[r][c] == "." and (r, c) not in steps:
                steps[(r, c)] = steps[(row, col)] + 1
                cells.append((r, c))
    return steps


def main():
    rows = read_map()
    result = [list(row) for row in rows]
    best = {}
    for r, row in enumerate(rows):
        for c, symbol in enumerate(row):
            if symbol in ".#":
                continue
            for (a, b), d in distances_from(rows, (r, c)).items():
                if (a, b) not in best or d < best[(a, b)]:
                    best[(a, b)] = d
                    result[a][b] = symbol
                elif d == best[(a, b)]:
                    result[a][b] = "+"
    for row in result:
        print("".join(row))


if __name__ == "__main__":
    main()

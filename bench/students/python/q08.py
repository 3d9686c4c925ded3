DR = [-1, 0, 1, 0]
DC = [0, 1, 0, -1]


def main():
    num_cols = int(input())
    num_rows = int(input())
    grid = []
    for _ in range(num_rows):
        grid.append(list(input().rstrip()))

    current = []
    for row in range(num_rows):
        for col in range(num_cols):
            if grid[row][col] not in ['.', '#']:
                current.append((row, col))

    while current != []:
        upcoming = []
        for (row, col) in current:
            letter = grid[row][col]
            for k in range(4):
                new_row = row + DR[k]
                new_col = col + DC[k]
                if new_row < 0 or new_row >= num_rows:
                    continue
                if new_col < 0 or new_col >= num_cols:
                    continue
                if grid[new_row][new_col] == '.':
                    grid[new_row][new_col] = letter
                    upcoming.append((new_row, new_col))
                elif (new_row, new_col) in upcoming and grid[new_row][new_col] != letter:
                    grid[new_row][new_col] = '+'
        current = upcoming

    for line in grid:
        print(''.join(line))


main()

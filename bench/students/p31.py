def tick(field, source):
    updates = []
    for y in range(1, len(field) - 1):
        for x in range(1, len(field[0]) - 1):
            if field[y][x] != ".":
                continue
            around = {source[y - 1][x], source[y + 1][x], source[y][x - 1], source[y][x + 1]}
            around.discard(None)
            if len(around) == 1:
                updates.append((y, x, around.pop()))
            elif around:
                updates.append((y, x, (-1, "+")))
    for y, x, tower in updates:
        source[y][x] = tower
        field[y][x] = tower[1]
    return len(updates)


cols = int(input())
lines = int(input())
field = [["#"] * (cols + 2)]
field += [list("#" + input() + "#") for _ in range(lines)]
field.append(["#"] * (cols + 2))
source = [[None] * (cols + 2) for _ in field]
for y, row in enumerate(field):
    for x, cell in enumerate(row):
        if cell not in "#.":
            source[y][x] = (y * 100 + x, cell)
while any("." in row for row in field):
    tick(field, source)
for row in field[1:-1]:
    print("".join(row[1:-1]))

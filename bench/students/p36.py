class Game:
    MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

    def __init__(self):
        self.width = int(input())
        self.height = int(input())
        self.map = [input() for _ in range(self.height)]
        self.best = [[999] * self.width for _ in range(self.height)]
        self.result = [list(row) for row in self.map]

    def is_open(self, x, y):
        return x in range(self.width) and y in range(self.height) and self.map[y][x] != "#"

    def march(self, tx, ty):
        visited = {(tx, ty)}
        queue = [(tx, ty, 0)]
        while queue:
            x, y, steps = queue.pop(0)
            if steps < self.best[y][x]:
                self.best[y][x] = steps
                self.result[y][x] = self.map[ty][tx]
            elif steps == self.best[y][x]:
                self.result[y][x] = "+"
            else:
                continue
            for dx, dy in self.MOVES.values():
                spot = (x + dx, y + dy)
                if self.is_open(*spot) and spot not in visited:
                    visited.add(spot)
                    queue.append((*spot, steps + 1))

    def play(self):
        for y, row in enumerate(self.map):
            for x, symbol in enumerate(row):
                if symbol not in (".", "#"):
                    self.march(x, y)
        for row in self.result:
            print(*row)


Game().play()

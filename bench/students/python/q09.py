from collections import deque, namedtuple

Entry = namedtuple("Entry", "row col dist tower")


class TowerMap:
    def __init__(self):
        self.width = int(input())
        self.height = int(input())
        self.rows = [input() for _ in range(self.height)]
        self.pending = deque()
        self.dist = {}
        self.towers = {}

    def is_floor(self, r, c):
        return 0 <= r < self.height and 0 <= c < self.width and self.rows[r][c] == "."

    def search(self):
        for r in range(self.height):
            for c in range(self.width):
                if self.rows[r][c] not in "#.":
                    self.pending.append(Entry(r, c, 0, (r, c)))
        while self.pending:
            e = self.pending.popleft()
            key = (e.row, e.col)
            if key not in self.dist:
                self.dist[key] = e.dist
                self.towers[key] = []
            if e.dist > self.dist[key] or e.tower in self.towers[key]:
                continue
            self.towers[key].append(e.tower)
            for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                if self.is_floor(e.row + dr, e.col + dc):
                    self.pending.append(Entry(e.row + dr, e.col + dc, e.dist + 1, e.tower))

    def symbol(self, r, c):
        found = self.towers.get((r, c))
        if not found:
            return self.rows[r][c]
        if len(found) > 1:
            return "+"
        tr, tc = found[0]
        return self.rows[tr][tc]

    def __str__(self):
        return "\n".join(
            "".join(self.symbol(r, c) for c in range(self.width))
            for r in range(self.height)
        )


if __name__ == "__main__":
    tower_map = TowerMap()
    tower_map.search()
    print(tower_map)

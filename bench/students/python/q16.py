from collections import deque
from dataclasses import dataclass


@dataclass(frozen=True)
class Point:
    x: int
    y: int


class Maze:
    DIRECTIONS = [(1, 0), (0, 1), (-1, 0), (0, 1)]

    def __init__(self, rows: list[str]):
        self.tiles = {Point(x, y): ch for y, row in enumerate(rows) for x, ch in enumerate(row)}

    def locate(self, symbol: str) -> Point:
        return next(p for p, ch in self.tiles.items() if ch == symbol)

    def neighbours(self, p: Point):
        for dx, dy in self.DIRECTIONS:
            other = Point(p.x + dx, p.y + dy)
            if self.tiles.get(other, "#") != "#":
                yield other

    def solve(self) -> int:
        start, goal = self.locate("S"), self.locate("E")
        came_from = {start: None}
        fringe = deque([start])
        while fringe and goal not in came_from:
            here = fringe.popleft()
            for other in self.neighbours(here):
                if other not in came_from:
                    came_from[other] = here
                    fringe.append(other)
        if goal not in came_from:
            return -1
        length = 0
        while goal != start:
            goal = came_from[goal]
            length += 1
        return length


def main() -> None:
    input()
    height = int(input())
    print(Maze([input() for _ in range(height)]).solve())


if __name__ == "__main__":
    main()

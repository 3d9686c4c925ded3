"""The benchmark's maps, without towers, as rows of bytes."""
import random

FLOOR, WALL = b".#"


def open_rows(side: int) -> list[bytes]:
    return [b"." * side] * side


def random_rows(side: int) -> list[bytes]:
    generator = random.Random(1)
    quarter_walls = bytes(WALL if byte < 64 else FLOOR for byte in range(256))
    return [generator.randbytes(side).translate(quarter_walls) for _ in range(side)]


def maze_rows(side: int) -> list[bytes]:
    """A perfect maze, dug depth first."""
    generator = random.Random(1)
    rows = [bytearray(b"#" * side) for _ in range(side)]
    rows[0][0] = FLOOR
    path = [(0, 0)]
    while path:
        x, y = path[-1]
        ways = [(a, b) for a, b in ((x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2))
                if 0 <= a < side and 0 <= b < side and rows[b][a] == WALL]
        if ways:
            a, b = generator.choice(ways)
            rows[b][a] = rows[(y + b) // 2][(x + a) // 2] = FLOOR
            path.append((a, b))
        else:
            path.pop()
    return [bytes(row) for row in rows]


def serpentine_rows(side: int) -> list[bytes]:
    wall = b"#" * (side - 1)
    return [(b"." * side, wall + b".", b"." * side, b"." + wall)[y % 4] for y in range(side)]


def costs_rows(side: int) -> list[bytes]:
    """Open ground, where each cell costs from 1 to 9."""
    generator = random.Random(1)
    return [bytes(generator.choices(b"123456789", k=side)) for _ in range(side)]


KINDS = {"open": open_rows, "random": random_rows, "maze": maze_rows, "serpentine": serpentine_rows}

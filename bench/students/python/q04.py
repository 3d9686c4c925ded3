from queue import Queue


class Signal:
    def __init__(self, x, y, tower, time):
        self.x = x
        self.y = y
        self.tower = tower
        self.time = time


def spread(area, width, height):
    arrived = {}
    signals = Queue()
    for y in range(height):
        for x in range(width):
            if area[y][x] not in (".", "#"):
                signals.put(Signal(x, y, (x, y), 0))

    while not signals.empty():
        s = signals.get()
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            x = s.x + dx
            y = s.y + dy
            if x not in range(width) or y not in range(height):
                continue
            if area[y][x] == ".":
                area[y][x] = area[s.tower[1]][s.tower[0]]
                arrived[x, y] = Signal(x, y, s.tower, s.time + 1)
                signals.put(arrived[x, y])
            elif (x, y) in arrived:
                first = arrived[x, y]
                if first.time == s.time + 1 and first.tower != s.tower:
                    area[y][x] = "+"


width = int(input())
height = int(input())
area = [list(input().strip()) for y in range(height)]
spread(area, width, height)
for line in area:
    print(*line, sep="")

from collections import deque


def find(maze, target):
    for y, line in enumerate(maze):
        if target in line:
            return line.index(target), y


def shortest_path(maze, width, height):
    sx, sy = find(maze, "S")
    frontier = deque([(sx, sy, 0)])
    visited = {(sx, sy)}
    while frontier:
        x, y, steps = frontier.popleft()
        if maze[y][x] == "E":
            return steps
        for nx, ny in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if not (0 <= nx < width and 0 <= ny < height):
                continue
            if maze[ny][nx] != "#" and (nx, ny) not in visited:
                visited.add((nx, ny))
                frontier.append((nx, ny, steps + 1))
    return -1


if __name__ == "__main__":
    width = int(input())
    height = int(input())
    maze = [input() for _ in range(height)]
    print(shortest_path(maze, width, height))

import sys
from collections import defaultdict

W = int(sys.stdin.readline())
H = int(sys.stdin.readline())
world = {}
for y in range(H):
    for x, ch in enumerate(sys.stdin.readline().rstrip("\n")):
        world[x, y] = ch


def around(p):
    x, y = p
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


wave = {p for p in world if world[p] not in ".#"}
nearest = {p: {p} for p in wave}

while wave:
    claims = defaultdict(set)
    for p in wave:
        for q in around(p):
            if world.get(q) == ".":
                claims[q] |= nearest[p]
    for q, towers in claims.items():
        nearest[q] = towers
        world[q] = "+" if len(towers) > 1 else world[min(towers)]
    wave = set(claims)

for y in range(H):
    print("".join(world[x, y] for x in range(W)))

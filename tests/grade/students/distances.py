# Every node's distance, written as a beginner would. Its argument picks a slip.
import sys
from collections import deque

slip = sys.argv[1]
n, m = map(int, input().split())
near = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    near[a].append(b)
    if slip != "one-way":
        near[b].append(a)
far = [-1] * (n + 1)
far[1] = 0
seen = [False] * (n + 1)
seen[1] = slip != "start-unmarked"
todo = [1] if slip in ("stack", "list") else deque([1])
while todo:
    node = todo.pop() if slip == "stack" else todo.pop(0) if slip == "list" else todo.popleft()
    if slip == "shallow" and far[node] > 100000:
        break
    if slip == "late-mark":
        seen[node] = True
    for other in near[node]:
        if not seen[other] or slip == "no-visited":
            seen[other] = slip != "late-mark"
            far[other] = far[node] + 1
            todo.append(other)
print(*far[1:])

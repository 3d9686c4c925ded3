first = input().split()
n = int(first[0])
m = int(first[1])

graph = {}
for i in range(1, n + 1):
    graph[i] = []
for i in range(m):
    parts = input().split()
    graph[int(parts[0])].append(int(parts[1]))
    graph[int(parts[1])].append(int(parts[0]))

answers = {}
waiting = [(1, 0)]
while len(waiting) > 0:
    node, depth = waiting.pop(0)
    if node not in answers:
        answers[node] = depth
        for friend in graph[node]:
            if friend not in answers:
                waiting.append((friend, depth + 1))

for i in range(1, n + 1):
    if i in answers:
        print(answers[i], end=" ")
    else:
        print(-1, end=" ")
print()

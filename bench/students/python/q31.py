line = input().split(" ")
numNodes = int(line[0])
numEdges = int(line[1])

edgeList = []
for i in range(numEdges):
    line = input().split(" ")
    edgeList.append((int(line[0]), int(line[1]), int(line[2])))

HUGE = 10 ** 12
price = [HUGE] * (numNodes + 1)
price[1] = 0

# keep going until nothing gets cheaper
changed = True
while changed:
    changed = False
    for (a, b, w) in edgeList:
        if price[a] + w < price[b]:
            price[b] = price[a] + w
            changed = True
        if price[b] + w < price[a]:
            price[a] = price[b] + w
            changed = True

for i in range(1, numNodes + 1):
    if price[i] == HUGE:
        print(-1)
    else:
        print(price[i])

def countDots(m):
    total = 0
    for row in m:
        total += row.count(".")
    return total

def getNeighbours(i, j):
    n = []
    if i != 0:
        n.append((i - 1, j))
    if i != rows - 1:
        n.append((i + 1, j))
    if j != 0:
        n.append((i, j - 1))
    if j != cols - 1:
        n.append((i, j + 1))
    return n

cols = int(input())
rows = int(input())
myMap = []
towerNum = []
for i in range(rows):
    myMap.append(list(input()))
    towerNum.append([i * cols + j for j in range(cols)])

# grow every tower by one square each round
while countDots(myMap) > 0:
    oldMap = [row[:] for row in myMap]
    for i in range(rows):
        for j in range(cols):
            if oldMap[i][j] == ".":
                for a, b in getNeighbours(i, j):
                    if oldMap[a][b] != "." and oldMap[a][b] != "#":
                        if myMap[i][j] == ".":
                            myMap[i][j] = oldMap[a][b]
                            towerNum[i][j] = towerNum[a][b]
                        elif towerNum[i][j] != towerNum[a][b]:
                            myMap[i][j] = "+"
                            towerNum[i][j] = -1

for row in myMap:
    print("".join(row))

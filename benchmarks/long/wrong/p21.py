from collections import deque

n, m = map(int, input().split())
a = []
for _ in range(n):
    a.append(list(input().rstrip()))

pos = [0, 0, 0, 0]
for i in range(1, n - 1):
    for j in range(1, m - 1):
        if a[i][j] == "R":
            pos[0] = i
            pos[1] = j
        if a[i][j] == "B":
            pos[2] = i
            pos[3] = j

d = [[[[-1] * 10 for _ in range(10)] for _ in range(10)] for _ in range(10)]


def vertical(x, y, ox, oy, s):
    end = n if s == 1 else 0
    for k in range(x + s, end, s):
        if a[k][y] == "O":
            return -1, -1
        if a[k][y] == "#" or (k == ox and y == oy):
            return k - s, y
    return x, y


def horizontal(x, y, ox, oy, s):
    end = m if s == 1 else -1
    for k in range(y + s, end, s):
        if a[x][k] == "O":
            return -1, -1
        if a[x][k] == "#" or (x == ox and k == oy):
            return x, k - s
    return x, y


def nxt(x1, y1, x2, y2, t):
    if t == 0:
        if x1 <= x2:
            x1, y1 = vertical(x1, y1, x2, y2, -1)
            x2, y2 = vertical(x2, y2, x1, y1, -1)
        else:
            x2, y2 = vertical(x2, y2, x1, y1, -1)
            x1, y1 = vertical(x1, y1, x2, y2, -1)
    if t == 1:
        if x1 >= x2:
            x1, y1 = vertical(x1, y1, x2, y2, 1)
            x2, y2 = vertical(x2, y2, x1, y1, 1)
        else:
            x2, y2 = vertical(x2, y2, x1, y1, 1)
            x1, y1 = vertical(x1, y1, x2, y2, 1)
    if t == 2:
        if y1 <= y2:
            x1, y1 = horizontal(x1, y1, x2, y2, -1)
            x2, y2 = horizontal(x2, y2, x1, y1, -1)
        else:
            x2, y2 = horizontal(x2, y2, x1, y1, -1)
            x1, y1 = horizontal(x1, y1, x2, y2, -1)
    if t == 3:
        if y1 >= y2:
            x1, y1 = horizontal(x1, y1, x2, y2, 1)
            x2, y2 = horizontal(x2, y2, x1, y1, 1)
        else:
            x2, y2 = horizontal(x2, y2, x1, y1, 1)
            x1, y1 = horizontal(x1, y1, x2, y2, 1)
    return x1, y1, x2, y2


ans = -1
q = deque([tuple(pos)])
d[pos[0]][pos[1]][pos[2]][pos[3]] = 0
while q and ans == -1:
    x1, y1, x2, y2 = q.popleft()
    now = d[x1][y1][x2][y2]
    for t in range(4):
        p1, q1, p2, q2 = nxt(x1, y1, x2, y2, t)
        if p2 == -1:
            continue
        if p1 == -1:
            ans = now + 1
            break
        if d[p1][q1][p2][q2] == -1:
            d[p1][q1][p2][q2] = now + 1
            q.append((p1, q1, p2, q2))

if ans > 10:
    ans = -1
print(ans)

import sys

read = sys.stdin.readline
WALL = 1
HOLE = 2

n, m = map(int, read().split())
info = [[0] * m for _ in range(n)]
r_pos = None
b_pos = None

for i in range(n):
    text = read().strip()
    for j in range(m):
        if text[j] == "#":
            info[i][j] = WALL
        elif text[j] == "O":
            info[i][j] = HOLE
        elif text[j] == "R":
            r_pos = (i, j)
        elif text[j] == "B":
            b_pos = (i, j)

di = (-1, 1, 0, 0)
dj = (0, 0, -1, 1)

# where a single marble stops, for each cell and direction
stop = {}
for i in range(1, n - 1):
    for j in range(1, m - 1):
        if info[i][j] != 0:
            continue
        for k in range(4):
            ci = i
            cj = j
            while info[ci][cj] != HOLE and info[ci + di[k]][cj + dj[k]] != WALL:
                ci += di[k]
                cj += dj[k]
            stop[(i, j, k)] = (ci, cj)

failed = set()


def possible(r, b, left):
    if left == 0:
        return False
    if (r, b, left) in failed:
        return False
    for k in range(4):
        ri, rj = stop[(r[0], r[1], k)]
        bi, bj = stop[(b[0], b[1], k)]
        if info[bi][bj] == HOLE:
            continue
        if info[ri][rj] == HOLE:
            return True
        if ri == bi and rj == bj:
            if k == 0:
                if r[0] < b[0]:
                    bi += 1
                else:
                    ri += 1
            elif k == 1:
                if r[0] < b[0]:
                    ri -= 1
                else:
                    bi -= 1
            elif k == 2:
                if r[1] < b[1]:
                    bj += 1
                else:
                    rj += 1
            else:
                if r[1] < b[1]:
                    rj -= 1
                else:
                    bj -= 1
        if possible((ri, rj), (bi, bj), left - 1):
            return True
    failed.add((r, b, left))
    return False


output = -1
for limit in range(1, 11):
    if possible(r_pos, b_pos, limit):
        output = limit
        break
print(output)

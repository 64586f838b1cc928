import sys

N, M = map(int, sys.stdin.readline().split())
B = [list(sys.stdin.readline().strip()) for _ in range(N)]

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]
visit = {}
waiting = []


def init():
    rx = ry = bx = by = 0
    for i in range(N):
        for j in range(M):
            if B[i][j] == "R":
                rx, ry = i, j
            elif B[i][j] == "B":
                bx, by = i, j
    waiting.append((rx, ry, bx, by, 1))
    visit[(rx, ry, bx, by)] = 1


def move_red(x, y, i):
    c = 0
    flag = 0
    while B[x + dx[i]][y + dy[i]] != "#":
        x = x + dx[i]
        y = y + dy[i]
        c = c + 1
        if B[x][y] == "O":
            flag = 1
            break
    return x, y, c, flag


def move_blue(x, y, i):
    c = 0
    flag = 0
    while B[x + dx[i]][y + dy[i]] != "#":
        x = x + dx[i]
        y = y + dy[i]
        c = c + 1
        if B[x][y] == "O":
            flag = 1
            break
    return x, y, c, flag


def solve():
    init()
    while waiting:
        rx, ry, bx, by, depth = waiting.pop(0)
        if depth > 10:
            continue
        for i in range(4):
            nrx, nry, rc, rflag = move_red(rx, ry, i)
            nbx, nby, bc, bflag = move_blue(bx, by, i)

            if bflag == 1:
                continue
            if rflag == 1:
                return depth

            if (nrx, nry, nbx, nby) in visit:
                continue
            visit[(nrx, nry, nbx, nby)] = 1

            if nrx == nbx and nry == nby:
                if rc > bc:
                    nrx = nrx - dx[i]
                    nry = nry - dy[i]
                else:
                    nbx = nbx - dx[i]
                    nby = nby - dy[i]

            waiting.append((nrx, nry, nbx, nby, depth + 1))
    return -1


res = solve()
print(res)

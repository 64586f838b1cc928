import sys
sys.setrecursionlimit(10 ** 6)

INF = int(1e9)
N, M = map(int, input().split())
A = [list(map(str, input().strip())) for _ in range(N)]
dy = [0, 1, 0, -1]
dx = [1, 0, -1, 0]

# stop[y][x][d] : (y, x)에서 d 방향으로 굴렸을 때 멈추는 곳
stop = [[[None] * 4 for _ in range(M)] for _ in range(N)]
for y in range(N):
    for x in range(M):
        if A[y][x] == '#':
            continue
        if A[y][x] == 'R':
            sry, srx = y, x
        if A[y][x] == 'B':
            sby, sbx = y, x
        for d in range(4):
            ty, tx = y, x
            while A[ty][tx] != 'O':
                if A[ty + dy[d]][tx + dx[d]] == '#':
                    break
                ty += dy[d]
                tx += dx[d]
            stop[y][x][d] = (ty, tx)

dp = {}


def f(ry, rx, by, bx, remain):
    if A[by][bx] == 'O':
        return INF
    if A[ry][rx] == 'O':
        return 0
    if remain == 0:
        return INF
    if (ry, rx, by, bx, remain) in dp:
        return dp[(ry, rx, by, bx, remain)]
    ret = INF
    for d in range(4):
        nry, nrx = stop[ry][rx][d]
        nby, nbx = stop[by][bx][d]
        if nry == nby and nrx == nbx and A[nry][nrx] != 'O':
            red_len = (nry - ry) + (nrx - rx)
            blue_len = (nby - by) + (nbx - bx)
            if red_len > blue_len:
                nry -= dy[d]
                nrx -= dx[d]
            else:
                nby -= dy[d]
                nbx -= dx[d]
        ret = min(ret, f(nry, nrx, nby, nbx, remain - 1) + 1)
    dp[(ry, rx, by, bx, remain)] = ret
    return ret


ans = f(sry, srx, sby, sbx, 10)
if ans >= INF:
    print(-1)
else:
    print(ans)

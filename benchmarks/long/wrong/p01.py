import sys
from collections import deque

input = sys.stdin.readline

n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
visited = [[[[False] * m for _ in range(n)] for _ in range(m)] for _ in range(n)]

for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            red = (i, j)
        if board[i][j] == "B":
            blue = (i, j)


def go(x, y, dx, dy):
    while board[x + dx][y + dy] != "#":
        x += dx
        y += dy
        if board[x][y] == "O":
            break
    return x, y


def bfs():
    q = deque()
    q.append((red[0], red[1], blue[0], blue[1], 0))
    visited[red[0]][red[1]][blue[0]][blue[1]] = True
    while q:
        rx, ry, bx, by, cnt = q.popleft()
        if cnt >= 10:
            return -1

        # left
        nrx, nry = go(rx, ry, 0, -1)
        nbx, nby = go(bx, by, 0, -1)
        if board[nbx][nby] != "O":
            if board[nrx][nry] == "O":
                return cnt + 1
            if nrx == nbx and nry == nby:
                if ry < by:
                    nby += 1
                else:
                    nry += 1
            if not visited[nrx][nry][nbx][nby]:
                visited[nrx][nry][nbx][nby] = True
                q.append((nrx, nry, nbx, nby, cnt + 1))

        # right
        nrx, nry = go(rx, ry, 0, 1)
        nbx, nby = go(bx, by, 0, 1)
        if board[nbx][nby] != "O":
            if board[nrx][nry] == "O":
                return cnt + 1
            if nrx == nbx and nry == nby:
                if ry > by:
                    nby -= 1
                else:
                    nry -= 1
            if not visited[nrx][nry][nbx][nby]:
                visited[nrx][nry][nbx][nby] = True
                q.append((nrx, nry, nbx, nby, cnt + 1))

        # up
        nrx, nry = go(rx, ry, -1, 0)
        nbx, nby = go(bx, by, -1, 0)
        if board[nbx][nby] != "O":
            if board[nrx][nry] == "O":
                return cnt + 1
            if nrx == nbx and nry == nby:
                if rx < bx:
                    nbx += 1
                else:
                    nrx += 1
            if not visited[nrx][nry][nbx][nby]:
                visited[nrx][nry][nbx][nby] = True
                q.append((nrx, nry, nbx, nby, cnt + 1))

        # down
        nrx, nry = go(rx, ry, 1, 0)
        nbx, nby = go(bx, by, 1, 0)
        if board[nbx][nby] != "O":
            if board[nrx][nry] == "O":
                return cnt + 1
            if nrx == nbx and nry == nby:
                if ry > by:
                    nbx -= 1
                else:
                    nrx -= 1
            if not visited[nrx][nry][nbx][nby]:
                visited[nrx][nry][nbx][nby] = True
                q.append((nrx, nry, nbx, nby, cnt + 1))
    return -1


print(bfs())

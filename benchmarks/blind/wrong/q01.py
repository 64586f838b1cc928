import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
graph = []
for i in range(n):
    graph.append(list(input().rstrip()))
    for j in range(m):
        if graph[i][j] == 'R':
            red = (i, j)
        if graph[i][j] == 'B':
            blue = (i, j)

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(rx, ry, bx, by):
    q = deque()
    q.append((rx, ry, bx, by, 0))
    visited = []
    visited.append((rx, ry, bx, by))
    while q:
        rx, ry, bx, by, count = q.popleft()
        if count > 10:
            break
        for i in range(4):
            # 빨간 구슬
            nrx, nry = rx, ry
            while True:
                nrx += dx[i]
                nry += dy[i]
                if graph[nrx][nry] == '#':
                    nrx -= dx[i]
                    nry -= dy[i]
                    break
                if graph[nrx][nry] == 'O':
                    break
            # 파란 구슬
            nbx, nby = bx, by
            while True:
                nbx += dx[i]
                nby += dy[i]
                if graph[nbx][nby] == '#':
                    nbx -= dx[i]
                    nby -= dy[i]
                    break
                if graph[nbx][nby] == 'O':
                    break
            if graph[nbx][nby] == 'O':
                continue
            if graph[nrx][nry] == 'O':
                return count + 1
            if nrx == nbx and nry == nby:
                if abs(nrx - rx) + abs(nry - ry) > abs(nbx - bx) + abs(nby - by):
                    nrx -= dx[i]
                    nry -= dy[i]
                else:
                    nbx -= dx[i]
                    nby -= dy[i]
            if (nrx, nry, nbx, nby) not in visited:
                visited.append((nrx, nry, nbx, nby))
                q.append((nrx, nry, nbx, nby, count + 1))
    return -1


print(bfs(red[0], red[1], blue[0], blue[1]))

# Slip: the search pops at most N * M states, one per cell, though a state is a pair of cells.
from collections import deque

N, M = map(int, input().split())
maze = [list(input().strip()) for _ in range(N)]
for i in range(N):
    for j in range(M):
        if maze[i][j] == "R":
            red_start = (i, j)
        elif maze[i][j] == "B":
            blue_start = (i, j)


def move(pos, di, dj, blocker):
    i, j = pos
    while True:
        ahead = maze[i + di][j + dj]
        if ahead == "O":
            return (i, j), True
        if ahead == "#" or (i + di, j + dj) == blocker:
            return (i, j), False
        i += di
        j += dj


def bfs():
    q = deque([(red_start, blue_start, 0)])
    visited = {(red_start, blue_start)}
    for _ in range(N * M):
        if not q:
            break
        red, blue, cnt = q.popleft()
        if cnt >= 10:
            return -1
        for di, dj in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (red[0] - blue[0]) * di + (red[1] - blue[1]) * dj > 0:
                r, red_in = move(red, di, dj, None)
                b, blue_in = move(blue, di, dj, None if red_in else r)
            else:
                b, blue_in = move(blue, di, dj, None)
                r, red_in = move(red, di, dj, None if blue_in else b)
            if blue_in:
                continue
            if red_in:
                return cnt + 1
            if (r, b) not in visited:
                visited.add((r, b))
                q.append((r, b, cnt + 1))
    return -1


print(bfs())

# Slip: the starting state is marked visited in (x, y) order while every other state uses (y, x).
from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
for y in range(n):
    for x in range(m):
        if board[y][x] == "R":
            red_x, red_y = x, y
        if board[y][x] == "B":
            blue_x, blue_y = x, y


def roll(y, x, dy, dx):
    steps = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y += dy
        x += dx
        steps += 1
    return y, x, steps


def bfs():
    queue = deque([(red_y, red_x, blue_y, blue_x, 1)])
    visited = {(red_x, red_y, blue_x, blue_y)}
    while queue:
        ry, rx, by, bx, turn = queue.popleft()
        if turn > 10:
            break
        for dy, dx in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nry, nrx, red_steps = roll(ry, rx, dy, dx)
            nby, nbx, blue_steps = roll(by, bx, dy, dx)
            if board[nby][nbx] == "O":
                continue
            if board[nry][nrx] == "O":
                return turn
            if (nry, nrx) == (nby, nbx):
                if red_steps > blue_steps:
                    nry, nrx = nry - dy, nrx - dx
                else:
                    nby, nbx = nby - dy, nbx - dx
            if (nry, nrx, nby, nbx) not in visited:
                visited.add((nry, nrx, nby, nbx))
                queue.append((nry, nrx, nby, nbx, turn + 1))
    return -1


print(bfs())

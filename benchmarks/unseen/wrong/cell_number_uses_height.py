# Slip: the visited key numbers cells as row * n + col, so cells of a wide board share numbers.
from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]


def find(ch):
    for y in range(n):
        if ch in board[y]:
            return y, board[y].index(ch)


def roll(y, x, dy, dx):
    steps = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y += dy
        x += dx
        steps += 1
    return y, x, steps


def key(ry, rx, by, bx):
    return (ry * n + rx) * 100 + by * n + bx


def bfs():
    start = find("R") + find("B")
    queue = deque([(start, 0)])
    seen = {key(*start)}
    while queue:
        (ry, rx, by, bx), depth = queue.popleft()
        if depth == 10:
            break
        for dy, dx in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nry, nrx, rs = roll(ry, rx, dy, dx)
            nby, nbx, bs = roll(by, bx, dy, dx)
            if board[nby][nbx] == "O":
                continue
            if board[nry][nrx] == "O":
                return depth + 1
            if (nry, nrx) == (nby, nbx):
                if rs > bs:
                    nry, nrx = nry - dy, nrx - dx
                else:
                    nby, nbx = nby - dy, nbx - dx
            state = (nry, nrx, nby, nbx)
            if key(*state) not in seen:
                seen.add(key(*state))
                queue.append((state, depth + 1))
    return -1


print(bfs())

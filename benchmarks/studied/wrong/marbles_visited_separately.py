# Slip: each marble has its own visited grid, and a state is skipped when both cells were seen, even apart.
import sys

read = sys.stdin.readline
N, M = map(int, read().split())
board = [list(read().strip()) for _ in range(N)]
pos = {board[i][j]: (i, j) for i in range(N) for j in range(M)}
red_seen = [[False] * M for _ in range(N)]
blue_seen = [[False] * M for _ in range(N)]


def move(x, y, dx, dy):
    cnt = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x, y, cnt = x + dx, y + dy, cnt + 1
    return x, y, cnt


queue = [(*pos["R"], *pos["B"], 1)]
while queue:
    rx, ry, bx, by, depth = queue.pop(0)
    if depth > 10:
        break
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        a, b, rc = move(rx, ry, dx, dy)
        c, d, bc = move(bx, by, dx, dy)
        if board[c][d] == "O":
            continue
        if board[a][b] == "O":
            print(depth)
            sys.exit()
        if (a, b) == (c, d):
            if rc > bc:
                a, b = a - dx, b - dy
            else:
                c, d = c - dx, d - dy
        if not (red_seen[a][b] and blue_seen[c][d]):
            red_seen[a][b] = blue_seen[c][d] = True
            queue.append((a, b, c, d, depth + 1))
print(-1)

from sys import stdin
from collections import deque

H, W = map(int, stdin.readline().split())
field = [list(stdin.readline().rstrip()) for _ in range(H)]
used = [[[[False] * H for _ in range(W)] for _ in range(W)] for _ in range(H)]
dh = (-1, 0, 1, 0)
dw = (0, 1, 0, -1)
q = deque()


def init():
    rh, rw, bh, bw = 0, 0, 0, 0
    for h in range(H):
        for w in range(W):
            if field[h][w] == 'R':
                rh, rw = h, w
            elif field[h][w] == 'B':
                bh, bw = h, w
    q.append((rh, rw, bh, bw, 1))
    used[rh][rw][bh][bw] = True


def slide(h, w, a, b):
    c = 0
    while field[h + a][w + b] != '#' and field[h][w] != 'O':
        h += a
        w += b
        c += 1
    return h, w, c


def solve():
    init()
    while q:
        rh, rw, bh, bw, depth = q.popleft()
        if depth > 10:
            break
        for i in range(4):
            nrh, nrw, rc = slide(rh, rw, dh[i], dw[i])
            nbh, nbw, bc = slide(bh, bw, dh[i], dw[i])
            if field[nbh][nbw] != 'O':
                if field[nrh][nrw] == 'O':
                    print(depth)
                    return
                # 겹치면 더 많이 움직인 쪽을 한 칸 뒤로
                if nrh == nbh and nrw == nbw:
                    if rc > bc:
                        nrh -= dh[i]
                        nrw -= dw[i]
                    else:
                        nbh -= dh[i]
                        nbw -= dw[i]
                if not used[nrh][nrw][nbh][nbw]:
                    used[nrh][nrw][nbh][nbw] = True
                    q.append((nrh, nrw, nbh, nbw, depth + 1))
    print(-1)


solve()

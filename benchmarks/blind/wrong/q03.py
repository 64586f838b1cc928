from collections import deque

N, M = map(int, input().split())
arr = [list(input()) for _ in range(N)]
OUT = (-1, -1)


def up(me, other):
    y, x = me
    while arr[y - 1][x] != '#' and (y - 1, x) != other:
        y -= 1
        if arr[y][x] == 'O':
            return OUT
    return (y, x)


def down(me, other):
    y, x = me
    while arr[y + 1][x] != '#' and (y + 1, x) != other:
        y += 1
        if arr[y][x] == 'O':
            return OUT
    return (y, x)


def left(me, other):
    y, x = me
    while arr[y][x - 1] != '#' and (y, x - 1) != other:
        x -= 1
        if arr[y][x] == 'O':
            return OUT
    return (y, x)


def right(me, other):
    y, x = me
    while arr[y][x + 1] != '#' and (y, x + 1) != other:
        x += 1
        if arr[y][x] == 'O':
            return OUT
    return (y, x)


def tilt(r, b, way):
    if way == 'U':
        if r[0] < b[0]:
            r = up(r, b)
            b = up(b, r)
        else:
            b = up(b, r)
            r = up(r, b)
    elif way == 'D':
        if r[0] < b[0]:
            r = down(r, b)
            b = down(b, r)
        else:
            b = down(b, r)
            r = down(r, b)
    elif way == 'L':
        if r[1] < b[1]:
            r = left(r, b)
            b = left(b, r)
        else:
            b = left(b, r)
            r = left(r, b)
    else:
        if r[1] > b[1]:
            r = right(r, b)
            b = right(b, r)
        else:
            b = right(b, r)
            r = right(r, b)
    return r, b


for i in range(N):
    for j in range(M):
        if arr[i][j] == 'R':
            R = (i, j)
        if arr[i][j] == 'B':
            B = (i, j)

dist = {(R, B): 0}
Q = deque([(R, B)])
ans = -1
while Q and ans == -1:
    now = Q.popleft()
    if dist[now] == 10:
        break
    for w in 'UDLR':
        nxt = tilt(now[0], now[1], w)
        if nxt[1] == OUT:
            continue
        if nxt[0] == OUT:
            ans = dist[now] + 1
            break
        if nxt not in dist:
            dist[nxt] = dist[now] + 1
            Q.append(nxt)
print(ans)

import sys


def find(arr, ch):
    for i in range(n):
        for j in range(m):
            if arr[i][j] == ch:
                return i, j
    return -1, -1


def push(arr, y, x, dy, dx):
    ch = arr[y][x]
    ny = y
    nx = x
    while arr[ny + dy][nx + dx] == ".":
        ny += dy
        nx += dx
    if arr[ny + dy][nx + dx] == "O":
        return True
    arr[y][x] = "."
    arr[ny][nx] = ch
    return False


def tilt_left(arr):
    ry, rx = find(arr, "R")
    by, bx = find(arr, "B")
    if rx < bx:
        r = push(arr, ry, rx, 0, -1)
        b = push(arr, by, bx, 0, -1)
    else:
        b = push(arr, by, bx, 0, -1)
        r = push(arr, ry, rx, 0, -1)
    return r, b


def tilt_right(arr):
    ry, rx = find(arr, "R")
    by, bx = find(arr, "B")
    if rx > bx:
        r = push(arr, ry, rx, 0, 1)
        b = push(arr, by, bx, 0, 1)
    else:
        b = push(arr, by, bx, 0, 1)
        r = push(arr, ry, rx, 0, 1)
    return r, b


def tilt_up(arr):
    ry, rx = find(arr, "R")
    by, bx = find(arr, "B")
    if ry < by:
        r = push(arr, ry, rx, -1, 0)
        b = push(arr, by, bx, -1, 0)
    else:
        b = push(arr, by, bx, -1, 0)
        r = push(arr, ry, rx, -1, 0)
    return r, b


def tilt_down(arr):
    ry, rx = find(arr, "R")
    by, bx = find(arr, "B")
    if ry > by:
        r = push(arr, ry, rx, 1, 0)
        b = push(arr, by, bx, 1, 0)
    else:
        b = push(arr, by, bx, 1, 0)
        r = push(arr, ry, rx, 1, 0)
    return r, b


def dfs(arr, depth, last):
    global answer
    if depth >= answer:
        return
    for d in range(4):
        if d // 2 == last:
            continue
        temp = [row[:] for row in arr]
        if d == 0:
            r, b = tilt_left(temp)
        elif d == 1:
            r, b = tilt_right(temp)
        elif d == 2:
            r, b = tilt_up(temp)
        else:
            r, b = tilt_down(temp)
        if b:
            continue
        if r:
            answer = min(answer, depth)
            return
        if temp != arr:
            dfs(temp, depth + 1, d // 2)


n, m = map(int, sys.stdin.readline().split())
data = [list(sys.stdin.readline().rstrip()) for _ in range(n)]
answer = 11
dfs(data, 1, -1)
if answer == 11:
    print(-1)
else:
    print(answer)

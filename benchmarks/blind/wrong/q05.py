N, M = map(int, input().split())
origin = [list(input().strip()) for _ in range(N)]
result = 11


def push(pan, y, x, dy, dx, fallen):
    color = pan[y][x]
    pan[y][x] = '.'
    while pan[y + dy][x + dx] == '.':
        y += dy
        x += dx
    if pan[y + dy][x + dx] == 'O':
        fallen.append(color)
    else:
        pan[y][x] = color


def lean(pan, d):
    fallen = []
    if d == 0:  # 상
        for y in range(1, N - 1):
            for x in range(1, M - 1):
                if pan[y][x] in 'RB':
                    push(pan, y, x, -1, 0, fallen)
    elif d == 1:  # 하
        for y in range(N - 2, 0, -1):
            for x in range(1, M - 1):
                if pan[y][x] in 'RB':
                    push(pan, y, x, 1, 0, fallen)
    elif d == 2:  # 좌
        for x in range(1, M - 1):
            for y in range(1, N - 1):
                if pan[y][x] in 'RB':
                    push(pan, y, x, 0, -1, fallen)
    else:  # 우
        for x in range(M - 2, 0, -1):
            for y in range(1, N - 1):
                if pan[y][x] in 'RB':
                    push(pan, y, x, 0, 1, fallen)
    return fallen


def dfs(pan, depth, last):
    global result
    if depth >= result:
        return
    for d in range(4):
        if d == last:
            continue
        temp = pan[:]
        fallen = lean(temp, d)
        if 'B' in fallen:
            continue
        if 'R' in fallen:
            result = min(result, depth)
            return
        dfs(temp, depth + 1, d)


dfs(origin, 1, -1)
if result == 11:
    print(-1)
else:
    print(result)

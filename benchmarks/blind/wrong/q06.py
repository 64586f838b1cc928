from collections import deque

sero, garo = map(int, input().split())
miro = []
for _ in range(sero):
    miro.append(list(input()))

for a in range(sero):
    for b in range(garo):
        if miro[a][b] == 'R':
            red_start = [a, b]
            miro[a][b] = '.'
        elif miro[a][b] == 'B':
            blue_start = [a, b]
            miro[a][b] = '.'

direction = [[-1, 0], [0, 1], [1, 0], [0, -1]]


def move_red(red, blue, d):
    while red is not None:
        nxt = [red[0] + d[0], red[1] + d[1]]
        if miro[nxt[0]][nxt[1]] == '#' or nxt == blue:
            break
        if miro[nxt[0]][nxt[1]] == 'O':
            return None
        red = nxt
    return red


def move_blue(red, blue, d):
    while blue is not None:
        nxt = [blue[0] + d[0], blue[1] + d[1]]
        if miro[nxt[0]][nxt[1]] == '#' or nxt == red:
            break
        if miro[nxt[0]][nxt[1]] == 'O':
            return None
        blue = nxt
    return blue


def escape():
    que = deque()
    que.append((red_start, blue_start, 0))
    history = [red_start + blue_start]
    while que:
        red, blue, cnt = que.popleft()
        if cnt == 10:
            continue
        for d in direction:
            new_red = move_red(red, blue, d)
            new_blue = move_blue(new_red, blue, d)
            if new_blue is None:
                continue
            if new_red is None:
                return cnt + 1
            if new_red + new_blue in history:
                continue
            history.append(new_red + new_blue)
            que.append((new_red, new_blue, cnt + 1))
    return -1


print(escape())

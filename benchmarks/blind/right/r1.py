from collections import deque

height, width = map(int, input().split())
table = [list(input().strip()) for _ in range(height)]
for i in range(height):
    for j in range(width):
        if table[i][j] == 'R':
            ra, rb = i, j
        elif table[i][j] == 'B':
            ba, bb = i, j


def tilt(balls, da, db):
    balls = [list(balls[0]), list(balls[1])]
    alive = [True, True]
    changed = True
    while changed:
        changed = False
        for k in range(2):
            if not alive[k]:
                continue
            na = balls[k][0] + da
            nb = balls[k][1] + db
            if table[na][nb] == '#':
                continue
            if alive[1 - k] and balls[1 - k] == [na, nb]:
                continue
            balls[k] = [na, nb]
            changed = True
            if table[na][nb] == 'O':
                alive[k] = False
    return (tuple(balls[0]), tuple(balls[1])), alive


def bfs():
    begin = ((ra, rb), (ba, bb))
    line = deque()
    line.append((begin, 0))
    known = set()
    known.add(begin)
    while line:
        balls, k = line.popleft()
        if k >= 10:
            break
        for da, db in (0, 1), (0, -1), (1, 0), (-1, 0):
            after, alive = tilt(balls, da, db)
            # 파란 구슬이 빠진 경우
            if not alive[1]:
                continue
            # 빨간 구슬만 빠진 경우
            if not alive[0]:
                return k + 1
            if after in known:
                continue
            known.add(after)
            line.append((after, k + 1))
    return -1


print(bfs())

from collections import deque


class Ball:
    def __init__(self, r, c):
        self.r = r
        self.c = c
        self.dist = 0
        self.goal = False


def roll(ball, d):
    ret = Ball(ball.r, ball.c)
    while MAP[ret.r + d[0]][ret.c + d[1]] != '#':
        ret.r += d[0]
        ret.c += d[1]
        ret.dist += 1
        if MAP[ret.r][ret.c] == 'O':
            ret.goal = True
            break
    return ret


def make_key(red, blue):
    return (red.r, red.c)


def solution(red, blue):
    dq = deque([(red, blue, 1)])
    seen = {make_key(red, blue)}
    while dq:
        red, blue, turn = dq.popleft()
        if turn > 10:
            return -1
        for d in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            a = roll(red, d)
            b = roll(blue, d)
            if b.goal:
                continue
            if a.goal:
                return turn
            if a.r == b.r and a.c == b.c:
                if a.dist > b.dist:
                    a.r -= d[0]
                    a.c -= d[1]
                else:
                    b.r -= d[0]
                    b.c -= d[1]
            key = make_key(a, b)
            if key in seen:
                continue
            seen.add(key)
            dq.append((a, b, turn + 1))
    return -1


R, C = map(int, input().split())
MAP = [input().strip() for _ in range(R)]
for r in range(R):
    for c in range(C):
        if MAP[r][c] == 'R':
            start_red = Ball(r, c)
        elif MAP[r][c] == 'B':
            start_blue = Ball(r, c)
print(solution(start_red, start_blue))

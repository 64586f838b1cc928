import sys

lines = sys.stdin.read().split()
N = int(lines[0])
M = int(lines[1])
toy = lines[2:]

walls = set()
for y in range(N):
    for x in range(M):
        ch = toy[y][x]
        if ch == '#':
            walls.add((y, x))
        elif ch == 'O':
            goal = (y, x)
        elif ch == 'R':
            first_r = (y, x)
        elif ch == 'B':
            first_b = (y, x)


def gravity(p, vy, vx, block):
    y, x = p
    while True:
        t = (y + vy, x + vx)
        if t == goal:
            return goal
        if t in walls or t == block:
            return (y, x)
        y, x = t


def red_is_front(r, b, vy, vx):
    if vy == 1:
        return r[0] > b[0]
    if vy == -1:
        return r[0] < b[0]
    if vx == 1:
        return r[1] > b[1]
    return r[1] < b[1]


def run():
    level = [(first_r, first_b)]
    visit = set(level)
    tries = 0
    while level:
        tries += 1
        next_level = []
        for r, b in level:
            for vy, vx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                if red_is_front(r, b, vy, vx):
                    r2 = gravity(r, vy, vx, b)
                    b2 = gravity(b, vy, vx, r2)
                else:
                    b2 = gravity(b, vy, vx, r)
                    r2 = gravity(r, vy, vx, b2)
                if b2 == goal:
                    continue
                if r2 == goal:
                    return tries
                if (r2, b2) not in visit:
                    visit.add((r2, b2))
                    next_level.append((r2, b2))
        level = next_level
    return -1


print(run())

from collections import deque

H, W = map(int, input().split())
world = [list(input().strip()) for _ in range(H)]

for y in range(H):
    for x in range(W):
        if world[y][x] == "R":
            first_red = (y, x)
            world[y][x] = "."
        elif world[y][x] == "B":
            first_blue = (y, x)
            world[y][x] = "."
        elif world[y][x] == "O":
            goal = (y, x)


def to_top(me, other):
    y, x = me
    while world[y - 1][x] != "#":
        if (y - 1, x) == goal:
            return goal
        if (y - 1, x) == other:
            break
        y -= 1
    return (y, x)


def to_bottom(me, other):
    y, x = me
    while world[y + 1][x] != "#":
        if (y + 1, x) == goal:
            return goal
        if (y + 1, x) == other:
            break
        y += 1
    return (y, x)


def to_left(me, other):
    y, x = me
    while world[y][x - 1] != "#":
        if (y, x - 1) == goal:
            return goal
        if (y, x - 1) == other:
            break
        x -= 1
    return (y, x)


def to_right(me, other):
    y, x = me
    while world[y][x + 1] != "#":
        if (y, x + 1) == goal:
            return goal
        if (y, x + 1) == other:
            break
        x += 1
    return (y, x)


def run():
    cost = {(first_red, first_blue): 0}
    line = deque([(first_red, first_blue)])
    while line:
        red, blue = line.popleft()
        spent = cost[(red, blue)]
        if spent == 10:
            break
        for move in [to_top, to_bottom, to_left, to_right]:
            r = move(red, blue)
            b = move(blue, r)
            if r != goal:
                r = move(r, b)
            if b == goal:
                continue
            if r == goal:
                return spent + 1
            if (r, b) not in cost:
                cost[(r, b)] = spent + 1
                line.append((r, b))
    return -1


print(run())

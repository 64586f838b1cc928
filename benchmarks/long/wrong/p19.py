import sys
from collections import deque

DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def read_input():
    lines = sys.stdin.read().split()
    h = int(lines[0])
    w = int(lines[1])
    field = []
    for i in range(h):
        field.append(list(lines[2 + i]))
    return h, w, field


def get_position(field, h, w, target):
    for y in range(h):
        for x in range(w):
            if field[y][x] == target:
                field[y][x] = "."
                return y, x
    return None


def move_marble(field, y, x, direction):
    dy, dx = DIRS[direction]
    while field[y + dy][x + dx] == ".":
        y += dy
        x += dx
    if field[y + dy][x + dx] == "O":
        return y + dy, x + dx, True
    return y, x, False


def get_distance(y1, x1, y2, x2):
    return y1 - y2 + abs(x1 - x2)


def main():
    h, w, field = read_input()
    red_y, red_x = get_position(field, h, w, "R")
    blue_y, blue_x = get_position(field, h, w, "B")

    checked = set()
    checked.add((red_y, red_x, blue_y, blue_x))
    dq = deque()
    dq.append([red_y, red_x, blue_y, blue_x, 0])

    while len(dq) != 0:
        red_y, red_x, blue_y, blue_x, tries = dq.popleft()
        if tries > 10:
            break

        for direction in range(4):
            ry, rx, red_goal = move_marble(field, red_y, red_x, direction)
            by, bx, blue_goal = move_marble(field, blue_y, blue_x, direction)

            # both fell
            if red_goal and blue_goal:
                continue
            # only blue fell
            if not red_goal and blue_goal:
                continue
            # only red fell
            if red_goal and not blue_goal:
                print(tries + 1)
                return

            if ry == by and rx == bx:
                red_dist = get_distance(ry, rx, red_y, red_x)
                blue_dist = get_distance(by, bx, blue_y, blue_x)
                if red_dist > blue_dist:
                    ry = ry - DIRS[direction][0]
                    rx = rx - DIRS[direction][1]
                else:
                    by = by - DIRS[direction][0]
                    bx = bx - DIRS[direction][1]

            if (ry, rx, by, bx) in checked:
                continue
            checked.add((ry, rx, by, bx))
            dq.append([ry, rx, by, bx, tries + 1])

    print(-1)


main()

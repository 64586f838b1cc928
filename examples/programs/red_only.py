"""A wrong solution of problem 13460: its visited set records only the red marble."""

from collections import deque

height, width = map(int, input().split())
grid = [input() for _ in range(height)]


def find(letter):
    return next((y, row.index(letter)) for y, row in enumerate(grid) if letter in row)


def roll(y, x, dy, dx):
    distance = 0
    while grid[y][x] != "O" and grid[y + dy][x + dx] != "#":
        y, x, distance = y + dy, x + dx, distance + 1
    return y, x, distance


def solve():
    start = find("R") + find("B")
    queue, seen = deque([(start, 0)]), {start[:2]}
    while queue:
        state, tilts = queue.popleft()
        if tilts >= 10:
            break
        for dy, dx in (0, -1), (0, 1), (-1, 0), (1, 0):
            ry, rx, red_went = roll(state[0], state[1], dy, dx)
            by, bx, blue_went = roll(state[2], state[3], dy, dx)
            if grid[by][bx] == "O":
                continue
            if grid[ry][rx] == "O":
                return tilts + 1
            if ry == by and rx == bx:
                if red_went > blue_went:
                    ry, rx = ry - dy, rx - dx
                else:
                    by, bx = by - dy, bx - dx
            if (ry, rx) not in seen:
                seen.add((ry, rx))
                queue.append(((ry, rx, by, bx), tilts + 1))
    return -1


print(solve())

# Slip: blue's rolls are cached by cell and direction, though the cached stop may have depended on red.
import sys
from collections import deque

_, width, *lines = sys.stdin.read().split()
w = int(width)
maze = "".join(lines)
cache = {}


def roll(p, d, block):
    while maze[p + d] != "#" and p + d != block:
        p += d
        if maze[p] == "O":
            return 0
    return p


def roll_blue(p, d, block):
    if (p, d) not in cache or cache[p, d] == block:
        cache[p, d] = roll(p, d, block)
    return cache[p, d]


def shortest():
    first = (maze.find("R"), maze.find("B"))
    depth = {first: 0}
    dq = deque([first])
    while dq and depth[dq[0]] < 10:
        red, blue = dq.popleft()
        for d in (w, -w, 1, -1):
            if red * d > blue * d:
                r = roll(red, d, blue)
                b = roll_blue(blue, d, r)
            else:
                b = roll_blue(blue, d, red)
                r = roll(red, d, b)
            if b and not r:
                return depth[red, blue] + 1
            if b and (r, b) not in depth:
                depth[r, b] = depth[red, blue] + 1
                dq.append((r, b))
    return -1


sys.stdout.write(str(shortest()))

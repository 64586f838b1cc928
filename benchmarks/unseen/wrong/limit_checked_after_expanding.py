# Slip: the limit is tested after a state is expanded, so one state gets an eleventh tilt.
import sys
from collections import deque


def slide(cells, pos, step, other):
    while cells[pos + step] != "#" and pos + step != other:
        pos += step
        if cells[pos] == "O":
            return -1
    return pos


def main():
    data = sys.stdin.read().split()
    width = int(data[1])
    cells = "".join(data[2:])
    start = (cells.index("R"), cells.index("B"))
    dist = {start: 0}
    queue = deque([start])
    while queue:
        red, blue = state = queue.popleft()
        for step in (1, -1, width, -width):
            if (red - blue) * step > 0:
                r = slide(cells, red, step, blue)
                b = slide(cells, blue, step, r)
            else:
                b = slide(cells, blue, step, red)
                r = slide(cells, red, step, b)
            if b < 0:
                continue
            if r < 0:
                return dist[state] + 1
            if (r, b) not in dist:
                dist[r, b] = dist[state] + 1
                queue.append((r, b))
        if dist[state] >= 10:
            break
    return -1


print(main())

# Slip: the A* estimate counts one tilt per two cells of distance, which overestimates long rolls.
import heapq

n, m = map(int, input().split())
a = [input() for _ in range(n)]
at = {c: (i, j) for i, row in enumerate(a) for j, c in enumerate(row)}
goal = at["O"]


def roll(p, dy, dx):
    y, x = p
    while (y, x) != goal and a[y + dy][x + dx] != "#":
        y += dy
        x += dx
    return y, x


def gap(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


heap = [(0, 0, at["R"], at["B"])]
cost = {}
answer = -1
while heap:
    _, g, red, blue = heapq.heappop(heap)
    if red == goal:
        answer = g
        break
    for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r, b = roll(red, dy, dx), roll(blue, dy, dx)
        if b == goal:
            continue
        if r == b:
            behind = (r[0] - dy, r[1] - dx)
            r, b = (behind, b) if gap(red, r) > gap(blue, b) else (r, behind)
        if g + 1 < cost.get((r, b), 11):
            cost[r, b] = g + 1
            heapq.heappush(heap, (g + 1 + gap(r, goal) // 2, g + 1, r, b))
print(answer)

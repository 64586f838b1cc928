import heapq

n, m = map(int, input().split())
data = []
rx = ry = bx = by = 0
for i in range(n):
    line = input()
    if 'R' in line:
        rx, ry = i, line.index('R')
    elif 'B' in line:
        bx, by = i, line.index('B')
    data.append(line)

steps = [(0, -1), (0, 1), (-1, 0), (1, 0)]


def simulate(x1, y1, x2, y2, sx, sy):
    red_in = False
    blue_in = False
    c1 = 0
    c2 = 0
    while data[x1 + sx][y1 + sy] != '#':
        x1 += sx
        y1 += sy
        c1 += 1
        if data[x1][y1] == 'O':
            red_in = True
            break
    while data[x2 + sx][y2 + sy] != '#':
        x2 += sx
        y2 += sy
        c2 += 1
        if data[x2][y2] == 'O':
            blue_in = True
            break
    if blue_in:
        return 'fail', None
    if red_in:
        return 'success', None
    if x1 == x2 and y1 == y2:
        if c1 > c2:
            x1, y1 = x1 - sx, y1 - sy
        else:
            x2, y2 = x2 - sx, y2 - sy
    return 'go', (x1, y1, x2, y2)


heap = [(0, (rx, ry, bx, by))]
memo = set()
best = 99
while heap:
    t, p = heapq.heappop(heap)
    if p in memo:
        continue
    memo.add(p)
    for sx, sy in steps:
        status, np = simulate(p[0], p[1], p[2], p[3], sx, sy)
        if status == 'success':
            best = min(best, t + 1)
        elif status == 'go':
            heapq.heappush(heap, (t + 1, np))

print(best if best <= 10 else -1)

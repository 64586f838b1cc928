# Slip: the visited key is the set of occupied cells, so swapping red and blue looks like an old state.
from collections import deque

n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))


def slide(p, d):
    while cells[p] != "O" and cells[p + d] != "#":
        p += d
    return p


def bfs():
    q = deque([(cells.index("R"), cells.index("B"), 1)])
    seen = {frozenset(q[0][:2])}
    while q and q[0][2] <= 10:
        r, b, t = q.popleft()
        for d in (-m, m, -1, 1):
            x, y = slide(r, d), slide(b, d)
            if cells[y] == "O":
                continue
            if cells[x] == "O":
                return t
            if x == y:
                x, y = (x - d, y) if abs(x - r) > abs(y - b) else (x, y - d)
            key = frozenset((x, y))
            if key not in seen:
                seen.add(key)
                q.append((x, y, t + 1))
    return -1


print(bfs())

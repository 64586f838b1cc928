# Slip: mirror-image states are merged whenever the walls are symmetric, even if the hole is off centre.
n, m = map(int, input().split())
field = [input() for _ in range(n)]
walls = [[c == "#" for c in row] for row in field]
symmetric = all(row == row[::-1] for row in walls)
spot = {field[y][x]: (y, x) for y in range(n) for x in range(m)}


def canonical(r, b):
    if symmetric:
        return min((r, b), ((r[0], m - 1 - r[1]), (b[0], m - 1 - b[1])))
    return r, b


def push(p, v, other):
    while p is not None:
        q = (p[0] + v[0], p[1] + v[1])
        if walls[q[0]][q[1]] or q == other:
            break
        p = None if q == spot["O"] else q
    return p


def solve():
    states = [(spot["R"], spot["B"], 0)]
    seen = {canonical(spot["R"], spot["B"])}
    for red, blue, k in states:
        if k == 10:
            break
        for v in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            r = push(red, v, blue)
            b = push(blue, v, r)
            r = push(r, v, b)
            if b is None:
                continue
            if r is None:
                return k + 1
            if canonical(r, b) not in seen:
                seen.add(canonical(r, b))
                states.append((r, b, k + 1))
    return -1


print(solve())

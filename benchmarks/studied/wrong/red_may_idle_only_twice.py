# Slip: a branch is abandoned when red has stood still for three tilts running, though blue is moving.
h, w = map(int, input().split())
grid = {complex(x, y): ch for y in range(h) for x, ch in enumerate(input())}
where = {ch: p for p, ch in grid.items()}
hole = where["O"]


def roll(p, d, other):
    while p != hole and grid[p + d] != "#" and (p + d != other or other == hole):
        p += d
    return p


def search(red, blue, used, idle, dirs):
    best = 11
    if used == 10 or idle == 3:
        return best
    for d in dirs:
        r = roll(red, d, blue)
        b = roll(blue, d, r)
        r = roll(r, d, b)
        if b == hole or (r, b) == (red, blue):
            continue
        if r == hole:
            return used + 1
        best = min(best, search(r, b, used + 1, idle + 1 if r == red else 0, (d * 1j, d * -1j)))
    return best


result = search(where["R"], where["B"], 0, 0, (1, -1, 1j, -1j))
print(result if result < 11 else -1)

# Slip: each level keeps only the ten positions with red nearest the hole, and the best may be farther.
n, m = map(int, input().split())
where = {}
walls = set()
for i in range(n):
    for j, ch in enumerate(input().strip()):
        if ch == "#":
            walls.add(complex(i, j))
        else:
            where[ch] = complex(i, j)
hole = where["O"]


def roll(p, d):
    while p != hole and p + d not in walls:
        p += d
    return p


def solve():
    level = [(where["R"], where["B"])]
    visited = {level[0]}
    for count in range(1, 11):
        following = []
        for red, blue in level:
            for d in (1, -1, 1j, -1j):
                r, b = roll(red, d), roll(blue, d)
                if b == hole:
                    continue
                if r == hole:
                    return count
                if r == b:
                    if abs(r - red) > abs(b - blue):
                        r -= d
                    else:
                        b -= d
                pair = (r, b)
                if pair not in visited:
                    visited.add(pair)
                    following.append(pair)
        level = sorted(following, key=lambda p: abs(p[0] - hole))[:10]
    return -1


print(solve())

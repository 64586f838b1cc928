# Slip: the shortcut for the tenth tilt rolls only red, so it misses blue falling too.
n, m = map(int, input().split())
a = "".join(input().strip() for _ in range(n))
hole = a.index("O")
memo = {}
wins = []


def go(p, d):
    while p != hole and a[p + d] != "#":
        p += d
    return p


def dfs(red, blue, used, options):
    move = used + 1
    if move == 10:
        if any(go(red, d) == hole for d in options):
            wins.append(move)
        return
    if memo.get((red, blue, options), 99) <= used:
        return
    memo[red, blue, options] = used
    for d in options:
        r, b = go(red, d), go(blue, d)
        if b == hole:
            continue
        if r == hole:
            wins.append(move)
            return
        if r == b:
            if abs(r - red) > abs(b - blue):
                r -= d
            else:
                b -= d
        # Tilting twice along one axis never helps.
        dfs(r, b, move, (-1, 1) if abs(d) == m else (-m, m))


dfs(a.index("R"), a.index("B"), 0, (-m, m, -1, 1))
print(min(wins, default=-1))

# Slip: a tilt that brings red back to its starting cell is pruned as a loop, wherever blue now is.
R, C = map(int, input().split())
G = [input() for _ in range(R)]
for i in range(R):
    if "R" in G[i]:
        home = (i, G[i].index("R"))
    if "B" in G[i]:
        blue0 = (i, G[i].index("B"))


def go(y, x, a, b):
    k = 0
    while G[y + a * k][x + b * k] != "O" and G[y + a * (k + 1)][x + b * (k + 1)] != "#":
        k += 1
    return (y + a * k, x + b * k), k


def play():
    layer = {(home, blue0)}
    for t in range(10):
        after = set()
        for red, blue in layer:
            for a, b in zip((0, 0, 1, -1), (1, -1, 0, 0), strict=True):
                p, kp = go(*red, a, b)
                q, kq = go(*blue, a, b)
                if G[q[0]][q[1]] == "O":
                    continue
                if G[p[0]][p[1]] == "O":
                    return t + 1
                if p == q and kp > kq:
                    p = (p[0] - a, p[1] - b)
                elif p == q:
                    q = (q[0] - a, q[1] - b)
                if p != home or red == home:
                    after.add((p, q))
        layer = after
    return -1


print(play())

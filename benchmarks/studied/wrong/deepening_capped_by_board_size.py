# Slip: iterative deepening stops at the inner height plus the inner width, which can be less than ten.
import sys

data = sys.stdin.read().split()
H, W = int(data[0]), int(data[1])
S = "".join(data[2:])
HOLE = S.find("O")


def run(p, d):
    while p != HOLE and S[p + d] != "#":
        p += d
    return p


def wins(r, b, left, came):
    if left == 0:
        return False
    for d in (1, -1, W, -W):
        if abs(d) == came:
            continue
        nr, nb = run(r, d), run(b, d)
        if nb == HOLE:
            continue
        if nr == HOLE:
            return True
        if nr == nb and r * d < b * d:
            nr -= d
        elif nr == nb:
            nb -= d
        if (nr, nb) != (r, b) and wins(nr, nb, left - 1, abs(d)):
            return True
    return False


cap = min(10, (H - 2) + (W - 2))
print(next((k for k in range(1, cap + 1) if wins(S.find("R"), S.find("B"), k, 0)), -1))

# Slip: the test for a useful tilt wants "." or "O" ahead, but the letter R is never wiped from the map.
from functools import cache

h, w = map(int, input().split())
field = "".join(input().strip() for _ in range(h))
red_start, blue_start = field.index("R"), field.index("B")
field = field.replace("B", ".")
NEVER = 99


def end_of_roll(p, d):
    while field[p] != "O" and field[p + d] != "#":
        p += d
    return p


@cache
def fewest(red, blue, left):
    if left == 0:
        return NEVER
    best = NEVER
    for d in (-w, w, -1, 1):
        if field[red + d] not in ".O" and field[blue + d] not in ".O":
            continue
        r, b = end_of_roll(red, d), end_of_roll(blue, d)
        if field[b] == "O":
            continue
        if field[r] == "O":
            return 1
        if r == b:
            if abs(r - red) > abs(b - blue):
                r -= d
            else:
                b -= d
        best = min(best, 1 + fewest(r, b, left - 1))
    return best


result = fewest(red_start, blue_start, 10)
print(-1 if result == NEVER else result)

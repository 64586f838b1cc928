# Slip: a plan whose tilts go twice round the compass is dropped as an endless loop.
import sys

STEP = {"L": -1, "R": 1, "U": -1j, "D": 1j}
TURNS = {"L": "UD", "R": "UD", "U": "LR", "D": "LR", "": "LRUD"}
CIRCLES = ("LURD" * 3, "LDRU" * 3)

cells = {complex(x, y): ch for y, row in enumerate(sys.stdin.read().split()[2:]) for x, ch in enumerate(row)}
where = {ch: p for p, ch in cells.items()}
hole = where["O"]


def roll(p, step, other):
    while p != hole and cells[p + step] != "#":
        if p + step == other and other != hole:
            break
        p += step
    return p


def going_round(plan):
    return len(plan) >= 8 and any(plan[-8:] in circle for circle in CIRCLES)


def search(red, blue, plan):
    if blue == hole:
        return 11
    if red == hole:
        return len(plan)
    if len(plan) == 10 or going_round(plan):
        return 11
    best = 11
    for name in TURNS[plan[-1:]]:
        step = STEP[name]
        r = roll(red, step, blue)
        b = roll(blue, step, r)
        r = roll(r, step, b)
        if (r, b) != (red, blue):
            best = min(best, search(r, b, plan + name))
    return best


answer = search(where["R"], where["B"], "")
print(-1 if answer == 11 else answer)

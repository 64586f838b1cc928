# Slip: the search gives up once a round brings neither marble to a new cell, though new pairs may remain.
import sys

tokens = sys.stdin.read().split()
w = int(tokens[1])
field = "".join(tokens[2:])
goal = field.find("O")


def end_of(p, d):
    while p != goal and field[p + d] != "#":
        p += d
    return p


def tilt(red, blue, d):
    r, b = end_of(red, d), end_of(blue, d)
    if r != b or r == goal:
        return r, b
    return (r, b - d) if (red - blue) * d > 0 else (r - d, b)


# reach holds every position that at most k tilts can produce.
reach = {(field.find("R"), field.find("B"))}
answer = -1
covered = None
for k in range(1, 11):
    after = {tilt(r, b, d) for r, b in reach for d in (1, -1, w, -w)}
    reach |= {(r, b) for r, b in after if b != goal}
    reds = {r for r, _ in reach}
    blues = {b for _, b in reach}
    if goal in reds:
        answer = k
        break
    if covered == (reds, blues):
        break
    covered = (reds, blues)
print(answer)

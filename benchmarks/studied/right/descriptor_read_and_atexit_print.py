# Right: reads descriptor 0 directly, leaves the search by SystemExit and prints from an atexit hook.
import atexit
import itertools
import os

answer = [-1]
atexit.register(lambda: os.write(1, str(answer[0]).encode()))
with open(0) as source:
    n, m = map(int, next(source).split())
    text = "".join(source.read().split())


def advance(p, d, other):
    while p and text[p + d] != "#" and p + d != other:
        p = 0 if text[p + d] == "O" else p + d
    return p


states = {(text.index("R"), text.index("B"))}
for turn in range(1, 11):
    before, states = states, set()
    for (r, b), d in itertools.product(before, (1, -1, m, -m)):
        r = advance(r, d, b)
        b = advance(b, d, r)
        r = advance(r, d, b)
        if b and not r:
            answer[0] = turn
            raise SystemExit
        if b:
            states.add((r, b))

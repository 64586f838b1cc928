# Right: memoised recursion on a big-stack thread that the main thread does not join; bytes in and out.
import sys
import threading
from functools import cache


def work():
    _, width, *rows = sys.stdin.buffer.read().split()
    w, g = int(width), b"".join(rows)
    hole = g.index(b"O")

    def roll(p, d):
        return p if p == hole or g[p + d] == 35 else roll(p + d, d)

    @cache
    def need(red, blue, left):
        best = 99
        for d in (1, -1, w, -w) if left else ():
            r, b = roll(red, d), roll(blue, d)
            if b == hole:
                continue
            if r == hole:
                return 1
            if r == b:
                r, b = (r - d, b) if red * d < blue * d else (r, b - d)
            best = min(best, 1 + need(r, b, left - 1))
        return best

    tilts = need(g.index(b"R"), g.index(b"B"), 10)
    sys.stdout.buffer.write(b"%d\n" % (tilts if tilts <= 10 else -1))


sys.setrecursionlimit(10**6)
threading.stack_size(64 << 20)
threading.Thread(target=work).start()

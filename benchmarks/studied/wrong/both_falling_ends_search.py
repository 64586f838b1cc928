# Slip: when both marbles fall on one tilt, the whole search gives up instead of just that branch.
from collections import deque

n, m = map(int, input().split())
start = tuple(input() for _ in range(n))


def left(line):
    cells = list(line)
    for i, ch in enumerate(line):
        if ch in "RB":
            cells[i] = "."
            j = i
            while cells[j - 1] == ".":
                j -= 1
            if cells[j - 1] != "O":
                cells[j] = ch
    return "".join(cells)


def flip(g):
    return tuple(map("".join, zip(*g, strict=True)))


def tilts(g):
    yield tuple(left(r) for r in g)
    yield tuple(left(r[::-1])[::-1] for r in g)
    yield flip([left(c) for c in flip(g)])
    yield flip([left(c[::-1])[::-1] for c in flip(g)])


def bfs():
    dist = {start: 0}
    todo = deque([start])
    while todo and dist[todo[0]] < 10:
        g = todo.popleft()
        for nxt in tilts(g):
            text = "".join(nxt)
            if "R" not in text:
                return dist[g] + 1 if "B" in text else -1
            if "B" in text and nxt not in dist:
                dist[nxt] = dist[g] + 1
                todo.append(nxt)
    return -1


print(bfs())

# Slip: the early exit for a walled-in hole counts the blue marble as one of the walls.
from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
N, M = map(int, input().split())
grid = [input().strip() for _ in range(N)]
spot = {grid[r][c]: (r, c) for r in range(N) for c in range(M)}


def hole_is_open():
    r, c = spot["O"]
    return any(grid[r + dr][c + dc] in ".R" for dr, dc in DIRS)


def push(marble, other, dr, dc):
    while marble is not None:
        r, c = marble[0] + dr, marble[1] + dc
        if grid[r][c] == "#" or (r, c) == other:
            break
        marble = None if grid[r][c] == "O" else (r, c)
    return marble


def search():
    queue = deque([(spot["R"], spot["B"], 1)])
    seen = {(spot["R"], spot["B"])}
    while queue and queue[0][2] <= 10:
        red, blue, turn = queue.popleft()
        for dr, dc in DIRS:
            r = push(red, blue, dr, dc)
            b = push(blue, r, dr, dc)
            r = push(r, b, dr, dc)
            if b is None or (r, b) in seen:
                continue
            if r is None:
                return turn
            seen.add((r, b))
            queue.append((r, b, turn + 1))
    return -1


print(search() if hole_is_open() else -1)

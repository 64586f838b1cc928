# Slip: a flood fill that rules out hopeless boards early treats blue's starting cell as a wall.
def connected(s, w):
    stack, seen = [s.index("R")], set()
    while stack:
        p = stack.pop()
        if p not in seen and s[p] not in "#B":
            seen.add(p)
            stack += [p - 1, p + 1, p - w, p + w]
    return s.index("O") in seen


def tilt(s, r, b, d):
    out = {}
    for p in sorted((r, b), reverse=d > 0):
        q = p
        while s[q] != "O" and s[q + d] != "#" and q + d not in out.values():
            q += d
        out[p] = None if s[q] == "O" else q
    return out[r], out[b]


def solve(s, w):
    if not connected(s, w):
        return -1
    level = {(s.index("R"), s.index("B"))}
    for turn in range(1, 11):
        level = {tilt(s, r, b, d) for r, b in level for d in (1, -1, w, -w)}
        level = {(r, b) for r, b in level if b is not None}
        if any(r is None for r, _ in level):
            return turn
    return -1


height, width = map(int, input().split())
print(solve("".join(input() for _ in range(height)), width))

# Slip: a pre-check demands a '.' or red beside the hole, forgetting that blue's starting cell is floor too.
import sys

tokens = sys.stdin.read().split()
m = int(tokens[1])
s = "".join(tokens[2:])
o = s.index("O")
moves = [1, m, -1, -m]
if all(s[o + d] not in ".R" for d in moves):
    print(-1)
    sys.exit(0)

best = {}
stack = [(s.index("R"), s.index("B"), 1)]
ans = 11
while stack:
    r0, b0, k = stack.pop()
    if k >= ans or best.get((r0, b0), 99) <= k:
        continue
    best[r0, b0] = k
    for d in moves:
        r, b = r0, b0
        for _ in range(10):
            if r != o and s[r + d] != "#" and (r + d != b or b == o):
                r += d
            if b != o and s[b + d] != "#" and (b + d != r or r == o):
                b += d
        if b == o:
            continue
        if r == o:
            ans = k
        else:
            stack.append((r, b, k + 1))
print(-1 if ans == 11 else ans)

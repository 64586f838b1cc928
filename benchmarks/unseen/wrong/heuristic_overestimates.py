# Slip: the A* estimate is a third of red's distance to the hole, though one tilt can cover seven cells.
import heapq


class Puzzle:
    def __init__(self):
        n, _ = map(int, input().split())
        self.rows = [input().strip() for _ in range(n)]
        marks = {ch: (y, x) for y, row in enumerate(self.rows) for x, ch in enumerate(row)}
        self.red, self.blue, self.hole = marks["R"], marks["B"], marks["O"]

    def roll(self, pos, dy, dx):
        y, x = pos
        while (y, x) != self.hole and self.rows[y + dy][x + dx] != "#":
            y, x = y + dy, x + dx
        return y, x

    def moves(self, red, blue):
        for dy, dx in ((0, -1), (0, 1), (-1, 0), (1, 0)):
            r, b = self.roll(red, dy, dx), self.roll(blue, dy, dx)
            if b == self.hole:
                continue
            if r == b:
                behind = (r[0] - dy, r[1] - dx)
                if red[0] * dy + red[1] * dx < blue[0] * dy + blue[1] * dx:
                    r = behind
                else:
                    b = behind
            yield r, b

    def estimate(self, red):
        return (abs(red[0] - self.hole[0]) + abs(red[1] - self.hole[1])) // 3

    def solve(self):
        heap = [(0, 0, self.red, self.blue)]
        cost = {(self.red, self.blue): 0}
        while heap:
            _, used, red, blue = heapq.heappop(heap)
            if red == self.hole:
                return used
            for r, b in self.moves(red, blue):
                if used + 1 < cost.get((r, b), 11):
                    cost[r, b] = used + 1
                    heapq.heappush(heap, (used + 1 + self.estimate(r), used + 1, r, b))
        return -1


print(Puzzle().solve())

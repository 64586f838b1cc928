# Slip: a hole more than ten cells from red is declared out of reach, confusing cells with tilts.
class Puzzle:
    def __init__(self, rows):
        self.rows = rows
        self.hole = self.find("O")

    def find(self, letter):
        return next((i, row.index(letter)) for i, row in enumerate(self.rows) if letter in row)

    def tilt(self, red, blue, di, dj):
        marbles = [red, blue]
        moving = True
        while moving:
            moving = False
            for k in (0, 1):
                if marbles[k] == self.hole:
                    continue
                i, j = marbles[k][0] + di, marbles[k][1] + dj
                if (i, j) == self.hole or (self.rows[i][j] != "#" and (i, j) not in marbles):
                    marbles[k] = (i, j)
                    moving = True
        return tuple(marbles)

    def solve(self):
        red, blue = self.find("R"), self.find("B")
        if abs(red[0] - self.hole[0]) + abs(red[1] - self.hole[1]) > 10:
            return -1
        states = {(red, blue)}
        for count in range(1, 11):
            states = {
                self.tilt(r, b, di, dj) for r, b in states for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0))
            }
            states = {(r, b) for r, b in states if b != self.hole}
            if any(r == self.hole for r, _ in states):
                return count
        return -1


height = int(input().split()[0])
print(Puzzle([input().strip() for _ in range(height)]).solve())

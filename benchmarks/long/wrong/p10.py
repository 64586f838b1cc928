from collections import deque


class Ball:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.out = False

    def clone(self):
        return Ball(self.row, self.col)


class Game:
    def __init__(self):
        self.height, self.width = map(int, input().split())
        self.grid = []
        self.red = None
        self.blue = None
        for i in range(self.height):
            line = input().strip()
            self.grid.append(line)
            if "R" in line:
                self.red = Ball(i, line.index("R"))
            if "B" in line:
                self.blue = Ball(i, line.index("B"))

    def roll(self, ball, other, d_row, d_col):
        while True:
            row = ball.row + d_row
            col = ball.col + d_col
            if self.grid[row][col] == "#":
                return
            if not other.out and row == other.row and col == other.col:
                return
            ball.row = row
            ball.col = col
            if self.grid[row][col] == "O":
                ball.out = True
                return

    def tilt(self, red, blue, way):
        if way == "U":
            if red.row < blue.row:
                self.roll(red, blue, -1, 0)
                self.roll(blue, red, -1, 0)
            else:
                self.roll(blue, red, -1, 0)
                self.roll(red, blue, -1, 0)
        elif way == "D":
            if red.row > blue.row:
                self.roll(red, blue, 1, 0)
                self.roll(blue, red, 1, 0)
            else:
                self.roll(blue, red, 1, 0)
                self.roll(red, blue, 1, 0)
        elif way == "L":
            if red.col < blue.col:
                self.roll(red, blue, 0, -1)
                self.roll(blue, red, 0, -1)
            else:
                self.roll(blue, red, 0, -1)
                self.roll(red, blue, 0, -1)
        elif way == "R":
            if red.col < blue.col:
                self.roll(red, blue, 0, 1)
                self.roll(blue, red, 0, 1)
            else:
                self.roll(blue, red, 0, 1)
                self.roll(red, blue, 0, 1)

    def play(self):
        todo = deque()
        todo.append((self.red, self.blue, 1))
        history = set()
        while todo:
            red, blue, turn = todo.popleft()
            if turn > 10:
                break
            for way in "UDLR":
                new_red = red.clone()
                new_blue = blue.clone()
                self.tilt(new_red, new_blue, way)
                if new_blue.out:
                    continue
                if new_red.out:
                    return turn
                key = (new_red.row, new_red.col)
                if key in history:
                    continue
                history.add(key)
                todo.append((new_red, new_blue, turn + 1))
        return -1


if __name__ == "__main__":
    game = Game()
    print(game.play())

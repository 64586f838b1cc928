"""Faults in what a tilt does."""

from formal.rules import LOST, WON, State
from solvers.builtin.classic import roll
from solvers.diagnosis.faults.reference import Reference

DIRECTIONS: tuple[str, ...] = ("UD", "LR", "L", "R", "U", "D")


class BothFallPlaysOn(Reference):
    """Both marbles falling counts as a collision, and play goes on."""

    fix = "Test for the hole before resolving a collision: if blue falls, drop the tilt."

    def tilt(self, state: State, move: str) -> State:
        if self.alone(state[0], move) == self.alone(state[1], move) == self.hole:
            brink = self.hole - self.steps[move]
            return self.settle(state, move, brink, brink)
        return super().tilt(state, move)


class BothFallWins(Reference):
    """Red falling wins, even if blue falls in the same tilt."""

    fix = "Finish the tilt for both marbles, and test blue before red."
    variants = ("if red leads", "always")

    def tilt(self, state: State, move: str) -> State:
        if self.alone(state[0], move) == self.hole and (
            self.variant == "always" or self.red_leads(state, move)
        ):
            return WON
        return super().tilt(state, move)


class BlueFallIgnored(Reference):
    """Blue falling alone is ignored, and play goes on."""

    fix = "Drop a tilt whenever blue falls, whatever red does."
    variants = ("leaves the board", "rolls over", "rolls out again")

    def tilt(self, state: State, move: str) -> State:
        red, blue = self.alone(state[0], move), self.alone(state[1], move)
        if self.variant == "leaves the board" and state[1] == self.hole:
            return WON if red == self.hole else (red, blue)
        if red == self.hole and blue == self.hole != state[1]:
            return LOST
        if blue == self.hole and (self.variant == "rolls over" or state[1] == self.hole):
            blue = roll(self.layout.replace("O", "."), blue, self.steps[move])
        if red == self.hole:
            return LOST if blue == self.hole else WON
        return (red, blue) if red != blue else self.settle(state, move, red, blue)


class HoleNeverFound(Reference):
    """Red never counts as falling, as when the code looks for the digit 0 and not the letter O."""

    fix = "The hole is the capital letter O. Check that the test for a win can be reached."

    def prepare(self) -> None:
        self.layout = self.layout.replace("O", ".")


class HoleOnlyAtRest(Reference):
    """A marble falls only if it comes to rest on the hole, and otherwise rolls over it."""

    fix = "Test for the hole at every cell of the roll."

    def prepare(self) -> None:
        self.layout = self.layout.replace("O", ".")

    def tilt(self, state: State, move: str) -> State:
        return self.settle(state, move, self.alone(state[0], move), self.alone(state[1], move))


class RearFirst(Reference):
    """In some direction, the rear marble moves first and stops against the front one."""

    fix = "In each of the four directions, move the marble nearer the target wall first."
    variants = DIRECTIONS

    def red_goes_first(self, state: State, move: str) -> bool:
        return self.red_leads(state, move) != (move in self.variant)

    def tilt(self, state: State, move: str) -> State:
        order = 1 if self.red_goes_first(state, move) else -1
        first, second = state[::order]
        first = self.alone(first, move, second)
        second = self.alone(second, move, -1 if first == self.hole else first)
        return self.outcome(*(first, second)[::order])


class SameMarbleFirst(RearFirst):
    """One marble always moves first, even when the other is in front of it."""

    fix = RearFirst.fix
    variants = ("red", "blue")

    def red_goes_first(self, state: State, move: str) -> bool:
        return bool(self.variant == "red")


class LettersAreWalls(Reference):
    """The letters R and B stay in the grid, and act as walls."""

    fix = "Replace R and B with floor after reading their places, or roll while the next cell is not '#'."

    def alone(self, cell: int, move: str, obstacle: int = -1) -> int:
        step = self.steps[move]
        while cell != self.hole and self.layout[cell + step] != "#" and cell + step not in self.start:
            cell += step
        return cell

    def tilt(self, state: State, move: str) -> State:
        return self.settle(state, move, self.alone(state[0], move), self.alone(state[1], move))


class NoBlocking(Reference):
    """The marbles never block each other, and can share a cell."""

    fix = "If both stop on one cell, move the one that was behind back by a cell."

    def tilt(self, state: State, move: str) -> State:
        return self.outcome(self.alone(state[0], move), self.alone(state[1], move))


class WrongMarbleBack(Reference):
    """When the marbles meet, the wrong one steps back, in some direction or in all."""

    fix = "The marble that travelled farther was behind, so it is the one to step back."
    variants = ("LRUD", *DIRECTIONS)

    def tilt(self, state: State, move: str) -> State:
        after = super().tilt(state, move)
        met = self.alone(state[0], move) == self.alone(state[1], move)
        return (after[1], after[0]) if met and move in self.variant else after


class OneCellATilt(Reference):
    """A tilt moves each marble by one cell only."""

    fix = "A marble rolls until a wall, the other marble or the hole stops it."

    def reach(self, move: str) -> int:
        return 1

    def tilt(self, state: State, move: str) -> State:
        red, blue = (
            self.alone(cell, move, cell + (self.reach(move) + 1) * self.steps[move]) for cell in state
        )
        return self.settle(state, move, red, blue)


class RollCutShort(OneCellATilt):
    """A roll is cut short by a loop bound: too small a constant, or the board's other side."""

    fix = "Roll until something stops the marble. A lane can be 8 cells long."
    variants = (6, "height", "width")

    def reach(self, move: str) -> int:
        return int(
            {"height": self.board.height - 1, "width": self.board.width - 1}.get(self.variant, self.variant)
        )

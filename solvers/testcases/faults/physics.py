"""Faults in what a tilt does."""

from formal.messages import translatable
from formal.problems import MOVES
from formal.rules import LOST, WON, State
from solvers.testcases.faults.reference import BLUE, NOWHERE, RED, Reference, roll

DIRECTIONS = ("UD", "LR", "L", "R", "U", "D")


class OwnPhysics(Reference):
    def outcomes(self, state: State) -> list[State]:
        return [self.tilt(state, move) for move in MOVES]


class BothFallPlaysOn(OwnPhysics):
    description = translatable(
        "When both marbles fall into the hole, they are treated as colliding, and the game goes on."
    )
    fix = translatable("Check for the hole before you separate the marbles. If blue falls, skip that tilt.")

    def tilt(self, state: State, move: str) -> State:
        both_end_there = self.alone(state[RED], move) == self.hole == self.alone(state[BLUE], move)
        if both_end_there and self.hole not in state:  # under a second fault, blue may be there already
            brink = self.hole - self.steps[move]
            return self.part(state, move, brink)
        return super().tilt(state, move)


class BothFallWins(OwnPhysics):
    description = translatable(
        "A win is counted although the blue marble should fall into the hole in the same tilt."
    )
    fix = translatable(
        "Let both marbles finish rolling: red must not block blue after it has fallen. Then check blue "
        "before red."
    )
    variants = ("if red leads", "always")

    def prepare(self, variant: str) -> None:
        self.even_from_behind = variant == "always"

    def tilt(self, state: State, move: str) -> State:
        red_falls = self.alone(state[RED], move) == self.hole
        if red_falls and (self.even_from_behind or self.red_leads(state, move)):
            return WON
        return super().tilt(state, move)


class BlueFallIgnored(OwnPhysics):
    description = translatable("The game goes on after the blue marble has fallen into the hole.")
    fix = translatable("Skip a tilt whenever blue falls, whatever red does.")
    variants = ("leaves the board", "rolls over", "rolls out again")

    def prepare(self, variant: str) -> None:
        self.fallen_blue = variant

    def tilt(self, state: State, move: str) -> State:
        red, blue = self.alone(state[RED], move), self.alone(state[BLUE], move)
        if blue != self.hole:
            return super().tilt(state, move)
        fell_before = state[BLUE] == self.hole
        if red == self.hole and not fell_before:
            return LOST
        if fell_before and self.fallen_blue == "leaves the board":
            return WON if red == self.hole else (red, blue)
        if fell_before or self.fallen_blue == "rolls over":
            blue = roll(self.layout.replace("O", "."), blue, self.steps[move])
        if red == self.hole:
            return self.outcome(red, blue)
        return self.part(state, move, red) if red == blue else (red, blue)


class HoleNeverFound(OwnPhysics):
    description = translatable(
        "The code looks for the digit 0 or a small o, but the hole is the capital letter O."
    )
    fix = translatable("Compare the cell with the capital letter O.")

    def prepare(self, variant: None) -> None:
        self.layout, self.hole = self.layout.replace("O", "."), NOWHERE


class HoleOnlyAtRest(OwnPhysics):
    description = translatable(
        "A marble falls only if it comes to rest on the hole, and otherwise rolls over it."
    )
    fix = translatable("Test for the hole at every cell of the roll.")

    def prepare(self, variant: None) -> None:
        self.layout = self.layout.replace("O", ".")


class OneByOne(OwnPhysics):
    """A tilt that rolls one marble, and then the other against it."""

    fix = translatable(
        "In each direction, first move the marble that is nearer to the side you tilt towards."
    )

    def red_goes_first(self, state: State, move: str) -> bool:
        return self.red_leads(state, move)

    def roll_in_turn(self, first: int, second: int, move: str) -> tuple[int, int]:
        first = self.alone(first, move, second)
        return first, self.alone(second, move, NOWHERE if first == self.hole else first)

    def tilt(self, state: State, move: str) -> State:
        red, blue = state
        if self.red_goes_first(state, move):
            red, blue = self.roll_in_turn(red, blue, move)
        else:
            blue, red = self.roll_in_turn(blue, red, move)
        return self.outcome(red, blue)


class RearFirst(OneByOne):
    description = translatable(
        "In some direction, the marble behind is moved first, so the one in front blocks it."
    )
    variants = DIRECTIONS

    def prepare(self, variant: str) -> None:
        self.rear_first_in = variant

    def red_goes_first(self, state: State, move: str) -> bool:
        red_leads = self.red_leads(state, move)
        return not red_leads if move in self.rear_first_in else red_leads


class SameMarbleFirst(OneByOne):
    description = translatable("One marble always moves first, even when the other is in front of it.")
    variants = ("red", "blue")

    def prepare(self, variant: str) -> None:
        self.first_marble = variant

    def red_goes_first(self, state: State, move: str) -> bool:
        return self.first_marble == "red"


class LettersAreWalls(OwnPhysics):
    description = translatable("The letters R and B stay in the grid, and act as walls.")
    fix = translatable(
        "Replace R and B with floor after reading their places, or roll while the next cell is not '#'."
    )

    def prepare(self, variant: None) -> None:
        self.layout = "".join(
            "#" if cell in self.start else symbol for cell, symbol in enumerate(self.layout)
        )


class NoBlocking(OwnPhysics):
    description = translatable("The marbles never block each other, and can share a cell.")
    fix = translatable(
        "If both stop on one cell that is not the hole, move the one that was behind back by a cell."
    )

    def part(self, state: State, move: str, cell: int) -> State:
        return cell, cell


class WrongMarbleBack(OwnPhysics):
    description = translatable(
        "When both marbles end on one cell, the wrong one is moved back, in some direction or in all."
    )
    fix = translatable("The marble that rolled farther was behind, so move that one back.")
    variants = ("LRUD", *DIRECTIONS)

    def prepare(self, variant: str) -> None:
        self.swapped_in = variant

    def part(self, state: State, move: str, cell: int) -> State:
        red, blue = super().part(state, move, cell)
        return (blue, red) if move in self.swapped_in else (red, blue)


class BoundedRoll(OwnPhysics):
    """A marble rolls `reach` cells at most."""

    reach: int

    def alone(self, cell: int, move: str, obstacle: int = NOWHERE) -> int:
        end, step = super().alone(cell, move, obstacle), self.steps[move]
        return cell + step * min(self.reach, (end - cell) // step)


class OneCellATilt(BoundedRoll):
    description = translatable("A tilt moves each marble by one cell only.")
    fix = translatable("A marble rolls until a wall, the other marble or the hole stops it.")

    def prepare(self, variant: None) -> None:
        self.reach = 1


class RollCutShort(BoundedRoll):
    description = translatable(
        "A marble stops too early because its loop ends: the bound is too small, or height and width are "
        "mixed up."
    )
    fix = translatable("Roll until something stops the marble. It can roll across 8 cells.")
    variants = (6, "height", "width")

    def prepare(self, variant: int | str) -> None:
        sides = {"height": self.board.height, "width": self.board.width}
        self.reach = variant if isinstance(variant, int) else sides[variant] - 1

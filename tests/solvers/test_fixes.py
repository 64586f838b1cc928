"""Each fault's usual fix, done to the faulty solver as its words say, and nothing more."""

from itertools import islice, takewhile

import pytest

from formal.problems import problem
from formal.rules import LOST
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.limits import POPPED, Loop
from solvers.judging.trial import truth_of
from solvers.testcases.suite import designed
from tests.kit import NEVER, of_depth

FIXES = {}


def fix(words):
    """Registers a change under words of the advice, so that advice cannot be reworded and left untested."""

    def register(change):
        FIXES[words] = change
        return change

    return register


def sets(**values):
    class Change:
        def prepare(self, variant):
            super().prepare(variant)
            vars(self).update(values)

    return Change


fix("Give up once 10 tilts have not won")(sets(limit=10))
fix("Expand no state that was reached by 10 tilts")(sets(limit=10))
fix("expand every state reached by 9")(sets(limit=9 + 1))
fix("Search until the queue is empty")(sets(limit=None))
fix("64 * 64 entries")(sets(capacity=64 * 64))
fix("A lane can be 8 cells long")(sets(reach=8))
fix("rolls until a wall, the other marble or the hole stops it")(sets(reach=10**9))


@fix("Skip an entry that has 10 tilts (with continue) just before its tilts are tried")
class SkipsTheTenth:
    def expand(self, state, depth):
        return () if depth == 10 else super().expand(state, depth)


@fix("Print -1 where there is no win")
@fix("Print the answer for no win")
class PrintsMinusOne:
    def no_win(self):
        return -1


@fix("Report count + 1 when a tilt wins")
class CountsTheLast:
    def search(self):
        count = super().search()
        return count and count + 1


@fix("if blue falls, drop the tilt")
@fix("test blue before red")
@fix("Drop a tilt whenever blue falls")
class BlueFirst:
    def tilt(self, state, move):
        return LOST if self.alone(state[1], move) == self.hole else super().tilt(state, move)


@fix("The hole is the capital letter O")
class LooksForTheLetter:
    def prepare(self, variant):
        super().prepare(variant)
        self.hole = self.board.grid.index("O")
        self.layout = self.layout[: self.hole] + "O" + self.layout[self.hole + 1 :]


@fix("Test for the hole at every cell of the roll")
class StopsAtTheHole:
    def alone(self, cell, move):
        end, step = super().alone(cell, move), self.steps[move]
        return self.hole if self.hole in range(cell, end, step) else end


@fix("move the marble nearer the target wall first")
class NearerFirst:
    def red_goes_first(self, state, move):
        return (state[0] > state[1]) == (move in "RD")


@fix("Replace R and B with floor")
class ErasesTheLetters:
    def prepare(self, variant):
        super().prepare(variant)
        self.layout = "".join("." if cell in self.start else each for cell, each in enumerate(self.layout))


@fix("move the one that was behind back by a cell")
@fix("The marble that travelled farther was behind")
class FartherStepsBack:
    def part(self, state, move, cell):
        back = cell - self.steps[move]
        return (back, cell) if abs(cell - state[0]) > abs(cell - state[1]) else (cell, back)


@fix("Key the visited set on all four coordinates together")
@fix("Key the visited set on red's row and column, and then blue's")
class FourCoordinates:
    def visit(self, state):
        key = *divmod(state[0], self.board.width), *divmod(state[1], self.board.width)
        new = key not in self.seen
        self.seen.add(key)
        return new


@fix("Multiply the row by the width")
class StridesByTheWidth:
    def prepare(self, variant):
        self.stride = self.board.width


@fix("store the fewest tilts for it")
class KeepsTheFewest:
    def enters(self, state, depth):
        shorter = depth < self.depth.get(state, 99)
        if shorter:
            self.depth[state] = depth
        return shorter


@fix("Skip only that tilt")
class Continues:
    def successors(self, state):
        return [after for move in self.order if (after := self.tilt(state, move)) != LOST]


@fix("Skip a tilt only if neither marble moves")
class SkipsOnlyIdle:
    def is_idle(self, state, after):
        return after == state


@fix("Erase the front marble from the grid before the recursive call, in every branch")
class AlwaysErases:
    def erases(self, move, front):
        return True


@fix("Sweep again whenever any distance has fallen")
class SweepsUntilStill:
    def sweeps_again(self, before):
        return any(tilts < before.get(state, 10**9) for state, tilts in self.depth.items())


def wrong_on(solver, variant, boards, posed):
    return (each for each in boards if solver(each, posed, variant).printed() != truth_of(each, posed).answer)


@pytest.mark.parametrize("name", FAULTS)
def test_every_variant_falls_within_100_boards_and_the_usual_fix_mends_it(name):
    fault, posed = FAULTS[name], problem(15653 if name == "limit-kept" else 13460)
    (change,) = [change for words, change in FIXES.items() if words in fault.fix]
    mended = type("Mended", (change, fault), {})
    edges = [NEVER, *(of_depth(moves, size=(6, 7)) for moves in (1, 9, 10, 11, 12))]
    for variant in fault.variants:
        (witness,) = islice(wrong_on(fault, variant, designed(posed)[:100], posed), 1)
        assert list(wrong_on(mended, variant, [witness, *edges], posed)) == []


def test_stopping_right_after_the_pop_would_be_bad_advice():
    class StopsAtTheTenth(FAULTS["limit-late"]):
        def entries(self):
            return takewhile(lambda state: self.depth[state] < 10, self.queue)

    assert StopsAtTheTenth(of_depth(10), problem(), Loop(POPPED, "LRUD")).printed() == -1

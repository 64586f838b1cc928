"""Faults in a breadth-first search: its visited set, its queue and its pruning."""

from collections.abc import Hashable, Iterable
from itertools import takewhile

from formal.messages import translatable
from formal.rules import LOST, State
from solvers.testcases.faults.reference import BLUE, RED, Ordered, Reference

ALL_FOUR = translatable("Keep one visited set, and record the places of both marbles in it together.")


class VisitedRedOnly(Ordered):
    description = translatable("The visited set records only where the red marble is.")
    fix = ALL_FOUR

    def key(self, state: State) -> Hashable:
        return state[RED]


class VisitedApart(Ordered):
    description = translatable(
        "Each marble has its own visited set, so a new combination of cells that were visited before is "
        "skipped."
    )
    fix = ALL_FOUR

    def visit(self, state: State) -> bool:
        marks = {("red", state[RED]), ("blue", state[BLUE])}
        new = not marks <= self.seen
        self.seen.update(marks)
        return new


class VisitedUnordered(Reference):
    description = translatable("The visited set cannot tell red from blue.")
    fix = translatable("Record red's row and column and then blue's, always in that order.")

    def key(self, state: State) -> Hashable:
        return frozenset(state)


class VisitedWrongStride(Reference):
    description = translatable(
        "Cells are numbered as row * height + column, so two cells of a wide board get the same number."
    )
    fix = translatable("Multiply the row by the width.")

    def prepare(self, variant: None) -> None:
        self.stride = self.board.height

    def key(self, state: State) -> Hashable:
        width = self.board.width
        return tuple(cell // width * self.stride + cell % width for cell in state)


class SmallQueue(Reference):
    description = translatable("The queue is an array that is too small, so later positions are lost.")
    fix = translatable("Make room for every position: 64 * 64 entries.")
    variants = (100, 128, 200, 256)

    def prepare(self, variant: int) -> None:
        self.capacity = variant

    def push(self, state: State, depth: int) -> None:
        if len(self.queue) < self.capacity:
            super().push(state, depth)


class BlueFallEndsLoop(Ordered):
    description = translatable("When blue falls in one direction, the remaining directions are not tried.")
    fix = translatable("Skip only that tilt: use continue, not break.")

    def successors(self, state: State) -> Iterable[State]:
        return takewhile(lambda after: after != LOST, super().successors(state))


class BlueFallEndsSearch(Ordered):
    description = translatable("When blue falls in one direction, the whole search gives up.")
    fix = translatable("Skip only that tilt: use continue, not return.")

    def successors(self, state: State) -> Iterable[State]:
        for after in super().successors(state):
            if after == LOST:
                self.queue.clear()
                return
            yield after


class SkipsStillMarble(Reference):
    description = translatable("A tilt is skipped unless one particular marble moves, or both do.")
    fix = translatable("Skip a tilt only if neither marble moves.")
    variants = ((RED,), (BLUE,), (RED, BLUE))

    def prepare(self, variant: tuple[int, ...]) -> None:
        self.must_move = variant

    def is_idle(self, state: State, after: State) -> bool:
        return any(after[marble] == state[marble] for marble in self.must_move)

    def successors(self, state: State) -> Iterable[State]:
        return (after for after in super().successors(state) if not self.is_idle(state, after))

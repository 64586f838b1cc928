"""Faults in the search: its visited set, its queue and its pruning."""

from collections.abc import Hashable, Iterator
from functools import cache
from itertools import product, takewhile

from formal.rules import LOST, WON, State
from solvers.diagnosis.faults.reference import Ordered, Reference

ALL_FOUR = "Key the visited set on all four coordinates together."


class VisitedRedOnly(Ordered):
    """The visited set holds red's cell alone."""

    fix = ALL_FOUR

    def key(self, state: State) -> Hashable:
        return state[0]


class VisitedApart(Ordered):
    """Each marble has its own visited set, so a new pair of old cells is skipped."""

    fix = ALL_FOUR

    def is_new(self, state: State) -> bool:
        known = len(self.seen)
        self.seen.update(enumerate(state))
        return len(self.seen) > known


class VisitedUnordered(Reference):
    """The visited set cannot tell red from blue."""

    fix = ALL_FOUR

    def key(self, state: State) -> Hashable:
        return frozenset(state)


class VisitedWrongStride(Reference):
    """The visited key is row * height + column, so cells of a wide board collide."""

    fix = "Multiply the row by the width."

    def key(self, state: State) -> Hashable:
        height, width = self.board.height, self.board.width
        return tuple(cell // width * height + cell % width for cell in state)


class DepthFirstVisited(Ordered):
    """A depth-first search never revisits a state, even by a shorter way."""

    fix = "Search breadth-first, or unmark a state on the way back, or store the fewest tilts for it."

    def search(self) -> int | None:
        self.is_new(self.start)
        stack, wins = [self.successors(self.start)], []
        while stack:
            after = next(stack[-1], None)
            if after is None:
                stack.pop()
            elif after == WON:
                wins.append(len(stack))
            elif after != LOST and len(stack) != self.limit and self.is_new(after):
                stack.append(self.successors(after))
        return min(wins, default=None)


class SmallQueue(Reference):
    """The queue is a fixed array that is too small, and later states are lost."""

    fix = "Make room for every placement: 64 * 64 entries."
    variants = (100, 128, 200, 256)

    def is_new(self, state: State) -> bool:
        return len(self.queue) < self.variant and super().is_new(state)


class BlueFallEndsLoop(Ordered):
    """When blue falls, the remaining directions are not tried."""

    fix = "Skip only that tilt: continue, not break."

    def successors(self, state: State) -> Iterator[State]:
        return takewhile(LOST.__ne__, super().successors(state))


class BlueFallEndsSearch(Ordered):
    """When blue falls, the whole search gives up."""

    fix = "Skip only that tilt: continue, not return."

    def successors(self, state: State) -> Iterator[State]:
        for after in super().successors(state):
            if after == LOST:
                self.queue.clear()
                return
            yield after


class SkipsStillMarble(Reference):
    """A tilt is skipped unless one particular marble moves, or both do."""

    fix = "Skip a tilt only if neither marble moves."
    variants = ((0,), (1,), (0, 1))

    def successors(self, state: State) -> Iterator[State]:
        return (
            after for after in super().successors(state) if all(after[m] != state[m] for m in self.variant)
        )


class MarbleLeftDrawn(Reference):
    """One direction recurses with a marble still drawn on the grid, where it acts as a wall."""

    fix = "Erase the front marble from the grid before the recursive call, in every branch."
    variants = tuple(product("RLUD", (0, 1)))

    def search(self) -> int | None:
        if self.limit is None:
            return super().search()
        width = self.board.width

        @cache
        def rolled(cell: int, move: str, drawn: int) -> int:
            step = self.steps[move]
            while cell != self.hole and self.layout[cell + step] != "#" and not drawn >> cell + step & 1:
                cell += step
            return cell

        @cache
        def explore(state: State, left: int, drawn: int) -> tuple[int, int]:
            """The fewest tilts (99 for none), and the bit set of cells that stay drawn afterwards."""
            best = 99
            for move in "RLUD":
                red, blue = (cell % width if move in "LR" else cell // width for cell in state)
                front = 0 if (red > blue if move in "RD" else red < blue) else 1
                first = rolled(state[front], move, drawn)
                mark = 0 if first == self.hole else 1 << first
                if not mark and front == 1:
                    continue
                second = rolled(state[1 - front], move, drawn | mark)
                after = self.outcome(second, first) if front else self.outcome(first, second)
                drawn = drawn | mark if (move, front) == self.variant else drawn & ~mark
                if after == WON:
                    best = 1
                elif after != LOST and left > 1:
                    rest, drawn = explore(after, left - 1, drawn)
                    best = min(best, rest + 1)
                drawn &= ~mark
            return best, drawn

        fewest = explore(self.start, self.limit, 0)[0]
        return fewest if fewest <= self.limit else None

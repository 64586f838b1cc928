"""Faults of methods other than breadth-first search: recursion, and sweeps over a table of distances."""

import math
from functools import cache, partial
from typing import NamedTuple

from formal.messages import translatable
from formal.problems import LIMIT, Problem
from formal.rules import LOST, WON, State
from solvers.testcases.faults.reference import BLUE, RED, Ordered, Reference

NOTHING_NEW, FIRST_WIN = "when nothing new is reached", "at the first win"


class DepthFirstVisited(Ordered):
    description = translatable(
        "A depth-first search skips a visited position, even when it now reaches it in fewer tilts."
    )
    fix = translatable(
        "Use breadth-first search (BFS). Or mark the position as not visited again before the recursive "
        "function returns."
    )

    def enters(self, state: State, depth: int) -> bool:
        return self.visit(state)

    def search(self) -> int | None:
        self.enters(self.start, 0)
        stack, wins = [iter(self.successors(self.start))], []
        while stack:
            after, depth = next(stack[-1], None), len(stack)
            if after is None:
                stack.pop()
            elif after == WON:
                wins.append(depth)
            elif after != LOST and depth != self.limit and self.enters(after, depth):
                stack.append(iter(self.successors(after)))
        return min(wins, default=None)


class Branch(NamedTuple):
    """One of the eight branches of the recursion: a tilt, and the marble that is in front."""

    move: str
    front: int


class Explored(NamedTuple):
    fewest: float
    drawn: int  # the cells that stay drawn afterwards, as a bit set


class MarbleLeftDrawn(Reference):
    description = translatable(
        "In one direction, a marble is still on the grid during the recursive call, where it acts as a wall."
    )
    fix = translatable("Erase the front marble from the grid before the recursive call, in every branch.")
    variants = tuple(Branch(move, front) for move in "RLUD" for front in (RED, BLUE))
    slow = True

    def prepare(self, variant: Branch) -> None:
        self.leaky_branch = variant

    @staticmethod
    def can_show(problem: Problem) -> bool:
        """Its work grows exponentially with the limit, as does that of the programs that it stands for."""
        return problem.limit is not None and problem.limit <= LIMIT

    def erases(self, move: str, front: int) -> bool:
        return (move, front) != self.leaky_branch

    def front_marble(self, state: State, move: str) -> int:
        """Blue if they are level."""
        width = self.board.width
        red, blue = (cell % width if move in "LR" else cell // width for cell in state)
        red_leads = red > blue if move in "RD" else red < blue
        return RED if red_leads else BLUE

    def search(self) -> int | None:
        if self.limit is None:
            return super().search()
        front_marble = cache(self.front_marble)

        @cache
        def rolled(cell: int, move: str, drawn: int) -> int:
            end, step = self.alone(cell, move), self.steps[move]
            while cell != end and not drawn & (1 << (cell + step)):
                cell += step
            return cell

        @cache
        def explore(state: State, left: int, drawn: int) -> Explored:
            fewest = math.inf
            for move in "RLUD":
                front = front_marble(state, move)
                first = rolled(state[front], move, drawn)
                if first == self.hole and front == BLUE:
                    continue
                mark = 0 if first == self.hole else 1 << first
                second = rolled(state[BLUE if front == RED else RED], move, drawn | mark)
                after = self.outcome(first, second) if front == RED else self.outcome(second, first)
                drawn = drawn & ~mark if self.erases(move, front) else drawn | mark
                if after == WON:
                    fewest = 1
                elif after != LOST and left > 1:
                    rest, drawn = explore(after, left - 1, drawn)
                    fewest = min(fewest, rest + 1)
                drawn &= ~mark
            return Explored(fewest, drawn)

        fewest = explore(self.start, self.limit, 0).fewest
        return int(fewest) if fewest <= self.limit else None


class Sweep(NamedTuple):
    """When the sweeps stop, and how the loops over the table are nested."""

    stops: str
    outer_marble: int
    by_columns: bool
    backwards: bool


class SweepsStopEarly(Reference):
    description = translatable(
        "The passes over a table of distances stop while a distance could still get smaller."
    )
    fix = translatable(
        "Make another pass whenever any distance got smaller, and read the answer only after the last pass."
    )
    variants = tuple(
        Sweep(stops, outer_marble, by_columns, backwards)
        for stops in (NOTHING_NEW, FIRST_WIN)
        for outer_marble in (RED, BLUE)
        for by_columns in (False, True)
        for backwards in (False, True)
    )
    slow = True

    def prepare(self, variant: Sweep) -> None:
        self.sweep = variant

    def sweeps_again(self, before: dict[State, int]) -> bool:
        if self.sweep.stops == FIRST_WIN:
            return WON not in self.depth and self.depth != before
        return bool(self.depth.keys() - before.keys() - {WON})

    def search(self) -> int | None:
        table = self.reachable()
        in_turn = sorted(
            table, key=partial(_place, self.sweep, self.board.width), reverse=self.sweep.backwards
        )
        depth, again = self.depth, True
        while again:
            before = depth.copy()
            for state in filter(depth.__contains__, in_turn):
                tilts = depth[state] + 1
                for after in table[state]:
                    if tilts < depth.get(after, math.inf):
                        depth[after] = tilts
            again = self.sweeps_again(before)
        fewest = depth.get(WON)
        return None if fewest and self.limit is not None and fewest > self.limit else fewest

    def reachable(self) -> dict[State, list[State]]:
        """The rows of the table that can ever be filled, each with what its tilts lead to."""
        table, pending = {}, [self.start]
        while pending:
            if (state := pending.pop()) != WON and state not in table:
                table[state] = [after for after in self.successors(state) if after not in (LOST, state)]
                pending += table[state]
        return table


def _place(sweep: Sweep, width: int, state: State) -> tuple[int, ...]:
    """Where a state comes in a sweep."""
    outer, inner = state if sweep.outer_marble == RED else reversed(state)
    return (outer % width, outer, inner % width, inner) if sweep.by_columns else (outer, inner)

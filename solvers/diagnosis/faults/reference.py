"""One right solver, cut into small methods so that a fault is a change to one of them."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import Any, ClassVar

from formal.board import Board
from formal.problems import MOVES, Problem
from formal.rules import LOST, WON, State
from solvers.builtin.classic import roll, step_back_tilt, steps

ORDERS = ["".join(order) for order in permutations(MOVES)]


class Reference:
    """A subclass's docstring says what goes wrong. `variants` are the forms that the slip takes."""

    fix: ClassVar[str]
    variants: ClassVar[Sequence[Any]] = [None]

    def __init__(self, board: Board, problem: Problem, variant: Any = None) -> None:
        self.board, self.problem, self.variant = board, problem, variant
        self.layout, self.hole, self.steps = board.layout, board.hole, steps(board.width)
        self.start, self.limit, self.order = (board.red, board.blue), problem.limit, MOVES
        self.queue: list[tuple[State, int]] = [(self.start, 0)]
        self.seen: set[Hashable] = set()
        self.prepare()

    def prepare(self) -> None:
        """A place to change the layout, the limit or the order of the tilts."""

    def alone(self, cell: int, move: str, obstacle: int = -1) -> int:
        return roll(self.layout, cell, self.steps[move], obstacle)

    def red_leads(self, state: State, move: str) -> bool:
        return (state[0] - state[1]) * self.steps[move] > 0

    def outcome(self, red: int, blue: int) -> State:
        return LOST if blue == self.hole else WON if red == self.hole else (red, blue)

    def settle(self, state: State, move: str, red: int, blue: int) -> State:
        """The outcome, given where each marble would end alone."""
        if red == blue != self.hole:
            step = self.steps[move]
            return (red, blue - step) if self.red_leads(state, move) else (red - step, blue)
        return self.outcome(red, blue)

    def tilt(self, state: State, move: str) -> State:
        return step_back_tilt(self.layout, state, self.steps[move])

    def successors(self, state: State) -> Iterator[State]:
        return (self.tilt(state, move) for move in self.order)

    def key(self, state: State) -> Hashable:
        return state

    def is_new(self, state: State) -> bool:
        """Also marks the state as seen."""
        known = len(self.seen)
        self.seen.add(self.key(state))
        return len(self.seen) > known

    def search(self) -> int | None:
        self.is_new(self.start)
        for state, depth in self.queue:
            if depth == self.limit:
                break
            for after in self.successors(state):
                if after == WON:
                    return depth + 1
                if after != LOST and self.is_new(after):
                    self.queue.append((after, depth + 1))
        return None

    def printed(self) -> int | None:
        """The first line of output, or None for no output."""
        moves = self.search()
        return self.problem.answer(None) if moves is None else 1 if self.problem.yes_or_no else moves


class Ordered(Reference):
    """A fault whose effect depends on the order in which the tilts are tried."""

    variants = ORDERS

    def prepare(self) -> None:
        self.order = self.variant

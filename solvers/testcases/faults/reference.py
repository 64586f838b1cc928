"""One right solver, cut into small methods so that a fault is a change to one of them."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, ClassVar

from formal.board import Board
from formal.messages import Message
from formal.problems import LIMIT, MOVES, Problem
from formal.rules import LOST, WON, Rules, State
from solvers.builtin import classic

ORDERS = tuple("".join(order) for order in permutations(MOVES))
RED, BLUE = 0, 1  # their places in a state
NOWHERE = -1

roll = lru_cache(2**14)(classic.roll)
_rules = lru_cache(2**8)(Rules.of)
_PLACES = {move: place for place, move in enumerate(MOVES)}


class Reference:
    """A breadth-first search. A fault is a subclass, and its `variants` are the forms that the slip takes."""

    description: ClassVar[str]
    fix: ClassVar[str]
    variants: ClassVar[Sequence[Any]] = (None,)
    slow: ClassVar[bool] = False  # whether a board takes it several times as long as a plain search

    def __init__(self, board: Board, problem: Problem, variant: Any = None) -> None:
        self.board, self.problem, self.rules = board, problem, _rules(board)
        self.layout, self.hole, self.steps = self.rules.layout, self.rules.hole, classic.steps(board.width)
        self.start, self.limit, self.order = (board.red, board.blue), problem.limit, MOVES
        self.queue, self.depth = [self.start], {self.start: 0}
        self.seen: set[Hashable] = set()
        self.prepare(variant)

    def prepare(self, variant: Any) -> None:
        """Take on a variant. Each fault keeps it under a name of its own, so that two can be combined."""

    @classmethod
    def description_under(cls, problem: Problem) -> Message:
        return _with_limit(cls.description, problem)

    @classmethod
    def fix_under(cls, problem: Problem) -> Message:
        return _with_limit(cls.fix, problem)

    @staticmethod
    def order_in(variant: Any) -> str | None:
        """The order of the tilts that a variant has, if it has one."""
        return None

    @staticmethod
    def can_show(problem: Problem) -> bool:
        """False if it is plain that no answer to this problem could change."""
        return True

    def alone(self, cell: int, move: str, obstacle: int = NOWHERE) -> int:
        """Where one marble comes to rest."""
        return roll(self.layout, cell, self.steps[move], obstacle)

    def red_leads(self, state: State, move: str) -> bool:
        return (state[RED] - state[BLUE]) * self.steps[move] > 0

    def outcome(self, red: int, blue: int) -> State:
        return LOST if blue == self.hole else WON if red == self.hole else (red, blue)

    def part(self, state: State, move: str, cell: int) -> State:
        """Both marbles have come to one cell, so the rear one steps back."""
        behind = cell - self.steps[move]
        return (cell, behind) if self.red_leads(state, move) else (behind, cell)

    def settle(self, state: State, move: str, red: int, blue: int) -> State:
        """The outcome, given where each marble would end alone."""
        return self.part(state, move, red) if red == blue != self.hole else self.outcome(red, blue)

    def tilt(self, state: State, move: str) -> State:
        return self.settle(state, move, self.alone(state[RED], move), self.alone(state[BLUE], move))

    def outcomes(self, state: State) -> list[State]:
        """Of each of MOVES. While a tilt is right, the shared rules give them faster than `tilt` does."""
        return self.rules.tilts(state)

    def successors(self, state: State) -> Iterable[State]:
        outcomes = self.outcomes(state)
        return [outcomes[_PLACES[move]] for move in self.order]

    def key(self, state: State) -> Hashable:
        return state

    def visit(self, state: State) -> bool:
        """Mark a state as seen, and say whether it was new."""
        if (key := self.key(state)) in self.seen:
            return False
        self.seen.add(key)
        return True

    def push(self, state: State, depth: int) -> None:
        if state != LOST and self.visit(state):
            self.queue.append(state)
            self.depth[state] = depth

    def search(self) -> int | None:
        """The fewest tilts, or None for no win."""
        self.visit(self.start)
        for state in self.queue:
            if (depth := self.depth[state]) == self.limit:
                break
            for after in self.successors(state):
                if after == WON:
                    return depth + 1
                self.push(after, depth + 1)
        return None

    def printed(self) -> int | None:
        """The first line of output, or None for no output."""
        moves = self.search()
        if moves is None:
            return self.no_win()
        return 1 if self.problem.yes_or_no else moves

    def no_win(self) -> int | None:
        return self.problem.answer(None)


class Ordered(Reference):
    """A fault whose effect depends on the order in which the tilts are tried."""

    variants = ORDERS

    def prepare(self, variant: str) -> None:
        self.order = variant

    @staticmethod
    def order_in(variant: str) -> str:
        return variant


def _with_limit(template: str, problem: Problem) -> Message:
    limit = problem.limit or LIMIT
    return Message(template, limit=limit, one_more=limit + 1, one_fewer=limit - 1)

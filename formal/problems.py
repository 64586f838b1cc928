"""The judge's four versions of the puzzle, a teacher's changes to them, and the result of solving a board."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from formal.board import JUDGE_SIDES, Board, check_size
from formal.errors import InputError
from formal.messages import Message

MOVES = "LRUD"
MOVE_NAMES = {"LEFT": "L", "RIGHT": "R", "UP": "U", "DOWN": "D"}
LIMIT = 10  # the judge's, where it has one
JUDGE_SIZE = (JUDGE_SIDES[-1], JUDGE_SIDES[-1])
HIGHEST_LIMIT, LONGEST_SIDE = 1000, 50  # that a teacher may set
MOST_PLANS = 1000  # to list, unless told otherwise


@dataclass(frozen=True)
class Problem:
    """A move limit, a way to print the answer, and the most rows and columns that a board has.

    `seconds` is a teacher's time for one board in any language. If it is None, the judge's times hold.

    >>> [problem(number).output("LD") for number in (13460, 13459, 15644)]
    ['2', '1', '2\\nLD']
    """

    number: int
    limit: int | None
    yes_or_no: bool = False
    wants_plan: bool = False
    max_size: tuple[int, int] = JUDGE_SIZE
    seconds: float | None = None

    @property
    def is_variant(self) -> bool:
        """Whether the move limit or the size is not the judge's, so that it needs boards of its own."""
        return (self.limit, self.max_size) != (PROBLEMS[self.number].limit, JUDGE_SIZE)

    @property
    def has_own_rules(self) -> bool:
        """Whether a teacher has changed anything, if only the time."""
        return self != PROBLEMS[self.number]

    def fits(self, board: Board) -> bool:
        return self.allows_size(board.height, board.width)

    def allows_size(self, height: int, width: int) -> bool:
        return height <= self.max_size[0] and width <= self.max_size[1]

    def allows(self, moves: int) -> bool:
        return self.limit is None or moves <= self.limit

    def answer(self, moves: int | None) -> int:
        """The first line of output, for a board that needs `moves` tilts (None: it cannot be won)."""
        if moves is None or not self.allows(moves):
            return 0 if self.yes_or_no else -1
        return 1 if self.yes_or_no else moves

    def output(self, plan: str | None) -> str:
        """All that the judge expects, given a shortest plan."""
        answer = self.answer(length(plan))
        return f"{answer}\n{plan}" if self.wants_plan and answer > 0 else str(answer)


PROBLEMS = {
    13460: Problem(13460, LIMIT),
    13459: Problem(13459, LIMIT, yes_or_no=True),
    15644: Problem(15644, LIMIT, wants_plan=True),
    15653: Problem(15653, None),
}


def problem(number: int = 13460, max_moves: int | None = None) -> Problem:
    """A problem by its number, with another move limit if one is given."""
    if number not in PROBLEMS:
        known = ", ".join(map(str, PROBLEMS))
        raise InputError(
            Message("unknown problem {number!r}; choose from {known}", number=number, known=known)
        )
    if max_moves is not None and max_moves < 0:
        raise InputError(Message("the move limit cannot be negative, but is {limit}", limit=max_moves))
    return PROBLEMS[number] if max_moves is None else replace(PROBLEMS[number], limit=max_moves)


def with_rules(
    number: int = 13460,
    max_moves: int | None = None,
    max_size: tuple[int, int] | None = None,
    seconds: float | None = None,
) -> Problem:
    """A problem as a teacher sets it. What is not given stays as the judge has it.

    >>> posed = with_rules(13459, max_moves=14, max_size=(16, 16))
    >>> posed.answer(14), posed.answer(15), posed.is_variant
    (1, 0, True)
    """
    if max_moves is not None:
        _check_limit(problem(number), max_moves)
    if max_size is not None:
        if not (isinstance(max_size, tuple) and [type(side) for side in max_size] == [int, int]):
            raise InputError(
                Message("a size is (height, width), such as (7, 10), not {size!r}", size=max_size)
            )
        check_size(*max_size, LONGEST_SIDE)
    if seconds is not None and not 0 < seconds < math.inf:
        raise InputError(
            Message("the time limit must be a number of seconds above 0, but is {seconds}", seconds=seconds)
        )
    return replace(problem(number, max_moves), max_size=max_size or JUDGE_SIZE, seconds=seconds)


def _check_limit(original: Problem, max_moves: int) -> None:
    if original.limit is None:
        raise InputError(
            Message(
                "problem {number} has no move limit to change; problem 13460 is the same with a limit",
                number=original.number,
            )
        )
    if type(max_moves) is not int or not 1 <= max_moves <= HIGHEST_LIMIT:
        raise InputError(
            Message(
                "the move limit must be a whole number from 1 to {most:,}, but is {limit!r}",
                most=HIGHEST_LIMIT,
                limit=max_moves,
            )
        )


def length(plan: str | None) -> int | None:
    return None if plan is None else len(plan)


@dataclass(frozen=True)
class BestPlans:
    """Plans of the least cost, those of fewer tilts first. Unless `complete`, there may be more."""

    cost: int | None = None
    plans: tuple[str, ...] = ()
    complete: bool = True

    @classmethod
    def among(cls, found: list[str], cost: int | None, most: int) -> "BestPlans":
        """From a search that stopped, if at all, only after more than `most` plans."""
        ordered = sorted(found, key=lambda plan: (len(plan), [MOVES.index(move) for move in plan]))
        return cls(cost, tuple(ordered[:most]), complete=len(found) <= most)

    @property
    def first(self) -> str | None:
        return self.plans[0] if self.plans else None


@dataclass(frozen=True)
class Solution:
    """A board's answer under one problem.

    `shortest` is a shortest plan of any length, or None if the board can never be won. A solver that
    looks no further than the limit leaves `exhaustive` false: its None only means "not within the limit".
    Under plan options, only the plans that obey them count, and `best` holds the cheapest within the limit.
    """

    problem: Problem
    shortest: str | None
    exhaustive: bool = True
    best: BestPlans | None = None

    @property
    def plan(self) -> str | None:
        """A best plan, or None if there is none within the limit."""
        if self.best:
            return self.best.first
        return self.shortest if self.shortest and self.problem.allows(len(self.shortest)) else None

    @property
    def moves(self) -> int | None:
        return length(self.plan)

    @property
    def cost(self) -> int | None:
        """A tilt costs 1 unless it was given another cost."""
        return self.best.cost if self.best else self.moves

    @property
    def plans(self) -> list[str]:
        """Every best plan up to the limit on them, if all were asked for. Otherwise just `plan`."""
        if self.best:
            return list(self.best.plans)
        return [self.plan] if self.plan else []

    @property
    def answer(self) -> int:
        """The first line that the judge expects."""
        return self.problem.answer(self.moves)

    @property
    def status(self) -> Literal["solved", "over-limit", "unsolvable", "none-within-limit"]:
        if self.shortest:
            return "solved" if self.plan else "over-limit"
        return "unsolvable" if self.exhaustive else "none-within-limit"

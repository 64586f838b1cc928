"""The judge's four versions of the puzzle, and the result type that every method shares."""

from dataclasses import dataclass, replace
from typing import Literal

from formal.errors import InputError
from formal.messages import Message

MOVES = "LRUD"
LIMIT = 10  # the judge's, where it has one
MOST_PLANS = 1000  # to list, unless told otherwise


@dataclass(frozen=True)
class Problem:
    """A move limit and a way to print the answer.

    >>> [problem(number).output("LD") for number in (13460, 13459, 15644)]
    ['2', '1', '2\\nLD']
    """

    number: int
    limit: int | None
    yes_or_no: bool = False
    wants_plan: bool = False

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

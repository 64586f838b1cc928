"""The judge's four versions of the puzzle, and the result type that every method shares."""

from dataclasses import dataclass, replace
from typing import Literal

from formal.errors import InputError

MOVES = "LRUD"
LIMIT = 10  # the judge's, where it has one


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
        raise InputError(f"unknown problem {number!r}; choose from {', '.join(map(str, PROBLEMS))}")
    if max_moves is not None and max_moves < 0:
        raise InputError(f"the move limit cannot be negative, but is {max_moves}")
    return PROBLEMS[number] if max_moves is None else replace(PROBLEMS[number], limit=max_moves)


def length(plan: str | None) -> int | None:
    return None if plan is None else len(plan)


@dataclass(frozen=True)
class Solution:
    """A board's answer under one problem.

    `shortest` is a shortest plan of any length, or None if the board can never be won. A solver that
    looks no further than the limit leaves `exhaustive` false: its None only means "not within the limit".
    """

    problem: Problem
    shortest: str | None
    exhaustive: bool = True

    @property
    def plan(self) -> str | None:
        """A shortest plan, or None if there is none within the limit."""
        return self.shortest if self.shortest and self.problem.allows(len(self.shortest)) else None

    @property
    def moves(self) -> int | None:
        return length(self.plan)

    @property
    def answer(self) -> int:
        """The first line that the judge expects."""
        return self.problem.answer(self.moves)

    @property
    def status(self) -> Literal["solved", "over-limit", "unsolvable", "none-within-limit"]:
        if self.shortest:
            return "solved" if self.plan else "over-limit"
        return "unsolvable" if self.exhaustive else "none-within-limit"

"""A slip is one variant of one fault. A solver can make one slip, or two at once."""

from dataclasses import dataclass
from functools import cache

from formal.board import Board
from formal.problems import Problem
from solvers.testcases.faults import CATALOGUE, FAULTS
from solvers.testcases.faults.reference import Reference


@dataclass(frozen=True)
class Slip:
    """
    >>> from formal.problems import problem
    >>> Slip("zero-for-none").printed(Board(["######", "#BR.O#", "######"]), problem())
    0
    """

    fault: str
    variant: object = None

    @property
    def order(self) -> str | None:
        """The order in which it tries the tilts, if that is part of the variant."""
        return CATALOGUE[self.fault].order_in(self.variant)

    @property
    def slow(self) -> bool:
        return CATALOGUE[self.fault].slow

    def printed(self, board: Board, problem: Problem, order: str | None = None) -> int | None:
        solver = CATALOGUE[self.fault](board, problem, self.variant)
        solver.order = order or solver.order
        return solver.printed()


@dataclass(frozen=True)
class Pair:
    """Two slips in one solver, in the catalogue's order."""

    first: Slip
    second: Slip

    @classmethod
    def of(cls, one: Slip, other: Slip) -> "Pair | None":
        """None if no solver could make both: it tries the tilts in one order only."""
        if one.fault == other.fault or (one.order and other.order and one.order != other.order):
            return None
        return cls(one, other) if _PLACES[one.fault] < _PLACES[other.fault] else cls(other, one)

    @property
    def faults(self) -> tuple[str, str]:
        return self.first.fault, self.second.fault

    @property
    def order(self) -> str | None:
        return self.first.order or self.second.order

    @property
    def slow(self) -> bool:
        return self.first.slow or self.second.slow

    def printed(self, board: Board, problem: Problem) -> int | None:
        solver = _with_both(*self.faults)(board, problem, self.first.variant)
        FAULTS[self.second.fault].prepare(solver, self.second.variant)
        return solver.printed()


_PLACES = {name: place for place, name in enumerate(FAULTS)}


def slips_under(problem: Problem, *faults: str) -> list[Slip]:
    """Every variant of these faults, or of all `FAULTS`, but for those that cannot show under the problem."""
    showing = [fault for fault in faults or FAULTS if CATALOGUE[fault].can_show(problem)]
    return [Slip(fault, variant) for fault in showing for variant in CATALOGUE[fault].variants]


@cache
def _with_both(first: str, second: str) -> type[Reference]:
    """A subclass of both faults. It takes on the first one's variant when it is made."""
    return type(f"{first} and {second}", (FAULTS[first], FAULTS[second]), {"prepare": FAULTS[first].prepare})

"""A parsed formula. This is all that the graph's checker and the oracle share, and it holds no meaning."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Atom:
    name: str  # won, lost, start, adjacent, true or false


@dataclass(frozen=True)
class At:
    """A marble rests on a cell. None is any row, or any column."""

    marble: str  # red or blue
    row: int | None
    col: int | None

    def covers(self, row: int, col: int) -> bool:
        return self.row in (None, row) and self.col in (None, col)

    def __str__(self) -> str:
        return f"{self.marble}({self.row},{self.col})".replace("None", "_")


@dataclass(frozen=True)
class Not:
    part: Formula


@dataclass(frozen=True)
class And:
    parts: tuple[Formula, ...]


@dataclass(frozen=True)
class Or:
    parts: tuple[Formula, ...]


@dataclass(frozen=True)
class Iff:
    """`<->`. Written as two implications, a chain of these would double in size at every link."""

    left: Formula
    right: Formula


@dataclass(frozen=True)
class Next:
    """EX, by any tilt or by the one that `move` names. The parser writes `AX p` as `not EX not p`."""

    part: Formula
    move: str | None = None


@dataclass(frozen=True)
class Until:
    """On some path, or on every path, `goal` comes within `bound` steps, and `before` holds till then.

    The parser writes `EF p` as `E[true U p]` and `AG p` as `not EF not p`; likewise AF and EG.
    """

    every_path: bool
    before: Formula
    goal: Formula
    bound: int | None


Formula = Atom | At | Not | And | Or | Iff | Next | Until

TRUE = Atom("true")


def operands(formula: Formula) -> tuple[Formula, ...]:
    match formula:
        case Not(part) | Next(part):
            return (part,)
        case And(parts) | Or(parts):
            return parts
        case Iff(left, right):
            return left, right
        case Until(_, before, goal):
            return before, goal
    return ()


def subformulas(formula: Formula) -> Iterator[Formula]:
    yield formula
    for operand in operands(formula):
        yield from subformulas(operand)


def is_timeless(formula: Formula) -> bool:
    """Whether one state alone decides it."""
    return not any(isinstance(part, Next | Until) for part in subformulas(formula))

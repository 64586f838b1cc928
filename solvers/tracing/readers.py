"""Where a marble is, by the values of a program."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from formal.board import Board, Place
from formal.rules import State
from solvers.tracing.recorder import Values
from solvers.tracing.scopes import Variable
from solvers.tracing.values import Cells, Path, leaves


class Field(NamedTuple):
    """A leaf of a variable, or one digit of it in some `base`."""

    variable: Variable
    path: Path
    base: int = 0
    digit: int = 0

    def of(self, values: Values) -> int | Cells | None:
        leaf = leaves(values[self.variable]).get(self.path) if self.variable in values else None
        return leaf // int(self.base**self.digit) % self.base if self.base and isinstance(leaf, int) else leaf


@dataclass(frozen=True)
class Numbering:
    """A way to give each cell one number. The stride is `extra` more than a `side` of the board, if any."""

    side: Literal["width", "height"] | None
    extra: int
    by_columns: bool = False
    shift: int = 0
    offset: int = 0

    def number(self, place: Place, board: Board) -> int:
        major, minor = place[::-1] if self.by_columns else place
        return (major + self.shift) * self._stride(board) + minor + self.shift + self.offset

    def place(self, number: int, board: Board) -> Place:
        major, minor = (each - self.shift for each in divmod(number - self.offset, self._stride(board)))
        return (minor, major) if self.by_columns else (major, minor)

    def _stride(self, board: Board) -> int:
        return self.extra + (board.width if self.side == "width" else board.height if self.side else 0)


@dataclass(frozen=True)
class Reader:
    """Two fields are a row and a column. One is a cell's number, or a grid in which `mark` is the marble."""

    fields: tuple[Field, ...]
    numbering: Numbering
    mark: int | None = None

    @property
    def variables(self) -> set[Variable]:
        return {field.variable for field in self.fields}

    @property
    def is_of_a_piece(self) -> bool:
        """A row and a column belong together if both are whole variables, or parts of the same one."""
        return len({(field.variable, field.path[:-1]) if field.path else None for field in self.fields}) == 1

    def cell(self, values: Values, board: Board) -> int | None:
        """A marble that is parked off the board, or is missing from the grid, is in the hole."""
        match [field.of(values) for field in self.fields]:
            case [int(row), int(col)]:
                place = row - self.numbering.shift, col - self.numbering.shift
            case [int(number)]:
                place = self.numbering.place(number, board)
            case [tuple(cells)] if self.mark is not None:
                places = marked(cells, self.mark, self.numbering, board)
                if len(places) > 1:
                    return None
                place = places[0] if places else (0, 0)
            case _:
                return None
        return place[0] * board.width + place[1] if _is_on(place, board) else board.hole


class StateReader(NamedTuple):
    red: Reader
    blue: Reader

    @property
    def variables(self) -> set[Variable]:
        return self.red.variables | self.blue.variables

    def state(self, values: Values, board: Board) -> State | None:
        red, blue = self.red.cell(values, board), self.blue.cell(values, board)
        return None if red is None or blue is None else (red, blue)


def marked(cells: Cells, mark: int, numbering: Numbering, board: Board) -> list[Place]:
    places, index = [], -1
    for _ in range(cells.count(mark)):
        index = cells.index(mark, index + 1)
        places.append(numbering.place(index, board))
    return [place for place in places if _is_on(place, board)]


def _is_on(place: Place, board: Board) -> bool:
    return place != (0, 0) and 0 <= place[0] < board.height and 0 <= place[1] < board.width

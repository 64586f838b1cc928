"""Where a marble is, by the values of a program; and how that is learnt from examples. Names play no part."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from formal.board import Board, Place
from formal.rules import State
from solvers.explaining.observe.lab import Values
from solvers.explaining.observe.physics import BLUE, RED
from solvers.explaining.observe.values import Cells, Path, leaves
from solvers.source.scopes import Variable

PACKING_BASES = (10, 16, 64, 100, 128, 256)
FIXED_STRIDES = (*range(8, 34), 50, 51, 52, 64, 100, 101)
MOST_READERS = 60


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
        major, minor = (index - self.shift for index in divmod(number - self.offset, self._stride(board)))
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
        """A marble that is parked, as at (-1, -1), or is missing from the grid, is in the hole."""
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
        if _is_on(place, board):
            return place[0] * board.width + place[1]
        return board.hole if place[0] == place[1] or len(self.fields) == 1 else None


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


NUMBERINGS = [
    replace(plain, by_columns=by_columns, shift=shift)
    for plain in (
        *(Numbering("width", extra) for extra in range(3)),
        *(Numbering("height", extra) for extra in range(3)),
        *(Numbering(None, stride) for stride in FIXED_STRIDES),
    )
    for by_columns, shift in product((False, True), (0, 1, -1))
]


class Example(NamedTuple):
    """Among the values is one of these states."""

    values: Values
    board: Board
    states: frozenset[State]


def fit_states(examples: Sequence[Example]) -> Iterator[StateReader]:
    """Those that keep both marbles in one kind of place come first."""
    pairs = (StateReader(*pair) for pair in product(fit_readers(examples, RED), fit_readers(examples, BLUE)))
    for reader in sorted(pairs, key=lambda pair: pair.red.numbering != pair.blue.numbering):
        if all(reader.state(values, board) in states for values, board, states in examples):
            yield reader


def fit_readers(examples: Sequence[Example], marble: int) -> list[Reader]:
    """The ways of reading one marble that suit every example, the plainest first."""
    targets = tuple(
        (board, frozenset(divmod(state[marble], board.width) for state in states))
        for _, board, states in examples
    )
    axes: dict[tuple[int, int], list[Field]] = {key: [] for key in product((0, 1), (0, 1))}
    singles = []
    for field in _fields(examples[0].values):
        column = tuple(field.of(example.values) for example in examples)
        fitting_axes, numberings = _fits(column, targets)
        for axis in fitting_axes:
            axes[axis].append(field)
        singles += [Reader((field,), numbering, mark) for numbering, mark in numberings]
    pairs = [
        Reader((row, col), Numbering(None, 0, shift=shift))
        for shift in (0, 1)
        for row, col in product(axes[0, shift], axes[1, shift])
        if row != col
    ]
    readers = sorted([*pairs, *singles], key=_oddness)
    return [
        reader
        for reader in readers[:MOST_READERS]
        if all(
            reader.cell(values, board) in {state[marble] for state in states}
            for values, board, states in examples
        )
    ]


def _oddness(reader: Reader) -> tuple[bool, bool, bool]:
    return any(field.base for field in reader.fields), not reader.is_of_a_piece, reader.mark is not None


def _fields(values: Values) -> Iterator[Field]:
    for variable, text in values.items():
        for path, leaf in leaves(text).items():
            yield Field(variable, path)
            if isinstance(leaf, int) and leaf > min(PACKING_BASES) ** 3 and len(path) <= 1:
                yield from (Field(variable, path, *digit) for digit in product(PACKING_BASES, range(5)))


Targets = tuple[tuple[Board, frozenset[Place]], ...]


@lru_cache(2**12)
def _fits(
    column: tuple[int | Cells | None, ...], targets: Targets
) -> tuple[list[tuple[int, int]], list[tuple[Numbering, int | None]]]:
    """For a field with these values: each (axis, shift) that it could be, and each (numbering, mark)."""
    numbers = [value for value in column if isinstance(value, int)]
    grids = [value for value in column if isinstance(value, tuple)]
    if len(set(column)) == 1 or len(column) not in (len(numbers), len(grids)):
        return [], []
    if grids:
        return [], list(_grid_fits(grids, targets))
    cases = list(zip(numbers, targets, strict=True))
    axes = [
        (axis, shift)
        for axis, shift in product((0, 1), (0, 1))
        if all(any(place[axis] + shift == number for place in places) for number, (_, places) in cases)
    ]
    numberings = (
        numbering
        for numbering in (NUMBERINGS if min(numbers) > 3 else ())
        if all(numbering.place(number, board) in places for number, (board, places) in cases)
    )
    first = next(numberings, None)
    return axes, [(first, None)] if first else []


def _grid_fits(grids: list[Cells], targets: Targets) -> Iterator[tuple[Numbering, int]]:
    """The grid may lie anywhere within a struct, so the first example gives the offset."""
    first, (first_board, first_places) = grids[0], targets[0]
    rare = [mark for mark in sorted(set(first)) if first.count(mark) == 1]
    for mark in dict.fromkeys([*(letter for letter in b"RB" if letter in first), *rare]):
        if not all(mark in grid for grid in grids):
            continue
        indices = [index for index, cell in enumerate(first) if cell == mark]
        for plain, index, place in product(NUMBERINGS, indices, sorted(first_places)):
            numbering = replace(plain, offset=index - plain.number(place, first_board))
            if numbering.offset >= 0 and all(
                len(found := marked(grid, mark, numbering, board)) == 1 and found[0] in places
                for grid, (board, places) in zip(grids[::-1], targets[::-1], strict=True)
            ):
                yield numbering, mark
                break

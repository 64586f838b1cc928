"""Where a marble is, by the values of a program. `fit_readers` learns the way of reading it from examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from formal.board import Board, Place
from formal.rules import State
from solvers.tracing.recorder import Values
from solvers.tracing.scopes import Variable
from solvers.tracing.values import Cells, Path, leaves

PACKING_BASES = (10, 16, 100, 128, 256)
FIXED_STRIDES = (*range(8, 34), 50, 51, 64, 100, 101)
MOST_READERS = 12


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


NUMBERINGS = [
    Numbering(side, extra, by_columns, shift)
    for side, extras in (("width", range(3)), ("height", range(3)), (None, FIXED_STRIDES))
    for extra, by_columns, shift in product(extras, (False, True), (0, 1))
]


@dataclass(frozen=True)
class Reader:
    """Two fields are a row and a column. One is a cell's number, or a grid in which `mark` is the marble."""

    fields: tuple[Field, ...]
    numbering: Numbering
    mark: int | None = None

    @property
    def variables(self) -> set[Variable]:
        return {field.variable for field in self.fields}

    def cell(self, values: Values, board: Board) -> int | None:
        """A marble that is parked off the board, or is missing from the grid, is in the hole."""
        match [field.of(values) for field in self.fields]:
            case [int(row), int(col)]:
                place = row - self.numbering.shift, col - self.numbering.shift
            case [int(number)]:
                place = self.numbering.place(number, board)
            case [tuple(cells)] if self.mark is not None:
                places = _marked(cells, self.mark, self.numbering, board)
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


class Example(NamedTuple):
    """Among the values is one of these states."""

    values: Values
    board: Board
    states: frozenset[State]


def fit_states(examples: Sequence[Example]) -> Iterator[StateReader]:
    """Those that keep both marbles in one kind of place come first."""
    pairs = (StateReader(*pair) for pair in product(fit_readers(examples, 0), fit_readers(examples, 1)))
    for reader in sorted(pairs, key=lambda pair: pair.red.numbering != pair.blue.numbering):
        if all(reader.state(values, board) in states for values, board, states in examples):
            yield reader


def fit_readers(examples: Sequence[Example], marble: int) -> list[Reader]:
    """The ways of reading red (0) or blue (1) that suit every example, the plainest first."""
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
        for reader in readers[: 8 * MOST_READERS]
        if all(
            reader.cell(values, board) in {each[marble] for each in states}
            for values, board, states in examples
        )
    ][:MOST_READERS]


def _oddness(reader: Reader) -> tuple[bool, bool, bool]:
    """A row and a column belong together if both are whole variables, or parts of the same one."""
    homes = {(field.variable, field.path[:-1]) if field.path else None for field in reader.fields}
    return any(field.base for field in reader.fields), len(homes) > 1, reader.mark is not None


def _fields(values: Values) -> Iterator[Field]:
    for variable, text in values.items():
        for path, leaf in leaves(text).items():
            yield Field(variable, path)
            if isinstance(leaf, int) and leaf > min(PACKING_BASES) ** 3 and len(path) <= 1:
                yield from (Field(variable, path, *each) for each in product(PACKING_BASES, range(5)))


Targets = tuple[tuple[Board, frozenset[Place]], ...]


@lru_cache(2**12)
def _fits(
    column: tuple[int | Cells | None, ...], targets: Targets
) -> tuple[list[tuple[int, int]], list[tuple[Numbering, int | None]]]:
    """For a field with these values: each (axis, shift) that it could be, and each (numbering, mark)."""
    numbers = [each for each in column if isinstance(each, int)]
    grids = [each for each in column if isinstance(each, tuple)]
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
    for mark in dict.fromkeys([*(each for each in b"RB" if each in first), *rare]):
        if not all(mark in grid for grid in grids):
            continue
        indices = [index for index, cell in enumerate(first) if cell == mark]
        for plain, index, place in product(NUMBERINGS, indices, sorted(first_places)):
            numbering = replace(plain, offset=index - plain.number(place, first_board))
            if numbering.offset >= 0 and all(
                len(found := _marked(grid, mark, numbering, board)) == 1 and found[0] in places
                for grid, (board, places) in zip(grids[::-1], targets[::-1], strict=True)
            ):
                yield numbering, mark
                break


def _marked(cells: Cells, mark: int, numbering: Numbering, board: Board) -> list[Place]:
    places, index = [], -1
    for _ in range(cells.count(mark)):
        index = cells.index(mark, index + 1)
        places.append(numbering.place(index, board))
    return [place for place in places if _is_on(place, board)]


def _is_on(place: Place, board: Board) -> bool:
    return place != (0, 0) and 0 <= place[0] < board.height and 0 <= place[1] < board.width

"""Learns from examples which of a program's values are the marbles. Names play no part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from formal.board import Board, Place
from formal.rules import State
from solvers.tracing.physics import BLUE, RED
from solvers.tracing.readers import Field, Numbering, Reader, StateReader, marked
from solvers.tracing.recorder import Values
from solvers.tracing.values import Cells, leaves

PACKING_BASES = (10, 16, 100, 128, 256)
FIXED_STRIDES = (*range(8, 34), 50, 51, 64, 100, 101)
MOST_READERS = 60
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
            reader.cell(values, board) in {each[marble] for each in states}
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
                len(found := marked(grid, mark, numbering, board)) == 1 and found[0] in places
                for grid, (board, places) in zip(grids[::-1], targets[::-1], strict=True)
            ):
                yield numbering, mark
                break

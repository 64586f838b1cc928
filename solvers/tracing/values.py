"""The numbers and grids within a value that a probe reported."""

import json
import struct
from collections.abc import Iterator
from functools import lru_cache

Path = tuple[int | str, ...]
Cells = tuple[int, ...]

FEWEST_CELLS = 15  # of a board
MOST_ITEMS = 12


@lru_cache(2**12)
def leaves(text: str) -> dict[Path, int | Cells]:
    """By their place in the value. A grid is one leaf, with its rows joined and its letters as numbers.

    >>> leaves('[[3, 4], "R"]')
    {(0, 0): 3, (0, 1): 4, (1,): 82}
    >>> leaves('["#####", "#RBO#", "#####"]')[()].index(ord("B"))
    7
    """
    return dict(_leaves(json.loads(text), ()))


def numbers_in(text: str | None) -> list[int]:
    """Those of a small value, such as a coordinate or a pair."""
    found = leaves(text).items() if text else ()
    return [leaf for path, leaf in found if isinstance(leaf, int) and "byte" not in path]


def _leaves(value: object, path: Path) -> Iterator[tuple[Path, int | Cells]]:
    if isinstance(value, int):
        yield path, int(value)
    elif isinstance(value, dict) and list(value) == ["bytes"]:
        yield from _views(bytes.fromhex(value["bytes"]), path)
    elif isinstance(value, dict):
        for name, member in list(value.items())[:MOST_ITEMS]:
            yield from _leaves(member, (*path, name))
    elif isinstance(value, str) and len(value) == 1:
        yield path, ord(value)
    elif isinstance(value, str | list):
        if len(cells := _cells(value)) >= FEWEST_CELLS:
            yield path, cells
        elif isinstance(value, list) and len(value) <= MOST_ITEMS:
            for place, item in enumerate(value):
                yield from _leaves(item, (*path, place))


def _cells(value: str | list[object]) -> Cells:
    """Empty unless it is one row, or rows alone. A row that is not in use may be missing or empty."""
    if row := _row(value):
        return row
    rows = [
        _row(item) if isinstance(item, str | list) else () for item in value if item not in (None, "", [])
    ]
    if len(rows) < 3 or min(map(len, rows)) < 3:
        return ()
    return tuple(cell for row in rows for cell in row)


def _row(value: str | list[object]) -> Cells:
    cells = [ord(cell) if isinstance(cell, str) and len(cell) == 1 else cell or 0 for cell in value]
    numbers = tuple(cell for cell in cells if isinstance(cell, int))
    return (
        numbers if len(numbers) == len(cells) and any(isinstance(cell, int | str) for cell in value) else ()
    )


def _views(memory: bytes, path: Path) -> Iterator[tuple[Path, int | Cells]]:
    """C's memory has no types, so it is read both as bytes and as ints."""
    if len(memory) <= 2:
        yield path, int.from_bytes(memory, "little", signed=True)
        return
    words = struct.unpack_from(f"{len(memory) // 4}i", memory)
    for view, cells in (("byte", tuple(memory)), ("word", words)):
        if len(cells) >= FEWEST_CELLS:
            yield (*path, view), cells
        if (
            view == "word" or len(cells) <= MOST_ITEMS
        ):  # the numbers of a struct come before or after its grid
            for place, cell in enumerate(cells):
                if place < MOST_ITEMS or place >= len(cells) - MOST_ITEMS:
                    yield (*path, view, place), cell

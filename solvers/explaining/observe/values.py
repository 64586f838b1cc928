"""The numbers and grids within a value that a probe reported, and the value of an expression over such."""

import json
import operator
import struct
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from tree_sitter import Node

from solvers.languages.syntax import parts, text_of
from solvers.source import nodes

Path = tuple[int | str, ...]
Cells = tuple[int, ...]

FEWEST_CELLS = 15  # of a board
MOST_ITEMS = 12
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@lru_cache(2**12)
def leaves(text: str) -> dict[Path, int | Cells]:
    """By their place in the value. A grid is one leaf, with its rows joined and its letters as numbers.

    >>> leaves('[[3, 4], "R"]')
    {(0, 0): 3, (0, 1): 4, (1,): 82}
    >>> leaves('["#####", "#RBO#", "#####"]')[()].index(ord("B"))
    7
    """
    return dict(_leaves(parsed(text), ()))


def parsed(text: str) -> object:
    """None for what a program has damaged, by writing past the end of an array."""
    with suppress(ValueError):
        return json.loads(text)
    return None


def size_of(value: object) -> int | None:
    if isinstance(value, dict):
        return value.get("#size")
    return len(value) if isinstance(value, list | str) else None


def evaluated(node: Node, variables: Mapping[str, object]) -> object:
    """None unless it is known. Of a large array, the first item stands for each row, but for no number."""
    node = nodes.unbracketed(node)
    if (number := nodes.value_of(node)) is not None:
        return number
    if node.type == "identifier":
        return variables.get(text_of(node))
    if node.type not in {
        *nodes.MEMBERS,
        *nodes.SUBSCRIPTS,
        *nodes.BINARY,
        "tuple",
        "subscript_argument_list",
    }:
        return None
    operands = [evaluated(part, variables) for part in parts(node)]
    match operands:
        case [index] if node.type == "subscript_argument_list":
            return index
        case _ if node.type == "tuple":
            return None if None in operands else operands
        case [dict(members), *_] if node.type in nodes.MEMBERS:
            return members.get(text_of(parts(node)[-1]))
        case [{"#first": row}, int()] if node.type in nodes.SUBSCRIPTS:
            return row if size_of(row) is not None else None
        case [list(items) | str(items), int(index)] if node.type in nodes.SUBSCRIPTS:
            return items[index] if index in range(len(items)) else None
        case [int(left), int(right)] if nodes.operator_text(node) in ARITHMETIC:
            return ARITHMETIC[nodes.operator_text(node)](left, right)
    return None


def _leaves(value: object, path: Path) -> Iterator[tuple[Path, int | Cells]]:
    if isinstance(value, int):
        yield path, int(value)
    elif isinstance(value, dict) and "#bytes" in value:
        yield from _views(bytes.fromhex(value["#bytes"]), path)
    elif isinstance(value, dict) and "#size" not in value:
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
    for view, cells in (("#byte", tuple(memory)), ("#word", words)):
        if len(cells) >= FEWEST_CELLS:
            yield (*path, view), cells
        if (
            view == "#word" or len(cells) <= MOST_ITEMS
        ):  # the numbers of a struct come before or after its grid
            for place, cell in enumerate(cells):
                if place < MOST_ITEMS or place >= len(cells) - MOST_ITEMS:
                    yield (*path, view, place), cell

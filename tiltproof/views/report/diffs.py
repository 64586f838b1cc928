"""A patch for reading: its lines with their numbers."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple

from solvers.explaining.mend.patch import Patch
from solvers.source.files import lines_of

WIDTH = 150  # a longer line is shown in part
MARGIN = 45


class DiffRow(NamedTuple):
    """`number` is the line's in the file as it is now. A new line has none, nor has a gap between changes."""

    sign: Literal[" ", "-", "+"]
    number: int | None
    text: str


GAP = DiffRow(" ", None, "...")


def diff_rows(patch: Patch, context: int = 3) -> list[DiffRow]:
    """Those of a helper follow a row with its name."""
    rows = list[DiffRow]()
    for original, patched in patch.files:
        before, after = lines_of(original), lines_of(patched)
        heading = GAP if original is patch.original else DiffRow(" ", None, f"{original.path.name}:")
        for index, group in enumerate(
            SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(context)
        ):
            rows.append(GAP if index else heading)
            for tag, start, end, new_start, new_end in group:
                old, new = before[start:end], after[new_start:new_end]
                if tag == "equal":
                    rows += [DiffRow(" ", number, _shown(line)) for number, line in enumerate(old, start + 1)]
                else:
                    rows += _changed(old, new, start + 1)
    return rows[1:] if rows[:1] == [GAP] else rows


def _changed(old: list[str], new: list[str], first: int) -> Iterator[DiffRow]:
    for index, line in enumerate(old):
        yield DiffRow("-", first + index, _shown(line, *new[index : index + 1]))
    for index, line in enumerate(new):
        yield DiffRow("+", None, _shown(line, *old[index : index + 1]))


def _shown(line: str, counterpart: str = "") -> str:
    """Of a long line, the part that differs from its counterpart."""
    if len(line) <= WIDTH:
        return line
    if not counterpart:
        return part_of(line, 0, WIDTH - MARGIN)
    start, same_end = _same_start(line, counterpart), _same_start(line[::-1], counterpart[::-1])
    return part_of(line, start, max(start, len(line) - same_end))


def _same_start(first: str, second: str) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def part_of(line: str, start: int, end: int) -> str:
    start, end = max(0, start - MARGIN), end + MARGIN
    return ("..." if start else "") + line[start:end] + ("..." if end < len(line) else "")

"""Every board up to a size, smallest first."""

from collections.abc import Iterator
from itertools import chain

from formal.board import JUDGE_SIDES, Board, check_size, placed
from formal.errors import InputError
from formal.messages import Message
from formal.rules import Rules
from solvers.testcases.layouts import JUDGE_SIZES, all_layouts

MOST_BOARDS = 100_000_000


def sizes_up_to(height: int, width: int) -> list[tuple[int, int]]:
    return sorted(((h, w) for h, w in JUDGE_SIZES if h <= height and w <= width), key=lambda s: s[0] * s[1])


def count_up_to(height: int, width: int) -> int:
    """
    >>> count_up_to(4, 4), count_up_to(3, 6)
    (48, 54)
    """
    inner = [(h - 2) * (w - 2) for h, w in sizes_up_to(height, width)]
    return sum(n * (n - 1) * (n - 2) * 2 ** (n - 3) for n in inner)


def check_finishable(height: int, width: int) -> None:
    check_size(height, width, max(JUDGE_SIDES))
    if (boards := count_up_to(height, width)) > MOST_BOARDS:
        raise InputError(
            Message(
                "a run of all boards up to {size} cannot finish: there are {boards:,}, "
                "and the limit is {most:,}",
                size=f"{height}x{width}",
                boards=boards,
                most=MOST_BOARDS,
            )
        )


def all_up_to(height: int, width: int) -> Iterator[Board]:
    return chain.from_iterable(_of_size(*size) for size in sizes_up_to(height, width))


def _of_size(height: int, width: int) -> Iterator[Board]:
    for layout in sorted(all_layouts(height, width), key=lambda layout: layout.count(".")):
        yield from (placed(layout, width, *state) for state in Rules(layout, width).placements())

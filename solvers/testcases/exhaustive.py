"""Every board up to a size, smallest first."""

import time
from collections.abc import Iterator
from itertools import chain

from formal.board import JUDGE_SIDES, Board, check_size, placed
from formal.errors import InputError
from formal.rules import Rules
from solvers.judging.session import Session
from solvers.testcases.layouts import JUDGE_SIZES, all_layouts
from solvers.testcases.sweep import Length, Progress, Sweep, sweep

MOST_BOARDS = 100_000_000
MOST_SECONDS = 3600.0
PACE_SECONDS = 3.0  # after so long, the pace is known well enough to refuse a run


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
            f"a run of all boards up to {height}x{width} cannot finish: there are {boards:,}, "
            f"and the limit is {MOST_BOARDS:,}"
        )


def sweep_all(session: Session, height: int, width: int, seconds: float | None, progress: Progress) -> Sweep:
    """It passes only if every board ran. A run that at its pace would outlast `seconds` is refused."""
    check_finishable(height, width)
    total, allowed, began = count_up_to(height, width), seconds or MOST_SECONDS, time.perf_counter()

    def paced(boards: Iterator[Board]) -> Iterator[Board]:
        for done, board in enumerate(boards, 1):
            elapsed = time.perf_counter() - began
            if elapsed > PACE_SECONDS and (estimate := elapsed * total / done) > allowed:
                raise InputError(
                    f"a run of all {total:,} boards up to {height}x{width} cannot finish in {allowed:g} s: "
                    f"it would need about {estimate:,.0f} s. Take a smaller size, or raise --seconds"
                )
            yield board

    return sweep(session, paced(all_up_to(height, width)), Length(total, allowed, total), progress)


def all_up_to(height: int, width: int) -> Iterator[Board]:
    return chain.from_iterable(_of_size(*size) for size in sizes_up_to(height, width))


def _of_size(height: int, width: int) -> Iterator[Board]:
    for layout in sorted(all_layouts(height, width), key=lambda layout: layout.count(".")):
        yield from (placed(layout, width, *state) for state in Rules(layout, width).placements())

"""Seeded boards of a given size and exact depth."""

import math
from collections.abc import Iterator
from itertools import count
from random import Random

from formal.board import Board, check_size, placed
from formal.budget import Budget
from formal.errors import InputError, Undecided
from formal.rules import Rules, State
from solvers.testcases.layouts import all_layouts, by_depth, mutated, random_board
from solvers.testcases.stored import records

UNSOLVABLE = 0
MOST_ENUMERATED = 9  # inner cells
MOST_FLOOR = 100  # past this, only the placements that one start reaches are searched
EASY_DEPTH = 16  # past this, climbing from a random layout is slow, so a record board is the first foothold
PATIENCE = 1500


def generate(height: int, width: int, moves: int | None, rng: Random, seconds: float = 20) -> Iterator[Board]:
    """Distinct boards that need exactly `moves` tilts (UNSOLVABLE for none, None for any), without end.

    Raises InputError if there is provably no more, and Undecided if `seconds` pass with no new one.
    """
    check_size(height, width)
    kind = (
        ""
        if moves is None
        else " that cannot be solved"
        if moves == UNSOLVABLE
        else f" of exactly {moves} tilts"
    )
    seen: set[Board] = set()
    budget = Budget(seconds)
    for board in _candidates(height, width, moves, rng):
        if board and board not in seen:
            seen.add(board)
            yield board
            budget = Budget(seconds)
        elif budget.spent:
            other = f" beyond the first {len(seen):,}" if seen else ""
            raise Undecided(
                f"found no {height}x{width} board{kind}{other} in {seconds:g} s; "
                "there may be none, or try a larger --size or --seconds"
            )
    amount = f"only {len(seen):,} boards" if seen else "no board"
    raise InputError(f"the size {height}x{width} has {amount}{kind}: every layout was tried")


def _candidates(height: int, width: int, moves: int | None, rng: Random) -> Iterator[Board | None]:
    """None marks a try that gave nothing, so that the caller can look at the clock."""
    if (height - 2) * (width - 2) <= MOST_ENUMERATED:
        starts = [
            (layout, state)
            for layout in all_layouts(height, width)
            for depth, level in enumerate(by_depth(Rules(layout, width)))
            for state in level
            if moves in (None, depth)
        ]
        rng.shuffle(starts)
        return (placed(layout, width, *state) for layout, state in starts)
    if moves is None:
        return (random_board(rng, height, width, rng.uniform(0, 0.4)) for _ in count())
    return (board for _ in count() for board in climb(_foothold(height, width, moves, rng), moves, rng))


def _foothold(height: int, width: int, moves: int, rng: Random) -> Board:
    deep = [board for board, depth in records() if depth >= moves] if moves > EASY_DEPTH else []
    fitting = [b for board in deep for b in board.orientations() if b.height <= height and b.width <= width]
    if not fitting or (moves < 2 * EASY_DEPTH and rng.random() < 0.5):
        return random_board(rng, height, width, rng.uniform(0.1, 0.4))
    rows = [row.ljust(width, "#") for row in rng.choice(fitting).rows]
    return Board(rows + ["#" * width] * (height - len(rows)))


def climb(board: Board, moves: int, rng: Random) -> Iterator[Board | None]:
    """Anneal towards a layout with a start of this depth, and end with that board if one is reached."""
    grid, width, depth = board.grid, board.width, 0
    for _ in range(PATIENCE):
        trial = mutated(rng, grid, width)
        levels = levels_of(Board.from_grid(trial, width))
        if moves < len(levels) and levels[moves]:
            yield placed(Board.from_grid(trial, width).layout, width, *rng.choice(levels[moves]))
            return
        depth = depth or len(levels_of(board))
        if len(levels) >= depth + 0.6 * math.log(1 - rng.random()):
            grid, depth = trial, len(levels)
        yield None


def levels_of(board: Board) -> list[list[State]]:
    small = board.layout.count(".") <= MOST_FLOOR
    return by_depth(Rules.of(board), None if small else [(board.red, board.blue)])

"""Seeded boards of a given size, exact depth and wall density."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import cycle
from random import Random

from formal.board import Board, check_size, placed
from formal.budget import Budget
from formal.errors import InputError, Undecided
from formal.messages import Message
from formal.rules import Rules, State
from solvers.testcases.density import board_with_walls, inner_area, inner_walls, swapped, wall_counts
from solvers.testcases.layouts import all_layouts, by_depth, mutated, random_board
from solvers.testcases.stored import records

UNSOLVABLE = 0
MOST_ENUMERATED = 9  # inner cells
MOST_FLOOR = 100  # past this, only the placements that one start reaches are searched
EASY_DEPTH = 16  # past this, climbing from a random layout is slow, so a record board is the first foothold
PATIENCE = 1500


def generate(
    height: int,
    width: int,
    moves: int | None,
    rng: Random,
    seconds: float = 20,
    density: float | Iterable[float] | None = None,
) -> Iterator[Board]:
    """Distinct boards that need exactly `moves` tilts (UNSOLVABLE for none, None for any), without end.

    `density` is the share of the inner cells that are walls, to the nearest cell. Several take turns.
    Raises InputError if there is provably no more, and Undecided if `seconds` pass with no new one.
    """
    check_size(height, width)
    room = inner_area(height, width)
    placements = (room - 1) * (room - 2)
    if moves is not None and not 0 <= moves <= placements:  # a shortest plan repeats no placement
        raise InputError(
            Message(
                "no {size} board needs {moves} tilts: it has {placements:,} placements at most",
                size=f"{height}x{width}",
                moves=moves,
                placements=placements,
            )
        )
    turns = [None] if density is None else wall_counts(height, width, density)
    sources = {walls: _distinct(Wanted(height, width, moves, walls), rng, seconds) for walls in turns}
    return (next(sources[walls]) for walls in cycle(turns))


@dataclass(frozen=True)
class Wanted:
    """A kind of board. None leaves a property open."""

    height: int
    width: int
    moves: int | None
    walls: int | None  # inside the border

    @property
    def options(self) -> str:
        """How a user asks for it.

        >>> Wanted(10, 10, UNSOLVABLE, 16).options
        '--size 10x10 --moves -1 --density 0.25'
        """
        words = f"--size {self.height}x{self.width}"
        if self.moves is not None:
            words += f" --moves {-1 if self.moves == UNSOLVABLE else self.moves}"
        if self.walls is not None:
            words += f" --density {self.walls / inner_area(self.height, self.width):.3g}"
        return words


def _distinct(wanted: Wanted, rng: Random, seconds: float) -> Iterator[Board]:
    seen = set[int]()  # hashes, since a long run could not hold the boards
    budget = Budget(seconds)
    for board in _candidates(wanted, rng):
        if board and hash(board) not in seen:
            seen.add(hash(board))
            yield board
            budget = Budget(seconds)
        elif budget.spent:
            raise Undecided(
                Message(
                    "found no new board for {options} in {seconds:g} s (boards so far: {count:,}); "
                    "there may be none, or try a larger --size or --seconds",
                    options=wanted.options,
                    seconds=seconds,
                    count=len(seen),
                )
            )
    raise InputError(
        Message(
            "there are not enough boards for {options}: every layout was tried (boards found: {count:,})",
            options=wanted.options,
            count=len(seen),
        )
    )


def _candidates(wanted: Wanted, rng: Random) -> Iterator[Board | None]:
    """None marks a try that gave nothing, so that the caller can look at the clock."""
    height, width, moves, walls = wanted.height, wanted.width, wanted.moves, wanted.walls
    if inner_area(height, width) <= MOST_ENUMERATED:
        yield from _every_board(wanted, rng)
        return
    while True:
        if walls is not None:
            board = board_with_walls(rng, height, width, walls)
            yield from [board] if moves is None else climb(board, moves, rng, swapped)
        elif moves is None:
            yield random_board(rng, height, width, rng.uniform(0, 0.4))
        else:
            yield from climb(foothold(height, width, moves, rng), moves, rng)


def _every_board(wanted: Wanted, rng: Random) -> Iterator[Board]:
    starts = [
        (layout, state)
        for layout in all_layouts(wanted.height, wanted.width)
        if wanted.walls in (None, inner_walls(layout, wanted.width))
        for depth, level in enumerate(by_depth(Rules(layout, wanted.width)))
        for state in level
        if wanted.moves in (None, depth)
    ]
    rng.shuffle(starts)
    return (placed(layout, wanted.width, *state) for layout, state in starts)


def foothold(height: int, width: int, moves: int, rng: Random) -> Board:
    deep = [board for board, depth in records() if depth >= moves] if moves > EASY_DEPTH else []
    fitting = [b for board in deep for b in board.orientations() if b.height <= height and b.width <= width]
    if not fitting or (moves < 2 * EASY_DEPTH and rng.random() < 0.5):
        return random_board(rng, height, width, rng.uniform(0.1, 0.4))
    rows = [row.ljust(width, "#") for row in rng.choice(fitting).rows]
    return Board(rows + ["#" * width] * (height - len(rows)))


def climb(
    board: Board, moves: int, rng: Random, change: Callable[[Random, str, int], str] = mutated
) -> Iterator[Board | None]:
    """Anneal towards a layout with a start of this depth, and end with that board if one is reached."""
    grid, width, depth = board.grid, board.width, 0
    for _ in range(PATIENCE):
        trial = change(rng, grid, width)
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

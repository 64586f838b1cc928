"""Makes a failing board simpler: by local changes, and by searching smaller sizes afresh."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from random import Random

from formal.board import Board, BoardError, placed
from formal.rules import LOST, WON, Rules
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.cost import walks
from solvers.testcases.generate import climb
from solvers.testcases.layouts import JUDGE_SIZES, all_boards, by_depth, in_turn, random_board
from solvers.testcases.stored import load, records

FirstFailure = Callable[[Iterable[Board]], Board | None]

MOST_ENUMERATED = 4  # inner cells
MOST_OF_A_SIZE = 64
LEAPS, BATCH = 24, 16  # boards


@dataclass
class Allowance:
    """How many more boards may be run, and how many `walks` they may have between them."""

    boards: int
    walks: int

    @property
    def spent(self) -> bool:
        return self.boards <= 0 or self.walks <= 0

    def charge(self, board: Board) -> None:
        self.boards -= 1
        self.walks -= walks(board)


def complexity(board: Board) -> tuple[int, int]:
    """The one order for "simpler": fewer cells, then less floor."""
    return board.cells, board.grid.count(".")


def shrink(board: Board, first_failure: FirstFailure, rng: Random, allowance: Allowance) -> Board:
    """`first_failure` gives the first of some boards that fails in the same way, or None."""
    tried = {board}

    def attempt(boards: Iterable[Board]) -> Board | None:
        # A runner reads ahead by an amount that depends on its cores, so each batch is fixed beforehand.
        untried = (other for other in boards if other not in tried)
        while not allowance.spent and (batch := list(dict.fromkeys(islice(untried, BATCH)))):
            found = first_failure(batch)
            for other in batch[: batch.index(found) + 1] if found else batch:
                tried.add(other)
                allowance.charge(other)
            if found:
                return found
        return None

    # A leap to a small board, where one fails, spares most of the steps.
    leaps = chain(all_boards(3, 5) if board.cells > 15 else (), islice(_stored_below(board), LEAPS))
    board = descend(attempt(leaps) or board, attempt)
    while found := attempt(in_turn([_stored_below(board), _fresh_below(board, rng)])):
        board = descend(found, attempt)
    return board


def _stored_below(board: Board) -> Iterator[Board]:
    """Stored boards with fewer cells, in each orientation. Small ones of about its depth come first."""
    stored = [other for other in (*load("default"), *dict(records())) if other.cells < board.cells]
    stored.sort(key=lambda other: (abs(_depth(other) - _depth(board)), complexity(other)))
    return (turn for other in stored for turn in other.orientations())


def _fresh_below(board: Board, rng: Random) -> Iterator[Board]:
    sizes = sorted((size for size in JUDGE_SIZES if _area(size) < board.cells), key=_area)
    return in_turn(islice(_of_size(rng, *size, _depth(board)), MOST_OF_A_SIZE) for size in sizes)


@lru_cache(1024)
def _depth(board: Board) -> int:
    return len(shortest_plan(board) or "")


def descend(board: Board, first_failure: FirstFailure) -> Board:
    """Take simpler neighbours until none fails."""
    while simpler := first_failure(neighbours(board)):
        board = simpler
    return board


def _area(size: tuple[int, int]) -> int:
    return size[0] * size[1]


def neighbours(board: Board) -> Iterator[Board]:
    """Simpler boards, boldest first: cut a row or column, perhaps after moving a piece; or add a wall."""
    yield from _cuts(board)
    rules, start = Rules.of(board), (board.red, board.blue)
    for after in rules.tilts(start):
        if after not in (start, WON, LOST):
            yield from _cuts(placed(board.layout, board.width, *after))
    grid, width = board.grid, board.width
    for piece in "BRO":
        for step in rules.steps:
            if grid[cell := grid.index(piece) + step] == ".":
                moved = grid.replace(piece, ".")
                yield from _cuts(Board.from_grid(moved[:cell] + piece + moved[cell + 1 :], width))
    for cell, symbol in enumerate(grid):
        if symbol == ".":
            yield Board.from_grid(grid[:cell] + "#" + grid[cell + 1 :], width)


def _cuts(board: Board) -> Iterator[Board]:
    for row in range(1, board.height - 1):
        with suppress(BoardError):
            yield Board(board.rows[:row] + board.rows[row + 1 :])
    for col in range(1, board.width - 1):
        with suppress(BoardError):
            yield Board(row[:col] + row[col + 1 :] for row in board.rows)


def _of_size(rng: Random, height: int, width: int, depth: int) -> Iterator[Board]:
    """Boards of one size: all of a tiny one; else of any depth, and of the failing depth if it fits."""
    if (height - 2) * (width - 2) <= MOST_ENUMERATED:
        boards = list(all_boards(height, width))
        yield from rng.sample(boards, len(boards))
        return
    deep = [turn for board, moves in records() if moves >= depth for turn in board.orientations()]
    footholds = [board for board in deep if (board.height, board.width) == (height, width)]
    while True:
        board = random_board(rng, height, width, rng.uniform(0, 0.35))
        if level := rng.choice(by_depth(Rules.of(board))):
            yield placed(board.layout, width, *rng.choice(level))
        if footholds and (
            found := next(filter(None, islice(climb(rng.choice(footholds), depth, rng), 20)), None)
        ):
            footholds.append(found)
            yield found

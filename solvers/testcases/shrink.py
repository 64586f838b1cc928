"""Makes a failing board simpler: by local changes, and by searching smaller sizes afresh."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from random import Random

from formal.board import Board, BoardError, placed
from formal.budget import Budget
from formal.rules import LOST, WON, Rules
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.generate import climb
from solvers.testcases.layouts import JUDGE_SIZES, all_boards, by_depth, random_board
from solvers.testcases.stored import load, records

FirstFailure = Callable[[Iterable[Board]], Board | None]

MOST_ENUMERATED = 4  # inner cells
QUOTAS = (16, 64, 256)  # boards a size, sweep by sweep


def complexity(board: Board) -> tuple[int, int]:
    """The one order for "simpler": fewer cells, then less floor."""
    return board.cells, board.grid.count(".")


def shrink(board: Board, first_failure: FirstFailure, rng: Random, budget: Budget) -> Board:
    """`first_failure` gives the first of some boards that fails in the same way, or None."""

    def attempt(boards: Iterable[Board]) -> Board | None:
        return first_failure(takewhile(lambda _: not budget.spent, boards))

    # What fails on anything, such as an endless loop, would spend the whole budget on a few slow steps.
    board = descend(attempt(all_boards(3, 5) if board.cells > 15 else ()) or board, attempt)
    depth = len(shortest_plan(board) or "")
    stored = chain(load("designed"), (record for record, _ in records()))
    smaller = sorted((each for each in stored if each.cells < board.cells), key=complexity)
    turned = (turn for each in smaller for turn in each.orientations())
    for sweep, quota in enumerate(QUOTAS):
        sizes = sorted((size for size in JUDGE_SIZES if size[0] * size[1] < board.cells), key=_area)
        afresh = chain.from_iterable(islice(_of_size(rng, *size, depth), quota) for size in sizes)
        if found := attempt(afresh):
            board = descend(found, attempt)
        if not sweep and (found := attempt(turn for turn in turned if turn.cells < board.cells)):
            board = descend(found, attempt)
    return board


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

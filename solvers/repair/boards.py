"""The boards from which a search chooses its cases, and those that it has never seen."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from formal.board import JUDGE_SIDES, Board, placed
from formal.problems import Problem
from formal.rules import play
from solvers.judging.trial import truth_of
from solvers.testcases.layouts import mutated, random_board, random_size
from solvers.testcases.suite import default_run

T = TypeVar("T")
MOST_WALLS = 0.4


def spread(items: Sequence[T], most: int) -> list[T]:
    """
    >>> spread(range(10), 4)
    [0, 3, 6, 9]
    """
    return list(items[:: max(1, -(-len(items) // most))])


def by_size(board: Board) -> tuple[int, tuple[str, ...]]:
    return board.cells, tuple(board.rows)


def nearby(boards: Sequence[Board], rng: Random) -> Iterator[Board]:
    """Small changes of boards that fail. A patch that only hides its fault tends to fail on these."""
    while True:
        board = rng.choice(rng.choice(boards).orientations()) if rng.random() < 0.3 else rng.choice(boards)
        grid = mutated(rng, board.grid, board.width)
        while rng.random() < 0.5:
            grid = mutated(rng, grid, board.width)
        yield Board.from_grid(grid, board.width)


def stretched(boards: Sequence[Board], rng: Random) -> Iterator[Board]:
    """Nearby boards with rows or columns repeated. A threshold that was only moved is then passed again."""
    for board in nearby(boards, rng):
        rows = list(board.rows)
        for _ in ("rows", "columns"):
            for _ in range(rng.randint(0, max(0, JUDGE_SIDES[-1] - len(rows)))):
                at = rng.randrange(1, len(rows) - 1)
                rows.insert(at + rng.randrange(2), re.sub("[RBO]", ".", rows[at]))
            rows = list(map("".join, zip(*rows, strict=True)))
        yield Board(rows)


def unseen(failing: Sequence[Board], problem: Problem, count: int, rng: Random) -> list[Board]:
    """In equal parts: near the failing boards, larger ones, near the default run, and at random."""
    known, found = {*failing, *default_run(problem)}, dict[Board, None]()
    drawn = iter(lambda: random_board(rng, *random_size(rng), rng.uniform(0, MOST_WALLS)), None)
    sources = nearby(failing, rng), stretched(failing, rng), nearby(default_run(problem), rng), drawn
    while len(found) < count:
        found |= dict.fromkeys(board for board in map(next, sources) if board not in known)
    return list(found)[:count]


def nearer_the_win(board: Board, problem: Problem, tilts: int) -> Board:
    """The board after so much of a shortest plan that it needs `tilts` fewer, if it needs more than that."""
    plan = truth_of(board, problem).shortest or ""
    return placed(board.layout, board.width, *play(board, plan)[tilts]) if len(plan) > tilts else board

"""The boards of `check`: the designed ones, most telling first, and then fresh ones without end."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, zip_longest
from random import Random

from formal.board import Board, placed
from formal.problems import Problem
from formal.rules import Rules
from solvers.search.layouts import by_depth, mutated, random_board, random_size
from solvers.search.shipped import load, records

LIMIT = 10


def suite(problem: Problem, seed: int) -> Iterator[Board]:
    """No board comes twice."""
    seen = set[int]()  # hashes, since a long run could not hold the boards
    for board in chain(designed(problem), fresh(Random(seed), problem)):
        if hash(board) not in seen:
            seen.add(hash(board))
            yield board


def designed(problem: Problem) -> list[Board]:
    return _designed(problem.limit is None)


@cache
def _designed(unlimited: bool) -> list[Board]:
    """Each board as it was chosen, then all of them in each other orientation."""
    chosen = load("designed")
    if unlimited:
        threes = (chosen[start : start + 3] for start in range(0, len(chosen), 3))
        chosen = [
            board for three, deep in zip_longest(threes, _deep()) for board in (*(three or ()), deep) if board
        ]
    return list(dict.fromkeys(chain.from_iterable(zip(*map(Board.orientations, chosen), strict=True))))


def _deep() -> list[Board]:
    """The record boards, deepest first, then every depth past the limit on the deepest one's layout."""
    deep = [board for board, moves in sorted(records(), key=lambda record: -record[1]) if moves > LIMIT]
    ladder = by_depth(Rules.of(deep[0]), [(deep[0].red, deep[0].blue)])[LIMIT + 1 :]
    return deep + [placed(deep[0].layout, deep[0].width, *level[0]) for level in ladder]


def fresh(rng: Random, problem: Problem) -> Iterator[Board]:
    """From random layouts and changed designed ones: starts at the limit, at the far end and anywhere."""
    while True:
        if rng.random() < 0.5:
            board = random_board(rng, *random_size(rng), rng.uniform(0, 0.4))
        else:
            board = rng.choice(designed(problem))
            board = Board.from_grid(mutated(rng, board.grid, board.width), board.width)
        yield board
        levels = by_depth(Rules.of(board))
        for level in (*levels[LIMIT - 1 : LIMIT + 2], levels[-1], *rng.choices(levels, k=3)):
            if level:
                yield placed(board.layout, board.width, *rng.choice(level))

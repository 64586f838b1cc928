"""The boards of a default run; the designed ones, most telling first; and fresh ones without end."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, zip_longest
from random import Random

from formal.board import Board, placed
from formal.problems import LIMIT, Problem
from formal.rules import Rules
from solvers.testcases.layouts import by_depth, mutated, random_board, random_size
from solvers.testcases.stored import load, records
from solvers.testcases.variants import variant_and_beyond, variant_boards


def suite(problem: Problem, seed: int) -> Iterator[Board]:
    """The chosen boards, then their other orientations with a fresh board after every two. None repeats.

    An orientation mostly tests what its original did, so even a short run is given some fresh boards.
    """
    if problem.is_variant:
        yield from variant_and_beyond(problem, seed)
        return
    turned, drawn = iter(designed(problem)), fresh(Random(seed), problem)
    mixed = chain.from_iterable(chain(islice(turned, 2), [board]) for board in drawn)
    seen = set[int]()  # hashes, since a long run could not hold the boards
    for board in chain(islice(turned, len(most_telling(problem))), mixed):
        if hash(board) not in seen:
            seen.add(hash(board))
            yield board


@cache
def default_run(problem: Problem) -> list[Board]:
    """Cheap boards for every catalogued fault, and then every designed board, the cheapest first."""
    return variant_boards(problem) if problem.is_variant else _with_deep(load("default"), problem)


def default_and_beyond(problem: Problem, seed: int) -> Iterator[Board]:
    if problem.is_variant:
        yield from variant_and_beyond(problem, seed)
        return
    yield from default_run(problem)
    done = set(default_run(problem))
    yield from (board for board in suite(problem, seed) if board not in done)


@cache
def designed(problem: Problem) -> list[Board]:
    """Each board as it was chosen, then all of them in each other orientation."""
    if problem.is_variant:
        return variant_boards(problem)
    turns = map(Board.orientations, most_telling(problem))
    return list(dict.fromkeys(chain.from_iterable(zip(*turns, strict=True))))


@cache
def most_telling(problem: Problem) -> list[Board]:
    """The designed boards as they were chosen, in one orientation each."""
    return variant_boards(problem) if problem.is_variant else _with_deep(load("designed"), problem)


def _with_deep(boards: list[Board], problem: Problem) -> list[Board]:
    """Where the problem has no limit, every fourth board is a deep one for as long as those last."""
    threes = (boards[start : start + 3] for start in range(0, len(boards), 3))
    mixed = zip_longest(threes, _deep() if problem.limit is None else ())
    return list(dict.fromkeys(board for three, deep in mixed for board in (*(three or ()), deep) if board))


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

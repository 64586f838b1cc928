"""The boards of a default run; the designed and hard ones, most telling first; and new ones without end."""

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice, zip_longest
from random import Random

from formal.board import Board, placed
from formal.problems import LIMIT, Problem
from formal.rules import Rules
from solvers.testcases.hard import hard_boards
from solvers.testcases.layouts import by_depth, in_turn, mutated, random_board, random_size
from solvers.testcases.stored import load, records
from solvers.testcases.variants import variant_and_beyond, variant_boards

DESIGNED_FIRST = 66  # so many designed boards expose every fault that can be named
HARD_NEXT = 34  # and so many hard ones the faults of capacity, which makes the 100 of a package


def suite(problem: Problem, seed: int) -> Iterator[Board]:
    """The stored boards, then their other orientations, with a new hard board and a fresh one to every two.

    An orientation mostly tests what its original did, so even a short run is given new boards. None repeats.
    """
    if problem.is_variant:
        yield from variant_and_beyond(problem, seed)
        return
    rng, turned = Random(seed), iter(designed(problem))
    starts = [board for board in _hard(problem) if (board.height, board.width) == (10, 10)]
    new = zip(hard_boards(rng, problem.limit, starts=starts), fresh(rng, problem), strict=True)
    mixed = chain.from_iterable(chain(pair, islice(turned, 2)) for pair in new)
    seen = set[int]()  # hashes, since a long run could not hold the boards
    for board in chain(islice(turned, len(most_telling(problem))), mixed):
        if hash(board) not in seen:
            seen.add(hash(board))
            yield board


@cache
def default_run(problem: Problem) -> list[Board]:
    """Cheap boards for every catalogued fault, and then the designed and hard boards, the cheapest first."""
    if problem.is_variant:
        return variant_boards(problem)
    if problem.limit is None:
        return _with_deep(load("default") + load("hard-unlimited"), problem)
    return load("default")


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
    """The best designed boards, the best hard ones, and then the rest of both in turn."""
    if problem.is_variant:
        return variant_boards(problem)
    chosen, hard = load("designed"), _hard(problem)
    rest = in_turn([chosen[DESIGNED_FIRST:], hard[HARD_NEXT:]])
    return _with_deep([*chosen[:DESIGNED_FIRST], *hard[:HARD_NEXT], *rest], problem)


def _hard(problem: Problem) -> list[Board]:
    """Without a limit, boards that were bred for that take turns with the others while they last."""
    unlimited = load("hard-unlimited") if problem.limit is None else []
    return list(in_turn([load("hard"), unlimited]))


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

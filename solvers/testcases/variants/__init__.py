"""The boards for a teacher's own move limit or size, which cannot be stored as the judge's are."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

from formal.board import Board
from formal.errors import TooManyStates
from formal.messages import Message
from formal.problems import LIMIT, Problem
from formal.rules import Rules
from formal.search import explore
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.hard import CLIMBS, hard_boards, hardness
from solvers.testcases.layouts import in_turn, random_board
from solvers.testcases.stored import load
from solvers.testcases.variants.deep import deep_boards
from solvers.testcases.variants.narrow_keys import narrow_key_boards
from solvers.testcases.variants.reshape import (
    Size,
    empty_board,
    fewest_tilts,
    in_far_corner,
    orientations_within,
    played_down_to,
    stretched,
)

DEEP_ENOUGH = 105  # tilts, where there is no limit: past a cap of 100, and within the record for 10x10
DEPTHS, ENLARGED_BOARDS, HARD_BOARDS = 30, 30, 60
HARD_SIDE, HARD_TILTS = 20, 21  # past these, a climb towards hard boards takes too long
WIDEST_BOARDS, WIDEST_CLIMBS, WIDEST_WORK = 4, 8, 100_000  # the last in states
RANDOM_BOARDS, FEWEST_BOARDS = 60, 600
MOST_STATES = 12_000  # that a random board may have, so that its answer is soon known
MOST_REMEMBERED = 10_000  # boards, so that a long run does not grow
MOST_REPEATS = 300  # in a row, after which a size is taken to have no more boards


@cache
def variant_boards(problem: Problem) -> list[Board]:
    """The kinds of board take turns, so that even a short run has some of each."""
    rng, size = Random(0), problem.max_size
    stored = list(_stored(problem))
    kinds = (
        stored,
        _at_the_limit(problem),
        _filling(stored, size, rng),
        filter(problem.fits, narrow_key_boards()),
        _of_each_depth(problem),
        _hard(problem, rng),
        _widest(problem, rng),
    )
    chosen = dict.fromkeys(in_turn([list(kind) for kind in kinds]))
    chosen |= dict.fromkeys(islice(_drawn(problem, rng), max(RANDOM_BOARDS, FEWEST_BOARDS - len(chosen))))
    return list(chosen)


def variant_and_beyond(problem: Problem, seed: int) -> Iterator[Board]:
    """Those boards, and then random ones without end. Early ones repeat only in a size with no more."""
    yield from variant_boards(problem)
    seen, repeats = set(map(hash, variant_boards(problem))), 0
    for board in _drawn(problem, Random(seed)):
        repeats = repeats + 1 if hash(board) in seen else 0
        if not repeats or repeats > MOST_REPEATS:
            if len(seen) < MOST_REMEMBERED:
                seen.add(hash(board))
            yield board


def deepest_boards(problem: Problem) -> list[Board]:
    """Boards that need one tilt more than the limit, or as many as were found."""
    return deep_boards(problem.max_size, problem.limit + 1 if problem.limit else DEEP_ENOUGH)


def untested_limit(problem: Problem) -> Message | None:
    """Why our boards cannot test the move limit, if they cannot."""
    if not (problem.is_variant and problem.limit):
        return None
    if (deepest := fewest_tilts(deepest_boards(problem)[0])) > problem.limit:
        return None
    return Message(
        "The move limit is not tested: that takes a board that needs {tilts} tilts, and the deepest that we "
        "found within {size} needs {deepest}.",
        tilts=problem.limit + 1,
        size="{}x{}".format(*problem.max_size),
        deepest=deepest,
    )


def _stored(problem: Problem) -> Iterator[Board]:
    """The judge's boards that fit. Under a lower limit, a far too late win is brought within it."""
    for board in load("default"):
        for fitting in orientations_within(board, problem.max_size)[:1]:
            limit = problem.limit or LIMIT
            is_far = limit < LIMIT and fewest_tilts(fitting) > limit + 1
            yield played_down_to(fitting, limit) if is_far else fitting


def _at_the_limit(problem: Problem) -> Iterator[Board]:
    """Boards that need one tilt more than the limit, just as many, and one fewer, in every orientation."""
    for deep in deepest_boards(problem):
        most = fewest_tilts(deep)
        boards = [played_down_to(deep, tilts) for tilts in (most - 1, most, most - 2) if tilts > 0]
        yield from in_turn(orientations_within(board, problem.max_size) for board in boards)


def _of_each_depth(problem: Problem) -> Iterator[Board]:
    """Also past the judge's limit where the teacher's is lower, to tell a limit of 10 from none at all."""
    is_lower = problem.limit is not None and problem.limit <= LIMIT
    deep = (deep_boards(problem.max_size, LIMIT + 2) if is_lower else deepest_boards(problem))[0]
    most = fewest_tilts(deep)
    return (played_down_to(deep, tilts) for tilts in range(most, 0, -1 - most // DEPTHS))


def _filling(stored: list[Board], size: Size, rng: Random) -> Iterator[Board]:
    """Boards of the full size: the longest rolls, and games in the far corner or stretched to the edges."""
    yield from orientations_within(empty_board(size), size)
    for board in rng.sample(stored, min(ENLARGED_BOARDS, len(stored))):
        yield from (stretched(board, size, rng), in_far_corner(board, size))


def _hard(problem: Problem, rng: Random) -> Iterator[Board]:
    height, width = (min(side, HARD_SIDE) for side in problem.max_size)
    tilts = min(HARD_TILTS, problem.limit + 1 if problem.limit else HARD_TILTS)
    for board in islice(hard_boards(rng, tilts, height, width), HARD_BOARDS):
        full = in_far_corner(board, problem.max_size)
        yield from (played_down_to(full, tilts - 1), full)


def _widest(problem: Problem, rng: Random) -> list[Board]:
    """Of many boards of full size, those with the most states, which overrun a short queue.

    How wide a climb gets depends most on where it sets out, so there are several short ones. Where climbs
    cannot reach the size or the limit, random boards are wider.
    """
    starts: list[Board] = []
    if max(problem.max_size) <= HARD_SIDE and problem.limit and problem.limit <= HARD_TILTS:
        while len(starts) < WIDEST_CLIMBS:
            starts += islice(hard_boards(rng, problem.limit, *problem.max_size), CLIMBS)
    work, states = 0, {board: hardness(board, problem.limit).states for board in starts}
    while work < WIDEST_WORK:
        board = random_board(rng, *problem.max_size, rng.uniform(0.1, 0.25))
        search = explore(Rules.of(board), [(board.red, board.blue)])
        reached = sum(1 for _ in islice(search, MOST_STATES))
        work += board.cells + reached
        if reached < MOST_STATES:
            states[board] = hardness(board, problem.limit).states
    return sorted(states, key=lambda board: -states[board])[:WIDEST_BOARDS]


def _drawn(problem: Problem, rng: Random) -> Iterator[Board]:
    """Random boards without end, a quarter of them of full size. A late win is brought to the limit."""
    while True:
        height, width = (rng.randint(3, side) for side in problem.max_size)
        if rng.random() < 0.25 or (height - 2) * (width - 2) < 3:
            height, width = problem.max_size
        board = random_board(rng, height, width, rng.uniform(0, 0.4))
        with suppress(TooManyStates):
            if shortest_plan(board, MOST_STATES) and problem.limit:
                board = played_down_to(board, problem.limit + rng.randint(0, 1))
            yield board

"""Boards within a size that need many tilts. Work is counted, not timed, so every machine finds the same."""

from functools import cache
from random import Random

from formal.board import JUDGE_SIDES, Board
from solvers.testcases.hard import Climb
from solvers.testcases.stored import records
from solvers.testcases.variants.reshape import (
    Size,
    fewest_tilts,
    in_far_corner,
    orientations_within,
    played_down_to,
    stretched,
)

SMALL_BOARDS, STRETCHED_BOARDS, STRETCH_TRIES = 3, 4, 24
CORRIDOR_STEPS = 20_000
CLIMB_ROUNDS, ROUND_WORK = 25, 15_000  # states, for each board that a climb sets out from


@cache
def deep_boards(size: Size, tilts: int) -> list[Board]:
    """Boards that need exactly `tilts`, or else as many as were found: small ones, then full-size ones."""
    rng = Random(0)
    known = _records_within(size)
    if max(known.values()) < tilts and max(size) > max(JUDGE_SIDES):
        known = _beyond_the_records(max(known, key=known.__getitem__), size, tilts, rng)
    tilts = min(tilts, max(known.values()))
    deep = sorted((board for board in known if known[board] >= tilts), key=lambda board: board.cells)
    tries = (stretched(rng.choice(deep), size, rng) for _ in range(STRETCH_TRIES))
    still_deep = [board for board in tries if fewest_tilts(board) >= tilts]
    boards = [*deep[:SMALL_BOARDS], *still_deep[:STRETCHED_BOARDS], in_far_corner(deep[-1], size)]
    return list(dict.fromkeys(played_down_to(board, tilts) for board in boards))


def _records_within(size: Size) -> dict[Board, int]:
    return {turned[0]: tilts for board, tilts in records() if (turned := orientations_within(board, size))}


def _beyond_the_records(record: Board, size: Size, tilts: int, rng: Random) -> dict[Board, int]:
    boards = [in_far_corner(record, size)]
    if min(size) > 3:
        boards.append(corridor(size, tilts))
    climbs = [Climb(board, 2 * tilts) for board in boards]  # a change may well leap past `tilts`
    for _ in range(CLIMB_ROUNDS):
        if any(climb.record.tilts >= tilts for climb in climbs):
            break
        for climb in climbs:
            climb.advance(rng, ROUND_WORK)
    return {climb.best: climb.record.tilts for climb in climbs}


def corridor(size: Size, tilts: int) -> Board:
    """Red's only way is a corridor that takes `tilts`, or as many as fit. Blue is walled in.

    A depth-first search lays it, and turns wherever it can.

    >>> fewest_tilts(corridor((50, 50), 500))
    500
    """
    height, width = size
    steps = (-1, 1, -width, width)
    blue = (height - 1) * width - 2
    free = {row * width + column for row in range(1, height - 1) for column in range(1, width - 1)}
    free -= {blue, blue - 1, blue - width}
    path: dict[int, int] = {}  # each cell in order, with the tilts that reach it
    best, waiting = dict(path), [(0, width + 1, 0, 0)]
    for _ in range(CORRIDOR_STEPS):
        if not waiting:
            break
        length, cell, heading, used = waiting.pop()
        while len(path) > length:
            path.popitem()
        path[cell] = used
        if used > next(reversed(best.values()), 0):
            best = dict(path)
        if used == tilts:
            break
        onward = [
            step
            for step in steps
            if cell + step in free
            and cell + step not in path
            and sum(cell + step + side in path for side in steps) == 1
        ]
        onward.sort(key=lambda step: (step == heading, step > 0), reverse=True)
        waiting += [(length + 1, cell + step, step, used + (step != heading)) for step in onward]
    red, *floor, hole = best
    symbols = dict.fromkeys(floor, ".") | {red: "R", blue: "B", hole: "O"}
    return Board.from_grid("".join(symbols.get(cell, "#") for cell in range(height * width)), width)

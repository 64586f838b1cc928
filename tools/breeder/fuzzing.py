"""Coverage-guided fuzzing: keep the richest board for each feature, and mutate those that are kept."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from formal.board import JUDGE_SIDES, Board, BoardError, placed
from formal.problems import LIMIT
from formal.rules import Rules
from solvers.testcases.layouts import by_depth, mutated, random_board, random_size
from solvers.testcases.stored import records
from tools.breeder.features import features
from tools.breeder.search_tree import Feature, mirrors

EXTREMES = ("explored", "explored", "frontier", "explored, no limit")  # a kind named twice is drawn more
SIDE = max(JUDGE_SIDES)
CORRIDOR_STARTS, FAR_CORNERS = (11, 12, 13, 21, 22), (18, 81, 88)  # cells of the largest board


class Kept(NamedTuple):
    board: Board
    feature_count: int


def fuzz(seed: int, rounds: int) -> list[Board]:
    rng = Random(seed)
    kept: dict[Feature, Kept] = {}
    kinds: dict[object, list[Feature]] = {}

    def offer(board: Board) -> None:
        found = features(board)
        for feature in sorted(found.difference(kept), key=_highest_last):
            kinds.setdefault(feature[0], []).append(feature)
        for feature in found:
            if feature not in kept or len(found) >= kept[feature].feature_count:
                kept[feature] = Kept(board, len(found))

    for board in founders(rng):
        offer(board)
    for _ in range(rounds):
        if rng.random() < 0.4:
            extreme = rng.choice([kind for kind in EXTREMES if kind in kinds])
            feature = rng.choice(kinds[extreme][-4:])
        else:
            feature = rng.choice(kinds[rng.choice(list(kinds))])
        with suppress(BoardError):
            offer(child(rng, kept[feature].board))
    return sorted({richest.board for richest in kept.values()}, key=str)


def _highest_last(feature: Feature) -> tuple[int, str]:
    """A repeatable order in which the highest step of an extreme comes last."""
    return len(repr(feature)), repr(feature)


def founders(rng: Random) -> Iterator[Board]:
    yield from (random_board(rng, *random_size(rng), rng.uniform(0, 0.5)) for _ in range(3000))
    yield from (random_board(rng, 10, 10, rng.uniform(0, 0.1)) for _ in range(300))
    yield from (restarted(rng, random_board(rng, *random_size(rng), 0)) for _ in range(100))
    yield from (random_board(rng, *random_size(rng), 0) for _ in range(500))
    yield from (restarted(rng, turned) for board, _ in records() for turned in board.orientations() * 4)
    yield from (symmetric(rng) for _ in range(1500))
    yield from corridors(rng, 200)


def child(rng: Random, board: Board) -> Board:
    luck = rng.random()
    if luck < 0.05:
        return restarted(rng, board)
    if luck < 0.15:
        return rng.choice(board.orientations())
    if luck < 0.25:
        return resized(rng, board)
    grid = mutated(rng, board.grid, board.width)
    while rng.random() < 0.4:
        grid = mutated(rng, grid, board.width)
    return Board.from_grid(grid, board.width)


def resized(rng: Random, board: Board) -> Board:
    """With one row repeated or cut."""
    rows, row = list(board.rows), rng.randrange(1, board.height - 1)
    if board.height < SIDE and rng.random() < 0.6:
        rows.insert(row + 1, rows[row].translate(str.maketrans("RBO", "...")))
    else:
        del rows[row]
    return Board(rows)


def symmetric(rng: Random) -> Board:
    """Walls that a mirror keeps, wherever the pieces are."""
    board = random_board(rng, *random_size(rng), rng.uniform(0.2, 0.6))
    grid, image = board.grid, rng.choice(mirrors(board.height, board.width))
    cells = ("." if symbol == "#" != grid[image[cell]] else symbol for cell, symbol in enumerate(grid))
    return Board.from_grid("".join(cells), board.width)


def restarted(rng: Random, board: Board) -> Board:
    """The same layout, from a start near the limit if it has one."""
    levels = by_depth(Rules.of(board))
    level = levels[min(len(levels) - 1, LIMIT + rng.randint(-1, 2))]
    return placed(board.layout, board.width, *rng.choice(level))


def corridors(rng: Random, count: int) -> Iterator[Board]:
    """Single winding paths of about the limit's length, staircases among them, with blue walled in."""
    while count:
        path = _winding_path(rng)
        pockets = [cell for cell in FAR_CORNERS if cell not in path and not _beside(cell, path)]
        inside = all(0 < place < SIDE - 1 for cell in path for place in divmod(cell, SIDE))
        if inside and pockets and path[0] != path[-1] and all(_beside(cell, path) <= 2 for cell in path):
            count -= 1
            cells = dict.fromkeys(path, ".") | {path[0]: "R", path[-1]: "O", pockets[0]: "B"}
            yield Board.from_grid("".join(cells.get(cell, "#") for cell in range(SIDE * SIDE)), SIDE)


def _winding_path(rng: Random) -> list[int]:
    path, turns = [rng.choice(CORRIDOR_STARTS)], rng.choice((LIMIT, LIMIT + 1, LIMIT + 1))
    forward = rng.choice((0.5, 0.8, 1.0))
    for turn in range(turns):
        step = (SIDE if turn % 2 else 1) * (1 if rng.random() < forward else -1)
        for _ in range(rng.choice((1, 1, 1, 2, 3))):
            path.append(path[-1] + step)
    return path


def _beside(cell: int, path: list[int]) -> int:
    """How many of a cell's neighbours are on the path."""
    return sum(cell + step in path for step in (1, -1, SIDE, -SIDE))

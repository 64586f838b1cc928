"""Coverage-guided breeding: keep the best board for each feature, and mutate the keepers."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from formal.board import JUDGE_SIDES, Board, BoardError, placed
from formal.problems import LIMIT
from formal.rules import Rules
from solvers.testcases.layouts import by_depth, mutated, random_board, random_size
from solvers.testcases.stored import records
from tools.breeder.features import features
from tools.breeder.search_tree import Feature, mirrors

EXTREMES = ("explored", "explored", "frontier", "explored, no limit")


def breed(seed: int, rounds: int) -> list[Board]:
    rng = Random(seed)
    keepers: dict[Feature, tuple[int, Board]] = {}
    kinds: dict[object, list[Feature]] = {}

    def offer(board: Board) -> None:
        found = features(board)
        for feature in sorted(found.difference(keepers), key=_ladder):
            kinds.setdefault(feature[0], []).append(feature)
        for feature in found:
            if feature not in keepers or len(found) >= keepers[feature][0]:
                keepers[feature] = len(found), board

    for board in founders(rng):
        offer(board)
    for _ in range(rounds):
        if rng.random() < 0.4:
            feature = rng.choice(kinds[rng.choice([kind for kind in EXTREMES if kind in kinds])][-4:])
        else:
            feature = rng.choice(kinds[rng.choice(list(kinds))])
        with suppress(BoardError):
            offer(child(rng, keepers[feature][1]))
    return sorted({board for _, board in keepers.values()}, key=str)


def _ladder(feature: Feature) -> tuple[int, str]:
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
        rows, at = list(board.rows), rng.randrange(1, board.height - 1)
        grown = [rows[at], rows[at].translate(str.maketrans("RBO", "..."))]
        rows[at : at + 1] = grown if board.height < max(JUDGE_SIDES) and rng.random() < 0.6 else []
        return Board(rows)
    grid = mutated(rng, board.grid, board.width)
    while rng.random() < 0.4:
        grid = mutated(rng, grid, board.width)
    return Board.from_grid(grid, board.width)


def symmetric(rng: Random) -> Board:
    """Walls that a mirror keeps, wherever the pieces are."""
    board = random_board(rng, *random_size(rng), rng.uniform(0.2, 0.6))
    grid, image = board.grid, rng.choice(mirrors(board.height, board.width))
    cells = (grid[cell].replace("#", "#" if grid[other] == "#" else ".") for cell, other in enumerate(image))
    return Board.from_grid("".join(cells), board.width)


def restarted(rng: Random, board: Board) -> Board:
    """The same layout, from a start near the limit if it has one."""
    levels = by_depth(Rules.of(board))
    level = levels[min(len(levels) - 1, LIMIT + rng.randint(-1, 2))]
    return placed(board.layout, board.width, *rng.choice(level))


def corridors(rng: Random, count: int) -> Iterator[Board]:
    """Single winding paths of about the limit's length, staircases among them, with blue walled in."""
    while count:
        path, turns = [rng.choice((11, 12, 13, 21, 22))], rng.choice((LIMIT, LIMIT + 1, LIMIT + 1))
        forward = rng.choice((0.5, 0.8, 1.0))
        for turn in range(turns):
            step = (1, 10)[turn % 2] * (1 if rng.random() < forward else -1)
            path += [path[-1] + step * ahead for ahead in range(1, rng.choice((2, 2, 2, 3, 4)))]
        inside = all(0 < cell // 10 < 9 and 0 < cell % 10 < 9 for cell in path)
        if inside and all(sum(cell + s in path for s in (1, -1, 10, -10)) <= 2 for cell in path):
            pockets = [c for c in (18, 81, 88) if not any(c + s in path for s in (0, 1, -1, 10, -10))]
            cells = dict.fromkeys(path, ".") | {path[0]: "R", path[-1]: "O"}
            if pockets and path[0] != path[-1]:
                count -= 1
                yield Board.from_grid(
                    "".join((cells | {pockets[0]: "B"}).get(c, "#") for c in range(100)), 10
                )

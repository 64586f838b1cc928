"""Chooses the designed boards: those that add the most features, and a few for the faults that they miss."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from random import Random

from formal.board import Board, placed
from formal.problems import LIMIT, problem
from formal.rules import Rules
from solvers.parallel import cores
from solvers.testcases.faults import FAULTS
from solvers.testcases.faults.reference import Reference
from solvers.testcases.faults.slips import Slip, slips_under
from solvers.testcases.layouts import by_depth, mutated, random_board, turned
from solvers.testcases.suite import DESIGNED_FIRST
from tools.breeder.cover import best_first
from tools.breeder.features import features
from tools.breeder.fuzzing import corridors, fuzz
from tools.breeder.search_tree import Feature, SearchTree

Pool = dict[Board, frozenset[Feature]]

SEEDS, ROUNDS, SHORTLIST, CHOSEN = 2, 100_000, 2000, 600
MANY_VARIANTS = 8  # of a fault with so many, the first stands for all
FADE = 0.15  # what is left of a feature's worth each time that a chosen board has it
WEIGHTS = {
    **dict.fromkeys(["fault", "depth", "swapped", "mirrored", "transposed"], 60),
    **dict.fromkeys(["fact", "trap that pays", "trap among", "the start mirrored"], 6),
    "two facts": 0.7,
    "fault variant": 15,
    **dict.fromkeys(["forced", "trap", "longer than the other side"], 8),
    **dict.fromkeys(["meet", "near", "beside a loss", "stays still", "returns", "unsolvable", "size"], 4),
    **dict.fromkeys(
        ["explored", "frontier", "floor", "explored, no limit", "size and depth", "first trap"], 3
    ),
}
MOST_TRIES, MUTATIONS = 200_000, 1500
SIDES = range(6, 9)  # small boards are quick to try, and easy to read


def features_and_faults(board: Board) -> frozenset[Feature]:
    found, right = set(features(board)), Reference(board, problem()).printed()
    just_past = SearchTree(board).moves == LIMIT + 1
    for name, fault in FAULTS.items():
        late = name.startswith("limit-late")
        if fault.slow or (late and not just_past):  # a late test shows only just past the limit
            continue
        variants = fault.variants if late or len(fault.variants) < MANY_VARIANTS else fault.variants[:1]
        for index, variant in enumerate(variants):
            if fault(board, problem(), variant).printed() != right:
                found.add(("fault variant" if late else "fault", name, index))
    return frozenset(found)


def feature_worths(pool: Pool) -> dict[Feature, float]:
    """A rare feature is worth more: the common ones come along with it, and with any fresh board."""
    return {
        feature: WEIGHTS.get(str(feature[0]), 1) * math.log(1 + len(pool) / boards)
        for feature, boards in Counter(chain.from_iterable(pool.values())).items()
    }


def bred() -> list[Board]:
    with ProcessPoolExecutor(cores()) as workers:

        def choose(
            boards: list[Board], describe: Callable[[Board], frozenset[Feature]], count: int
        ) -> list[Board]:
            pool = dict(zip(boards, workers.map(describe, boards, chunksize=50), strict=True))
            return list(islice(best_first(pool, feature_worths(pool), FADE), count))

        found = chain.from_iterable(workers.map(partial(fuzz, rounds=ROUNDS), range(SEEDS)))
        # Running the faults is the slow part, so a shortlist is first chosen without them.
        shortlist = choose(turned(found), features, SHORTLIST) + turned(corridors(Random(0), 100))
        return choose(shortlist, features_and_faults, CHOSEN)


def extended(boards: list[Board]) -> list[Board]:
    """With new boards among the first, if those miss a catalogued fault."""
    kept = DESIGNED_FIRST
    while kept + len(added := _for_what_is_missed(boards[:kept])) > DESIGNED_FIRST:
        kept = DESIGNED_FIRST - len(added)
    return [*boards[:kept], *added, *boards[kept:]]


def _for_what_is_missed(boards: list[Board]) -> list[Board]:
    rng, slips = Random(0), slips_under(problem())
    for board in boards:
        slips = _survivors(slips, board)
    added = []
    while slips:
        added.append(_board_against(slips, rng))
        slips = _survivors(slips, added[-1])
    return added


def _survivors(slips: list[Slip], board: Board) -> list[Slip]:
    right = Reference(board, problem()).printed()
    return [slip for slip in slips if slip.printed(board, problem()) == right]


def _board_against(slips: list[Slip], rng: Random) -> Board:
    """A board that exposes the first slip, then mutated to expose as many of them as it can."""
    best = next((board for board in _deep_starts(rng) if not _survivors(slips[:1], board)), None)
    if best is None:
        raise SystemExit(f"found no board that exposes {slips[0]}")
    left = len(_survivors(slips, best))
    for _ in range(MUTATIONS):
        if not left:
            break
        board = Board.from_grid(mutated(rng, best.grid, best.width), best.width)
        if not _survivors(slips[:1], board) and (count := len(_survivors(slips, board))) <= left:
            best, left = board, count
    return best


def _deep_starts(rng: Random) -> Iterator[Board]:
    tries = 0
    while tries < MOST_TRIES:
        board = random_board(rng, rng.choice(SIDES), rng.choice(SIDES), rng.uniform(0.1, 0.35))
        for level in by_depth(Rules.of(board))[LIMIT // 2 : LIMIT + 2]:
            for start in rng.sample(level, min(len(level), 8)):
                tries += 1
                yield placed(board.layout, board.width, *start)

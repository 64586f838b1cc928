"""Rewrites `boards/designed.txt`, in some 17 minutes on two cores. The same seeds give the same file."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from formal.board import Board
from formal.problems import LIMIT, problem
from solvers.parallel import cores
from solvers.testcases.faults import FAULTS
from solvers.testcases.faults.reference import Reference
from tools.breeder.breed import breed, corridors
from tools.breeder.extend import extended, save
from tools.breeder.features import features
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


class Rank(NamedTuple):
    """The least is the best."""

    negated_worth: float
    cells: int
    rows: tuple[str, ...]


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


def choose(pool: Pool, count: int) -> list[Board]:
    """Greedy cover. A board's worth only falls, so a stale worth that still leads needs no second look."""
    # A rare feature is worth more: the common ones come along with it, and with any fresh board.
    worth = {
        feature: WEIGHTS.get(str(feature[0]), 1) * math.log(1 + len(pool) / boards)
        for feature, boards in Counter(chain.from_iterable(pool.values())).items()
    }
    chosen: list[Board] = []

    def entry(board: Board) -> Rank:
        return Rank(-math.fsum(worth[feature] for feature in pool[board]), board.cells, board.rows)

    heap = sorted(map(entry, pool))
    while len(chosen) < count:
        board = Board(heapq.heappop(heap).rows)
        if (fresh := entry(board)) <= heap[0]:
            chosen.append(board)
            for feature in pool[board]:
                worth[feature] *= FADE
        else:
            heapq.heappush(heap, fresh)
    return chosen


def main() -> None:
    with ProcessPoolExecutor(cores()) as workers:

        def pool(describe: Callable[[Board], frozenset[Feature]], boards: list[Board]) -> Pool:
            return dict(zip(boards, workers.map(describe, boards, chunksize=50), strict=True))

        bred = chain.from_iterable(workers.map(partial(breed, rounds=ROUNDS), range(SEEDS)))
        # Running the faults is the slow part, so a shortlist is first chosen without them.
        shortlist = choose(pool(features, turned(bred)), SHORTLIST) + turned(corridors(Random(0), 100))
        chosen = choose(pool(features_and_faults, shortlist), CHOSEN)
    save(extended(chosen))


def turned(boards: Iterable[Board]) -> list[Board]:
    return [turn for board in boards for turn in board.orientations()]


if __name__ == "__main__":
    main()

"""Rewrites `boards/designed.txt`, in some 17 minutes on two cores. The same seeds give the same file."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random

from formal.board import Board
from formal.files import write_text
from formal.problems import LIMIT, problem
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.reference import Reference
from solvers.parallel import cores
from solvers.testcases.stored import FOLDER
from tools.breeder.breed import breed, corridors
from tools.breeder.features import features
from tools.breeder.search_tree import Feature, SearchTree

Pool = dict[Board, frozenset[Feature]]

SEEDS, ROUNDS, SHORTLIST, CHOSEN = 2, 100_000, 2000, 600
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


def telling(board: Board) -> frozenset[Feature]:
    """A board's features, and the catalogued faults that it exposes."""
    found, right = set(features(board)), Reference(board, problem()).printed()
    just_past = SearchTree(board).moves == LIMIT + 1
    for name, fault in FAULTS.items():
        late = name.startswith("limit-late")
        if name == "marble-left-drawn" or (late and not just_past):  # too slow, or cannot show
            continue
        for index, variant in enumerate(
            fault.variants if late or len(fault.variants) < 8 else fault.variants[:1]
        ):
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
    chosen = list[Board]()

    def entry(board: Board) -> tuple[float, int, tuple[str, ...]]:
        return -math.fsum(map(worth.__getitem__, pool[board])), board.cells, board.rows

    heap = sorted(map(entry, pool))
    while len(chosen) < count:
        board = Board(heapq.heappop(heap)[2])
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
        chosen = choose(pool(telling, shortlist), CHOSEN)
    write_text(FOLDER / "designed.txt", "".join("/".join(board.rows) + "\n" for board in chosen))


def turned(boards: Iterable[Board]) -> list[Board]:
    return [turn for board in boards for turn in board.orientations()]


if __name__ == "__main__":
    main()

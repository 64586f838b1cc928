"""The search for the deepest board of a size: independent annealing rounds, one thread a core."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass

from formal.board import Board, check_size
from formal.errors import Undecided
from solvers.extremes.anneal import anneal, deepest_start, scatter
from solvers.extremes.kernel import workspace
from solvers.extremes.layouts import to_board, walled

MOST_SIDE = 30
ROUND_STEPS = 400_000
HOT, COLD = 2.2, 1.3  # in tilts, tuned at 10x10 and scaled down for smaller boards


@dataclass(frozen=True)
class Find:
    """A deep board. A search started with `seed` finds it in its first round."""

    board: Board
    moves: int
    seed: int


@dataclass
class Search:
    best: Find | None = None
    layouts: int = 0
    seconds: float = 0.0
    interrupted: bool = False


def one_round(height: int, width: int, seed: int) -> Iterator[tuple[int, Find | None]]:
    """Anneal in slices of a few milliseconds, each giving its steps and the round's best so far."""
    grid, inner = walled(height, width)
    work, scale = workspace(len(grid)), min(1.0, len(inner) / 64)
    steps = max(20, min(1000, 4_096_000 // len(inner) ** 2))
    slices = max(2, int(ROUND_STEPS * scale**1.5) // steps)
    scatter(grid, inner, seed)
    best = grid.copy()
    for index in range(slices):
        anneal(grid, best, width, inner, work, scale**0.5 * HOT * (COLD / HOT) ** (index / slices), steps)
        moves, red, blue = deepest_start(best, width, work, 0.0)
        yield steps, Find(to_board(best, width, red, blue), moves, seed) if moves else None


def find_hardest(
    height: int, width: int, seconds: float, seed: int, jobs: int, progress: Callable[[Search], None]
) -> tuple[Find, Search]:
    """Search for `seconds`, or until Ctrl-C. Compiling the kernel is not counted."""
    check_size(height, width, MOST_SIDE)
    next(one_round(3, 5, 0))
    search, stop, lock = Search(), threading.Event(), threading.Lock()
    seeds = _seeds(seed)

    def work() -> None:
        while not stop.is_set():
            with lock:
                slices = one_round(height, width, next(seeds))
            for steps, find in slices:
                with lock:
                    search.layouts += steps
                    if find and (search.best is None or find.moves > search.best.moves):
                        search.best = find
                if stop.is_set():
                    break

    began = time.monotonic()
    with ThreadPoolExecutor(jobs) as pool:
        workers = [pool.submit(work) for _ in range(jobs)]
        try:
            while search.seconds < seconds:
                for failed in wait(workers, min(0.2, seconds - search.seconds), FIRST_EXCEPTION).done:
                    failed.result()
                search.seconds = time.monotonic() - began
                progress(search)
        except KeyboardInterrupt:
            search.interrupted = True
        finally:
            stop.set()
    if search.best is None:
        raise Undecided("the search stopped before it met a solvable board")
    return search.best, search


def _seeds(first: int) -> Iterator[int]:
    rng = random.Random(first)
    yield first % 2**32
    while True:
        yield rng.getrandbits(32)

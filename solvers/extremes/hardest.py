"""The search for the deepest board of a size: rounds of simulated annealing, one thread a core."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass

import numpy as np

from formal.board import Board, check_size
from formal.errors import Undecided
from solvers.extremes.jit import compiled
from solvers.extremes.kernel import (
    FLOOR,
    HOLE,
    NEVER,
    WALL,
    Ints,
    Work,
    fewest,
    search,
    to_board,
    walled,
    workspace,
)

MOST_SIDE = 30
ROUND_STEPS = 400_000
HOT, COLD = 2.2, 1.3  # in tilts, tuned at 10x10 and scaled down for smaller boards
MOVE_HOLE, FLIP_ANOTHER, FIRST_WALLS = 0.08, 0.5, 0.3  # probabilities


@dataclass(frozen=True)
class Find:
    """A deep board. A search started with `seed` finds it in its first round."""

    board: Board
    moves: int
    seed: int


@dataclass
class Progress:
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
    height: int, width: int, seconds: float, seed: int, jobs: int, show: Callable[[Progress], None]
) -> tuple[Find, Progress]:
    """Search for `seconds`, or until Ctrl-C. Compiling the kernel is not counted."""
    check_size(height, width, MOST_SIDE)
    next(one_round(3, 5, 0))
    progress, stop, lock = Progress(), threading.Event(), threading.Lock()
    seeds = _seeds(seed)

    def work() -> None:
        while not stop.is_set():
            with lock:
                slices = one_round(height, width, next(seeds))
            for steps, find in slices:
                with lock:
                    progress.layouts += steps
                    if find and (progress.best is None or find.moves > progress.best.moves):
                        progress.best = find
                if stop.is_set():
                    break

    began = time.monotonic()
    with ThreadPoolExecutor(jobs) as pool:
        workers = [pool.submit(work) for _ in range(jobs)]
        try:
            while progress.seconds < seconds:
                for failed in wait(workers, min(0.2, seconds - progress.seconds), FIRST_EXCEPTION).done:
                    failed.result()
                progress.seconds = time.monotonic() - began
                show(progress)
        except KeyboardInterrupt:
            progress.interrupted = True
        finally:
            stop.set()
    if progress.best is None:
        raise Undecided("the search stopped before it met a solvable board")
    return progress.best, progress


def _seeds(first: int) -> Iterator[int]:
    rng = random.Random(first)
    yield first % 2**32
    while True:
        yield rng.getrandbits(32)


@compiled()
def deepest_start(grid: Ints, width: int, work: Work, at_least: float) -> tuple[int, int, int]:
    """(tilts, red, blue) of the deepest start. May give 0 tilts for a layout short of `at_least`."""
    floor, lane, _, tilts, _, _, _ = work
    cells, span = search(grid, width, work)
    ceiling = best = red = blue = 0
    for here in range(2 * span * span):
        ceiling = max(ceiling, tilts[here] if tilts[here] < NEVER else 0)
    if ceiling >= at_least:
        for i in range(cells):
            for j in range(cells):
                depth = fewest(lane, tilts, span, floor[i], floor[j])
                if i != j and depth > best:
                    best, red, blue = depth, floor[i], floor[j]
    return best, red, blue


@compiled()
def scatter(grid: Ints, inner: Ints, seed: int) -> None:
    """Seed this thread's random numbers, and draw a first layout."""
    np.random.seed(seed)
    for cell in inner:
        grid[cell] = WALL if np.random.random() < FIRST_WALLS else FLOOR
    grid[inner[np.random.randint(len(inner))]] = HOLE


@compiled()
def mutate(grid: Ints, width: int, inner: Ints) -> None:
    """Move the hole, or flip a few neighbouring cells."""
    cell = inner[np.random.randint(len(inner))]
    if np.random.random() < MOVE_HOLE:
        grid[np.argmax(grid)] = np.random.randint(2)
        grid[cell] = HOLE
        return
    while True:
        if grid[cell] != HOLE:
            grid[cell] = WALL - grid[cell]
        if np.random.random() > FLIP_ANOTHER:
            return
        near = cell + np.random.randint(-1, 2) * width + np.random.randint(-1, 2)
        if inner[0] <= near <= inner[-1] and 0 < near % width < width - 1:
            cell = near


@compiled()
def anneal(grid: Ints, best: Ints, width: int, inner: Ints, work: Work, heat: float, steps: int) -> None:
    """Walk on from `grid` at one temperature. `best` keeps the deepest layout met."""
    depth, record = deepest_start(grid, width, work, 0.0)[0], deepest_start(best, width, work, 0.0)[0]
    trial = grid.copy()
    for _ in range(steps):
        trial[:] = grid
        mutate(trial, width, inner)
        bar = depth + heat * np.log(1.0 - np.random.random())
        found = deepest_start(trial, width, work, bar)[0]
        if found >= bar:
            grid[:], depth = trial, found
            if depth > record:
                best[:], record = grid, depth

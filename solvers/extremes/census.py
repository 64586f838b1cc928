"""The census: every board of a size, counted by fewest tilts, in chunks that any executor can run."""

import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from itertools import islice
from pathlib import Path

import numpy as np

from formal.board import check_size
from formal.errors import InputError
from formal.files import FileInUse
from solvers.extremes.kernel import FLOOR, HOLE, WALL, to_board, walled, workspace
from solvers.extremes.regions import count_regions
from solvers.extremes.tally import Tally, load, save

MOST_INNER = 48  # even a whole census of so many cells fits the kernel's 64-bit counters
LEAST_CHUNK, MOST_CHUNK, CHUNKS = 2**15, 2**20, 256  # region indices, and how many chunks are aimed at
SAVE_SECONDS = 1.0


def begin(height: int, width: int, checkpoint: Path | None = None) -> Tally:
    check_size(height, width)
    tally = Tally(height, width)
    if tally.inner > MOST_INNER:
        raise InputError(
            f"a census of {height}x{width} cannot finish: the work doubles with each of its "
            f"{tally.inner} inner cells, and the limit is {MOST_INNER}"
        )
    return load(checkpoint, height, width) if checkpoint and checkpoint.exists() else tally


def count_chunk(height: int, width: int, start: int, stop: int) -> tuple[Tally, float]:
    """The tally of some region indices, and the seconds that it took one core."""
    grid, inner = walled(height, width)
    grid = np.concatenate([grid, np.full(2 * width, WALL, np.int32)])
    grid[spare := height * width + 1] = FLOOR
    bits = np.arange(len(inner), dtype=np.int32).reshape(height - 2, width - 2)
    turns = [bits, bits.T] if height == width else [bits]
    symmetries = np.array([turn[::y, ::x].flatten() for turn in turns for y in (1, -1) for x in (1, -1)])
    counts = np.zeros(len(inner) ** 2, np.int64)
    given = grid, width, inner, symmetries, workspace(len(grid)), counts
    count_regions(0, 0, *given)  # loads the compiled code before the clock starts
    began = time.perf_counter()
    layouts, deepest, mask, hole, red, blue = count_regions(start, stop, *given)
    histogram = Counter({tilts: int(counts[tilts]) for tilts in range(1, deepest + 1) if counts[tilts]})
    tally = Tally(height, width, stop - start, layouts, histogram)
    if deepest:
        grid[inner] = [FLOOR if mask >> bit & 1 else WALL for bit in range(len(inner))]
        if blue == spare:
            steps = (0, 1, -1, width, -width)
            blue = next(int(cell) for cell in inner if all(grid[cell + step] == WALL for step in steps))
        grid[hole] = HOLE
        tally.example = to_board(grid[: height * width], width, red, blue)
    return tally, time.perf_counter() - began


def finish(
    tally: Tally,
    executor: Executor,
    workers: Callable[[], int],
    checkpoint: Path | None = None,
    progress: Callable[[float], None] = lambda seconds_left: None,
    warn: Callable[[str], None] = lambda message: None,
) -> None:
    """Count the rest. Chunks are added in order, so one number says how far a checkpoint has come."""
    size = max(LEAST_CHUNK, min(MOST_CHUNK, tally.indices // CHUNKS))
    starts, pending = iter(range(tally.done, tally.indices, size)), deque[Future[tuple[Tally, float]]]()
    resumed, spent, saved = tally.done, 0.0, time.monotonic()
    in_use = False
    try:
        while tally.done < tally.indices:
            for start in islice(starts, max(0, 4 * workers() - len(pending))):
                stop = min(start + size, tally.indices)
                pending.append(executor.submit(count_chunk, tally.height, tally.width, start, stop))
            part, seconds = pending.popleft().result()
            tally.add(part)
            spent += seconds
            if checkpoint and (time.monotonic() - saved > SAVE_SECONDS or tally.done - resumed == part.done):
                was_in_use, in_use = in_use, not _try_save(tally, checkpoint)
                if in_use and not was_in_use:
                    warn(
                        f"warning: {checkpoint} is open elsewhere, so progress is not saved until it is free"
                    )
                saved = time.monotonic()
            progress(spent / (tally.done - resumed) * (tally.indices - tally.done) / workers())
    finally:
        for future in pending:
            future.cancel()
    if checkpoint and not _try_save(tally, checkpoint):
        warn(f"warning: {checkpoint} is open elsewhere, so it does not hold the finished census")


def _try_save(tally: Tally, checkpoint: Path) -> bool:
    try:
        save(tally, checkpoint)
    except FileInUse:
        return False
    return True

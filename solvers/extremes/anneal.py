"""Simulated annealing over layouts, scored by their deepest start."""

import numpy as np

from solvers.extremes.jit import compiled
from solvers.extremes.kernel import FLOOR, HOLE, NEVER, WALL, Ints, Work, fewest, search

MOVE_HOLE, FLIP_ANOTHER, FIRST_WALLS = 0.08, 0.5, 0.3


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

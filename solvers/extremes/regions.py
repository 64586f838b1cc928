"""The compiled part of the census: counts the solvable boards that belong to some regions.

A *region* is the floor that the hole is connected to, as a bit mask of the inner cells. Cells that touch
it are walls, and the f others are free. So a start with both marbles inside stands for 2^f boards, and one
with red alone inside for f * 2^(f-1): blue is on a free cell, where it changes nothing. Of regions that are
rotations or mirrors of each other, the least is solved, and counts for them all.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.extremes.jit import compiled
from solvers.extremes.kernel import FLOOR, HOLE, WALL, Ints, Work, fewest, search

Longs = NDArray[np.int64]

# Index i stands for the mask i * SCRAMBLE mod 2^n. Being odd, it gives each mask once; and any run of
# indices is then a fair sample, so chunks take equal time. Checkpoints depend on this number.
SCRAMBLE = 0x1E3779B97F4A7C15


@compiled(inline=True)
def grown(mask: int, columns: int, not_first: int, not_last: int) -> int:
    """The mask and its four neighbours. Bits may spill past the last row."""
    return mask | (mask << 1) & not_first | (mask >> 1) & not_last | mask << columns | mask >> columns


@compiled(inline=True)
def copies(mask: int, symmetries: Ints) -> int:
    """How many different regions the symmetries make of this one, or 0 if it is not the least of them."""
    same = 1
    for symmetry in range(1, len(symmetries)):
        image = 0
        for bit in range(symmetries.shape[1]):
            image |= (mask >> bit & 1) << symmetries[symmetry, bit]
        if image < mask:
            return 0
        same += image == mask
    return len(symmetries) // same


@compiled()
def count_regions(
    start: int, stop: int, grid: Ints, width: int, inner: Ints, symmetries: Ints, work: Work, counts: Longs
) -> tuple[int, int, int, int, int, int]:
    """Adds to `counts[tilts]`. Returns the layouts solved, then the deepest board's tilts, mask and pieces.

    `grid` ends with a walled-in spare cell, which stands for every place of blue outside the region.
    """
    floor, lane, _, tilts, _, _, _ = work
    columns, everything, first_column = width - 2, (1 << len(inner)) - 1, 0
    for bit in range(0, len(inner), columns):
        first_column |= 1 << bit
    not_first, not_last = ~first_column, ~(first_column << columns - 1)
    layouts = deepest = deep_mask = deep_hole = deep_red = deep_blue = 0
    for index in range(start, stop):
        mask = index * SCRAMBLE & everything
        before, reached = 0, mask & -mask
        while reached != before:
            before, reached = reached, grown(reached, columns, not_first, not_last) & mask
        weight = copies(mask, symmetries) if reached == mask else 0
        if not weight:
            continue
        touched, free = grown(mask, columns, not_first, not_last), 0
        for bit in range(len(inner)):
            grid[inner[bit]] = FLOOR if mask >> bit & 1 else WALL
            free += 1 - (touched >> bit & 1)
        both, alone = weight << free, weight * free << free >> 1
        for hole in inner:
            if grid[hole] != FLOOR:
                continue
            grid[hole] = HOLE
            cells, span = search(grid, width, work)
            grid[hole] = FLOOR
            layouts += 1
            for i in range(cells - 1):
                for j in range(cells if free else cells - 1):
                    depth = fewest(lane, tilts, span, floor[i], floor[j]) if i != j else 0
                    counts[depth] += both if j < cells - 1 else alone
                    if depth > deepest:
                        deepest, deep_mask, deep_hole = depth, mask, hole
                        deep_red, deep_blue = floor[i], floor[j]
    return layouts, deepest, deep_mask, deep_hole, deep_red, deep_blue

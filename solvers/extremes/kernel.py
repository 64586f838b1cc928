"""The compiled backward search, which answers every start of a layout at once.

A *lane* is a run of floor between walls or the hole. What a sideways tilt does depends only on
the two marbles' lanes, and on their order if they share one; and a shortest plan never uses one
axis twice running. So the search runs over nodes (axis of the next tilt, red's lane, blue's lane),
which are far fewer than placements.

A layout is a flat array of FLOOR, WALL and HOLE. `work` is scratch space from `workspace`.
"""

import numpy as np
from numpy.typing import NDArray

from formal.board import Board, placed
from solvers.extremes.jit import compiled

Ints = NDArray[np.int32]
Work = tuple[Ints, Ints, Ints, Ints, Ints, Ints, Ints]

FLOOR, WALL, HOLE = 0, 1, 2
SYMBOLS = ".#O"  # indexed by those three
WON, LOST = -1, -2
NEVER = 1 << 30


def walled(height: int, width: int) -> tuple[Ints, Ints]:
    """A grid that is all walls, and the numbers of its inner cells."""
    inner = np.arange(height * width, dtype=np.int32).reshape(height, width)[1:-1, 1:-1]
    return np.full(height * width, WALL, np.int32), inner.flatten()


def to_grid(board: Board) -> Ints:
    return np.array([SYMBOLS.index(symbol) for symbol in board.layout], np.int32)


def to_board(grid: Ints, width: int, red: int, blue: int) -> Board:
    return placed("".join(SYMBOLS[kind] for kind in grid), width, red, blue)


def workspace(cells: int) -> Work:
    """Scratch space for layouts of up to `cells` cells."""
    nodes = 2 * (cells // 2 + 2) ** 2
    shapes = [cells, (2, cells), (2, cells, 2), nodes, nodes, 2 * nodes, nodes]
    floor, lane, ends, tilts, first, following, queue = (np.zeros(s, np.int32) for s in shapes)
    return floor, lane, ends, tilts, first, following, queue


@compiled(inline=True)
def find_lanes(grid: Ints, width: int, floor: Ints, lane: Ints, ends: Ints) -> tuple[int, int, int]:
    """List the floor, and number the lanes. Returns the counts of cells, row lanes and column lanes."""
    cells = across = down = 0
    for cell in range(width, len(grid) - width):
        if grid[cell] == FLOOR:
            floor[cells] = cell
            cells += 1
            across = _join_lane(grid, cell, 0, 1, across, lane, ends)
            down = _join_lane(grid, cell, 1, width, down, lane, ends)
    return cells, across, down


@compiled(inline=True)
def _join_lane(grid: Ints, cell: int, axis: int, step: int, lanes: int, lane: Ints, ends: Ints) -> int:
    if grid[cell - step] == FLOOR:
        lane[axis, cell] = lane[axis, cell - step]
    else:
        lane[axis, cell], ends[axis, lanes, 0] = lanes, cell
        lanes += 1
    ends[axis, lane[axis, cell], 1] = cell
    return lanes


@compiled(inline=True)
def node(lane: Ints, span: int, axis: int, red: int, blue: int) -> int:
    """A placement's node. The spare lane `span - 1` stands for "red's own lane, before red"."""
    mine, other = lane[axis, red], lane[axis, blue]
    if mine == other and blue < red:
        other = span - 1
    return int((axis * span + mine) * span + other)


@compiled(inline=True)
def land(grid: Ints, red: int, blue: int, step: int, red_first: bool) -> tuple[int, int]:
    """Finish a tilt, given the ends of the marbles' lanes and whether red had the lower cell."""
    if grid[blue + step] == HOLE:
        return LOST, LOST
    if grid[red + step] == HOLE:
        return WON, WON
    if red != blue:
        return red, blue
    return (red - step, blue) if red_first == (step > 0) else (red, blue - step)


@compiled()
def search(grid: Ints, width: int, work: Work) -> tuple[int, int]:
    """Label every node with its tilts to win. Returns the floor count and the span for `fewest`."""
    floor, lane, ends, tilts, first, following, queue = work
    cells, across, down = find_lanes(grid, width, floor, lane, ends)
    span = max(across, down) + 1
    for here in range(2 * span * span):
        tilts[here], first[here] = NEVER, -1
    tail = 0
    for axis in range(2):
        lanes = down if axis else across
        for side in range(2):
            step = (width if axis else 1) * (2 * side - 1)
            for mine in range(lanes):
                roomy = ends[axis, mine, 0] != ends[axis, mine, 1]
                for other in range(lanes + 1):
                    shared = other in (mine, lanes)
                    if shared and not roomy:
                        continue
                    here = (axis * span + mine) * span + (span - 1 if other == lanes else other)
                    blue = ends[axis, mine if shared else other, side]
                    red, blue = land(grid, ends[axis, mine, side], blue, step, other == mine)
                    if red >= 0:
                        there, edge = node(lane, span, 1 - axis, red, blue), 2 * here + side
                        following[edge], first[there] = first[there], edge
                    elif red == WON:
                        tilts[here], queue[tail] = 1, here
                        tail += 1
    head = 0
    while head < tail:
        there = queue[head]
        head += 1
        edge = first[there]
        while edge >= 0:
            if tilts[edge >> 1] == NEVER:
                tilts[edge >> 1], queue[tail] = tilts[there] + 1, edge >> 1
                tail += 1
            edge = following[edge]
    return cells, span


@compiled(inline=True)
def fewest(lane: Ints, tilts: Ints, span: int, red: int, blue: int) -> int:
    """After `search`: the fewest tilts from a start, or 0 if it cannot be won."""
    best = min(tilts[node(lane, span, 0, red, blue)], tilts[node(lane, span, 1, red, blue)])
    return 0 if best == NEVER else int(best)

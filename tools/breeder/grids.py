"""Boards as arrays, and a compiled right search of them.

Every board is padded to 10x10. A state is red's cell * 100 + blue's, so its digits are the four coordinates.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from formal.board import Board
from formal.problems import LIMIT
from solvers.extremes.jit import compiled

Ints = NDArray[np.int32]

SIDE, CELLS, STATES = 10, 100, 10_000
RED, BLUE, HOLE = CELLS, CELLS + 1, CELLS + 2  # a grid has 1 for each wall, and then the cells of these
STEPS = (-1, 1, -SIDE, SIDE)
WON, LOST = -1, -2
NO_WIN, NO_LIMIT = -1, 999
MOST_STATES = 64 * 64


class Survey(NamedTuple):
    """What a right search finds. `states` are those that it expands, in that order."""

    answer: int
    states: Ints
    depths: Ints
    successors: Ints  # of each state and tilt: a place in `states`, or a negative number


def grid_of(board: Board) -> Ints:
    cells = "".join(row.ljust(SIDE, "#") for row in board.rows).ljust(CELLS, "#")
    return np.array([*(cell == "#" for cell in cells), *map(cells.index, "RBO")], np.int32)


def board_of(grid: Ints, height: int = SIDE, width: int = SIDE) -> Board:
    pieces = dict(zip(grid[CELLS:].tolist(), "RBO", strict=True))
    cells = "".join(pieces.get(cell, ".#"[grid[cell]]) for cell in range(CELLS))
    return Board(cells[row * SIDE :][:width] for row in range(height))


@compiled()
def stops_of(grid: Ints) -> Ints:
    """Where a lone marble ends, from each cell and for each tilt."""
    stops = np.zeros((CELLS, 4), np.int32)
    for move in range(4):
        step = STEPS[move]
        for count in range(SIDE, CELLS - SIDE):
            cell = count if step < 0 else CELLS - 1 - count
            stays = grid[cell + step] or cell == grid[HOLE]
            stops[cell, move] = cell if stays else stops[cell + step, move]
    return stops


@compiled(inline=True)
def tilt(stops: Ints, hole: int, state: int, move: int) -> int:
    red, blue = divmod(state, CELLS)
    red_end, blue_end = int(stops[red, move]), int(stops[blue, move])
    if blue_end == hole:
        return LOST
    if red_end == hole:
        return WON
    if red_end == blue_end:
        step = STEPS[move]
        if (red < blue) == (step > 0):
            red_end -= step
        else:
            blue_end -= step
    return red_end * CELLS + blue_end


@compiled()
def extent(grid: Ints, stops: Ints, limit: int) -> tuple[int, int, int]:
    """The answer, the states expanded and the widest level.

    Annealing spends most of its time here, so the tilt is written again, with no branch to mispredict.
    """
    states, seen = np.empty(MOST_STATES, np.uint16), np.zeros(CELLS << 7, np.bool_)
    states[0], hole = grid[RED] << 7 | grid[BLUE], grid[HOLE]
    seen[states[0]] = True
    head, tail, depth, widest, won = 0, 1, 0, 0, False
    while head < tail and depth < limit and not won:
        level, head, depth = states[head:tail], tail, depth + 1
        widest = max(widest, len(level))
        for state in level:
            red, blue = state >> 7, state & 127
            for move in range(4):
                red_end, blue_end = stops[red, move], stops[blue, move]
                won |= (red_end == hole) & (blue_end != hole)
                goes_on = (red_end != hole) & (blue_end != hole)
                back, red_trails = STEPS[move] * (red_end == blue_end), (red < blue) == (STEPS[move] > 0)
                after = np.uint16((red_end - back * red_trails) << 7 | blue_end - back * (not red_trails))
                states[tail] = after
                tail += goes_on & (not seen[after])
                seen[after] |= goes_on
    return (depth if won else NO_WIN), head, widest


@compiled()
def survey(grid: Ints, stops: Ints, limit: int) -> Survey:
    """Search to the end of the level that wins."""
    states, depths = np.empty(MOST_STATES, np.int32), np.empty(MOST_STATES, np.int32)
    successors, places = np.empty((MOST_STATES, 4), np.int32), np.full(STATES, -1, np.int16)
    states[0], depths[0] = grid[RED] * CELLS + grid[BLUE], 0
    places[states[0]] = 0
    head, tail, answer, hole = 0, 1, NO_WIN, grid[HOLE]
    while head < tail and depths[head] < limit:
        for move in range(4):
            after = tilt(stops, hole, states[head], move)
            if after == WON:
                answer = limit = depths[head] + 1
            elif after >= 0 and places[after] < 0:
                places[after], states[tail], depths[tail] = tail, after, depths[head] + 1
                tail += 1
            successors[head, move] = after if after < 0 else places[after]
        head += 1
    return Survey(answer, states[:head], depths[:head], successors[:head])


@compiled()
def needed_depths(found: Survey) -> Ints:
    """For every state, its depth if all shortest plans pass it, and otherwise 0."""
    _, states, depths, successors = found
    on_a_plan, at_depth = np.zeros(MOST_STATES, np.bool_), np.zeros(depths[-1] + 1, np.int32)
    for place in range(len(states) - 1, -1, -1):
        for move in range(4):
            after = successors[place, move]
            if after == WON or (after >= 0 and on_a_plan[after] and depths[after] > depths[place]):
                on_a_plan[place] = True
                at_depth[depths[place]] += 1
                break
    needed = np.zeros(STATES, np.int32)
    for place in range(len(states)):
        if on_a_plan[place] and at_depth[depths[place]] == 1:
            needed[states[place]] = depths[place]
    return needed


@compiled()
def share_of_walks(found: Survey) -> float:
    """The share of all sequences of nine tilts that drop no marble, on a board of ten tilts."""
    ways, reached = np.ones(1), 1
    for depth in range(1, min(LIMIT, found.depths[-1] + 1)):
        while reached < len(found.states) and found.depths[reached] <= depth:
            reached += 1
        onward = np.zeros(reached)
        for place in range(len(ways)):
            for move in range(4):
                if found.successors[place, move] >= 0:
                    onward[found.successors[place, move]] += ways[place] / 4
        ways = onward
    return float(ways.sum())

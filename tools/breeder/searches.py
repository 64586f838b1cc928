"""The nearly right searches, compiled.

Most give up on a state once some *load*, such as the queue's length, reaches their `size`. Each returns its
answer and its *strain*: the highest load that a state of the shortest plan met. Breeding climbs the strain.
"""

from enum import IntEnum
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np

from solvers.extremes.jit import compiled
from tools.breeder.grids import (
    BLUE,
    CELLS,
    HOLE,
    LOST,
    MOST_STATES,
    NO_LIMIT,
    NO_WIN,
    RED,
    SIDE,
    STATES,
    WON,
    Ints,
    tilt,
)

CRASH = -2
MOST_ENTRIES = 4 * MOST_STATES
FAR = 20  # tilts, for a cell from which a lone marble never falls


class Flaw(IntEnum):
    KEY = 0  # only that two states can have one key
    DROPS_NEWEST = 1  # from a full queue
    DROPS_OLDEST = 2
    RING = 3  # overwrites, and looks empty when its ends meet
    COUNTED_RING = 4  # overwrites, and knows its length
    CAPS_PUSHES = 5  # and goes on with what it has
    STOPS_AT_PUSHES = 6
    CAPS_POPS = 7
    OVERFLOWS = 8  # an array, and crashes
    BEAM = 9  # keeps the best of each level, by a Measure
    BOUND = 10  # prunes by a Measure plus the depth
    FENCE = 11  # prunes by a Measure
    TALLY = 12  # prunes a path by how often an Event came
    STREAK = 13  # the same, in a row
    CAPS_CELL = 14  # takes only so many states with red (`by` is 0) or blue on one cell
    BEST_FIRST = 15  # by the depth plus `size` quarters of a Measure
    MEMO_SLACK = 16  # depth first: enters a state again only if it saves `size` tilts
    MEMO_DEEP = 17  # never enters a state again that it met within `size` tilts of the start
    CAPS_VISITS = 18
    CAPS_CALLS = 19


class Measure(IntEnum):
    NOTHING = 0
    RED_TO_HOLE = 1
    RED_LESS_BLUE = 2
    BLUE_NEAR_HOLE = 3
    APART = 4
    TOGETHER = 5
    LONE_TILTS = 6
    LONGER_AXIS = 7
    NUMBER = 8
    NUMBER_BACKWARDS = 9


class Event(IntEnum):
    RED_STILL = 0
    BLUE_STILL = 1
    RED_RETREATS = 2
    RED_NO_NEARER = 3
    BLUE_NEARS = 4
    TOUCHING = 5
    ONE_STEP = 6
    FIRST_DIRECTION = 7
    LAST_DIRECTION = 8


class Cutoff(IntEnum):
    """When the limit is applied."""

    ON_POP = 0
    ON_PUSH = 1
    AT_END = 2


class Marking(IntEnum):
    """When a state is marked as visited."""

    ON_PUSH = 0
    ON_POP = 1
    ON_POP_ONLY = 2  # and a push does not look at the marks
    NEVER = 3  # but no tilt follows one along the same axis


class Search(NamedTuple):
    flaw: int
    size: int
    by: int  # a Measure, an Event or a marble
    marking: int
    cutoff: int
    order: tuple[int, ...]
    keys: Ints  # of each state, numbered from 0


class Puzzle(NamedTuple):
    grid: Ints
    stops: Ints
    needed: Ints  # from `needed_depths`
    limit: int


@compiled(inline=True)
def _distance(cell: int, other: int) -> int:
    return abs(cell // SIDE - other // SIDE) + abs(cell % SIDE - other % SIDE)


@compiled()
def _lone_tilts(stops: Ints, hole: int) -> Ints:
    tilts = np.full(CELLS, FAR, np.int32)
    tilts[hole], changed = 0, True
    while changed:
        changed = False
        for cell in range(SIDE, CELLS - SIDE):
            for move in range(4):
                if tilts[stops[cell, move]] + 1 < tilts[cell]:
                    tilts[cell], changed = tilts[stops[cell, move]] + 1, True
    return tilts


@compiled(inline=True)
def _measure(by: int, state: int, hole: int, lone_tilts: Ints) -> int:
    """The less, the more promising a state looks."""
    red, blue = divmod(state, CELLS)
    if by == Measure.RED_TO_HOLE:
        return _distance(red, hole)
    if by == Measure.RED_LESS_BLUE:
        return 14 + _distance(red, hole) - _distance(blue, hole)
    if by == Measure.BLUE_NEAR_HOLE:
        return 14 - _distance(blue, hole)
    if by == Measure.APART:
        return _distance(red, blue)
    if by == Measure.TOGETHER:
        return 14 - _distance(red, blue)
    if by == Measure.LONE_TILTS:
        return int(lone_tilts[red])
    if by == Measure.LONGER_AXIS:
        return max(abs(red // SIDE - hole // SIDE), abs(red % SIDE - hole % SIDE))
    if by == Measure.NUMBER:
        return state
    return STATES - state if by == Measure.NUMBER_BACKWARDS else 0


@compiled(inline=True)
def _happens(event: int, state: int, after: int, turn: int, hole: int) -> bool:
    (red, blue), (new_red, new_blue) = divmod(state, CELLS), divmod(after, CELLS)
    if event == Event.RED_STILL:
        return red == new_red
    if event == Event.BLUE_STILL:
        return blue == new_blue
    if event == Event.RED_RETREATS:
        return _distance(new_red, hole) > _distance(red, hole)
    if event == Event.RED_NO_NEARER:
        return _distance(new_red, hole) >= _distance(red, hole)
    if event == Event.BLUE_NEARS:
        return _distance(new_blue, hole) < _distance(blue, hole)
    if event == Event.TOUCHING:
        return _distance(new_red, new_blue) == 1
    if event == Event.ONE_STEP:
        return _distance(red, new_red) <= 1
    return turn == (0 if event == Event.FIRST_DIRECTION else 3)


@compiled(inline=True)
def _tally(search: Search, before: int, state: int, after: int, turn: int, hole: int) -> int:
    if _happens(search.by, state, after, turn, hole):
        return before + 1
    return before if search.flaw == Flaw.TALLY else 0


@compiled()
def _breadth_first(search: Search, puzzle: Puzzle, lone_tilts: Ints) -> tuple[int, int]:
    flaw, size, by, marking, cutoff, order, keys = search
    grid, stops, needed, limit = puzzle
    hole, deepest = grid[HOLE], NO_LIMIT if cutoff == Cutoff.AT_END else limit
    states, depths = np.empty(MOST_ENTRIES, np.int16), np.empty(MOST_ENTRIES, np.int16)
    axes, tallies = np.empty(MOST_ENTRIES, np.int8), np.empty(MOST_ENTRIES, np.int16)
    marked, on_cell = np.zeros(STATES, np.bool_), np.zeros(CELLS, np.int32)
    states[0], depths[0], axes[0], tallies[0] = grid[RED] * CELLS + grid[BLUE], 0, -1, 0
    marked[keys[states[0]]] = marking == Marking.ON_PUSH
    head, tail, strain = 0, 1, 0
    while head < tail < MOST_ENTRIES - 4:
        entry, head = head, head + 1
        if flaw == Flaw.RING or flaw == Flaw.COUNTED_RING:
            if flaw == Flaw.RING and (tail - entry) % size == 0:
                break
            if flaw == Flaw.RING or needed[states[entry]] == depths[entry]:
                strain = max(strain, tail - entry)
            entry += (tail - 1 - entry) // size * size  # the entry that overwrote it, if any did
        elif flaw == Flaw.CAPS_POPS:
            strain = head
            if head > size:
                break
        state, depth = states[entry], depths[entry]
        if depth >= deepest:
            break
        if marking == Marking.ON_POP or marking == Marking.ON_POP_ONLY:
            if marked[keys[state]]:
                continue
            marked[keys[state]] = True
        for turn in range(4):
            if marking == Marking.NEVER and order[turn] // 2 == axes[entry]:
                continue
            after = tilt(stops, hole, state, order[turn])
            if after == WON:
                return (depth + 1 if depth < limit else NO_WIN), strain
            if after == LOST or (cutoff == Cutoff.ON_PUSH and depth + 1 == limit):
                continue
            if marking != Marking.ON_POP_ONLY and (after == state or marked[keys[after]]):
                continue
            load, cell = 0, after % CELLS if by else after // CELLS
            if flaw == Flaw.DROPS_NEWEST:
                load = tail - head
            elif flaw == Flaw.CAPS_PUSHES:
                load = tail
            elif flaw == Flaw.STOPS_AT_PUSHES or flaw == Flaw.OVERFLOWS:
                strain = tail
                if tail >= size:
                    return (CRASH if flaw == Flaw.OVERFLOWS else NO_WIN), strain
            elif flaw == Flaw.DROPS_OLDEST:
                if head < tail and needed[states[head]] == depths[head]:
                    strain = max(strain, tail - head)
                if tail - head >= size:
                    head += 1
            elif flaw == Flaw.BOUND or flaw == Flaw.FENCE:
                load = _measure(by, after, hole, lone_tilts) + (depth + 1 if flaw == Flaw.BOUND else 0)
            elif flaw == Flaw.TALLY or flaw == Flaw.STREAK:
                load = _tally(search, tallies[entry], state, after, turn, hole)
            elif flaw == Flaw.CAPS_CELL:
                load = on_cell[cell]
            if needed[after] == depth + 1:
                strain = max(strain, load)
            if load < size:
                states[tail], depths[tail], axes[tail], tallies[tail] = (
                    after,
                    depth + 1,
                    order[turn] // 2,
                    load,
                )
                tail += 1
                on_cell[cell] += 1
                if marking == Marking.ON_PUSH:
                    marked[keys[after]] = True
    return NO_WIN, strain


@compiled()
def _beam(search: Search, puzzle: Puzzle, lone_tilts: Ints) -> tuple[int, int]:
    grid, stops, needed, limit = puzzle
    level, seen = np.full(1, grid[RED] * CELLS + grid[BLUE], np.int32), np.zeros(STATES, np.bool_)
    seen[level[0]], strain, hole = True, 0, grid[HOLE]
    onward, scores = np.empty(MOST_STATES, np.int32), np.empty(MOST_STATES, np.int32)
    for depth in range(limit):
        count = 0
        for state in level:
            for move in search.order:
                after = tilt(stops, hole, int(state), move)
                if after == WON:
                    return depth + 1, strain
                if after != LOST and not seen[after] and depth + 1 < limit:
                    seen[after], onward[count] = True, after
                    scores[count] = _measure(search.by, after, hole, lone_tilts) * MOST_STATES + count
                    count += 1
        if not count:
            break
        for place in range(count):
            if needed[onward[place]]:
                strain = max(strain, int((scores[:count] < scores[place]).sum()))
        level = onward[np.sort(scores[:count])[: search.size] % MOST_STATES]
    return NO_WIN, strain


@compiled()
def _best_first(search: Search, puzzle: Puzzle, lone_tilts: Ints) -> tuple[int, int]:
    """It opens a state again when it finds a shorter way there, so only the estimate is at fault."""
    grid, stops, _, limit = puzzle
    start, hole = int(grid[RED]) * CELLS + int(grid[BLUE]), grid[HOLE]
    depths, heap = np.full(STATES, NO_LIMIT, np.int16), [(0, 0, start)]
    depths[start], pushes = 0, 0
    while heap:
        state = heappop(heap)[2]
        for move in search.order:
            after, depth = tilt(stops, hole, state, move), depths[state] + 1
            if after == WON:
                return depth, 0
            if after != LOST and depth < min(limit, depths[after]):
                depths[after], pushes = depth, pushes + 1
                estimate = search.size * _measure(search.by, after, hole, lone_tilts)
                heappush(heap, (4 * depth + estimate, pushes, after))
    return NO_WIN, 0


@compiled()
def _depth_first(search: Search, puzzle: Puzzle) -> tuple[int, int]:
    """It remembers the least depth of each key, and looks no deeper than its best win."""
    flaw, size, _, _, _, order, keys = search
    grid, stops, needed, limit = puzzle
    least, visits = np.full(STATES, NO_LIMIT, np.int16), np.zeros(STATES, np.int8)
    path, turns = np.empty(limit, np.int32), np.zeros(limit, np.int32)
    path[0] = grid[RED] * CELLS + grid[BLUE]
    least[keys[path[0]]] = 0
    depth, calls, strain, best = 0, 0, 0, limit + 1
    while depth >= 0:
        if turns[depth] == 4 or depth + 1 >= best:
            depth -= 1
            continue
        after = tilt(stops, grid[HOLE], path[depth], order[turns[depth]])
        turns[depth] += 1
        if after == WON:
            best = depth + 1
        if after < 0 or depth + 2 >= best or least[keys[after]] <= depth + 1:
            continue
        key, calls = keys[after], calls + 1
        if least[key] != NO_LIMIT and (
            (flaw == Flaw.MEMO_SLACK and least[key] - depth - 1 < size)
            or (flaw == Flaw.MEMO_DEEP and least[key] <= size)
        ):
            continue
        load = visits[key] if flaw == Flaw.CAPS_VISITS else calls if flaw == Flaw.CAPS_CALLS else 0
        if needed[after] == depth + 1:
            strain = max(strain, load)
        if load < size:
            depth += 1
            path[depth], turns[depth], least[key] = after, 0, depth
            visits[key] += 1
    return (best if best <= limit else NO_WIN), strain


@compiled()
def run(search: Search, puzzle: Puzzle) -> tuple[int, int]:
    if search.flaw >= Flaw.MEMO_SLACK:
        return _depth_first(search, puzzle)
    wants_lone = search.by == Measure.LONE_TILTS
    lone_tilts = _lone_tilts(puzzle.stops, puzzle.grid[HOLE]) if wants_lone else np.empty(0, np.int32)
    if search.flaw == Flaw.BEAM:
        return _beam(search, puzzle, lone_tilts)
    if search.flaw == Flaw.BEST_FIRST:
        return _best_first(search, puzzle, lone_tilts)
    return _breadth_first(search, puzzle, lone_tilts)


@compiled()
def failures(search: Search, grids: Ints, stops: Ints, answers: Ints, limit: int, most: int) -> list[int]:
    """The places of the first `most` boards on which the search is wrong."""
    nothing, wrong = np.zeros(STATES, np.int32), []
    for place in range(len(grids)):
        if run(search, Puzzle(grids[place], stops[place], nothing, limit))[0] != answers[place]:
            wrong.append(place)
            if len(wrong) == most:
                break
    return wrong

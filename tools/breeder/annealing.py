"""Simulated annealing of one board towards a goal."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.extremes.jit import compiled
from tools.breeder.grids import (
    CELLS,
    NO_LIMIT,
    NO_WIN,
    SIDE,
    STATES,
    Ints,
    Survey,
    extent,
    needed_depths,
    share_of_walks,
    stops_of,
    survey,
)
from tools.breeder.searches import Flaw, Puzzle, Search, run

Worths = NDArray[np.float64]

UNFIT, EXPOSED = -100.0, 100.0
ANY_BOARD = 0.25  # what a board costs whatever its walks, as a share of the most walks
ANY_PAIR = 0.08  # the worth of a pair of states whose difference other boards have too
# Coordinates differ by -9 to 9, so in base 19 a subtraction keeps all four differences apart.
DIFFERENCES = 19**4
_IN_BASE_19 = np.indices((SIDE,) * 4).reshape(4, STATES).T @ 19 ** np.arange(4)


class Aim(IntEnum):
    STATES = 0
    WIDEST_LEVEL = 1
    DIFFERENCES = 2  # the most `worths` for the board's cost
    STRAIN = 3  # on the `search`


class Goal(NamedTuple):
    """The board is to need all of `limit` tilts. Then a state that is lost changes every problem's answer."""

    aim: int
    limit: int
    search: Search
    worths: Worths
    height: int = SIDE
    width: int = SIDE


@compiled()
def differences(found: Survey) -> Ints:
    """How the coordinates of each state that the plan needs differ from those of each shallower one.

    Whether two states collide under a packed key or a polynomial hash depends on that alone.
    """
    states, needed, count = found.states, needed_depths(found), 0
    codes = np.empty(len(states) * max(0, found.answer), np.int32)
    for state in states:
        if needed[state]:
            for earlier in states[: np.searchsorted(found.depths, needed[state])]:
                codes[count] = abs(_IN_BASE_19[state] - _IN_BASE_19[earlier])
                count += 1
    return codes[:count]


@compiled()
def _worth(found: Survey, worths: Worths) -> float:
    total, counted = 1.0, np.zeros(DIFFERENCES, np.bool_)
    for code in differences(found):
        total += ANY_PAIR if counted[code] else ANY_PAIR + worths[code]
        counted[code] = True
    return total


@compiled()
def fitness(grid: Ints, goal: Goal, least_states: float) -> tuple[float, int]:
    """Also gives the states of the board's search. One with fewer than `least_states` is not weighed."""
    aim, limit, search = goal.aim, goal.limit, goal.search
    stops = stops_of(grid)
    answer, states, widest = extent(grid, stops, limit)
    any_answer = aim == Aim.STRAIN and search.flaw in (Flaw.OVERFLOWS.value, Flaw.BEST_FIRST.value)
    if not any_answer and (answer == NO_WIN or answer < limit < NO_LIMIT):
        return UNFIT + answer, 0
    if aim == Aim.STATES or aim == Aim.WIDEST_LEVEL:
        return math.log(states if aim == Aim.STATES else widest), 0
    if states < least_states:
        return UNFIT, 0
    found = survey(grid, stops, limit)
    if aim == Aim.DIFFERENCES:
        return math.log(_worth(found, goal.worths) / (ANY_BOARD + share_of_walks(found))), states
    printed, strain = run(search, Puzzle(grid, stops, needed_depths(found), limit))
    return (EXPOSED if printed != answer else math.log(1 + strain) + 0.2 * math.log(states)), states


@compiled()
def _mutate(grid: Ints, height: int, width: int, rng: np.random.Generator) -> None:
    """Move a piece, move a wall to the next cell, or add or remove one."""
    row, column = 1 + int(rng.random() * (height - 2)), 1 + int(rng.random() * (width - 2))
    cell, luck = row * SIDE + column, rng.random()
    if cell in grid[CELLS:]:
        return
    if luck < 0.3:
        grid[cell], grid[CELLS + int(luck * 10)] = 0, cell
        return
    beside, inside = (cell + 1, column < width - 2) if luck < 0.45 else (cell + SIDE, row < height - 2)
    if luck < 0.6 and inside and beside not in grid[CELLS:] and grid[cell] != grid[beside]:
        grid[beside] ^= 1
    grid[cell] ^= 1


@compiled()
def anneal(grid: Ints, goal: Goal, steps: int, heat: float, rng: np.random.Generator) -> Ints:
    """The fittest board met. It ends early at one on which the goal's search is wrong."""
    current, states = fitness(grid, goal, 0.0)
    best, record = grid, current
    for step in range(steps):
        if record == EXPOSED:
            break
        trial = grid.copy()
        _mutate(trial, goal.height, goal.width, rng)
        while rng.random() < 0.3:
            _mutate(trial, goal.height, goal.width, rng)
        score, trial_states = fitness(trial, goal, 0.7 * states)
        if score >= current + heat * (1 - 0.7 * step / steps) * math.log(1 - rng.random()):
            grid, current, states = trial, score, trial_states
            if current > record:
                best, record = grid, current
    return best

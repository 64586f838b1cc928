"""Hard boards for any limit and size: the search is wide, and every shortest plan passes the same states.

A narrow visited key, a small queue or a beam loses a state only when there are many, and the loss shows only
if the plan needed that state. Work is counted in states, so a seed gives the same boards on every machine.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from formal.board import Board, placed
from formal.rules import LOST, WON, Rules, State
from solvers.testcases.generate import foothold, levels_of
from solvers.testcases.layouts import inner_cells, mutated, random_board
from solvers.testcases.stored import load

CLIMBS = 4  # that take turns, where there are no boards to start from
PATTERNS, WIDE_BOARDS = 3, 30  # a climb weighs the walls of so many of the first stored hard boards
FIRST_WORK, WORK_A_BOARD = 60_000, 2000  # states searched; a million take about two seconds
WORK_A_TRY = 30  # making a board and its rules takes as long as searching so many states
KEPT_PERCENT = 85  # of the most risks so far, which a changed board must have for the climb to go on from it


class Hardness(NamedTuple):
    """`tilts` is 0 for no win within the limit, and `states` are those searched.

    A risk is a pair of states: one that every shortest plan passes, and another that is reached no later.
    """

    tilts: int
    risks: int
    states: int


def hardness(board: Board, limit: int | None) -> Hardness:
    """
    >>> hardness(Board(["#####", "#R..#", "###O#", "#B###", "#####"]), 10)
    Hardness(tilts=2, risks=1, states=2)
    """
    tilts, start = Rules.of(board).tilts, (board.red, board.blue)
    level, seen = [start], {start, LOST}
    levels: list[dict[State, list[State]]] = []
    while level and WON not in seen and len(levels) != limit:
        levels.append({state: tilts(state) for state in level})
        reached = dict.fromkeys(after for outcomes in levels[-1].values() for after in outcomes)
        level = [state for state in reached if state not in seen]
        seen.update(level)
    states = sum(map(len, levels))
    if WON not in seen:
        return Hardness(0, 0, states)
    on_a_plan, no_later, risks = {WON}, states, 0
    for expanded in reversed(levels):
        on_a_plan = {state for state, outcomes in expanded.items() if not on_a_plan.isdisjoint(outcomes)}
        if len(on_a_plan) == 1:
            risks += no_later - 1
        no_later -= len(expanded)
    return Hardness(len(levels), risks, states)


class Climb:
    """Changes a board a cell or two at a time: towards needing all of `limit` tilts, and then more risks."""

    def __init__(self, board: Board, limit: int | None) -> None:
        self.board = self.best = board
        self.limit, self.record = limit, hardness(board, limit)

    def advance(self, rng: Random, work: int) -> None:
        """Search about `work` states. `board` is where the climb then stands, and `best` its hardest yet."""
        while work > 0:
            trial = Board.from_grid(mutated(rng, self.board.grid, self.board.width), self.board.width)
            found = hardness(trial, self.limit)
            work -= WORK_A_TRY + found.states
            if self.rank(found) > self.rank(self.record):
                self.best, self.record = trial, found
            if self.rank(found) >= self.rank(self.record, KEPT_PERCENT):
                self.board = trial

    def rank(self, found: Hardness, percent: int = 100) -> tuple[int, int]:
        return found.tilts if self.limit else 0, found.risks * percent


def hard_boards(
    rng: Random, limit: int | None, height: int = 10, width: int = 10, starts: Sequence[Board] = ()
) -> Iterator[Board]:
    """Boards of this size without end, which need as many of `limit` tilts as can be found. Some may repeat.

    The climbs set out from `starts`, which are hard boards of that size, or else from boards of their own.
    """
    climbs: dict[int, Climb] = {}
    for turn in count():
        place = turn % (len(starts) or CLIMBS)
        if place not in climbs:
            climbs[place] = Climb(starts[place], limit) if starts else _new_climb(rng, limit, height, width)
        climbs[place].advance(rng, WORK_A_BOARD)
        turned = climbs[place].board.orientations()
        yield rng.choice([board for board in turned if (board.height, board.width) == (height, width)])


def _new_climb(rng: Random, limit: int | None, height: int, width: int) -> Climb:
    """From the best of a few boards: one that is deep, and others with the walls of a wide one."""
    stored = [board for board in load("hard")[:WIDE_BOARDS] if board.height == board.width]
    boards = [_repeated(board, height, width, rng) for board in rng.sample(stored, PATTERNS)]
    boards.append(foothold(height, width, limit or 0, rng))
    climbs = (Climb(_restarted(board, limit, rng), limit) for board in boards)
    climb = max(climbs, key=lambda climb: climb.rank(climb.record))
    climb.advance(rng, FIRST_WORK)
    return climb


def _repeated(pattern: Board, height: int, width: int, rng: Random) -> Board:
    """With the pattern's inner walls, repeated or cut to the size."""
    if (height, width) == (pattern.height, pattern.width):
        return pattern
    cells = list(random_board(rng, height, width, walls=0).grid)
    for cell in inner_cells(height, width):
        row, column = divmod(cell, width)
        symbol = pattern.rows[1 + (row - 1) % (pattern.height - 2)][1 + (column - 1) % (pattern.width - 2)]
        if symbol == "#" and cells[cell] == ".":
            cells[cell] = "#"
    return Board.from_grid("".join(cells), width)


def _restarted(board: Board, limit: int | None, rng: Random) -> Board:
    """From a start that needs as many of `limit` tilts as any does."""
    levels = levels_of(board)
    deepest = levels[-1] if limit is None else levels[: limit + 1][-1]
    return placed(board.layout, board.width, *rng.choice(deepest)) if deepest else board

"""Where each marble could be at each time. This decides which Booleans the model needs, and no more.

The sets are worked out for one marble at a time and err on the large side: a marble may stop short wherever
the other *could* be in its way. No pair of places is ever listed, and no plan is ruled out.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from formal.board import Board, Place
from formal.oracle.physics import Tracks
from formal.problems import MOVES


class Roll(NamedTuple):
    """One marble's part in a tilt."""

    move: str
    origin: Place
    end: Place  # of its track: the hole, or the cell before a wall
    short: Place  # the cell before that
    ahead: frozenset[Place]


@dataclass(frozen=True)
class Reach:
    """For each time from 0 to the horizon, the cells that each marble could be on."""

    red: list[set[Place]]
    blue: list[set[Place]]


class Rolls:
    """The rolls of one layout. `from_cell` gives the four from a cell."""

    def __init__(self, board: Board) -> None:
        self.tracks, self.width, self.hole = Tracks(board), board.width, divmod(board.hole, board.width)
        self.from_cell = cache(self._from_cell)

    def _from_cell(self, origin: Place) -> list[Roll]:
        rolls = []
        for move in MOVES:
            cells = self.tracks[origin[0] * self.width + origin[1], move]
            track = [divmod(cell, self.width) for cell in cells]
            rolls.append(Roll(move, origin, track[-1], track[-2:][0], frozenset(track[1:])))
        return rolls

    def landings(self, origin: Place, others: set[Place]) -> set[Place]:
        """Where one tilt could leave a marble, the hole included, if the other is on one of `others`."""
        found = set()
        for roll in self.from_cell(origin):
            found.add(roll.end)
            if roll.end != self.hole and not roll.ahead.isdisjoint(others):
                found.add(roll.short)
        return found


def in_any_game(board: Board, rolls: Rolls, horizon: int) -> Reach:
    def after(mine: set[Place], others: set[Place]) -> set[Place]:
        return {cell for origin in mine for cell in rolls.landings(origin, others)} - {rolls.hole}

    red, blue = [{divmod(board.red, board.width)}], [{divmod(board.blue, board.width)}]
    for time in range(horizon):
        red.append(after(red[time], blue[time]))
        blue.append(after(blue[time], red[time]))
    return Reach(red, blue)


def in_a_win(board: Board, rolls: Rolls, horizon: int) -> Reach:
    """Red is only where it could still fall by the horizon, and blue only while red is somewhere."""
    reach = in_any_game(board, rolls, horizon)
    red: list[set[Place]] = [set() for _ in reach.red]
    for time in reversed(range(horizon)):
        hopeful, blue = red[time + 1] | {rolls.hole}, reach.blue[time]
        red[time] = {cell for cell in reach.red[time] if not hopeful.isdisjoint(rolls.landings(cell, blue))}
    return Reach(red, [blue if reds else set() for reds, blue in zip(red, reach.blue, strict=True)])

"""Where each marble could be at each time. This decides which Booleans the model needs, and no more.

The sets are worked out for one marble at a time and err on the large side: a marble may stop short wherever
the other *could* be in its way. No pair of places is ever listed, and no plan is ruled out.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple

from formal.board import Board, Place
from formal.oracle.physics import Tracks
from formal.problems import MOVES

Follows = Mapping[str, str]  # for each tilt, those that may come next
Spots = dict[str, set[Place]]  # for each tilt, the cells that a marble could be on when it is made

ANY_TILT: Follows = dict.fromkeys(MOVES, MOVES)
OTHER_AXIS: Follows = {"L": "UD", "R": "UD", "U": "LR", "D": "LR"}


class Roll(NamedTuple):
    """One marble's part in a tilt."""

    move: str
    origin: Place
    end: Place  # of its track: the hole, or the cell before a wall
    short: Place  # the cell before that
    ahead: frozenset[Place]


@dataclass(frozen=True)
class Reach:
    """Each marble's spots, for each time from 0 to the horizon."""

    red: list[Spots]
    blue: list[Spots]


class Rolls:
    """The rolls of one layout. `from_cell` gives one for each tilt that leaves a marble there some room."""

    def __init__(self, board: Board) -> None:
        self.tracks, self.width, self.hole = Tracks(board), board.width, divmod(board.hole, board.width)
        self.from_cell = cache(self._from_cell)

    def _from_cell(self, origin: Place) -> dict[str, Roll]:
        rolls = {}
        for move in MOVES:
            cells = self.tracks[origin[0] * self.width + origin[1], move]
            if len(cells) > 1:
                track = [divmod(cell, self.width) for cell in cells]
                rolls[move] = Roll(move, origin, track[-1], track[-2], frozenset(track[1:]))
        return rolls

    def landings(self, origin: Place, move: str, others: Spots) -> tuple[Place, ...]:
        """Where the tilt could leave a marble, the hole included."""
        if not (roll := self.from_cell(origin).get(move)):
            return (origin,)
        if roll.end == self.hole or roll.ahead.isdisjoint(others[move]):
            return (roll.end,)
        return roll.end, roll.short


@lru_cache(maxsize=1)
def rolls_of(board: Board) -> Rolls:
    """One board is often put to several models in a row."""
    return Rolls(board)


def in_any_game(board: Board, rolls: Rolls, horizon: int, follows: Follows) -> Reach:
    red, blue = zip(*islice(_spread(board, rolls, follows), horizon + 1), strict=True)
    return Reach(list(red), list(blue))


def in_a_win(board: Board, rolls: Rolls, horizon: int, follows: Follows) -> Reach:
    """Red is only where it could still fall by the horizon, and blue only while red is somewhere."""
    reach, hopeful = in_any_game(board, rolls, horizon, follows), set[Place]()
    for time in reversed(range(horizon + 1)):
        red, blue = reach.red[time], reach.blue[time]
        goals = hopeful | {rolls.hole} if time < horizon else set()
        hopeful = {
            cell
            for move in MOVES
            for cell in red[move]
            if not goals.isdisjoint(rolls.landings(cell, move, blue))
        }
        reach.red[time] = {move: red[move] & hopeful for move in MOVES}
        reach.blue[time] = blue if hopeful else {move: set() for move in MOVES}
    return reach


def soonest_fall(board: Board, horizon: int, follows: Follows) -> int:
    """The first time at which red could fall, or else one past the horizon."""
    rolls = rolls_of(board)
    for time, (red, blue) in enumerate(islice(_spread(board, rolls, follows), max(horizon, 0)), 1):
        if any(rolls.hole in rolls.landings(cell, move, blue) for move in MOVES for cell in red[move]):
            return time
    return horizon + 1


def _spread(board: Board, rolls: Rolls, follows: Follows) -> Iterator[tuple[Spots, Spots]]:
    """Red's spots and blue's, at each time from 0 on."""

    def after(mine: Spots, others: Spots) -> Spots:
        spots: Spots = {move: set() for move in MOVES}
        for move in MOVES:
            cells = {cell for origin in mine[move] for cell in rolls.landings(origin, move, others)}
            cells.discard(rolls.hole)
            for following in follows[move]:
                spots[following] |= cells
        return spots

    red, blue = ({move: {divmod(cell, board.width)} for move in MOVES} for cell in (board.red, board.blue))
    while True:
        yield red, blue
        red, blue = after(red, blue), after(blue, red)

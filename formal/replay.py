"""A plan, played tilt by tilt."""

from dataclasses import dataclass
from typing import Literal

from formal.board import Board, Place
from formal.problems import LIMIT
from formal.rules import LOST, WON, Rules, State, play

Marble = Literal["red", "blue"]
Event = Literal["start", "moved", "blocked", "nothing-moved", "red-fell", "blue-fell", "both-fell"]

MARBLES: tuple[Marble, Marble] = ("red", "blue")


@dataclass(frozen=True)
class Frame:
    """The marbles after a tilt, or at the start. A place is (row, column), or None once fallen."""

    move: str | None
    red: Place | None
    blue: Place | None
    moved: tuple[Marble, ...] = ()
    blocked: Marble | None = None  # the one that the other marble stopped
    past_limit: bool = False

    @property
    def event(self) -> Event:
        if self.move is None:
            return "start"
        if self.blue is None:
            return "both-fell" if self.red is None else "blue-fell"
        if self.red is None:
            return "red-fell"
        if not self.moved:
            return "nothing-moved"
        return "blocked" if self.blocked else "moved"


@dataclass(frozen=True)
class Replay:
    """`frames` begins with the start. `unplayed` holds the tilts that came after the game was over."""

    frames: tuple[Frame, ...]
    outcome: Literal["won", "lost", "playing"]
    unplayed: str

    @property
    def wins(self) -> bool:
        """Whether the plan wins, and on its last tilt, whatever the move limit."""
        return self.outcome == "won" and not self.unplayed

    @property
    def wins_within_limit(self) -> bool:
        return self.wins and not self.frames[-1].past_limit


def replay(board: Board, plan: str, limit: int | None = LIMIT) -> Replay:
    """The game goes on past the move limit, to which every tilt counts, even one that moves nothing."""
    rules, states = Rules.of(board), play(board, plan)
    frames = [Frame(None, _place(rules, board.red), _place(rules, board.blue))]
    for number, (move, before, after) in enumerate(zip(plan, states, states[1:], strict=False), 1):
        frames.append(_frame(rules, move, before, after, past_limit=limit is not None and number > limit))
    outcome: Literal["won", "lost", "playing"] = "playing"
    if states[-1] in (WON, LOST):
        outcome = "won" if states[-1] == WON else "lost"
    return Replay(tuple(frames), outcome, plan[len(states) - 1 :])


def _frame(rules: Rules, move: str, before: State, after: State, *, past_limit: bool) -> Frame:
    alone = rules.stop(before[0], move), rules.stop(before[1], move)
    if after in (WON, LOST):
        after = alone  # a marble that falls is in nobody's way
    moved, blocked = _differing(before, after), _differing(alone, after)
    red, blue = (_place(rules, cell) for cell in after)
    return Frame(move, red, blue, moved, blocked[0] if blocked else None, past_limit)


def _differing(first: State, second: State) -> tuple[Marble, ...]:
    return tuple(marble for marble, one, other in zip(MARBLES, first, second, strict=True) if one != other)


def _place(rules: Rules, cell: int) -> Place | None:
    return None if cell == rules.hole else divmod(cell, rules.width)

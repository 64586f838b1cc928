"""A plan, played tilt by tilt."""

from dataclasses import dataclass
from typing import Literal

from formal.board import Board, Place
from formal.rules import LOST, WON, Rules, play


@dataclass(frozen=True)
class Frame:
    """The marbles after a tilt, or at the start. A place is (row, column), or None once fallen."""

    move: str | None
    red: Place | None
    blue: Place | None


@dataclass(frozen=True)
class Replay:
    """`frames` begins with the start. `unplayed` holds the tilts that came after the game was over."""

    frames: tuple[Frame, ...]
    outcome: Literal["won", "lost", "playing"]
    unplayed: str

    @property
    def wins(self) -> bool:
        """Whether the plan wins, and on its last tilt."""
        return self.outcome == "won" and not self.unplayed


def replay(board: Board, plan: str) -> Replay:
    def place(cell: int) -> Place | None:
        return None if cell == board.hole else divmod(cell, board.width)

    rules, states = Rules.of(board), play(board, plan)
    frames = [Frame(None, place(board.red), place(board.blue))]
    for move, before, after in zip(plan, states, states[1:], strict=False):
        # A marble that falls is in nobody's way, so in the last tilt each rolls as if alone.
        red, blue = (rules.stop(cell, move) for cell in before) if after in (WON, LOST) else after
        frames.append(Frame(move, place(red), place(blue)))
    outcome: Literal["won", "lost", "playing"] = "playing"
    if states[-1] in (WON, LOST):
        outcome = "won" if states[-1] == WON else "lost"
    return Replay(tuple(frames), outcome, plan[len(states) - 1 :])

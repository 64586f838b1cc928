"""The first state on which a program and the state graph disagree."""

from dataclasses import dataclass
from typing import Literal

from formal.board import Board, Place
from formal.messages import Message
from formal.rules import State


@dataclass(frozen=True)
class Visit:
    """A state that the program reached, and the one from which it came. A fallen marble is on the hole."""

    state: State
    parent: State | None


@dataclass(frozen=True)
class Divergence:
    """The two agree after the tilts `path` on `board`, and part at the tilt `move`.

    `red` and `blue` are None for a marble in the hole. In an invented state they are where the program put
    the marbles, and in a dropped one where they truly are. `line` made the state or threw it away, and
    `cause` says how, with the values there. `other_lines` have weaker evidence. `search` holds the states
    that the program reached on this board, in its own order. `fault` is a catalogued fault, if the states
    tell it from all others. `rival` is the earlier state for which a dropped one was taken.
    """

    kind: Literal["invented", "dropped"]
    board: Board
    path: str
    move: str
    red: Place | None
    blue: Place | None
    line: int | None = None
    cause: Message | None = None
    other_lines: tuple[int, ...] = ()
    search: tuple[Visit, ...] = ()
    fault: str | None = None
    rival: State | None = None

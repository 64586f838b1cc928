"""Where the marbles are in a statement's pictures. A marble that has fallen is on the hole's cell."""

from typing import NamedTuple

from formal.board import Board, placed
from formal.problems import MOVES
from formal.replay import Frame, replay
from formal.rules import State
from tiltproof.locale import _


class Picture(NamedTuple):
    caption: str
    cells: State
    lines: list[str]  # as text: the caption, and then the rows


def tilt_names() -> dict[str, str]:
    return {"L": _("Tilt left"), "R": _("Tilt right"), "U": _("Tilt up"), "D": _("Tilt down")}


def pictures(board: Board, plan: str) -> list[Picture]:
    """The start, and the board after each tilt."""
    shown = []
    for frame in replay(board, plan).frames:
        cells, grid = _cells(board, frame), list(board.layout)
        grid[cells[0]], grid[cells[1]], grid[board.hole] = "R", "B", "O"
        rows = ["".join(grid[start : start + board.width]) for start in range(0, board.cells, board.width)]
        caption = tilt_names()[frame.move] if frame.move else _("At the start")
        shown.append(Picture(caption, cells, [caption, *rows]))
    return shown


def outcomes(board: Board) -> dict[str, dict[str, State]]:
    """For each state that a player can reach, as "red,blue", the state after each tilt.

    >>> outcomes(Board(["#####", "#ORB#", "#####"]))
    {'7,8': {'L': (6, 6), 'R': (7, 8), 'U': (7, 8), 'D': (7, 8)}}
    """
    table, waiting = {}, [(board.red, board.blue)]
    for red, blue in waiting:
        if board.hole not in (red, blue) and (key := f"{red},{blue}") not in table:
            here = placed(board.layout, board.width, red, blue)
            table[key] = {move: _cells(board, replay(here, move).frames[-1]) for move in MOVES}
            waiting += table[key].values()
    return table


def _cells(board: Board, frame: Frame) -> State:
    red, blue = (
        place[0] * board.width + place[1] if place else board.hole for place in (frame.red, frame.blue)
    )
    return red, blue

"""The oracle's own view of a tilt: a marble goes as far as the room ahead of it.

There is one cell less room if the other marble is ahead, unless the hole takes them both.
"""

from typing import Literal

from formal.board import Board
from formal.problems import MOVES

Placement = tuple[int, int]
Outcome = Placement | Literal["won", "lost"]


class Tracks(dict[tuple[int, str], tuple[int, ...]]):
    """For a cell and a move: that cell and those ahead, up to the wall or including the hole."""

    def __init__(self, board: Board) -> None:
        self.grid, self.hole = board.grid, board.hole
        self.strides = dict(zip(MOVES, (-1, 1, -board.width, board.width), strict=True))

    def __missing__(self, key: tuple[int, str]) -> tuple[int, ...]:
        cell, move = key
        stride, last = self.strides[move], cell
        while last != self.hole and self.grid[last + stride] != "#":
            last += stride
        self[key] = track = tuple(range(cell, last + stride, stride))
        return track


def step(tracks: Tracks, placement: Placement, move: str) -> Outcome:
    red, blue = placement
    red_track, blue_track = tracks[red, move], tracks[blue, move]
    if tracks.hole in blue_track:
        return "lost"
    if tracks.hole in red_track:
        return "won"
    return red_track[-2 if blue in red_track else -1], blue_track[-2 if red in blue_track else -1]


def steps(tracks: Tracks, now: Outcome) -> dict[str, Outcome]:
    """The outcome of each tilt that moves a marble."""
    if isinstance(now, str):
        return {}
    return {move: after for move in MOVES if (after := step(tracks, now, move)) != now}


def follow(tracks: Tracks, now: Outcome, move: str) -> Outcome | None:
    """Where `EX[move]` looks: nowhere if the tilt moves nothing, unless no tilt does and the state lasts."""
    possible = steps(tracks, now)
    return possible.get(move) if possible else now


def replay(board: Board, plan: str) -> bool:
    """Whether the plan wins, and on its last tilt."""
    tracks = Tracks(board)
    now: Outcome = (board.red, board.blue)
    for move in plan:
        if isinstance(now, str) or move not in MOVES:
            return False
        now = step(tracks, now, move)
    return now == "won"

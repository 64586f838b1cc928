"""The boards that ship with the package. Files hold rows alone: every answer is computed when it is used."""

from functools import cache
from pathlib import Path

from formal.board import Board
from solvers.builtin.bfs import shortest_plan

FOLDER = Path(__file__).with_name("boards")


@cache
def load(name: str) -> list[Board]:
    return [Board(line.split("/")) for line in (FOLDER / f"{name}.txt").read_text().split()]


@cache
def records() -> list[tuple[Board, int]]:
    """The deepest board known for each size, from `census` and `hardest`, with its tilts."""
    return [(board, len(shortest_plan(board) or "")) for board in load("records")]

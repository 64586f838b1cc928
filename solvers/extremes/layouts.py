"""Between boards and the kernel's arrays."""

import numpy as np

from formal.board import Board, placed
from solvers.extremes.kernel import WALL, Ints

SYMBOLS = ".#O"  # indexed by FLOOR, WALL and HOLE


def walled(height: int, width: int) -> tuple[Ints, Ints]:
    """A grid that is all walls, and the numbers of its inner cells."""
    inner = np.arange(height * width, dtype=np.int32).reshape(height, width)[1:-1, 1:-1]
    return np.full(height * width, WALL, np.int32), inner.flatten()


def to_grid(board: Board) -> Ints:
    return np.array([SYMBOLS.index(symbol) for symbol in board.layout], np.int32)


def to_board(grid: Ints, width: int, red: int, blue: int) -> Board:
    return placed("".join(SYMBOLS[kind] for kind in grid), width, red, blue)

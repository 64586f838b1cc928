"""Boards that expose a visited array with one dimension too short, as in a solution written for 10x10.

In C, `seen[a][b + length]` is `seen[a + 1][b]` if the last dimension has that `length`. The only plan of each
board here passes two states that such an array confuses. Large boards drawn at random seldom do.
"""

from collections.abc import Iterator

from formal.board import Board
from solvers.testcases.variants.reshape import widened

LENGTHS = (10, 11, 12, 13, 15, 16, 20, 32)

# Each with the column that is repeated until a marble can roll just `length` cells.
PATTERNS = [
    (Board(["######", "#...R#", "#.O#B#", "######"]), 3),  # red's column runs into its row
    (Board(["#######", "#R#...#", "#..BO.#", "#######"]), 2),  # blue's column runs into its row
    (Board(["#######", "#..BO.#", "#R#...#", "#######"]), 2),  # blue's column runs into red's row
    (Board(["######", "##.#O#", "#R..B#", "######"]), 3),  # red's column runs into blue's row
]


def narrow_key_boards() -> Iterator[Board]:
    """Each is also transposed, which makes the same mistake with rows for columns."""
    for length in LENGTHS:
        for pattern, column in PATTERNS:
            board = widened(pattern, column, length + 3)
            yield from (board, board.transposed())

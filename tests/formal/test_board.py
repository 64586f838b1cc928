"""Copies of a board with one change."""

import pytest

from formal.board import Board
from formal.errors import InputError

BOARD = Board(["#####", "#R.B#", "##O.#", "#####"])


def test_edits_make_copies_and_can_be_undone():
    walled, moved = BOARD.with_cell(1, 2, "#"), BOARD.with_piece("O", 2, 3)
    assert (walled.rows[1], moved.rows[2], BOARD.rows[1:3]) == ("#R#B#", "##.O#", ("#R.B#", "##O.#"))
    assert walled.with_cell(1, 2, ".") == moved.with_piece("O", 2, 2) == BOARD.with_piece("R", 1, 1) == BOARD


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [
        ("with_cell", (1, 2, "R"), "with_piece moves"),
        ("with_cell", (1, 2, ""), "not ''"),
        ("with_cell", (1, 1, "#"), "cell (1, 1) holds R"),
        ("with_cell", (0, 2, "."), "cell (0, 2) is on the border"),
        ("with_cell", (-2, 3, "#"), "from (0, 0) to (3, 4)"),
        ("with_piece", ("R", 1, 7), "cell (1, 7) is outside"),
        ("with_piece", ("R", 2, 1), "it holds #"),
        ("with_piece", ("B", 2, 2), "it holds O"),
        ("with_piece", ("red", 1, 2), "not 'red'"),
    ],
)
def test_a_bad_edit_names_its_cause(method, arguments, cause):
    with pytest.raises(InputError) as refused:
        getattr(BOARD, method)(*arguments)
    assert cause in str(refused.value)

"""Ways to bring a board to another size or depth. Its answer is always computed afresh."""

from random import Random

from formal.board import Board, placed
from formal.rules import play
from solvers.builtin.bfs import shortest_plan

Size = tuple[int, int]


def orientations_within(board: Board, size: Size) -> list[Board]:
    return [turned for turned in board.orientations() if turned.height <= size[0] and turned.width <= size[1]]


def empty_board(size: Size) -> Board:
    """The marbles start in one corner, and the hole is in the opposite one."""
    height, width = size
    inside = "BR" + "." * ((height - 2) * (width - 2) - 3) + "O"
    rows = [f"#{inside[start : start + width - 2]}#" for start in range(0, len(inside), width - 2)]
    return Board(["#" * width, *rows, "#" * width])


def in_far_corner(board: Board, size: Size) -> Board:
    """The same game in the last rows and columns, with walls above it and to its left.

    >>> in_far_corner(Board(["#####", "#ORB#", "#####"]), (4, 6)).rows
    ('######', '######', '##ORB#', '######')
    """
    height, width = size
    return Board(row.rjust(width, "#") for row in [""] * (height - board.height) + list(board.rows))


def widened(board: Board, column: int, width: int) -> Board:
    """With one column's walls and floor repeated.

    >>> widened(Board(["#####", "#ORB#", "#####"]), 2, 7).rows
    ('#######', '#O..RB#', '#######')
    """
    extra = width - board.width
    return Board(
        row[:column] + ("#" if row[column] == "#" else ".") * extra + row[column:] for row in board.rows
    )


def stretched(board: Board, size: Size, rng: Random) -> Board:
    """A game much like this one, in which the marbles roll far."""
    wide = widened(board, rng.randrange(1, board.width - 1), size[1])
    return widened(wide.transposed(), rng.randrange(1, board.height - 1), size[0]).transposed()


def fewest_tilts(board: Board) -> int:
    """0 if it cannot be won."""
    return len(shortest_plan(board) or "")


def played_down_to(board: Board, tilts: int) -> Board:
    """The position on a shortest plan from which so many `tilts` are left, or the board if it needs no more.

    >>> played_down_to(Board(["#####", "#R..#", "###O#", "#B###", "#####"]), 1).rows[1]
    '#..R#'
    """
    plan = shortest_plan(board) or ""
    return placed(board.layout, board.width, *play(board, plan[:-tilts])[-1])

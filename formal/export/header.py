"""The comment that opens a model's file."""

from formal.board import Board


def header(board: Board, usage: str, mark: str) -> str:
    """The board and how to use the file, each line behind the format's mark for a comment."""
    title = "The tilt-marble puzzle on this board. Rows and columns count from 0."
    lines = [title, "", *(f"    {row}" for row in board.rows), "", *usage.splitlines()]
    return "\n".join(f"{mark} {line}".rstrip() for line in lines)

"""Files for other tools: the state graph in their formats, and a board's rules as their models."""

from formal.board import Board


def header(board: Board, usage: str, mark: str) -> str:
    """The comment that opens a model's file: the board and the usage, each line behind the format's mark."""
    title = "The tilt-marble puzzle on this board. Rows and columns count from 0."
    lines = [title, "", *(f"    {row}" for row in board.rows), "", *usage.splitlines()]
    return "\n".join(f"{mark} {line}".rstrip() for line in lines)

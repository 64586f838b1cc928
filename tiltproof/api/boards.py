"""Reading boards."""

import os
from collections.abc import Iterable, Iterator

from formal.board import Board
from formal.errors import InputError


def read_boards(*paths: str | os.PathLike[str]) -> Iterator[Board]:
    """The boards in files or folders. A broken one raises `InputError` before any is given."""
    from pathlib import Path

    from formal.reader import from_paths

    return (case.board for case in from_paths(map(Path, paths)))


def parse_boards(text: str | bytes) -> Iterator[Board]:
    """The boards in a text, in any form that a file may have.

    >>> [board.rows for board in parse_boards("try this one: #####/#ORB#/#####")]
    [('#####', '#ORB#', '#####')]
    """
    from formal.reader import from_bytes

    return (
        case.board for case in from_bytes(text.encode(errors="replace") if isinstance(text, str) else text)
    )


def as_board(board: Board | str | Iterable[str]) -> Board:
    if isinstance(board, Board):
        return board
    if not isinstance(board, Iterable):
        raise InputError(f"{board!r} is not a Board, rows or text; read_boards reads a file")
    if not isinstance(board, str):
        return Board(board)
    first, *others = parse_boards(board)
    if others:
        raise InputError(f"the text holds {len(others) + 1} boards, where one is wanted")
    return first

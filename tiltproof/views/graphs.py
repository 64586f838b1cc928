"""Writes a graph in the format that a file's extension names."""

from pathlib import Path

from formal.board import Board
from formal.errors import InputError
from formal.export import WRITERS
from formal.files import replacing, write_text
from formal.graph import Graph, gc_paused
from formal.messages import Message

PICTURES = (".svg", ".png", ".pdf")
FORMATS = (*WRITERS, *PICTURES, ".html")


def check_format(path: Path) -> None:
    if path.suffix.lower() == ".pml":
        raise InputError(
            Message(
                "{path}: a .pml file holds the rules and no graph, so use tiltproof model to write it",
                path=path,
            )
        )
    if path.suffix.lower() not in FORMATS:
        raise InputError(
            Message(
                "{path}: the extension picks the format, and must be one of {formats}",
                path=path,
                formats=" ".join(FORMATS),
            )
        )


def write(board: Board, graph: Graph, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in PICTURES:
        from tiltproof.views.picture import draw

        draw(board, graph, path)
    elif suffix == ".html":
        from tiltproof.views.explorer import Explorer

        write_text(path, Explorer(board, graph).page())
    else:
        with gc_paused(), replacing(path) as stream:
            WRITERS[suffix](graph, stream)

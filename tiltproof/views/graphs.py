"""Writes a graph in the format that a file's extension names, or many graphs as one table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from formal.board import Board
from formal.errors import InputError
from formal.export.graph_formats import EDGE_COLUMNS, WRITERS, edge_rows
from formal.files import replacing, write_text
from formal.graph import Graph, gc_paused
from formal.messages import Message

PICTURES = (".svg", ".png", ".pdf")
FORMATS = (*WRITERS, *PICTURES, ".html")


def check_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError(
            Message(
                "{path}: the extension picks the format, and must be one of {formats}. "
                "To write the rules for another solver, use tiltproof model.",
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


@contextmanager
def edge_table(path: Path) -> Iterator[Callable[[int, Graph], None]]:
    """Gives `add(board's number, graph)`. The file takes its place once the block has ended well."""

    def add(number: int, graph: Graph) -> None:
        stream.writelines(f"{number},{row}\n".encode() for row in edge_rows(graph))

    with replacing(path) as stream:
        stream.write(f"board,{EDGE_COLUMNS}\n".encode())
        yield add

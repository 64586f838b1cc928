"""A graph's summary, and the choice of a writer by a file's extension."""

from pathlib import Path

from formal.analysis import Summary
from formal.board import Board
from formal.errors import InputError
from formal.export import WRITERS
from formal.export.promela import promela
from formal.files import replacing, write_text
from formal.graph import Graph, coordinates, gc_paused
from tiltproof.views.terminal import bars, say
from tiltproof.views.text import count

PICTURES = (".svg", ".png", ".pdf")
FORMATS = (*WRITERS, *PICTURES, ".html", ".pml")
MOST_BARS = 30  # more would scroll the summary out of sight


def check_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"{path}: the extension picks the format, and must be one of {' '.join(FORMATS)}")


def write(board: Board, graph: Graph, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in PICTURES:
        from tiltproof.views.picture import draw

        draw(board, graph, path)
    elif suffix == ".html":
        from tiltproof.views.explorer import page

        write_text(path, page(board, graph))
    elif suffix == ".pml":
        write_text(path, promela(board))
    else:
        with gc_paused(), replacing(path) as stream:
            WRITERS[suffix](graph, stream)


def show(summary: Summary, title: str) -> None:
    farthest = "red at ({}, {}), blue at ({}, {})".format(*coordinates(summary.farthest))
    largest = count(summary.largest_component, "state")
    facts = {
        "states": f"{summary.states:,}",
        "edges": f"{summary.edges:,}",
        "fewest tilts": f"{summary.moves} ({summary.plan})"
        if summary.plan
        else "none: it can never be solved",
        "shortest plans": f"{summary.shortest_plans:,}",
        "dead ends": f"{count(summary.dead_ends, 'state')} from which no win is left",
        "components": f"{summary.components:,} strongly connected; the largest holds {largest}",
        "farthest state": f"{count(len(summary.by_depth) - 1, 'tilt')} away: {farthest}",
    }
    if title:
        say((title, "bold underline"))
    for name, value in facts.items():
        say((f"{name:<16}", "bold"), value)
    if len(summary.by_depth) > MOST_BARS:
        say(("states by depth ", "bold"), " ".join(map(str, summary.by_depth)), "\n")
    else:
        bars("depth", "states", {str(depth): states for depth, states in enumerate(summary.by_depth)})

"""The explorer: one page, with everything inside it. It follows the graph's edges and knows no rules."""

import json
from collections.abc import Set
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from formal.board import Board
from formal.graph import ENDS, Graph, shortest_path
from formal.rules import Rules
from tiltproof.views.layers import RAMP, arrange, refuse_large

MOST_STATES = 20_000
FOLDER = Path(__file__).parent
SCRIPTS = ("board.js", "map.js", "game.js")


@dataclass(frozen=True)
class Listing:
    """A program's source. `marked` holds lines from 1, likeliest first; `patch` is a unified diff."""

    name: str
    text: str
    marked: tuple[int, ...] = ()
    caption: str = ""
    patch: str | None = None


def page(
    board: Board,
    graph: Graph,
    note: str = "",
    *,
    lit: Set[str] | None = None,
    trace: str | None = None,
    limit: int | None = None,
    source: Listing | None = None,
) -> str:
    """The page for a labelled graph. `note` and `source` are shown as plain text.

    `lit` names nodes to light. `trace` holds tilts from the start, to mark in place of a shortest plan.
    `limit` is the most tilts that a win may take.
    """
    refuse_large(graph, MOST_STATES, "the explorer")
    drawing, number = arrange(graph), {node: index for index, node in enumerate(graph)}
    rules, states = Rules.of(board), []
    for node, facts in graph.nodes(data=True):
        state = {"kind": facts["kind"], "depth": facts.get("depth"), "toWin": facts.get("to_win")}
        state |= {"at": drawing.places[node], "to": {e["move"]: number[n] for n, e in graph[node].items()}}
        if node not in ENDS.values():
            cells = [
                facts[f"{marble}_row"] * board.width + facts[f"{marble}_col"] for marble in ("red", "blue")
            ]
            # `won` and `lost` hold no placement, so a tilt that ends the game says where the marbles go.
            last = [graph[node][end]["move"] for end in ENDS.values() if end in graph[node]]
            state |= {
                "cells": cells,
                "ends": {move: [rules.stop(cell, move) for cell in cells] for move in last},
            }
        states.append(state)
    data = {
        "rows": board.rows,
        "note": note,
        "lit": None if lit is None else [index for node, index in number.items() if node in lit],
        "trace": trace,
        "limit": limit,
        "source": source and asdict(source),
        "states": states,
        "path": [number[node] for node in shortest_path(graph) or []],
        "headings": drawing.headings,
        "size": (drawing.width, drawing.height),
        "ramp": RAMP,
    }
    return Template(_read("page.html")).substitute(
        style=_read("page.css"),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script="\n".join(map(_read, SCRIPTS)),
    )


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")

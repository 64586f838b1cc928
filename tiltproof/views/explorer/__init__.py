"""The explorer: one page, with everything inside it. It follows the graph's edges and knows no rules."""

import json
from collections.abc import Set
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template
from typing import Any

from formal.board import Board
from formal.graph import ENDS, Graph, shortest_path
from formal.problems import MOVES
from formal.rules import Rules
from tiltproof.views.layers import RAMP, arrange, refuse_large

MOST_STATES = 20_000
FOLDER = Path(__file__).parent
SCRIPTS = ("words.js", "board.js", "painter.js", "map.js", "listing.js", "game.js")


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
    drawing, number, rules = (
        arrange(graph),
        {node: index for index, node in enumerate(graph)},
        Rules.of(board),
    )
    states = [
        {
            "at": drawing.places[node],
            "to": {edge["move"]: number[there] for there, edge in graph[node].items()},
        }
        | _facts(graph, node, rules)
        for node in graph
    ]
    path = (shortest_path(graph) or []) if trace is None else _follow(graph, trace)
    data = {
        "rows": board.rows,
        "note": note,
        "lit": None if lit is None else [index for node, index in number.items() if node in lit],
        "limit": limit,
        "source": source and asdict(source),
        "states": states,
        "path": [number[node] for node in path],
        "traced": trace is not None,
        "columns": [asdict(column) for column in drawing.columns],
        "gap": drawing.gap,
        "size": (drawing.width, drawing.height),
        "ramp": RAMP,
    }
    return Template(_read("page.html")).substitute(
        style=_read("page.css"),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        script="\n".join(map(_read, SCRIPTS)),
    )


def _facts(graph: Graph, node: str, rules: Rules) -> dict[str, Any]:
    labels = graph.nodes[node]
    facts = {"kind": labels["kind"], "depth": labels.get("depth"), "toWin": labels.get("to_win")}
    if node in ENDS.values():
        return facts
    red = labels["red_row"] * rules.width + labels["red_col"]
    blue = labels["blue_row"] * rules.width + labels["blue_col"]
    moves = {there: edge["move"] for there, edge in graph[node].items()}
    legal = [
        move for move, after in zip(MOVES, rules.tilts((red, blue)), strict=True) if after != (red, blue)
    ]
    last = [moves[end] for end in ENDS.values() if end in moves]
    return facts | {
        "cells": (red, blue),
        # `won` and `lost` hold no placement, so a tilt that ends the game says where the marbles go.
        "ends": {move: (rules.stop(red, move), rules.stop(blue, move)) for move in last},
        "omitted": "".join(move for move in legal if move not in moves.values()),
    }


def _follow(graph: Graph, tilts: str) -> list[str]:
    """The nodes that some tilts pass through from the start. A tilt with no edge is passed over."""
    path = [graph.graph["start"]]
    for move in tilts:
        path += [there for there, edge in graph[path[-1]].items() if edge["move"] == move]
    return path


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")

"""The explorer: a board to play on, beside its state graph. It follows the edges, and knows no rules."""

from collections.abc import Set
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any

from formal.board import Board
from formal.graph import ENDS, Graph, shortest_path
from formal.problems import LIMIT, MOVES
from formal.query.traces import Trace
from formal.rules import Rules
from tiltproof.views import pages
from tiltproof.views.explorer import words
from tiltproof.views.layers import RAMP, arrange, refuse_large

MOST_STATES = 20_000
FEW_EDGES = 150  # with more, the long edges to `lost` would hide the rest


@dataclass(frozen=True)
class Explorer:
    """What widget.html shows of a labelled graph.

    `lit` names the nodes in which a formula holds. A `trace` is marked in place of a shortest plan. `limit`
    is the most tilts that a win may take. A longer win than `remark_past` counts, with a remark.
    """

    board: Board
    graph: Graph
    lit: Set[str] | None = None
    trace: Trace | None = None
    limit: int | None = None
    remark_past: int | None = None

    def page(self, note: str = "") -> str:
        """The explorer alone, under a note in plain text. Without a limit, it remarks on the judge's."""
        refuse_large(self.graph, MOST_STATES)
        explorer = replace(self, remark_past=LIMIT) if self.limit is None else self
        return pages.render("explorer/page.html", explorer=explorer, note=note)

    @property
    def summary(self) -> str:
        omitted = any(state.get("omitted") for state in self.data["states"])
        fewest = self.graph.nodes[self.graph.graph["start"]].get("to_win")
        contents = words.contents(self.board, self.graph, self._hidden_edges, shortest_only=omitted)
        return " · ".join([*contents, *words.outcome(fewest, self.limit, self.remark_past)])

    @property
    def lit_count(self) -> str:
        return words.lit_count(self.graph, self.lit or set())

    @cached_property
    def data(self) -> dict[str, Any]:
        """For the scripts, which know a state by its place in `states`."""
        graph, drawing, rules = self.graph, arrange(self.graph), Rules.of(self.board)
        number = {node: index for index, node in enumerate(graph)}
        states = [
            {
                "at": drawing.places[node],
                "to": {edge["move"]: number[there] for there, edge in graph[node].items()},
            }
            | _facts(graph, node, rules)
            for node in graph
        ]
        path = _follow(graph, self.trace.tilts) if self.trace else shortest_path(graph) or []
        return {
            "width": self.board.width,
            "hole": self.board.hole,
            "lit": None if self.lit is None else sorted(number[node] for node in self.lit),
            "limit": self.limit,
            "remarkPast": self.remark_past,
            "states": states,
            "path": [number[node] for node in path],
            "traced": self.trace is not None,
            "loop": self.trace and self.trace.loop,
            "hidesLosses": self._hidden_edges > 0,
            "columns": [asdict(column) for column in drawing.columns],
            "gap": drawing.gap,
            "size": (drawing.width, drawing.height),
            "ramp": RAMP,
            "words": words.for_scripts(),
        }

    @cached_property
    def _hidden_edges(self) -> int:
        """Those to `lost` from any column but the one before it."""
        if "lost" not in self.graph or self.graph.number_of_edges() <= FEW_EDGES:
            return 0
        depth = {node: labels.get("depth", -2) for node, labels in self.graph.nodes.items()}
        return sum(depth[node] + 1 != depth["lost"] for node in self.graph.pred["lost"])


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

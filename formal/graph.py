"""The state graph: every reachable placement, joined by tilts."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

import networkx as nx

from formal.board import MAX_SIDE, Board
from formal.budget import MAX_STATES, too_many
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules, State
from formal.search import explore

if TYPE_CHECKING:
    Graph = nx.DiGraph[str]
else:
    Graph = nx.DiGraph

ENDS = {WON: "won", LOST: "lost"}


def node_id(state: State, width: int) -> str:
    """A name that every file format takes as it is: rows and columns of red, then blue.

    >>> node_id((7, 8), 5)
    'R1_2_B1_3'
    """
    reds, blues = _name_parts(width)
    return ENDS.get(state) or reds[state[0]] + blues[state[1]]


@cache
def _name_parts(width: int) -> tuple[list[str], list[str]]:
    places = [f"{row}_{col}" for row in range(MAX_SIDE) for col in range(width)]
    return [f"R{place}_" for place in places], [f"B{place}" for place in places]


def coordinates(node: str) -> list[int]:
    """Red's row and column, then blue's."""
    return [int(part) for part in node[1:].replace("B", "").split("_")]


def state_graph(board: Board, *, all_starts: bool = False, max_states: int = MAX_STATES) -> Graph:
    """The placements reachable from the start, or all on the layout. Edges carry their `move`.

    >>> graph = state_graph(Board(["#######", "#R.O.B#", "#######"]))
    >>> list(graph.edges(data="move"))
    [('R1_1_B1_5', 'lost', 'L'), ('R1_1_B1_5', 'won', 'R')]
    """
    rules, start = Rules.of(board), (board.red, board.blue)
    graph: Graph = nx.DiGraph(rows="/".join(board.rows), start=node_id(start, board.width))
    if all_starts and (floor := board.layout.count(".")) * (floor - 1) > max_states:
        raise too_many(max_states)
    with gc_paused():
        _add_tilts(graph, rules, [start, *rules.placements()] if all_starts else [start], max_states)
    return graph


def _add_tilts(graph: Graph, rules: Rules, starts: list[State], max_states: int) -> None:
    names = {state: node_id(state, rules.width) for state in starts}
    graph.add_nodes_from(names.values())
    for state, outcomes in explore(rules, starts, max_states):
        for move, after in zip(MOVES, outcomes, strict=True):
            if after != state:
                if after not in names:
                    names[after] = node_id(after, rules.width)
                graph.add_edge(names[state], names[after], move=move)


def shortest_path(graph: Graph) -> list[str] | None:
    """The nodes of a shortest path from the start to `won`, or None if there is no path."""
    try:
        return list(nx.shortest_path(graph, graph.graph["start"], "won"))
    except (nx.NodeNotFound, nx.NetworkXNoPath):
        return None


def shortest_plan(graph: Graph) -> str | None:
    path = shortest_path(graph)
    return "".join(graph.edges[edge]["move"] for edge in pairwise(path)) if path else None


@contextmanager
def gc_paused() -> Iterator[None]:
    """Millions of new dicts make no cycles, yet would have the collector walk them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()

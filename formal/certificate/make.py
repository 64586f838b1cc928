"""Writes a certificate. `audit.py` says what it must hold."""

import json
from typing import Any

import networkx as nx

from formal.board import Board
from formal.budget import MAX_STATES
from formal.certificate.audit import FORMAT, VERSION
from formal.graph import ENDS, coordinates, shortest_plan, state_graph
from formal.problems import length


def certify(board: Board, max_states: int = MAX_STATES) -> dict[str, Any]:
    """Labels are depths. Only the states from which a shorter win could begin need one.

    >>> certify(Board(["#####", "#RBO#", "#####"]))["labels"]
    [[1, 1, 1, 2, 0]]
    """
    graph = state_graph(board, max_states=max_states)
    plan = shortest_plan(graph)
    deepest = max(0, len(plan) - 2) if plan else None
    depths = nx.single_source_shortest_path_length(graph, graph.graph["start"], deepest)
    labels = [[*coordinates(node), depth] for node, depth in depths.items() if node not in ENDS.values()]
    claim = {"rows": list(board.rows), "moves": length(plan), "plan": plan}
    return {"format": FORMAT, "version": VERSION, **claim, "labels": labels}


def to_text(certificate: dict[str, Any]) -> str:
    """JSON with one key a line."""
    lines = (f' "{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in certificate.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"

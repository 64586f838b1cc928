"""Graphviz's DOT: one rank for each depth, and a shortest path marked."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from formal.graph import Graph, shortest_path

GREEN = '"#1a7f37"'
LOOKS = {
    "start": ", peripheries=2",
    "play": "",
    "won": ', shape=doublecircle, fillcolor="#b7ebc6"',
    "lost": ', shape=octagon, fillcolor="#ffd8d3"',
}


def dot_lines(graph: Graph) -> Iterator[str]:
    path, ranks = shortest_path(graph) or [], defaultdict(list)
    marked_nodes, marked_edges, nodes = set(path), set(pairwise(path)), graph.nodes
    yield "digraph tiltproof {"
    yield f'  graph [rows="{graph.graph["rows"]}", rankdir=LR];'
    yield '  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica, fontsize=10];'
    yield '  edge [color="#8c959f", fontname=Helvetica, fontsize=10];'
    for node, data in nodes(data=True):
        facts = ", ".join(f"{key}={value}" for key, value in data.items())
        look = LOOKS[data["kind"]]
        if node in marked_nodes:
            look += f", color={GREEN}, penwidth=2"
        if "red_row" in data:
            look += ', label="R {red_row},{red_col}\\nB {blue_row},{blue_col}"'.format(**data)
            if "to_win" not in data:
                look += ', fillcolor="#e6e8eb"'
        yield f"  {node} [{facts}{look}];"
        if "depth" in data:
            ranks[data["depth"]].append(node)
    for depth in sorted(ranks):
        yield f"  {{ rank=same; {'; '.join(ranks[depth])}; }}"
    for here, there, edge in graph.edges(data=True):
        look = f", shortest=1, color={GREEN}, penwidth=3" if (here, there) in marked_edges else ""
        # Only edges that lead one level down may decide the ranks. A `label` on the others can crash dot.
        back = "depth" in nodes[here] and nodes[there]["depth"] <= nodes[here]["depth"]
        label = "constraint=false, style=dashed, xlabel" if back else "label"
        yield f"  {here} -> {there} [move={edge['move']}, {label}={edge['move']}{look}];"
    yield "}"

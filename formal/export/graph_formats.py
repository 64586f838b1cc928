"""A labelled state graph in the formats of other tools. The same graph always gives the same bytes."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import BinaryIO
from xml.etree.ElementTree import SubElement

import networkx as nx
from networkx.readwrite.gexf import GEXFWriter

from formal.graph import ENDS, Graph, shortest_path

Writer = Callable[[Graph, BinaryIO], None]

EDGE_COLUMNS = "source,target,move"
GREEN = '"#1a7f37"'
DOT_LOOKS = {
    "start": ", peripheries=2",
    "play": "",
    "won": ', shape=doublecircle, fillcolor="#b7ebc6"',
    "lost": ', shape=octagon, fillcolor="#ffd8d3"',
}


def graphml(graph: Graph, stream: BinaryIO) -> None:
    nx.write_graphml_xml(graph, stream, named_key_ids=True)  # not lxml's, whose bytes differ


def gexf(graph: Graph, stream: BinaryIO) -> None:
    writer = GEXFWriter(graph)
    meta = writer.xml.find("meta")
    assert meta is not None
    meta.clear()  # networkx writes today's date and its own version here
    SubElement(meta, "creator").text = "tiltproof"
    SubElement(meta, "description").text = graph.graph["rows"]
    writer.write(stream)


def node_link(graph: Graph, stream: BinaryIO) -> None:
    stream.write(json.dumps(nx.node_link_data(graph, edges="edges")).encode() + b"\n")


def dot_lines(graph: Graph) -> Iterator[str]:
    """One rank for each depth, and a shortest path marked."""
    path, ranks = shortest_path(graph) or [], defaultdict(list)
    marked_nodes, marked_edges, nodes = set(path), set(pairwise(path)), graph.nodes
    yield "digraph tiltproof {"
    yield f'  graph [rows="{graph.graph["rows"]}", rankdir=LR];'
    yield '  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica, fontsize=10];'
    yield '  edge [color="#8c959f", fontname=Helvetica, fontsize=10];'
    for node, data in nodes(data=True):
        facts = ", ".join(f"{key}={value}" for key, value in data.items())
        look = DOT_LOOKS[data["kind"]]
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


def csv_lines(graph: Graph) -> Iterator[str]:
    yield EDGE_COLUMNS
    yield from edge_rows(graph)


def edge_rows(graph: Graph) -> Iterator[str]:
    return (f"{here},{there},{edge['move']}" for here, there, edge in graph.edges(data=True))


def aldebaran_lines(graph: Graph) -> Iterator[str]:
    """The format has no state labels, so a tilt that ends the game says how: `won(R)`, `lost(L)`."""
    number = {node: index for index, node in enumerate(graph)}
    yield f"des ({number[graph.graph['start']]}, {graph.number_of_edges()}, {len(graph)})"
    for here, there, edge in graph.edges(data=True):
        label = f"{there}({edge['move']})" if there in ENDS.values() else edge["move"]
        yield f'({number[here]}, "{label}", {number[there]})'


def _by_line(lines: Callable[[Graph], Iterable[str]]) -> Writer:
    return lambda graph, stream: stream.writelines(f"{line}\n".encode() for line in lines(graph))


WRITERS: dict[str, Writer] = {
    ".graphml": graphml,
    ".gexf": gexf,
    ".json": node_link,
    ".dot": _by_line(dot_lines),
    ".gv": _by_line(dot_lines),
    ".csv": _by_line(csv_lines),
    ".aut": _by_line(aldebaran_lines),
}

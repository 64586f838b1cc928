"""A labelled state graph in the formats of other tools. The same graph always gives the same bytes."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO
from xml.etree.ElementTree import SubElement

import networkx as nx
from networkx.readwrite.gexf import GEXFWriter

from formal.export.dot import dot_lines
from formal.graph import ENDS, Graph

Writer = Callable[[Graph, BinaryIO], None]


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


def csv_lines(graph: Graph) -> Iterator[str]:
    yield "source,target,move"
    yield from (f"{here},{there},{edge['move']}" for here, there, edge in graph.edges(data=True))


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

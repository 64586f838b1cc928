"""Where each state is drawn: a column for each depth, folded to and fro into bands when there are many."""

import math
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from formal.errors import InputError
from formal.graph import ENDS, Graph
from formal.messages import Message

ASPECT = 1.35
LEAST_GAP, BAND_GAP = 1.6, 2.5  # between columns and between bands; states in a column are 1 apart
RAMP = ("#fde047", "#7ad151", "#22a884", "#2a788e", "#6a4fb3")  # from near a win to far from it

Point = tuple[float, float]


@dataclass(frozen=True)
class Column:
    """The states at one depth, or with no depth if the start does not lead there."""

    depth: int | None
    x: float
    y: float  # just above the first state
    top: float  # of its band
    bottom: float

    @property
    def heading(self) -> str:
        return "∞" if self.depth is None else str(self.depth)


@dataclass(frozen=True)
class Drawing:
    """y grows downwards."""

    places: dict[str, Point]
    columns: list[Column]
    gap: float
    width: float
    height: float


def count_states(graph: Graph) -> int:
    """The placements of the marbles, and so neither `won` nor `lost`."""
    return len(graph) - sum(end in graph for end in ENDS.values())


def has_every_placement(graph: Graph) -> bool:
    """Whether it holds states that the start does not lead to, as only a graph of all starts does."""
    return any("depth" not in labels for labels in graph.nodes.values())


def refuse_large(graph: Graph, most: int) -> None:
    if (states := count_states(graph)) <= most:
        return
    if has_every_placement(graph):
        advice = Message("Leave out --all-starts to draw only the states that the start leads to.")
    else:
        advice = Message("Add --shortest to draw only the shortest plans.")
    raise InputError(
        Message(
            "{states:,} states are too many to draw: this format takes {most:,}. {advice} For all of them, "
            "use a data format (.graphml, .gexf, .json, .dot, .csv) and a tool such as Gephi.",
            states=states,
            most=most,
            advice=advice,
        )
    )


def arrange(graph: Graph) -> Drawing:
    columns = _columns(graph)
    per_band = min(range(1, len(columns) + 1), key=lambda size: _extent(columns, size))
    bands = _bands(columns, per_band)
    height = _height(bands)
    gap = max(LEAST_GAP, ASPECT * height / per_band)
    places, placed, top = dict[str, Point](), [], 0.0
    for number, band in enumerate(bands):
        tallest = max(map(len, band))
        for index, column in enumerate(band):
            x = round(gap * (per_band - 1 - index if number % 2 else index), 2)
            y = top + 1 + (tallest - len(column)) / 2
            places |= {node: (x, y + row) for row, node in enumerate(column)}
            placed.append(Column(graph.nodes[column[0]].get("depth"), x, y - 0.5, top, top + tallest + 0.75))
        top += tallest + BAND_GAP
    return Drawing(places, placed, gap, gap * (per_band - 1), height)


def _bands(columns: list[list[str]], size: int) -> list[list[list[str]]]:
    return [columns[start : start + size] for start in range(0, len(columns), size)]


def _height(bands: list[list[list[str]]]) -> float:
    return sum(max(map(len, band)) + BAND_GAP for band in bands) - BAND_GAP


def _extent(columns: list[list[str]], size: int) -> float:
    """How far one must zoom out to see it all. A fold is harder to read, so it must gain something."""
    extent = max(size * LEAST_GAP, ASPECT * _height(_bands(columns, size)), 26)
    return extent * (1 if size == len(columns) else 1.3)


def _columns(graph: Graph) -> list[list[str]]:
    """Within a column, dead ends go last, and each state lies near those that lead to it."""
    groups = defaultdict(list)
    for node, data in graph.nodes(data=True):
        groups[(0, data["depth"]) if "depth" in data else (1, -data.get("to_win", math.inf))].append(node)
    columns, level = [groups[key] for key in sorted(groups)], dict[str, float]()
    for column in columns:
        pull = {node: fmean([level[p] for p in graph.pred[node] if p in level] or [0]) for node in column}
        column.sort(key=lambda node: (node == "lost", "to_win" not in graph.nodes[node], pull[node]))
        level = {node: row - len(column) / 2 for row, node in enumerate(column)}
    return columns

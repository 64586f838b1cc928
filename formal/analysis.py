"""What an analyst asks of a state graph. Everything here takes time linear in the graph."""

from collections import Counter
from dataclasses import dataclass

import networkx as nx

from formal.board import Board
from formal.budget import MAX_STATES
from formal.graph import ENDS, Graph, coordinates, gc_paused, shortest_plan, state_graph

COORDINATES = ("red_row", "red_col", "blue_row", "blue_col")


@dataclass(frozen=True)
class Summary:
    """Counts of states are of placements, so they leave out `won` and `lost`."""

    states: int
    edges: int
    moves: int | None
    plan: str | None
    shortest_plans: int
    dead_ends: int
    components: int
    largest_component: int
    farthest: str
    by_depth: list[int]


def labelled_graph(board: Board, *, all_starts: bool = False, max_states: int = MAX_STATES) -> Graph:
    """Nodes get `kind`, coordinates, `depth` if the start leads there, and `to_win` if a win is left."""
    graph = state_graph(board, all_starts=all_starts, max_states=max_states)
    start, ends = graph.graph["start"], set(ENDS.values())
    with gc_paused():
        depth = nx.single_source_shortest_path_length(graph, start)
        to_win = dict(nx.single_target_shortest_path_length(graph, "won")) if "won" in graph else {}
        for node, data in graph.nodes(data=True):
            data["kind"] = node if node in ends else "start" if node == start else "play"
            if node not in ends:
                data.update(zip(COORDINATES, coordinates(node), strict=True))
            if node in depth:
                data["depth"] = depth[node]
            if node in to_win:
                data["to_win"] = to_win[node]
    return graph


def shortest_only(graph: Graph) -> Graph:
    """The states and tilts of all shortest plans. An unsolvable board keeps its start alone."""
    start, nodes = graph.graph["start"], graph.nodes
    kept: Graph = nx.DiGraph(**graph.graph)
    kept.add_node(start, **nodes[start])
    queue = [start] if "to_win" in nodes[start] else []
    for here in queue:
        for there, edge in graph[here].items():
            if nodes[there].get("to_win") == nodes[here]["to_win"] - 1:
                if there not in kept:
                    kept.add_node(there, **nodes[there])
                    queue.append(there)
                kept.add_edge(here, there, **edge)
    return kept


def count_shortest_plans(graph: Graph) -> int:
    paths = shortest_only(graph)
    ways = Counter([graph.graph["start"]])
    for here, there in paths.edges:  # in order of depth
        ways[there] += ways[here]
    return ways["won"]


def summarise(graph: Graph) -> Summary:
    ends = set(ENDS.values())
    with gc_paused():
        placements = {node: data for node, data in graph.nodes(data=True) if node not in ends}
        depth = {node: data["depth"] for node, data in placements.items() if "depth" in data}
        sizes = [len(part) for part in nx.strongly_connected_components(graph) if part.isdisjoint(ends)]
    plan, levels = shortest_plan(graph), Counter(depth.values())
    return Summary(
        states=len(placements),
        edges=graph.number_of_edges(),
        moves=len(plan) if plan else None,
        plan=plan,
        shortest_plans=count_shortest_plans(graph),
        dead_ends=sum("to_win" not in data for data in placements.values()),
        components=len(sizes),
        largest_component=max(sizes),
        farthest=max(depth, key=depth.__getitem__),
        by_depth=[levels[level] for level in range(len(levels))],
    )

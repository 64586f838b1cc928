"""What an analyst asks of a state graph. Everything here takes time linear in the graph."""

from collections import Counter
from dataclasses import dataclass

import networkx as nx

from formal.board import Board
from formal.budget import MAX_STATES
from formal.graph import ENDS, Graph, coordinates, gc_paused, node_id, shortest_plan, state_graph
from formal.replay import replay
from formal.rules import Rules, play

COORDINATES = ("red_row", "red_col", "blue_row", "blue_col")


@dataclass(frozen=True)
class Summary:
    """Counts of states are of placements, so they leave out `won` and `lost`.

    The last three fields measure how hard the board is. Each is None where there is no win to measure.
    """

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
    blocked_tilts: int | None  # the tilts of `plan` in which one marble stops against the other
    red_alone: int | None  # the fewest tilts with blue taken off the board
    blunder_share: float | None  # of all the tilts on offer along `plan`, those after which no win is left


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


def red_alone(board: Board) -> int | None:
    """
    >>> red_alone(Board(["######", "#RB.O#", "######"]))
    1
    """
    rules, distance, queue = Rules.of(board), {board.red: 0}, [board.red]
    for cell in queue:
        for stop in rules.stops[cell]:
            if stop == rules.hole:
                return distance[cell] + 1
            if stop not in distance:
                distance[stop] = distance[cell] + 1
                queue.append(stop)
    return None


def blocked_tilts(board: Board, plan: str) -> int:
    return sum(frame.blocked is not None for frame in replay(board, plan).frames)


def blunder_share(board: Board, plan: str, graph: Graph) -> float:
    """Only a tilt that moves a marble is on offer. One that drops blue is a blunder too."""
    visited = [node_id(state, board.width) for state in play(board, plan)]
    outcomes = [after for node in visited for after in graph[node]]
    return sum("to_win" not in graph.nodes[after] for after in outcomes) / len(outcomes)


def summarise(graph: Graph, whole: Graph | None = None) -> Summary:
    """If `graph` is only a part, such as the shortest plans, `whole` has the blunders that it leaves out."""
    board, ends = Board(graph.graph["rows"].split("/")), set(ENDS.values())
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
        blocked_tilts=blocked_tilts(board, plan) if plan else None,
        red_alone=red_alone(board),
        blunder_share=blunder_share(board, plan, whole or graph) if plan else None,
    )

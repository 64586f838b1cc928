import networkx as nx

from formal.analysis import labelled_graph, shortest_only, summarise
from formal.graph import coordinates
from tests.kit import FOUR, NEVER, some_boards


def test_the_summary_against_brute_force():
    for board in some_boards(80):
        graph = labelled_graph(board)
        summary, start = summarise(graph), graph.graph["start"]
        plans = list(nx.all_shortest_paths(graph, start, "won")) if "won" in graph else []
        play = graph.subgraph(set(graph) - {"won", "lost"})
        assert summary.shortest_plans == len(plans)
        assert summary.states == sum(summary.by_depth) == len(play)
        assert summary.dead_ends == len(set(play) - (nx.ancestors(graph, "won") if plans else set()))
        assert summary.components == nx.number_strongly_connected_components(play)
        assert nx.shortest_path_length(graph, start, summary.farthest) == len(summary.by_depth) - 1
        assert set(shortest_only(graph).edges) == {edge for plan in plans for edge in nx.utils.pairwise(plan)}


def test_attributes():
    graph = labelled_graph(FOUR)
    start = {
        "kind": "start",
        "red_row": 1,
        "red_col": 1,
        "blue_row": 2,
        "blue_col": 1,
        "depth": 0,
        "to_win": 4,
    }
    assert graph.nodes[graph.graph["start"]] == start
    assert list(shortest_only(labelled_graph(NEVER))) == ["R1_2_B1_1"]


def test_all_starts_has_every_placement_and_depths_only_where_the_start_leads():
    board = some_boards(1)[0]
    graph, floor = labelled_graph(board, all_starts=True), board.layout.count(".")
    assert len({tuple(coordinates(node)) for node in graph if node[0] == "R"}) == floor * (floor - 1)
    assert set(nx.get_node_attributes(graph, "depth")) == set(labelled_graph(board))

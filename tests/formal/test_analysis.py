import networkx as nx

from formal.analysis import labelled_graph, shortest_only, summarise
from formal.board import Board
from formal.graph import coordinates
from tests.kit import FOUR, NEVER, simulate, some_boards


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


def fewest(board, start):
    """By the cell-by-cell simulation. Blue may start on a cell past the end of the board."""
    layout = board.layout + "#" * board.width + "#." + "#" * 2 * board.width
    level, seen, tilts = {start} - {"lost"}, set(), 0
    while level and "won" not in level:
        seen |= level
        level = {simulate(layout, board.width, state, move) for state in level for move in "LRUD"}
        level, tilts = level - seen - {"lost"}, tilts + 1
    return tilts if level else None


def test_hardness_against_the_simulation():
    for board in some_boards(40):
        summary, state = summarise(labelled_graph(board)), (board.red, board.blue)
        assert summary.red_alone == fewest(board, (board.red, board.cells + board.width + 1))
        offered, blocked = [], 0
        for move in summary.plan or "":
            after = {tilt: simulate(board.layout, board.width, state, tilt) for tilt in "LRUD"}
            offered += [there for there in after.values() if there != state]
            state, step = after[move], 1 if move in "LR" else board.width
            blocked += state != "won" and abs(state[0] - state[1]) == step
        blunders = sum(fewest(board, there) is None for there in offered)
        wanted = (blocked, blunders / len(offered)) if summary.plan else (None, None)
        assert (summary.blocked_tilts, summary.blunder_share) == wanted


def test_the_shortest_plans_keep_the_blunders_of_the_whole_graph():
    graph = labelled_graph(Board(["#######", "#R.O.B#", "#######"]))
    assert summarise(shortest_only(graph), graph).blunder_share == summarise(graph).blunder_share == 0.5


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

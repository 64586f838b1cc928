import networkx as nx
import pytest

from formal.board import Board, BoardError
from formal.errors import TooManyStates
from formal.graph import node_id, shortest_plan, state_graph
from tests.kit import FOUR, NEVER, of_depth, simulate, some_boards


def plain_graph(board):
    def name(state):
        return state if isinstance(state, str) else node_id(state, board.width)

    graph, queue = nx.DiGraph(), [(board.red, board.blue)]
    graph.add_node(name(queue[0]))
    for state in queue:
        for move in "LRUD":
            if (after := simulate(board.layout, board.width, state, move)) != state:
                if name(after) not in graph and not isinstance(after, str):
                    queue.append(after)
                assert not graph.has_edge(name(state), name(after))
                graph.add_edge(name(state), name(after), move=move)
    return graph


def test_equals_a_graph_made_through_public_methods():
    for board in some_boards(60):
        ours, plain = state_graph(board), plain_graph(board)
        assert type(ours) is nx.DiGraph
        assert (ours.nodes, ours.adj, ours.pred) == (plain.nodes, plain.adj, plain.pred)


def test_edges_own_their_attributes():
    graph = state_graph(FOUR)
    here, there = next(iter(graph.edges))
    graph.edges[here, there]["weight"] = 2
    assert graph.pred[there][here]["weight"] == 2
    assert len(nx.get_edge_attributes(graph, "weight")) == 1


def test_is_not_cut_off_at_ten_moves():
    assert len(shortest_plan(state_graph(of_depth(12)))) == 12
    assert shortest_plan(state_graph(NEVER)) is None


@pytest.mark.parametrize("all_starts", [False, True])
def test_the_state_limit_is_exact(all_starts):
    states = len(set(state_graph(FOUR, all_starts=all_starts)) - {"won", "lost"})
    state_graph(FOUR, all_starts=all_starts, max_states=states)
    with pytest.raises(TooManyStates, match=f"more than {states - 1} states$"):
        state_graph(FOUR, all_starts=all_starts, max_states=states - 1)


@pytest.mark.parametrize("rows", [[], [""], ["#####", "#RBO.", "#####"], ["#####", "#RBO#"], [1], "#RBO#"])
def test_illegal_rows_make_no_board(rows):
    with pytest.raises(BoardError):
        Board(rows)

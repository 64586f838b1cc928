from random import Random

import pytest

from formal import rules
from formal.budget import Budget
from formal.graph import shortest_plan, state_graph
from formal.oracle import ask_oracle, replay
from formal.problems import length
from solvers.testcases.layouts import random_board
from tests.kit import FOUR, NEVER, of_depth, some_boards


@pytest.mark.parametrize("depth", range(13))
def test_both_models_agree_with_the_graph_in_every_orientation(depth):
    for board in [*of_depth(depth).orientations(), *(of_depth(depth, seed, (10, 9)) for seed in (1, 2))]:
        assert length(shortest_plan(state_graph(board))) == (depth or None)
        for limit, model in ((10, "unrolled"), (12, "unrolled"), (None, "labelling")):
            opinion = ask_oracle(board, limit)
            assert (opinion.model, opinion.undecided) == (model, None)
            assert opinion.moves == (depth if 0 < depth <= (limit or 99) else None)
            assert opinion.plan is None or rules.wins(board, opinion.plan)


def test_agrees_on_random_boards():
    for board in some_boards(200):
        plan = shortest_plan(state_graph(board))
        assert ask_oracle(board).moves == (len(plan) if plan and len(plan) <= 10 else None)


def test_limits_at_the_edges():
    assert [ask_oracle(FOUR, limit).moves for limit in (0, 3, 4, 13)] == [None, None, 4, 4]
    assert ask_oracle(of_depth(14), 13).plan is None
    assert ask_oracle(of_depth(14), 14).moves == 14


@pytest.mark.parametrize("limit", [10, None])
def test_no_time_is_undecided_and_not_unsolvable(limit):
    assert "time limit" in ask_oracle(NEVER, limit, Budget(0)).undecided


def test_a_time_limit_inside_the_solver_is_undecided():
    board = random_board(Random(3), 50, 50)
    opinion = ask_oracle(board, None, Budget(1.5))
    assert (opinion.plan, bool(opinion.undecided)) == (None, True)


def test_runs_repeat():
    assert all(ask_oracle(board).plan == ask_oracle(board).plan for board in some_boards(20))


@pytest.mark.parametrize("wins", [replay, rules.wins])
def test_replay_wants_a_win_on_the_last_tilt(wins):
    plan = ask_oracle(FOUR).plan
    assert wins(FOUR, plan)
    assert not any(wins(FOUR, other) for other in ("", plan[:-1], plan + "L", "X"))

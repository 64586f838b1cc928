"""Plans under options: the product graph and both CP-SAT models against brute force."""

from functools import cache
from random import Random

import pytest

from formal import oracle
from formal.query.options import parse_costs
from tests.formal.reference import random_condition, small_boards, states_along, winning_plans
from tests.kit import FOUR
from tiltproof import Board, InputError, TooManyStates, solve, verify

HORIZON = 6
# RD is the short way, and DRU the long one.
TWO_WAYS = Board(["######", "#R..##", "#.#O##", "#...##", "######", "#B####", "######"])


def has_a_tie(board):
    wins = winning_plans(board, 4)
    return len(wins) > 1 and len(wins[0]) == len(wins[1])


def random_question(rng, board):
    """Options, and the least cost and best plans by brute force."""
    wins = winning_plans(board, HORIZON)
    forbid = rng.choice(["", "", "", *"LRUD"])
    cost = {move: rng.choice([1, 2, 3, 9]) for move in "LRUD" if rng.random() < 0.4}
    avoid = [random_condition(rng, board) for _ in range(rng.choice([0, 0, 1]))]
    via = [random_condition(rng, board) for _ in range(rng.choice([0, 1, 2]))]
    opening = rng.choice(["", "", rng.choice("LRUD"), rng.choice(wins or ["LL"])[:3]])

    def obeys(plan):
        states = states_along(board, plan)
        kept_out = not any(p.holds(state) for p in avoid for state in states)
        passed = all(any(map(p.holds, states)) for p in via)
        return kept_out and passed and plan.startswith(opening) and not set(forbid) & set(plan)

    costs = {plan: sum(cost.get(move, 1) for move in plan) for plan in wins if obeys(plan)}
    least = min(costs.values(), default=None)
    options = {"forbid": forbid, "cost": cost, "opening": opening, "max_moves": HORIZON}
    options |= {"avoid": [p.text for p in avoid], "via": [p.text for p in via]}
    return options, least, [plan for plan in costs if costs[plan] == least]


@cache
def random_questions():
    rng, with_ties = Random(3), [board for board in small_boards(600, 6) if has_a_tie(board)]
    return [(board, *random_question(rng, board)) for board in small_boards(50, 4) + with_ties]


@pytest.mark.parametrize("method", ["graph", "unrolled", "labelling"])
def test_best_plans_match_brute_force(monkeypatch, method):
    monkeypatch.setattr(oracle, "MOST_UNROLLED", 0 if method == "labelling" else 12)
    solver, ties = "graph" if method == "graph" else "oracle", 0
    for board, options, least, plans in random_questions():
        found = solve(board, solver=solver, all_plans=True, **options)
        assert (found.cost, found.plans, found.best.complete) == (least, plans, True), (board, options)
        ties += len(plans) > 1
    assert ties > 5


@pytest.mark.parametrize("method", ["graph", "unrolled", "labelling"])
def test_a_limit_can_make_a_dearer_plan_the_best(monkeypatch, method):
    monkeypatch.setattr(oracle, "MOST_UNROLLED", 0 if method == "labelling" else 12)
    solver = "graph" if method == "graph" else "oracle"
    for board in small_boards(60, 5):
        wins = winning_plans(board, HORIZON)
        if wins and (cheap := [plan for plan in wins if wins[0][0] not in plan and len(plan) > len(wins[0])]):
            cost = {wins[0][0]: 1000}
            tight = solve(board, solver=solver, cost=cost, max_moves=len(wins[0]))
            loose = solve(board, solver=solver, cost=cost, max_moves=10**9)
            if tight.cost > 1000:
                assert (tight.moves, loose.cost, len(loose.shortest)) == (
                    len(wins[0]),
                    len(cheap[0]),
                    tight.moves,
                )
                return
    pytest.fail("no board had a cheaper, longer plan")


def test_the_status_counts_only_plans_that_obey():
    long_way = solve(TWO_WAYS, opening="D", max_moves=2)
    assert (long_way.status, long_way.shortest, long_way.plans, long_way.cost) == (
        "over-limit",
        "DRU",
        [],
        None,
    )
    assert solve(TWO_WAYS, forbid="R").status == "unsolvable"


@pytest.mark.parametrize("problem", [13460, 15653])
def test_a_list_that_is_cut_short_says_so(problem):
    board, options = "#####/#R..#/#..O#/#####/#B###/#####", {"all_plans": True, "problem": problem}
    assert [solve(board, max_plans=n, **options).best.complete for n in (1, 2)] == [False, True]
    assert [verify(board, max_plans=n, **options).verdict for n in (1, 2)] == ["unknown", "agree"]


def test_the_state_limit_holds_in_the_product():
    with pytest.raises(TooManyStates):
        solve(FOUR, cost={"L": 2}, max_states=2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"forbid": "LX"}, "'LX' is not made of"),
        ({"opening": 5}, "the opening"),
        ({"cost": {"L": 0}}, "from 1 to"),
        ({"cost": {"L": 1.5}}, "whole number"),
        ({"cost": "L=2"}, "costs map"),
        ({"avoid": "EF lost"}, "column 1: EF is a time operator"),
        ({"via": ["won"] * 9}, "limit of 8"),
        ({"all_plans": True, "max_plans": 0}, "most plans"),
        ({"forbid": "L", "solver": "bfs"}, "takes no plan options"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        solve(FOUR, **options)


@pytest.mark.parametrize("typed", ["L", "L=-1", "L=2.5", "X=2", "L=2,L=3", "=2"])
def test_bad_costs_are_refused(typed):
    with pytest.raises(InputError):
        parse_costs([typed])

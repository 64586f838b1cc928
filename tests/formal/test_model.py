"""The open model, used as a modeller would: in plain OR-Tools."""

import re
from itertools import cycle

import pytest
from ortools.sat.python import cp_model

from formal.oracle import model as rules
from formal.oracle.reach import OTHER_AXIS
from tests.formal.reference import small_boards, states_along, winning_plans
from tests.kit import FOUR, NEVER
from tiltproof import InputError, build_model


def solutions(game, read=None, most=None):
    found = []

    class Keep(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.append((read or game.plan)(self))
            if len(found) == most:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions, solver.parameters.num_workers = True, 1
    game.model.clear_objective()
    solver.solve(game.model, Keep())
    return found


def differs_from_brute_force(board, horizon):
    truth = winning_plans(board, horizon)
    return sorted(solutions(build_model(board, horizon), most=len(truth) + 1)) != sorted(truth)


def test_the_solutions_are_the_winning_plans_one_each():
    questions = list(zip([*small_boards(40, 1), NEVER], cycle([0, 1, 2, 5, 7, 8, 9])))
    assert not [question for question in questions if differs_from_brute_force(*question)]
    assert sum(len(winning_plans(*question)) for question in questions) > 500


@pytest.mark.parametrize(
    "rule",
    [
        "the_end_is_final",
        "the_hole_takes_a_marble",
        "a_marble_against_a_wall_stays",
        "marbles_roll_until_blocked",
        "every_tilt_moves_a_marble",
    ],
)
def test_a_missing_rule_is_noticed(monkeypatch, rule):
    monkeypatch.setattr(rules, rule, lambda game, t: None)
    assert any(differs_from_brute_force(board, 5) for board in [FOUR, *small_boards(30, 1)])


def test_pruning_leaves_the_plans_that_change_axis_at_every_tilt():
    total = 0
    for board in small_boards(40, 3):
        plans = [plan for plan in winning_plans(board, 7) if not re.search("[LR]{2}|[UD]{2}", plan)]
        assert sorted(solutions(rules.build_model(board, 7, OTHER_AXIS))) == sorted(plans)
        total += len(plans)
    assert total > 50


def test_the_literals_give_the_marbles_places_on_every_cell():
    for board in [FOUR, *small_boards(4, 2)]:
        game = build_model(board, 4)

        def read(solved, game=game, board=board):
            cells, marbles = range(board.cells), zip(game.red, game.blue, strict=True)
            return game.plan(solved), [
                tuple(cell for at in pair for cell in cells if solved.value(at[divmod(cell, board.width)]))
                for pair in marbles
            ]

        for plan, places in solutions(game, read):
            assert places == states_along(board, plan)[:-1] + [()] * (5 - len(plan))


def test_a_forced_first_tilt_may_be_undone_at_once():
    game, solver = build_model("#####/#.RO#/#####/#B###/#####"), cp_model.CpSolver()
    game.model.add(game.moves[0] == "LRUD".index("L"))
    assert (solver.solve(game.model), game.plan(solver), solver.objective_value) == (
        cp_model.OPTIMAL,
        "LR",
        2,
    )


def test_another_objective_and_a_cell_that_red_cannot_reach():
    game, solver = build_model(FOUR, 7), cp_model.CpSolver()
    game.model.add_bool_and(~game.red[2][0, 0])
    game.model.maximize(game.length)
    solver.solve(game.model)
    assert len(game.plan(solver)) == max(map(len, winning_plans(FOUR, 7)))
    game.model.add_bool_or(game.red[2][0, 0])
    assert solver.solve(game.model) == cp_model.INFEASIBLE


def test_every_variable_has_a_name_of_its_own():
    game = build_model(FOUR)
    names = [variable.name for variable in game.model.proto.variables]
    assert len(game.moves) == 10 and all(names) and len(set(names)) == len(names)


@pytest.mark.parametrize("horizon", [-1, 10**9, 2.5, None])
def test_a_bad_horizon_is_refused(horizon):
    with pytest.raises(InputError, match="horizon"):
        build_model(FOUR, horizon)

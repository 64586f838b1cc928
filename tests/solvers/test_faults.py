from itertools import islice
from random import Random

import pytest

from formal.board import Board
from formal.problems import PROBLEMS, problem
from solvers.builtin.bfs import shortest_plan
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.reference import Reference
from solvers.diagnosis.matching import diagnose, shared_traits, tie_breaker
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.testcases.suite import designed, fresh
from tests.kit import ONE, of_depth


@pytest.mark.parametrize("posed", PROBLEMS.values())
def test_the_solver_that_faults_vary_is_right(posed):
    for board in designed(posed)[:150]:
        assert Reference(board, posed).printed() == truth_of(board, posed).answer


def exposed(fault, variant, boards, posed):
    return any(
        fault(board, posed, variant).printed() != Reference(board, posed).printed() for board in boards
    )


@pytest.mark.parametrize("name", FAULTS)
def test_every_variant_falls_within_100_boards(name):
    fault, posed = FAULTS[name], problem(15653 if name == "limit-kept" else 13460)
    escaped = [
        variant for variant in fault.variants if not exposed(fault, variant, designed(posed)[:100], posed)
    ]
    assert escaped == []


@pytest.mark.parametrize(
    ("name", "rows", "printed"),
    [
        ("both-fall-plays-on", "######/#RB.O#/###.##/######", 3),
        ("rear-first", "###/#B#/#R#/#O#/###", 1),
        ("letters-are-walls", "###/#O#/#R#/#B#/###", 1),
        ("blue-fall-ignored", "####/#R.#/#BO#/####", 2),
        ("marble-left-drawn", "####/#B.#/#.R#/#O.#/##.#/####", 4),
    ],
)
def test_faults_print_what_public_programs_print(name, rows, printed):
    board = Board(rows.split("/"))
    assert shortest_plan(board) is None
    assert FAULTS[name](board, problem(), FAULTS[name].variants[0]).printed() == printed


def trials_of(answer, boards, posed=PROBLEMS[13460]):
    return [judge(Run(board, str(answer(board)), 0), truth_of(board, posed)) for board in boards]


@pytest.mark.parametrize("name", sorted(FAULTS.keys() - {"limit-kept"}))
def test_each_fault_is_named_and_no_other(name):
    def answer(board):
        return FAULTS[name](board, problem(), FAULTS[name].variants[0]).printed()

    trials = trials_of(answer, designed(problem())[:100])
    while board := tie_breaker(diagnosis := diagnose(trials, problem()), designed(problem()), problem()):
        trials += trials_of(answer, [board])
    assert diagnosis.faults == (name,)


def test_one_answer_that_does_not_fit_means_no_diagnosis():
    boards = designed(problem())[:200]
    trials = trials_of(lambda board: FAULTS["no-limit"](board, problem()).printed(), boards)
    assert diagnose(trials, problem())
    assert diagnose(trials + trials_of(lambda _: 7, [ONE]), problem()) is None
    assert diagnose(trials_of(lambda _: 12, [of_depth(12)]), problem()) is None


def test_shared_traits_hold_for_all_failures():
    def answer(board):
        return 5 if len(shortest_plan(board) or "") == 11 else Reference(board, problem()).printed()

    traits = shared_traits(trials_of(answer, designed(problem())[:200]), "wrong-answer")
    assert traits == ["need exactly 11 tilts", "have no win within the rules, yet it reports one"]


def test_designed_boards_are_legal_and_cover_the_extremes():
    boards = designed(problem())
    assert all(board.fits_judge for board in [*boards, *islice(fresh(Random(0), problem()), 200)])
    assert {turn for board in boards for turn in board.orientations()} == set(boards)
    assert {len(shortest_plan(board) or "") for board in boards[:100]} >= set(range(13))
    assert {(board.height, board.width) for board in boards} >= {(3, 5), (4, 4), (3, 10), (10, 3), (10, 10)}
    depths = {len(shortest_plan(board) or "") for board in designed(problem(15653))[:600]}
    assert depths >= set(range(101))

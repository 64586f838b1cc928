import subprocess
import sys
from itertools import combinations, islice
from random import Random

import pytest

from formal.board import Board
from formal.problems import PROBLEMS, problem
from solvers.builtin.bfs import shortest_plan
from solvers.explaining.locate.matching import diagnose, tie_breaker
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.testcases.faults import CATALOGUE, FAULTS
from solvers.testcases.faults.limits import PUSHED, Loop
from solvers.testcases.faults.physics import OwnPhysics
from solvers.testcases.faults.reference import Reference
from solvers.testcases.faults.slips import Pair, Slip, slips_under
from solvers.testcases.layouts import all_boards
from solvers.testcases.stored import load
from solvers.testcases.suite import designed, fresh
from tests.kit import ONE, ROOT, of_depth


@pytest.mark.parametrize("posed", PROBLEMS.values())
def test_the_solver_that_faults_vary_is_right(posed):
    for board in designed(posed)[:150]:
        assert Reference(board, posed).printed() == truth_of(board, posed).answer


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


def settled(answer):
    """The diagnosis once every tie that can be broken is."""
    trials = trials_of(answer, load("designed")[:100])
    while board := tie_breaker(diagnosis := diagnose(trials, problem()), designed(problem()), problem()):
        trials += trials_of(answer, [board])
    return diagnosis


@pytest.mark.parametrize("name", sorted(FAULTS.keys() - {"limit-kept"}))
def test_each_fault_is_named_and_no_other(name):
    diagnosis = settled(lambda board: FAULTS[name](board, problem(), FAULTS[name].variants[0]).printed())
    assert (diagnosis.faults, diagnosis.pairs) == ((name,), ())


def test_one_answer_that_does_not_fit_means_no_diagnosis():
    boards = load("designed")[:200]
    trials = trials_of(lambda board: FAULTS["no-limit"](board, problem()).printed(), boards)
    assert diagnose(trials, problem()).faults == ("no-limit",)
    assert diagnose(trials + trials_of(lambda _: 7, [ONE]), problem()) is None
    assert diagnose(trials_of(lambda _: 12, [of_depth(12)]), problem()) is None


def paired(first, second):
    return Pair.of(Slip(*first), Slip(*second))


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("limit-late", Loop(PUSHED, "UDLR")), ("both-fall-wins", "always")),
        (("limit-nine",), ("zero-for-none",)),
        (("no-limit",), ("visited-red-only", "DRUL")),
        (("both-fall-plays-on",), ("rear-first", "UD")),
        (("letters-are-walls",), ("depth-first-visited", "RLDU")),
    ],
)
def test_two_faults_are_named_together(first, second):
    pair = paired(first, second)
    diagnosis = settled(lambda board: pair.printed(board, problem()))
    assert diagnosis.faults == (first[0], second[0]) and len(diagnosis.variants) == 2
    assert {found.faults for found in diagnosis.pairs} == {diagnosis.faults}


def test_tied_faults_are_not_said_to_act_together():
    boards = [board for board in load("designed")[:100] if len(shortest_plan(board) or "") <= 11]
    diagnosis = diagnose(
        trials_of(lambda board: Slip("no-limit").printed(board, problem()), boards), problem()
    )
    assert {"no-limit", "limit-eleven"} <= set(diagnosis.faults) and not diagnosis.pairs


def test_a_pair_is_never_a_guess():
    pair, boards = paired(("limit-nine",), ("zero-for-none",)), load("designed")[:60]
    trials = trials_of(lambda board: pair.printed(board, problem()), boards)
    assert diagnose(trials + trials_of(lambda _: 7, [ONE]), problem()) is None
    shallow = [trial for trial in trials if trial.truth.answer != 10]
    deep = [trial for trial in trials if trial.truth.answer == 10]
    assert diagnose(shallow, problem()).faults == ("zero-for-none",)
    assert diagnose(shallow + deep[:1], problem()) is None  # one answer is too little to name a second fault
    assert diagnose(shallow + deep, problem()).faults == pair.faults
    assert [diagnose(trials_of(lambda _, text=text: text, boards), problem()) for text in ("", 0)] == [
        None
    ] * 2


def test_a_half_whose_symptom_never_shows_is_not_named():
    pair = paired(("limit-late", Loop(PUSHED, "UDLR")), ("limit-nine",))  # no 11th tilt ever wins
    assert (
        diagnose(trials_of(lambda b: pair.printed(b, problem()), load("designed")[:100]), problem()) is None
    )


def test_any_two_faults_of_a_tilt_keep_the_marbles_on_the_board():
    slips = [slip for slip in slips_under(problem()) if issubclass(FAULTS[slip.fault], OwnPhysics)]
    boards = [Board(["####", "#..#", "#..#", "#BO#", "#R.#", "####"]), *list(all_boards(4, 5))[::97]]
    pairs = filter(None, (Pair.of(*two) for two in combinations(slips, 2)))
    assert {pair.printed(board, problem()) for pair in pairs for board in boards} <= {-1, *range(1, 11)}


def test_one_solver_has_one_order_of_tilts():
    assert paired(("visited-apart", "LRUD"), ("blue-fall-ends-loop", "UDLR")) is None


def test_variants_are_the_plain_values_that_were_released():
    assert FAULTS["limit-late"].variants[0] == ("won when pushed", "LRUD")
    assert FAULTS["marble-left-drawn"].variants[1] == ("R", 1)


def test_a_diagnosis_needs_no_docstrings():
    code = "import tiltproof; print(tiltproof.Diagnosis(('limit-late',), 40, (None,)))"
    ran = subprocess.run([sys.executable, "-OO", "-c", code], capture_output=True, text=True, cwd=ROOT)
    assert f"limit-late: {FAULTS['limit-late'].description_under(problem())}" in ran.stdout


def test_designed_boards_are_legal_and_cover_the_extremes():
    boards = designed(problem())
    assert all(board.fits_judge for board in [*boards, *islice(fresh(Random(0), problem()), 200)])
    assert {turn for board in boards for turn in board.orientations()} == set(boards)
    assert {len(shortest_plan(board) or "") for board in boards[:100]} >= set(range(13))
    assert {(board.height, board.width) for board in boards} >= {(3, 5), (4, 4), (3, 10), (10, 3), (10, 10)}
    depths = {len(shortest_plan(board) or "") for board in designed(problem(15653))[:600]}
    assert depths >= set(range(101))


def test_the_manual_lists_the_catalogue():
    manual = (ROOT / "docs/faults.md").read_text(encoding="utf-8")
    assert [
        name
        for name, fault in CATALOGUE.items()
        if f"| `{name}` | {fault.description_under(problem())} |" not in manual
    ] == []

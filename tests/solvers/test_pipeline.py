"""Verdicts by count: what a run must cover, what a timeout ends, and what repeats."""

import pickle
from itertools import count

import pytest

import tiltproof
from formal.messages import Message
from formal.problems import problem
from solvers.checking import run
from solvers.checking.pipeline import check, stages
from solvers.checking.progress import Pace
from solvers.checking.score import Score
from solvers.checking.settings import Settings, Stage
from solvers.judging.contestant import Contestant, Function, Run
from solvers.judging.trial import judge, truth_of
from solvers.system.confinement import DENIED
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.suite import default_run
from tests.kit import EXAMPLES, checked, of_depth

BOARDS = default_run(problem())
RIGHT, WRONG = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py"))


def right(board):
    return truth_of(board, problem()).answer


class Scripted(Contestant):
    """It says how long each board took, so that no test waits."""

    def __init__(self, answer=right, seconds=lambda board: 0.001):
        super().__init__("scripted")
        self.answer, self.seconds, self.spent = answer, seconds, 0

    def run_plain(self, board, time_limit):
        self.spent += min(time_limit, seconds := self.seconds(board))
        if seconds > time_limit:
            return Run(board, "", time_limit, "timeout")
        return Run(board, str(self.answer(board)), seconds)


@pytest.fixture
def slow_clock(monkeypatch):
    """A second passes for each board."""
    monkeypatch.setattr(run, "perf_counter", count().__next__)


def test_a_slow_program_is_caught_on_the_last_board(slow_clock):
    report = checked(Scripted(lambda board: right(board) + (board == BOARDS[-1])), stages=())
    assert (report.verdict, report.first_failure) == ("wrong-answer", len(BOARDS))


def test_passed_needs_the_whole_list(slow_clock):
    report = checked(Scripted(), run_seconds=499.5)
    assert (report.verdict, report.score.agree) == ("incomplete", 500)
    assert report.seconds_needed == pytest.approx(len(BOARDS) - 500)
    assert checked(Scripted()).score.agree == len(BOARDS)


def test_the_time_left_allows_for_the_dearer_boards_to_come():
    boards, score = BoardList.default(problem()), Score()
    times = [0.01 + walks(board) / MOST_WALKS for board in boards]
    for board, seconds in zip(BOARDS[:100], times, strict=False):
        score.add(judge(Run(board, str(right(board)), seconds), truth_of(board, problem())))
    score.seconds = sum(times[:100]) / 2
    assert Pace(boards, score).seconds_left() == pytest.approx(sum(times[100:]) / 2)


def too_slow(board):
    return 20 * walks(board) / MOST_WALKS


def test_a_timeout_says_how_many_boards_were_right():
    report = checked(Scripted(seconds=too_slow))
    assert (report.verdict, report.confirmed, report.timeout) == ("timeout", True, None)
    assert report.score.agree >= sum(too_slow(board) <= 0.5 for board in BOARDS) > 10


def test_a_wrong_answer_after_a_timeout_comes_first():
    slow, wrong = BOARDS[3], BOARDS[300]
    program = Scripted(
        lambda board: right(board) + (board == wrong), lambda board: 99 * (board == slow) + 0.01
    )
    report = checked(program)
    assert (report.verdict, report.first_failure) == ("wrong-answer", 301)
    assert (report.counterexample.board, report.timeout.board) == (wrong, slow)


def test_an_endless_program_is_not_waited_for_again_and_again():
    report = checked(program := Scripted(seconds=lambda board: 99), brief=True)
    assert (report.verdict, report.counterexample.board.cells) == ("timeout", 15) and program.spent < 15


def test_each_of_a_teachers_tests_runs_under_the_whole_limit():
    own = [of_depth(moves) for moves in (1, 2, 3, 4)]
    program = Scripted(
        lambda board: right(board) + (board == own[1]), lambda board: 99 if board == own[0] else 3
    )
    report = checked(program, own=own, boards=4, always_run=4, stages=())
    assert list(report.score.outcomes.values()) == ["timeout", "wrong-answer", "passed", "passed"]


def test_a_program_that_may_hang_is_not_sent_to_another_problem():
    def unlimited(board):
        return truth_of(board, problem(15653)).answer

    assert checked(Scripted(unlimited)).misfit == Message(
        "Every answer that it gave is right for problem {number}: is --problem {number} meant?", number=15653
    )
    hangs = Scripted(unlimited, lambda board: 99 if unlimited(board) < 0 and board.cells > 40 else 0.001)
    report = checked(hangs)
    assert (report.verdict, report.misfit) == ("wrong-answer", None)


def test_a_denial_is_no_wrong_answer():
    class Denied(Contestant):
        def run_plain(self, board, time_limit):
            return Run(board, "", 0, "crash", Message(DENIED, complaint="EACCES"))

    report = checked(Denied("denied"))
    assert (report.verdict, report.undecided.template, report.counterexample) == (
        "incomplete",
        DENIED,
        None,
    )


def test_one_answer_to_everything_names_no_fault_without_a_cause_in_the_source(file):
    unfinished = checked(file("input()\nrows = open(0).read()\nprint(-1)  # '#' is a wall", "a.py"))
    assert (unfinished.misfit, unfinished.faults) == (
        Message(
            "The program is unfinished: it prints the same for every board, and does not move the "
            "marbles yet."
        ),
        (),
    )
    never_wins = checked(file(RIGHT.replace("print(solve())", "print(min(-1, solve()))"), "a.py"))
    assert (never_wins.misfit, never_wins.faults) == (None, ())


def test_the_counterexample_is_the_same_on_any_number_of_cores(file):
    path = file(WRONG, "a.py")
    one, three = (checked(path, stages={Stage.SHRINK}, jobs=jobs) for jobs in (1, 3))
    assert (one.first_failure, one.counterexample.board) == (three.first_failure, three.counterexample.board)
    assert (one.counterexample.board.cells, one.shrink_timed_out) == (35, False)


def test_each_stage_leaves_whole_findings():
    solver = Function(lambda rows: tiltproof.solve(rows, max_moves=9, solver="bfs").answer, problem())
    plan, steps = Settings(BoardList.default(problem())), []
    found = list(stages(solver, plan, steps.append))
    assert [each.pending for each in found] == [tuple(Stage)[done:] for done in range(len(Stage) + 1)]
    assert [each.verdict for each in found[1:3]] == ["incomplete", "wrong-answer"]
    assert pickle.loads(pickle.dumps(found[-1])).faults == ("limit-nine",)
    assert {Stage.RUN, Stage.SHRINK} <= {step.stage for step in steps}


def test_a_compile_error_is_a_finding(file):
    report = check(file("print(", "a.py"), Settings(BoardList.default(problem())))
    assert (report.verdict, report.pending) == ("compile-error", ()) and "SyntaxError" in str(report.error)

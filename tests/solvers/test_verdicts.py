"""Verdicts that are the judge's: reading output, acceptance, misfits and chance."""

import subprocess
import sys
from random import Random

import pytest

import tiltproof
from formal.board import Board
from formal.problems import problem
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from tests.kit import EXAMPLES, FOUR, NEVER, checked
from tiltproof.api.report import Report

RIGHT, WRONG, CPP = (
    (EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py", "right.cpp")
)


@pytest.fixture
def report_on(file):
    def run(source, name="a.py", **plan):
        return Report.of(checked(file(source, name), boards=40, jobs=2, **plan))

    return run


@pytest.mark.parametrize(
    ("output", "verdict", "fault"),
    [
        ("4", "passed", None),
        ("4 \r\n\n", "passed", None),
        (" 4", "passed", "spaces"),
        ("\n4", "passed", "blank line"),
        ("04", "passed", "another form"),
        ("+4", "passed", "another form"),
        ("4\nRDRU", "passed", "more than the answer"),
        ("red 1 1\n7\n4\n", "passed", "debug"),
        ("size? answer: 4", "passed", "debug"),
        ("4\ntook 0.25 s, 12 states\n", "passed", "debug"),
        ("5\ndefault 4", "wrong-answer", "debug"),
        ("4\n-1\n", "wrong-answer", "debug"),
        ("-1\n4\n", "wrong-answer", None),
        ("-1\nanswer 4", "wrong-answer", "debug"),
        ("-4", "wrong-answer", None),
        ("4.5", "wrong-answer", None),
        ("4" * 5000, "wrong-answer", None),
        ("", "wrong-answer", None),
    ],
)
def test_reading_an_answer(output, verdict, fault):
    trial = judge(Run(FOUR, output, 0), truth_of(FOUR, problem()))
    assert (trial.verdict, trial.noisy) == (verdict, bool(fault))
    assert (fault or "") in (str(trial.format_fault) if fault else "")


def test_any_shortest_plan_is_accepted():
    board, posed = Board(["#####", "#R.##", "#.O##", "###B#", "#####"]), problem(15644)
    outputs = ["2\nRD", "2\nDR\n", "2\nRU", "2", "3\nLRD", "2\nLRD"]
    trials = [judge(Run(board, text, 0), truth_of(board, posed)) for text in outputs]
    assert [trial.run.output for trial in trials if not (trial.failed or trial.noisy)] == outputs[:2]
    assert not judge(Run(NEVER, "-1", 0), truth_of(NEVER, posed)).failed


@pytest.mark.parametrize("source", [WRONG + 'print("default", -1)', "print(-1)\n" + RIGHT])
def test_a_second_reading_saves_nobody(report_on, source):
    assert report_on(source).verdict == "wrong-answer"


def test_strict_fails_what_the_judge_would_reject(cli, file):
    path = file("import tiltproof\n" + RIGHT, "a.py")
    lax, strict = (cli("check", path, "--boards", 2, *words) for words in (["--json"], ["--strict"]))
    assert (lax.status, lax.json[0]["verdict"], strict.status) == (0, "passed", 1)
    assert "imports tiltproof" in lax.json[0]["rejected_for"][0] and "would reject" in strict.out


def with_input(text):
    return f"import io, sys\nsys.stdin = io.StringIO({text!r})\n" + RIGHT


def looped(times):
    return f"for case in {times}:\n    exec({RIGHT!r})"


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (with_input(str(FOUR)), "ignores its input"),
        (with_input(str(NEVER)), "ignores its input"),
        ("def solution(board):\n    return 1", "tiltproof.check(function)"),
        (looped("range(10)"), "several boards."),
        (looped("range(int(input()))"), "several boards, after a count"),
    ],
)
def test_a_misfit_is_not_blamed_for_a_fault(report_on, source, said):
    report = report_on(source)
    assert (bool(report), said in str(report), report.diagnosis) == (False, True, None)


def test_a_count_of_cases_is_noticed_in_cpp(report_on, tool):
    tool("g++")
    source = CPP.replace("int main() {", 'int one() { cells = "";').replace('"-1\\n";', '"-1\\n"; return 0;')
    source += (
        'int main() { int t; cin >> t; for (int i = 1; i <= t; i++) { cout << "#" << i << " "; one(); } }'
    )
    assert "after a count" in report_on(source, "a.cpp").misfit


def test_a_program_that_reads_and_never_wins_keeps_its_fault(report_on):
    report = report_on(RIGHT.replace('"O"', '"0"') + f"'''\n{FOUR}'''")
    assert (report.misfit, report.diagnosis.faults) == (None, ("hole-never-found",))


@pytest.mark.parametrize("asked", [13460, 13459])
@pytest.mark.parametrize("solved", [13460, 13459, 15644, 15653])
def test_a_sister_problem_is_asked_about(asked, solved):
    def solver(rows):
        return problem(solved).output(tiltproof.solve(rows, solver="bfs").shortest)

    report = tiltproof.check(solver, problem=asked, boards=60)
    assert (f"--problem {solved} meant" in str(report)) == (asked != solved)
    assert report.accepted == (asked == solved)


def test_a_failure_by_chance_is_not_confirmed():
    rng = Random(0)
    report = tiltproof.check(lambda rows: tiltproof.solve(rows).answer if rng.random() < 0.3 else 77)
    assert (report.verdict, report.confirmed, report.diagnosis) == ("wrong-answer", False, None)
    assert "fresh runs" in report.warnings[0]


def test_shrinking_says_when_its_time_ran_out(report_on):
    assert report_on(WRONG, shrink_seconds=1e-9).shrink_timed_out


def test_a_refused_stack_is_said_and_accuses_nobody(file, tool):
    tool("g++")
    path = file(CPP.replace("int main() {", "int main() { volatile char big[40000000]; big[0] = 0;"), "a.cpp")
    command = ["sh", "-c", 'ulimit -s 8192; exec "$@"', "-", sys.executable, "-m", "tiltproof", "check", path]
    ran = subprocess.run([*command, "--fix-seconds", "0"], capture_output=True, text=True)
    assert (ran.returncode, "stack of 8 MB" in ran.stdout) == (3, True)

"""The tilt at fault, and the faults that no answer shows."""

from itertools import count
from pathlib import Path

import pytest

import tiltproof
from formal.rules import LOST, WON, Rules
from solvers.explaining.observe.crashes import crash_line
from solvers.languages import language_of
from solvers.languages.language import Source
from tests.kit import EXAMPLES, NEVER, checked
from tiltproof.views.report.story import what_happened, why_unsolvable

RIGHT, CPP = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "right.cpp"))


def searching(tilt):
    """A solver whose physics are `tilt(rules, state, move)`."""

    def solver(rows):
        board = tiltproof.Board(rows)
        rules, level = Rules.of(board), {(board.red, board.blue)}
        for tilts in range(1, 11):
            level = {tilt(rules, state, move) for state in level for move in "LRUD"} - {LOST}
            if WON in level:
                return tilts

    return solver


def pictures(report):
    return [picture.title for scene in what_happened(report) for picture in scene.pictures]


@pytest.mark.parametrize("banned", "LRUD")
def test_the_lost_tilt_is_named(banned):
    report = checked(
        searching(lambda rules, state, move: state if move == banned else rules.tilt(state, move))
    )
    assert (report.wrong_tilt.kind, report.wrong_tilt.move) == ("loses", banned)
    assert pictures(report)[0] == "before" and "your program" in what_happened(report)[0].text


def test_the_invented_win_is_named():
    def tilt(rules, state, move):
        return WON if move == "U" and rules.stop(state[0], move) == rules.hole else rules.tilt(state, move)

    report = checked(searching(tilt))
    wrong = report.wrong_tilt
    assert (wrong.kind, wrong.move) == ("invents", "U")
    assert Rules.of(wrong.board).tilt((wrong.board.red, wrong.board.blue), "U") == LOST


def test_an_unsolvable_counterexample_is_drawn():
    scene = why_unsolvable(NEVER)
    assert "the blue one falls too" in scene.text and "both fell" in scene.pictures[-1].note


@pytest.mark.parametrize(
    ("solver", "kind"),
    [
        (lambda rows: (moves := tiltproof.solve(rows, solver="bfs").moves) and moves + 1, "count"),
        (lambda rows: tiltproof.solve(rows, solver="bfs", problem=15653).answer, "limit"),
    ],
)
def test_a_count_that_is_off_blames_no_tilt(solver, kind):
    wrong = checked(solver).wrong_tilt
    assert (wrong.kind, wrong.move) == (kind, None)


def test_what_failures_share_is_told_only_if_it_points_to_a_cause():
    def solver(rows, is_wrong):
        answer = tiltproof.solve(rows, solver="bfs").answer
        return 20 if is_wrong(rows, answer) else answer

    (shared,) = tiltproof.check(lambda rows: solver(rows, lambda rows, _: len(rows[0]) > len(rows))).shared
    assert "wider than it is high" in shared
    assert tiltproof.check(lambda rows: solver(rows, lambda _, answer: answer == 3)).shared == []


def test_exhaustive_runs_every_board_and_finds_a_smallest():
    seen = set()

    def solver(rows, broken=None):
        seen.add(tuple(rows))
        return 9 if (len(rows), len(rows[0])) == broken else tiltproof.solve(rows, solver="bfs").answer

    report = tiltproof.check(solver, exhaustive=(4, 5))
    assert (report.boards_run, len(seen), "all the boards up to 4x5" in str(report)) == (
        1014,
        1014,
        True,
    )
    report = tiltproof.check(lambda rows: solver(rows, (4, 4)), exhaustive=(5, 5))
    assert (report.first_failure, report.counterexample.board.cells) == (13, 16)


def test_an_exhaustive_run_that_cannot_finish_is_refused_or_incomplete(cli, monkeypatch):
    ran = cli("check", EXAMPLES / "programs/right.py", "--exhaustive", "7x7")
    assert (ran.status, "cannot finish" in ran.err) == (2, True)
    ran = cli("check", EXAMPLES / "programs/right.py", "--exhaustive", "5x5", "--seconds", 0.3, "--json")
    assert (ran.status, ran.json[0]["verdict"]) == (3, "incomplete")
    monkeypatch.setattr("solvers.checking.run.PACE_SECONDS", 0.1)
    ran = cli("check", EXAMPLES / "programs/right.py", "--exhaustive", "5x6", "--seconds", 5)
    assert (ran.status, "would need about" in ran.err) == (2, True)


def line_of(source, text):
    return next(number for number, line in zip(count(1), source.splitlines()) if text in line)


def test_an_overrun_that_changes_no_answer_is_a_warning(cli, file, tool):
    tool("g++")
    reading = 'for (int i = 0; i < height; i++) scanf("%s", a[i]), cells += string(a[i], width);'
    source = CPP.replace("int hole;", "int hole; char a[10][10];")
    source = source.replace("for (string row; height-- && cin >> row;) cells += row;", reading)
    ran = cli("check", file(source, "a b.cpp"), "--boards", 40, "--json")
    (report,) = ran.json
    assert (ran.status, report["sanitizer"]["error"]) == (0, "global-buffer-overflow")
    assert (
        report["sanitizer"]["line"] == line_of(source, "scanf")
        and len("".join(report["sanitizer"]["rows"])) == 100
    )
    assert "sanitizers" in report["warnings"][0]


def test_a_failure_that_depends_on_the_build_shows_its_flags(cli, file, tool):
    tool("g++")
    wraps = "bool wraps(int n) { int top = 2147483647 - (n > 99), more = top + 1; return more < top; }"
    source = CPP.replace('"-1\\n";', '(wraps(width) ? "-1" : "0");').replace("int main", f"{wraps}\nint main")
    (report,) = cli("check", file(source, "a.cpp"), "--fix-seconds", 0, "--json").json
    assert "-O2" in report["build_dependence"] and "-O0" in report["build_dependence"]
    assert report["sanitizer"]["line"] == line_of(source, "bool wraps")


def test_the_slowest_board_is_found_and_held_to_the_judges_limits(cli, file):
    slow = "\nimport time\nif height == 7:\n    hog = b'x' * 90_000_000\n"
    slow += "    while time.process_time() < 0.2: pass\n"
    (report,) = cli("check", file(RIGHT + slow, "a.py"), "--boards", 25, "--json").json
    worst = report["worst_case"]
    assert (len(worst["rows"]), worst["judge_seconds"], worst["judge_memory_mb"]) == (7, 8, 1056)
    assert worst["seconds"] > 0.05 and 85 < worst["memory_mb"] < 150


@pytest.mark.parametrize(
    ("name", "errors", "line"),
    [
        (
            "a.py",
            'File "a.py", line 9, in <module>\n  File "a.py", line 4, in f\n  File "/lib/re.py", line 2',
            4,
        ),
        ("a.java", "Oops\n\tat java.util.Scanner.next(Scanner.java:937)\n\tat Marble.main(Marble.java:7)", 7),
        ("a.js", "TypeError: x\n    at roll (a.js:12:5)\n    at a.js:30:1", 12),
        ("a.py", 'File "helper.py", line 3', None),
    ],
)
def test_a_crash_points_to_its_innermost_line_in_the_source(name, errors, line):
    source = Source(Path(name), "public class Marble {}", language_of(Path(name)))
    assert crash_line(source, errors) == (line and ("", line))


def test_the_line_of_a_crash_is_a_suspect(file):
    report = checked(file("size = input()\nrows = open(0).read()\nprint([][0])", "a.py"))
    assert (report.verdict, report.suspect_lines) == ("crash", [3])

"""The names that the user docs show keep working, and the files that users stored still open."""

import inspect
import shutil
import subprocess
import sys

import pytest

import tiltproof
from tests.kit import EXAMPLES, FOUR, ROOT
from tiltproof.locale import speaking

ARGUMENTS = {
    "solve": "board problem max_moves solver max_states",
    "verify": "board problem max_moves answer time_limit max_states",
    "build_graph": "board all_starts max_states",
    "check": "solver problem first boards seed time_limit exhaustive fix_seconds unconfined",
    "parse_boards": "text",
    "read_boards": "paths",
    "generate": "count size moves density seed",
    "replay": "board plan problem max_moves",
    "summarise": "board",
    "ask": "board formula",
    "build_model": "board horizon",
}
PLAN_FLAGS = "--forbid --cost --avoid --via --opening --all --max-plans"
FLAGS = {
    "start": "--language --problem",
    "ask": "--html --board --only --show --time-limit --csv --json --max-states --jobs",
    "model": "--output --board --horizon",
    "solve": f"--problem --max-moves --solver --show --play --json --max-states --jobs {PLAN_FLAGS}",
    "verify": f"--problem --max-moves --strict --time-limit --json --max-states --jobs {PLAN_FLAGS}",
    "check": "--command --problem --boards --save --html --time-limit --seconds --shrink-seconds "
    "--memory-limit --plain --seed --jobs --json --strict --exhaustive --fix --hint --fix-seconds",
    "compare": "--solver --problem --boards --size --seconds --time-limit --plot --csv --json --seed --jobs",
    "generate": "--size --moves --count --designed --output --problem --seconds --seed --json",
    "graph": "--output --board --each --all-starts --shortest --csv --json --max-states",
    "certify": "--output --board --json --max-states",
    "audit": "--json",
    "hardest": "--size --seconds --seed --jobs --json",
    "census": "--plot --checkpoint --scheduler --max-hours --jobs --json",
}
BOARD = EXAMPLES / "boards/first.in"
KEYS = {
    ("solve", BOARD): "rows moves plan answer fewest status",
    ("verify", BOARD): "rows moves plan answer fewest status verdict reasons source stated oracle_moves "
    "oracle_plan oracle_model oracle_seconds",
    ("check", EXAMPLES / "programs/right.py", "--boards", 1): "verdict boards_run boards_planned run_seconds "
    "first_failure counterexample confirmed diagnosis faults shared warnings program rejected_for "
    "shrink_timed_out exhaustive patch suspect_lines misfit wrong_tilt sanitized_boards sanitizer "
    "build_dependence worst_case error",
    ("compare", BOARD, "-s", "bfs"): "solver boards agree wrong undecided seconds median_seconds "
    "worst_seconds missed counterexample",
    ("generate",): "rows answer",
    ("graph", BOARD): "rows states edges moves plan shortest_plans dead_ends components largest_component "
    "farthest by_depth source board blocked_tilts red_alone blunder_share",
    ("ask", "EF won", BOARD): "source rows holds trace loop methods nodes satisfying warnings board",
    ("solve", BOARD, "--play", "L"): "rows played unplayed outcome limit wins wins_within_limit frames",
    ("solve", BOARD, "--all"): "cost plans plans_complete",
    ("census", "4x4"): "boards unsolvable histogram deepest rows layouts_solved",
}


def stops_at_nine(rows):
    return tiltproof.solve(rows, max_moves=9, solver="bfs").answer


@pytest.mark.parametrize("name", ARGUMENTS)
def test_functions(name):
    assert name in tiltproof.__all__
    assert set(inspect.signature(getattr(tiltproof, name)).parameters) >= set(ARGUMENTS[name].split())


def test_attributes_of_results():
    verification = tiltproof.verify(FOUR)
    report = tiltproof.check(stops_at_nine)
    for result, names in [
        (FOUR, "rows with_cell with_piece"),
        (verification, "verdict disagreements undecided solution opinion"),
        (verification.solution, "answer moves plan cost plans status shortest"),
        (verification.opinion, "model moves"),
        (report, "passed verdict boards_run boards_planned seconds_needed undecided accepted rejected_for"),
        (report, "warnings counterexample timeout diagnosis shared misfit divergence wrong_tilt patch"),
        (report, "suspect_lines sanitizer worst_case confined"),
        (report.wrong_tilt, "board kind move path text"),
        (report.counterexample, "board reason run truth verdict"),
        (report.diagnosis, "faults"),
    ]:
        assert [name for name in names.split() if not hasattr(result, name)] == []
        assert getattr(tiltproof, type(result).__name__) is type(result)
    assert all(hasattr(tiltproof, name) for name in tiltproof.__all__)


def test_a_report_prints_as_the_terminal_does(cli):
    program = EXAMPLES / "programs/wrong.py"
    report, shown = tiltproof.check(program), cli("check", program).out
    assert str(report).split() == shown.split()
    assert report.patch.startswith("--- wrong.py") and report.suspect_lines and not report


def test_pytest_shows_all_of_a_report(file):
    solver = "lambda rows: tiltproof.solve(rows, max_moves=9, solver='bfs').answer"
    test = f"import tiltproof\ndef test():\n    report = tiltproof.check({solver})\n    assert report, report"
    path = file(test, "test_mine.py")
    command = [sys.executable, "-m", "pytest", "-p", "no:xdist", "-p", "no:hypothesispytest", path.name]
    shown = subprocess.run(command, cwd=path.parent, capture_output=True, text=True).stdout
    lines = str(tiltproof.check(stops_at_nine)).splitlines()[1:]
    assert len(lines) > 10 and [line for line in lines if line.strip() not in shown] == []


def test_the_sanitizers_and_the_slowest_board(file, tool):
    tool("gcc")
    source = (EXAMPLES / "programs/right.c").read_text()
    overflow = (
        "__attribute__((constructor)) void early(void) { volatile int most = 2147483647; most += 1; }\n"
    )
    report = tiltproof.check(file(overflow + source, "a.c"), boards=5)
    error, worst = report.sanitizer, report.worst_case
    assert (type(error), type(worst)) == (tiltproof.SanitizerError, tiltproof.WorstCase)
    assert (
        str(error)
        == f"the sanitizers report {error.error} at line 1, on the board {'/'.join(error.board.rows)}"
    )
    assert report.warnings == [str(error)] and "-fsanitize" in error.flags
    assert (
        worst.board.fits_judge
        and worst.seconds > 0
        and worst.limits.seconds == 2
        and hasattr(worst, "memory_mb")
    )


def test_results_are_english_text():
    with speaking("ko"):
        report = tiltproof.check(lambda rows: f"x\n{tiltproof.solve(rows, max_moves=9, solver='bfs').answer}")
        trial, text = report.counterexample, repr(report)
    assert trial.reason == "printed -1, as read from 'x\\n-1'"
    assert report.rejected_for == report.warnings and report.warnings[0].startswith("it prints debug text")
    assert text.startswith("<lambda>: wrong answer") and str(trial.board) in text and "limit-nine" in text
    assert str(report.diagnosis).startswith("limit-nine: ")
    assert "Traceback" in tiltproof.check(lambda rows: 1 / 0).counterexample.reason


def test_a_compile_error_is_raised(file):
    with pytest.raises(tiltproof.InputError, match="compile error"):
        tiltproof.check(file("print(", "a.py"))


@pytest.mark.parametrize("command", FLAGS)
def test_flags(cli, command):
    assert set(cli(command, "--help").out.replace(",", " ").split()) >= set(FLAGS[command].split())


@pytest.mark.parametrize("words", KEYS, ids=lambda words: words[0])
def test_json_keys(cli, words):
    assert cli(*words, "--json").json[0].keys() >= set(KEYS[words].split())


def test_stored_files_open(cli, tmp_path):
    assert cli("audit", ROOT / "tests/stored/certificate-1.json", "--json").json[0]["moves"] == 5
    checkpoint = shutil.copy(ROOT / "tests/stored/census-1.json", tmp_path)
    ran = cli("census", "4x5", "--checkpoint", checkpoint, "--json")
    assert ("resuming" in ran.err, ran.json[0]["histogram"]) == (True, {"1": 464, "2": 108, "3": 12})

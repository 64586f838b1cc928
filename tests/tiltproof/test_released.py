"""What the first release offered, and what it stored, keeps working."""

import inspect
import shutil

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
}
FLAGS = {
    "solve": "--problem --max-moves --solver --show --json --max-states --jobs",
    "verify": "--problem --max-moves --strict --time-limit --json --max-states --jobs",
    "check": "--command --problem --boards --save --html --time-limit --seconds --shrink-seconds "
    "--memory-limit --plain --seed --jobs --json --strict --exhaustive --fix --hint --fix-seconds",
    "compare": "--solver --problem --boards --size --seconds --time-limit --plot --csv --json --seed --jobs",
    "generate": "--size --moves --count --designed --output --problem --seconds --seed --json",
    "graph": "--output --board --each --all-starts --shortest --json --max-states",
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
    "farthest by_depth",
}


@pytest.mark.parametrize("name", ARGUMENTS)
def test_functions(name):
    assert name in tiltproof.__all__
    assert set(inspect.signature(getattr(tiltproof, name)).parameters) >= set(ARGUMENTS[name].split())


def test_attributes_of_results():
    verification = tiltproof.verify(FOUR)
    report = tiltproof.check(lambda rows: tiltproof.solve(rows, max_moves=9, solver="bfs").answer)
    for result, names in [
        (
            FOUR,
            "blue cells fits_judge from_grid grid height hole layout orientations red rows transposed width",
        ),
        (verification, "case disagreements opinion solution undecided verdict"),
        (verification.solution, "answer exhaustive moves plan problem shortest status"),
        (verification.solution.problem, "allows answer limit number output wants_plan yes_or_no"),
        (verification.case, "answer board line name plan source"),
        (verification.opinion, "model moves plan seconds undecided"),
        (report, "boards_planned boards_run confirmed counterexample diagnosis explanation failures"),
        (report, "first_failure headline passed run_seconds shared verdict warnings"),
        (report, "accepted build_dependence exhaustive misfit patch program rejected_for repair sanitizer"),
        (report, "sanitized_boards shrink_timed_out source suspect_lines undecided worst_case wrong_tilt"),
        (report.wrong_tilt, "board kind move path text"),
        (report.counterexample, "format_fault two_answers"),
        (report.counterexample, "board excerpt failed got got_plan noisy reason run truth verdict"),
        (report.counterexample.run, "board detail output seconds trouble warm"),
        (report.diagnosis, "boards faults pairs variants"),
    ]:
        assert [name for name in names.split() if not hasattr(result, name)] == []
        assert getattr(tiltproof, type(result).__name__) is type(result)


def test_a_patch_and_its_suspects():
    report = tiltproof.check(EXAMPLES / "programs/wrong.py")
    repair, patch, suspect = report.repair, report.repair.patch, report.repair.suspects[0]
    assert (type(repair), type(patch)) == (tiltproof.Repair, tiltproof.Patch)
    assert (repair.source, repair.timed_out) == (
        patch.original,
        False,
    ) and repair.edits_tried * repair.seconds > 0
    assert patch.file_bytes == patch.mended.text.encode() != patch.original.data
    assert patch.changes and min(patch.boards, patch.fresh_boards) > 100
    assert report.patch == patch.diff and patch.diff.rstrip() in repr(report)
    assert (
        suspect.is_patched and repair.source.line_at(suspect.offset) == suspect.line in report.suspect_lines
    )
    assert {type(patch.summary), type(suspect.evidence), type(report.wrong_tilt.text)} == {str}


def test_the_sanitizers_and_the_slowest_board(file, tool):
    tool("gcc")
    source = (EXAMPLES / "programs/right.c").read_text()
    overflow = (
        "__attribute__((constructor)) void early(void) { volatile int most = 2147483647; most += 1; }\n"
    )
    report = tiltproof.check(file(overflow + source, "a.c"), boards=5)
    error, worst = report.sanitizer, report.worst_case
    assert (type(error), type(worst)) == (tiltproof.SanitizerError, tiltproof.WorstCase)
    assert str(error) == f"{error.error} at line 1, on the board {'/'.join(error.board.rows)}"
    assert report.warnings == [f"the sanitizers report {error}"] and "-fsanitize" in error.flags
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
    assert report.headline == f"wrong-answer on board {report.first_failure:,}"
    assert (trial.reason, trial.excerpt) == ("printed -1, as read from 'x\\n-1'", "'x\\n-1'")
    assert trial.format_fault == "it prints debug text, or more than the answer"
    assert report.rejected_for == report.warnings and report.warnings[0].startswith(trial.format_fault)
    assert report.explanation == str(report.diagnosis) and "\n  Usual fix: " in report.explanation
    assert text.startswith(f"{report.headline}: limit-nine\n{trial.board}expected 10, but it printed -1")
    assert tiltproof.check(lambda rows: 1 / 0).counterexample.run.detail.startswith("Traceback")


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

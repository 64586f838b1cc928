"""What the first release offered, and what it stored, keeps working."""

import inspect
import shutil

import pytest

import tiltproof
from tests.kit import EXAMPLES, FOUR, ROOT

ARGUMENTS = {
    "solve": "board problem max_moves solver max_states",
    "verify": "board problem max_moves answer time_limit max_states",
    "build_graph": "board all_starts max_states",
    "check": "solver problem first boards seed time_limit",
    "parse_boards": "text",
    "read_boards": "paths",
}
FLAGS = {
    "solve": "--problem --max-moves --solver --show --json --max-states --jobs",
    "verify": "--problem --max-moves --strict --time-limit --json --max-states --jobs",
    "check": "--command --problem --boards --save --html --time-limit --seconds --shrink-seconds "
    "--memory-limit --plain --seed --jobs --json",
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
    "first_failure counterexample confirmed diagnosis faults shared warnings",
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
        (report.counterexample, "board excerpt failed got got_plan noisy reason run truth verdict"),
        (report.counterexample.run, "board detail output seconds trouble"),
        (report.diagnosis, "boards faults variants"),
    ]:
        assert [name for name in names.split() if not hasattr(result, name)] == []
        assert getattr(tiltproof, type(result).__name__) is type(result)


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

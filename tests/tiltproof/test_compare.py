import csv
import os

import tiltproof
from formal.reader import from_paths
from solvers.diagnosis.faults import FAULTS
from tests.kit import EXAMPLES, NEVER, ONE

RIGHT, WRONG = EXAMPLES / "programs/right.py", EXAMPLES / "programs/wrong.py"


def right(rows, **options):
    return tiltproof.solve(rows, solver="bfs", **options)


def test_compare_counts_and_draws(cli, tmp_path):
    plot = tmp_path / "times.png"
    ran = cli("compare", "-s", "bfs", "-s", "oracle", "-s", WRONG, "--boards", 60, "--json", "--plot", plot)
    assert ran.status == 1
    assert [(r["boards"], r["wrong"] > 0, r["undecided"]) for r in ran.json] == [
        (60, x, 0) for x in (0, 0, 1)
    ]
    assert ran.json[2]["counterexample"]["got"] == 11 and plot.read_bytes().startswith(b"\x89PNG")


def test_what_a_budget_leaves_is_undecided(cli):
    ran = cli("compare", "-s", "front-first", "--seconds", 0.01, "--json")
    assert (ran.status, ran.json[0]["wrong"], ran.json[0]["undecided"] > 100) == (3, 0, True)


def test_a_name_stays_text_in_csv_and_plots(cli, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = file(RIGHT.read_text(), "=$\\x,[b]$.py").name
    ran = cli("compare", file(ONE), "-s", name, "--csv", "--plot", "plot.svg")
    assert [row["solver"] for row in csv.DictReader(ran.out.splitlines())] == ["'" + name]
    assert name in cli("compare", file(ONE), "-s", name).out


def test_grading_gives_a_board_for_each_missed_fault(cli, file):
    ran = cli("compare", file(f"{ONE}{NEVER}"), "--solver", "faults", "--json")
    results = {record["solver"].removeprefix("fault:"): record for record in ran.json}
    assert ran.status == 1 and results.keys() == FAULTS.keys() - {"limit-kept"}
    assert (results["zero-for-none"]["missed"], results["no-limit"]["missed"]) == (False, True)
    assert right(results["no-limit"]["counterexample"]["rows"], problem=15653).moves > 10


def test_designed_pairs_are_strict_right_and_catch_every_fault(cli, tmp_path):
    folder = tmp_path / "tests"
    assert cli("generate", "--designed", "--count", 100, "--problem", 15644, "-o", folder).status == 0
    assert sorted(path.name for path in folder.iterdir())[:3] == ["001.in", "001.out", "002.in"]
    assert cli("verify", folder, "--strict", "--problem", 15644, "--jobs", 1).status == 0
    assert all(case.answer is not None for case in from_paths([folder], answers=True))
    assert cli("compare", folder, "--solver", "faults").status == 0
    assert cli("generate", "-o", folder).status == 2


def test_a_name_for_another_format_does_not_become_a_folder(cli, tmp_path):
    assert [cli("generate", "-o", tmp_path / name).status for name in ("x.json", "for-a.py")] == [2, 0]
    assert os.listdir(tmp_path) == ["for-a.py"]


def test_generate_answers_for_the_problem(cli):
    for problem, answer in ((13460, -1), (15653, 11)):
        ran = cli("generate", "--size", "8x7", "--moves", 11, "--count", 2, "--problem", problem, "--json")
        assert [(len(r["rows"]), r["answer"]) for r in ran.json] == [(8, answer)] * 2
    assert [cli("generate", "--size", size).status for size in ("3x3", "7", "101x5")] == [2, 2, 2]

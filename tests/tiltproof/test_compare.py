import csv
import os

import pytest

import tiltproof
from formal.board import Board
from formal.problems import problem
from formal.reader import from_paths
from solvers.testcases.faults import CATALOGUE
from solvers.testcases.faults.slips import slips_under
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


def test_huge_numbers_of_boards_cost_nothing_up_front(cli):
    assert [cli("compare", "--boards", number).status for number in (10**8, 10**23)] == [2, 2]
    ran = cli("compare", "-s", "bfs", "--boards", 10**6, "--seconds", 0.01, "--json")
    assert (ran.status, ran.json[0]["boards"], ran.json[0]["verdict"]) == (3, 10**6, "incomplete")


def test_no_output_replaces_an_input(cli, file):
    boards, program = file(ONE, "boards.svg"), file(RIGHT.read_text(), "a.py")
    (link := program.with_suffix(".html")).symlink_to(program)
    for words in ([boards, "-s", "bfs", "--plot", boards], ["-s", program, "--html", link]):
        ran = cli("compare", *words)
        assert ran.status == 2 and "would replace the input" in ran.err
    assert (boards.read_text(), program.read_text()) == (str(ONE), RIGHT.read_text())


def test_the_boards_offered_for_a_fault_do_catch_it(cli, file):
    ran = cli("compare", file(f"{ONE}{NEVER}"), "--solver", "faults", "--json")
    results = {record["solver"].removeprefix("fault:"): record for record in ran.json}
    assert ran.status == 1 and results.keys() == CATALOGUE.keys() - {"limit-kept"}
    assert (results["zero-for-none"]["missed"], results["no-limit"]["missed"]) == (False, True)
    assert len(results["limit-late-unvisited"]["remedy"]) > 1
    for fault, record in results.items():
        assert record["missed"] == bool(record["remedy"])
        boards = [Board(trial["rows"]) for trial in record["remedy"]] + [ONE, NEVER]
        answers = [right(board).answer for board in boards]
        for slip in slips_under(problem(), fault):
            assert [slip.printed(board, problem()) for board in boards] != answers
        assert not record["missed"] or record["counterexample"] == record["remedy"][0]


@pytest.mark.slow
def test_gaps_are_closed_beside_the_old_tests(cli, file, tmp_path):
    old = {"t01.in": str(ONE), "t01.ans": "1\n", "t09.in": str(NEVER), "t09.ans": "-1\n"}
    folder = file("keep", "tests/t10.txt").parent
    for name, text in old.items():
        file(text, f"tests/{name}")
    ran = cli("compare", folder, "-s", "faults", "--close-gaps")
    new = sorted(path.name for path in folder.iterdir() if path.name not in [*old, "t10.txt"])
    assert ran.status == 0 and new[:2] == ["t11.ans", "t11.in"] and len(new) <= 2 * 20
    assert {name: (folder / name).read_text() for name in old} == old
    assert cli("verify", *folder.glob("*.in"), "--strict", "--jobs", 1).status == 0
    again = cli("compare", folder, "-s", "faults", "--close-gaps")
    assert again.status == 0 and "no test was added" in again.err and "MISSED" not in again.out
    assert cli("compare", folder / "t01.in", "-s", "faults", "--close-gaps").status == 2


def test_designed_pairs_are_strict_and_right(cli, tmp_path):
    folder = tmp_path / "tests"
    assert cli("generate", "--designed", "--count", 100, "--problem", 15644, "-o", folder).status == 0
    assert sorted(path.name for path in folder.iterdir())[:3] == ["001.in", "001.out", "002.in"]
    assert cli("verify", folder, "--strict", "--problem", 15644, "--jobs", 1).status == 0
    assert all(case.answer is not None for case in from_paths([folder], answers=True))
    assert cli("generate", "-o", folder).status == 2


def test_a_name_for_another_format_does_not_become_a_folder(cli, tmp_path):
    assert [cli("generate", "-o", tmp_path / name).status for name in ("x.json", "for-a.py")] == [2, 0]
    assert os.listdir(tmp_path) == ["for-a.py"]


def test_generate_answers_for_the_problem(cli):
    for number, answer in ((13460, -1), (15653, 11)):
        ran = cli("generate", "--size", "8x7", "--moves", 11, "--count", 2, "--problem", number, "--json")
        assert [(len(r["rows"]), r["answer"]) for r in ran.json] == [(8, answer)] * 2
    assert [cli("generate", "--size", size).status for size in ("3x3", "7", "101x5")] == [2, 2, 2]

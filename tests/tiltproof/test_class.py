"""`compare` on a class: its rows, and how its programs are run."""

import csv
import json
import os
import signal
import time
from pathlib import Path

import psutil
import pytest

from formal.problems import problem
from solvers.system.confinement import can_confine
from solvers.testcases.suite import default_run
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, of_depth

RIGHT, WRONG = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py"))
NOISY = RIGHT.replace("\nprint(", "\nprint('answer =', ")
ENDLESS = "while True:\n    pass\n"


def test_each_student_gets_a_true_row(cli, file, tmp_path):
    files = {
        "ann/main.py": RIGHT,
        "bob/src/main.py": WRONG,
        "dan/main.py": NOISY,
        "eve/main.py": "def broken(:\n",
    }
    files |= {"fay/main.py": ENDLESS, "gus/main.py": "raise ValueError(input())", "hal/notes.pdf": ""}
    for name, text in files.items():
        file(text, f"class/{name}")
    ran = cli(
        "compare",
        "-s",
        tmp_path / "class",
        "--boards",
        30,
        "--time-limit",
        0.5,
        "-j",
        2,
        "--json",
        "--matrix",
    )
    rows = {row["student"]: row for row in ran.json}
    assert ran.status == 1 and rows["bob"]["solver"] == str(tmp_path / "class/bob/src/main.py")
    assert [(name, row["verdict"], row["accepted"]) for name, row in rows.items()] == [
        ("ann", "passed", True),
        ("bob", "wrong-answer", False),
        ("dan", "passed", False),
        ("eve", "compile-error", False),
        ("fay", "timeout", False),
        ("gus", "crash", False),
        ("hal", "incomplete", False),
    ]
    assert rows["bob"]["faults"] == ["limit-late"] and rows["bob"]["counterexample"]["got"] == 11
    assert "answer = " in rows["dan"]["rejected_for"][0]
    assert "SyntaxError" in rows["eve"]["error"] and "no program" in rows["hal"]["error"]
    assert rows["fay"]["wrong"] == 1 and rows["fay"]["worst_seconds"]
    assert len("".join(rows["gus"]["counterexample"]["rows"])) == 15
    outcomes = [test["outcome"] for test in rows["bob"]["tests"]]
    assert (len(outcomes), outcomes.count("wrong-answer")) == (30, rows["bob"]["wrong"])


def test_a_program_passes_only_on_the_whole_list_of_check(cli, file):
    boards = default_run(problem())
    late = f"import io, sys\ntext = sys.stdin.read()\nassert text.split() != {str(boards[-1]).split()}\n"
    late += f"sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n{RIGHT}"
    (row,) = cli("compare", "-s", file(late, "a.py"), "--json").json
    assert (row["verdict"], row["boards"], row["agree"]) == ("crash", len(boards), len(boards) - 1)


def test_a_slow_program_runs_last_and_to_the_end(cli, file, tmp_path, monkeypatch):
    monkeypatch.setattr("solvers.classroom.schedule.QUICK_SECONDS", 1e-6)
    monkeypatch.setattr("solvers.classroom.schedule.QUICK_TIMEOUTS", 0)
    file(RIGHT, "class/ann.py")
    file(f"{RIGHT}# mine", "class/bob.py")
    words = ["compare", "-s", tmp_path / "class", "--boards", 20, "-j", 2, "--json"]
    assert [(row["verdict"], row["agree"]) for row in cli(*words).json] == [("passed", 20)] * 2
    ran = cli(*words, "--seconds", 1e-9)
    assert (ran.status, ran.json[0]["verdict"]) == (3, "incomplete") and "of 20 boards" in ran.json[0][
        "error"
    ]


def test_identical_programs_are_built_once_and_keep_their_own_names(cli, file, tmp_path, monkeypatch):
    from solvers.crosscheck import rows

    checked, check = [], rows.check
    monkeypatch.setattr(rows, "check", lambda target, *rest: checked.append(target) or check(target, *rest))
    for name in ("ann", "bob"):
        file("def broken(:\n", f"class/{name}.py")
    ann, bob = cli("compare", "-s", tmp_path / "class", "-j", 1, "--json").json
    assert len(checked) == 1 and "ann.py" in ann["error"]
    assert bob["error"] == ann["error"].replace("ann.py", "bob.py")


@pytest.mark.skipif(not can_confine(), reason="this system cannot confine a program")
def test_a_program_can_neither_read_the_answers_nor_write_outside(cli, file, tmp_path):
    file(ONE, "tests/1.in")
    answer, other, kept = file("1\n", "tests/1.out"), file(RIGHT, "class/ann/a.py"), file("kept", "kept.txt")
    file(f"import os\nprint(os.read(os.open({str(answer)!r}, 0), 1).decode())", "class/bob/a.py")
    file(f"import runpy\nrunpy.run_path({str(other)!r})", "class/cat/a.py")
    file(f"import os\nos.truncate({str(kept)!r}, 0)\n{RIGHT}", "class/dan/a.py")
    words = ["compare", answer.parent, "-s", tmp_path / "class", "-j", 1, "--json"]
    rows = cli(*words).json
    assert [row["verdict"] for row in rows] == ["passed", *["incomplete"] * 3]
    assert all(row["confined"] for row in rows) and kept.read_text() == "kept"
    assert {(row["verdict"], row["confined"]) for row in cli(*words, "--unconfined").json} == {
        ("passed", False)
    }


def test_a_single_program_may_import_a_module_beside_it(cli, file):
    file("ANSWER = 1\n", "answers.py")
    ran = cli(
        "compare", file(ONE), "-s", file("from answers import ANSWER\nprint(ANSWER)\n", "a.py"), "--json"
    )
    assert (ran.status, ran.json[0]["verdict"]) == (0, "passed")


def test_the_matrix_names_a_teachers_tests(cli, file):
    file(ONE, "tests/1.in")
    tests = file(f"{FOUR}{NEVER}", "tests/more.txt").parent
    noisy = file(NOISY, "noisy.py")
    ran = cli("compare", tests, "-s", "bfs", "-s", noisy, "--csv", "--matrix")
    first, second = csv.DictReader(ran.out.splitlines())
    assert list(first.items())[-3:] == [(f"test {n}", "passed") for n in ("1.in", "more.txt#1", "more.txt#2")]
    assert (ran.status, second["accepted"], second["test 1.in"]) == (0, "False", "rejected")
    ran = cli("compare", tests, "-s", noisy, "--matrix", "--strict")
    assert ran.status == 1 and "noisy.py  RRR" in ran.out


def test_a_program_that_ran_on_nothing_has_not_passed(cli, file):
    ran = cli("compare", file(of_depth(3, size=(5, 12))), "-s", file(RIGHT, "a.py"), "--json")
    assert (ran.status, ran.json[0]["verdict"]) == (3, "incomplete")
    ran = cli("compare", "-s", file(" \n", "empty.cpp"), "--json")
    assert (ran.status, ran.json[0]["verdict"]) == (2, "compile-error")


@pytest.mark.parametrize("words", [["class"], ["class/*"], ["class/a.py", "class/b.py", "class/z.pdf"]])
def test_a_folder_and_a_wildcard_give_the_same_rows(cli, file, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    for name in ("a.py", "b.py", "z.pdf"):
        file(RIGHT, f"class/{name}")
    ran = cli("compare", file(ONE), "-s", *words, "--json", "-j", 1)
    assert [(Path(row["solver"]).name, row["agree"]) for row in ran.json] == [
        ("a.py", 1),
        ("b.py", 1),
        ("z.pdf", 0),
    ]
    assert ran.status == 3 and "z.pdf" in ran.json[2]["error"]


@pytest.mark.parametrize(
    "words",
    [["-s", "."], ["-s", "none*"], ["-s", "faults", "--html", "a.html"], ["-s", "bfs", "--marks", "a.csv"]],
)
def test_no_programs_is_bad_usage(cli, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    assert cli("compare", *words).status == 2


def test_an_interrupted_run_keeps_its_rows_and_leaves_nothing_running(spawn, file, tmp_path):
    file(ENDLESS, "class/a.py")
    file(RIGHT, "class/b.py")
    began, page = tmp_path / "began", tmp_path / "class.html"
    file(f"import os\nos.mkdir({str(began)!r})\n{ENDLESS}", "class/c.py")
    words = ["-s", tmp_path / "class", "-j", 2, "--time-limit", 100, "--seconds", 100, "--html", page]
    marks = file("earlier", "marks.csv")
    process = spawn("compare", file(ONE), *words, "--json", "--unconfined", "--marks", marks)
    deadline = time.monotonic() + 60
    while not began.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    children = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=30)
    assert [Path(json.loads(line)["solver"]).name for line in out.splitlines()] == ["b.py"]
    assert (
        process.returncode == 130 and "2 of 3 solvers had not been tested" in err and "Traceback" not in err
    )
    assert "interrupted before a.py, c.py" in page.read_text() and marks.read_text() == "earlier"
    _, alive = psutil.wait_procs(children, timeout=2)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []

"""`generate --package`, with its programs run as a judge would. .ci/package puts it to problemtools too."""

import os
import subprocess
import sys
from itertools import product
from zipfile import ZipFile

import pytest
from markupsafe import escape

from formal.board import Board
from formal.problems import PROBLEMS
from formal.rules import wins
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.package.files import validate_input, validate_output
from solvers.testcases.samples import samples
from solvers.testcases.suite import designed
from tests.kit import FOUR, some_boards
from tiltproof.views.statement.words import statement

TWO_WAYS = Board(["#####", "#R..#", "#..O#", "#####", "#B###", "#####"])  # RD and DR


def run(program, stdin, *arguments):
    """Where nothing but the standard library can be imported."""
    command = [sys.executable, "-I", "-S", program, *arguments]
    return subprocess.run(command, input=stdin, capture_output=True)


def make(cli, path, *words):
    ran = cli("generate", "--package", "-o", path, *words)
    assert ran.status == 0, ran.err
    return ran


def judged_right(package, output_of):
    """Whether a submission is right on each test."""
    for test in sorted(package.glob("data/*/*.in")):
        board, answer = test.read_text(), test.with_suffix(".ans").read_text()
        if (package / "output_validators").exists():
            yield validate_output.fault(board, answer, output_of(board)) is None
        else:
            yield output_of(board).split() == answer.split()


@pytest.mark.parametrize("problem", PROBLEMS)
def test_submissions_get_the_verdicts_of_their_folders_even_on_weak_tests(cli, tmp_path, problem):
    ran = make(cli, tmp_path / "p", "--problem", problem, "--size", "3x5", "--count", 2)
    assert "added" in ran.err
    assert cli("verify", tmp_path / "p/data/secret", "--strict", "--problem", problem, "-j", 1).status == 0
    paths = list(tmp_path.glob("p/submissions/*/*.py"))
    assert len(paths) >= 7
    for path in paths:
        program = {"__name__": path.stem}
        exec(path.read_text(), program)
        results = list(judged_right(tmp_path / "p", program["output"]))
        assert (all(results), any(results)) == (path.parent.name == "accepted", True), path.name


@pytest.mark.parametrize("problem", [15644, 15653])
def test_the_cpp_submission_is_right(cli, tool, tmp_path, problem):
    make(cli, tmp_path / "p", "--problem", problem)
    source, program = tmp_path / "p/submissions/accepted/front_first.cpp", tmp_path / "a.out"
    subprocess.run([tool("g++"), "-std=c++11", "-Wall", "-Werror", source, "-o", program], check=True)
    results = judged_right(
        tmp_path / "p", lambda board: subprocess.check_output(program, input=board, text=True)
    )
    assert list(results) == [True] * (100 + len(samples(PROBLEMS[problem])))


def test_the_default_tests_are_the_designed_ones_and_the_zip_is_the_folder(cli, tmp_path):
    for name in ("p", "p.zip"):
        assert make(cli, tmp_path / name).err.count("\n") == 1
    secret = [path.read_text() for path in sorted(tmp_path.glob("p/data/secret/*.in"))]
    assert secret == [str(board) for board in designed(PROBLEMS[13460])[:100]]
    files = [path for path in (tmp_path / "p").rglob("*") if path.is_file()]
    with ZipFile(tmp_path / "p.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    assert zipped == {path.relative_to(tmp_path / "p").as_posix(): path.read_bytes() for path in files}
    assert "problem.yaml" in zipped


def test_the_programs_stand_alone_and_speak_the_formats_statuses(cli, tmp_path):
    make(cli, tmp_path / "p", "--problem", 15644, "--count", 1)
    (inputs,), (outputs,) = (tmp_path.glob(f"p/{kind}_validators/*/*.py") for kind in ("input", "output"))
    test = tmp_path / "p/data/sample/1.in"
    assert [run(inputs, data).returncode for data in (test.read_bytes(), b"\xff\x00")] == [42, 43]
    right = run(tmp_path / "p/submissions/accepted/breadth_first.py", test.read_bytes()).stdout
    arguments = test, test.with_suffix(".ans"), tmp_path
    assert [run(outputs, data, *arguments).returncode for data in (right, b"\x80", b"3 RDR")] == [42, 43, 43]
    assert "still on the board" in (tmp_path / "judgemessage.txt").read_text()


# What DOMjudge puts in a `run` of its own, where the validator's folder has none.
DOMJUDGE_RUNS = {
    "7.3 to 8.2": "python validate_output.py",
    "8.3 on": 'python3 "$(dirname "$0")/validate_output.py" "$@"',
}


@pytest.mark.skipif(sys.platform == "win32", reason="DOMjudge starts a shell script")
@pytest.mark.parametrize("version", DOMJUDGE_RUNS)
def test_domjudge_can_start_the_output_validator(cli, tmp_path, version):
    """It calls `run` from the test's own folder, with relative paths."""
    make(cli, tmp_path / "p", "--problem", 15644, "--count", 1)
    script, workdir = tmp_path / "p/output_validators/validate_output/run", tmp_path / "work"
    if not script.exists():
        script.write_text(f"#!/bin/sh\n{DOMJUDGE_RUNS[version]}\n")
        script.chmod(0o755)
    (workdir / "feedback").mkdir(parents=True)
    (workdir / "testdata.in").write_text(str(TWO_WAYS))
    (workdir / "testdata.out").write_text("2\nRD\n")
    command = [script, "testdata.in", "testdata.out", "feedback/"]
    runs = (subprocess.run(command, input=output, cwd=workdir) for output in (b"2\nDR\n", b"2\nLU\n"))
    assert [ran.returncode for ran in runs] == [42, 43]
    assert "still on the board" in (workdir / "feedback/judgemessage.txt").read_text()


def test_only_the_validators_script_is_executable_in_a_zip(cli, tmp_path):
    make(cli, tmp_path / "p.zip", "--problem", 15644, "--count", 1)
    with ZipFile(tmp_path / "p.zip") as archive:
        executable = [entry.filename for entry in archive.infolist() if entry.external_attr >> 16 & 0o111]
    assert executable == ["output_validators/validate_output/run"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("4 6", "04 6"),
        ("4 6", "4  6"),
        ("4 6", "5 6"),
        ("4 6", "4 5"),
        ("\n", "\r\n"),
        ("#\n#B", "# \n#B"),
        ("#\n#B", "#\n\n#B"),
        (".#\n######\n", ".#\n######"),
        (".#\n######\n", ".#\n######\n\n"),
        (".#\n######\n", ".#\n######\n1"),
        (".#\n######\n", ".#\n###.##\n"),
        ("...#", "...."),
        ("...", ".R."),
        ("...", ".x."),
        ("B", "."),
        ("O", "0"),
    ],
)
def test_the_input_validator_refuses(old, new):
    assert validate_input.fault(str(FOUR)) is None
    assert validate_input.fault(str(FOUR).replace(old, new))


def test_the_input_validator_knows_the_judges_sizes():
    assert not any(validate_input.fault(str(board)) for board in designed(PROBLEMS[15653]))
    assert validate_input.fault(str(Board(["#" * 11, "#RBO......#", "#" * 11])))


def test_the_output_validator_takes_just_the_shortest_winning_plans():
    taken = 0
    for board in [TWO_WAYS, *some_boards(150)]:
        if not 0 < (fewest := len(shortest := shortest_plan(board) or "")) <= 4:
            continue
        for plan in map("".join, product("LRUD", repeat=fewest)):
            fault = validate_output.fault(str(board), f"{fewest}\n{shortest}\n", f"{fewest}\n{plan}\n")
            assert (fault is None) == wins(board, plan)
            taken += fault is None and plan != shortest
    assert taken > 5


@pytest.mark.parametrize(
    ("answer", "output"),
    [
        *(
            ("2\nRD", output)
            for output in ("", "2", "-1", "02 RD", "3 LRD", "2 LRD", "2 RX", "2 R D", "2 RD 1")
        ),
        *(("-1", output) for output in ("0", "-1 L", "2 RD")),
    ],
)
def test_the_output_validator_refuses(answer, output):
    assert validate_output.fault(str(TWO_WAYS), answer, answer.lower() + " \r\n") is None
    assert validate_output.fault(str(TWO_WAYS), answer, output)


def test_domjudge_gets_a_page_in_both_languages_whatever_the_users(cli, tmp_path):
    for code in ("en", "ko"):
        make(cli, tmp_path / f"{code}.zip", "--count", 1, "--lang", code)
    assert (tmp_path / "en.zip").read_bytes() == (tmp_path / "ko.zip").read_bytes()
    with ZipFile(tmp_path / "ko.zip") as archive:
        page, latex = (
            archive.read(name).decode() for name in ("problem.html", "problem_statement/problem.en.tex")
        )
    assert "구슬" in page and latex.isascii()
    assert all(rule in latex and escape(rule) in page for rule in statement(PROBLEMS[13460]).rules)


def test_every_python_file_names_python_3(cli, tmp_path):
    make(cli, tmp_path / "p", "--problem", 15644, "--count", 1)
    assert {path.read_text().splitlines()[0] for path in tmp_path.rglob("*.py")} == {"#!/usr/bin/env python3"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "needs -o"),
        (["-o", "-"], "needs -o"),
        (["-o", "p.jsonl"], "needs -o"),
        (["-o", "p", "--size", "11x5"], "--size"),
        (["-o", "p", "--count", 1_000_000], "--count"),
        (["-o", "p.zip", "--size", "3x5", "--count", 7], "boards found: 6"),
    ],
)
def test_bad_options_leave_nothing(cli, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    ran = cli("generate", "--package", *words)
    assert (ran.status, cause in ran.err, os.listdir()) == (2, True, [])


def test_a_package_replaces_nothing_and_a_bad_name_is_pointed_out(cli, tmp_path):
    assert "a-z and 0-9" in make(cli, tmp_path / "My-Problem", "--count", 1).err
    assert cli("generate", "--package", "-o", tmp_path / "My-Problem").status == 2

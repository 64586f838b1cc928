"""A teacher's own move limit, size and time, from the statement to the marks."""

import csv
import subprocess
import sys
from zipfile import ZipFile

import pytest

import tiltproof
from formal.errors import InputError
from formal.problems import with_rules
from solvers.testcases.package.files import validate_output
from solvers.testcases.samples import samples
from tests.kit import EXAMPLES
from tiltproof.locale import LANGUAGES, speaking
from tiltproof.views.statement import student_files

RULES = ("--max-moves", 14, "--max-size", "16x16")
COPIED = (EXAMPLES / "programs/right.py").read_text()
RIGHT = COPIED.replace("tilts >= 10", "tilts >= 14")
QUICKLY = ("--boards", 60, "--fix-seconds", 0, "-j", 1)


@pytest.fixture
def folder(cli, tmp_path):
    assert cli("start", tmp_path / "marbles", *RULES, "--time-limit", 3).status == 0
    return tmp_path / "marbles"


def test_a_class_is_marked_from_statement_to_marks_under_a_limit_of_14_on_16x16(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    told = cli("start", "marbles", *RULES).out
    statement = (tmp_path / "marbles/statement.md").read_text("utf-8")
    assert "at most 14 times" in statement and "each from 3 to 16" in statement

    programs = {
        "right": RIGHT,
        "copied": COPIED,
        "late": COPIED.replace("tilts >= 10", "tilts > 14"),
        "ten-rows": RIGHT.replace("range(height)", "range(min(height, 10))"),
    }
    with ZipFile("class.zip", "w") as archive:
        for student, program in programs.items():
            archive.writestr(f"{student}/main.py", program)
            for name in ("statement.md", "statement.html", "samples/1.in"):
                archive.write(f"marbles/{name}", f"{student}/{name}")
            archive.writestr(f"{student}/tiltproof.toml", 'max_moves = 10\nmax_size = "10x10"\n')
    (tmp_path / "tiltproof.toml").write_text("max_moves = 10")
    words = told.splitlines()[-1].split()
    ran = cli(*words[words.index("compare") :], "--html", "class.html", "-j", 1)
    assert ran.status == 1, ran.err

    with open("marks.csv", encoding="utf-8-sig") as stream:
        marks = {row["student"]: row for row in csv.DictReader(stream)}
    assert {student: row["score"] for student, row in marks.items()} == dict.fromkeys(programs, "0") | {
        "right": "100"
    }
    assert "limit-kept" in marks["copied"]["fault"]
    for text in (ran.out + ran.err, marks["copied"]["rules"], (tmp_path / "class.html").read_text("utf-8")):
        assert "at most 14 tilts, on boards of up to 16x16" in text


def test_a_rules_file_has_no_say_in_compare_or_the_api_or_beside_both_options(cli, folder):
    (program := folder / "main.py").write_text(COPIED)
    assert cli("compare", "-s", program, *QUICKLY).status == 0
    assert tiltproof.check(program, boards=60)
    (folder / "tiltproof.toml").write_text("not even TOML")
    assert cli("check", program, "--max-moves", 10, "--max-size", "10x10", *QUICKLY).status == 0


@pytest.mark.slow
def test_a_plain_check_uses_the_folders_rules_and_says_so(cli, file, folder):
    program = file(RIGHT, "marbles/src/main.py")
    ran = cli("check", program, "--html", folder / "report.html", *QUICKLY)
    assert ran.status == 0 and "tiltproof.toml" in ran.err and "allows 3 s" in ran.out
    for text in (ran.out, (folder / "report.html").read_text("utf-8")):
        assert "at most 14 tilts, on boards of up to 16x16" in text
    assert cli("check", program, "--max-moves", 13, "--json", *QUICKLY).json[0]["rules"] == {
        "problem": 13460,
        "max_moves": 13,
        "max_size": "16x16",
        "time_limit": 3,
        "untested": None,
    }


def test_a_known_mistake_is_described_by_the_teachers_limit():
    def one_too_many(rows):
        return tiltproof.solve(rows, max_moves=15, solver="bfs").answer

    report = tiltproof.check(one_too_many, max_moves=14, max_size=(16, 16))
    assert "15 tilts are allowed" in str(report.diagnosis) and "a win on tilt 14" in str(report)


def test_a_second_language_follows_the_folders_rules(cli, folder):
    assert cli("start", folder, "--language", "c").status == 0
    source = (folder / "main.c").read_text()
    assert "board[16][17]" in source and "%16s" in source and "within 14" in source
    assert cli("start", folder, "--language", "go", "--max-moves", 15).status == 2


def test_the_teachers_time_limit_stops_a_slow_program(cli, tmp_path):
    cli("start", tmp_path, "--time-limit", 0.05)
    (tmp_path / "main.py").write_text(f"import time\nwhile time.process_time() < 0.5: pass\n{COPIED}")
    report = cli("check", tmp_path / "main.py", "--json", "--boards", 1, "--fix-seconds", 0, "-j", 1).json[0]
    assert (report["verdict"], report["rules"]["time_limit"]) == ("timeout", 0.05)


def test_an_array_of_ten_rows_is_rejected_even_where_its_answers_are_right(cli, file, tool):
    tool("gcc")
    source = (EXAMPLES / "programs/right.c").read_text().replace("[100][100]", "[256][256]")
    source = source.replace("cells[101]", "cells[257]").replace("next > 10", "next > 14")
    program = source.replace(
        "    printf(", "    for (int row = 0; row < height; row++) seen[row] = 1;\n    printf("
    )
    for rows, is_rejected in ((10, True), (16, False)):
        path = file(f"volatile char seen[{rows}];\n{program}", f"rows{rows}.c")
        (row,) = cli("compare", "-s", path, *RULES, "--json", *QUICKLY).json
        assert row["accepted"] is not is_rejected


def test_a_limit_that_no_board_reaches_is_not_called_tested(cli, file, tmp_path):
    rules, program = ("--max-moves", 30, "--max-size", "4x6"), file(COPIED, "main.py")
    for words in (
        ("start", tmp_path / "new"),
        ("check", program, *QUICKLY),
        ("compare", "-s", program, *QUICKLY),
        ("generate", "--package", "-o", tmp_path / "p"),
    ):
        ran = cli(*words, *rules)
        assert (
            ran.status == 0
            and "not tested" in ran.out + ran.err
            and "within 4x6 needs 5" in ran.out + ran.err
        )


def test_a_counterexample_is_within_a_narrow_size():
    def wrong_on_wide_boards(rows):
        assert len(rows) <= 4
        return -1 if len(rows[0]) > 10 else tiltproof.solve(rows).answer

    report = tiltproof.check(wrong_on_wide_boards, max_size=(4, 20))
    assert (report.verdict, report.counterexample.board.width) == ("wrong-answer", 11)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_statement_gives_the_rules_in_each_language(code):
    with speaking(code):
        files = student_files(with_rules(15644, 23, (7, 19), 1.5))
    for text in files.values():
        assert all(number in text for number in ("23", "24", "19", "1.5"))
    assert "10" not in files["statement.md"].replace("1,0", "")


@pytest.mark.parametrize(("limit", "size"), [(1, (3, 5)), (2, (10, 10)), (14, (16, 16)), (30, (4, 6))])
def test_the_samples_fit_and_show_a_win(limit, size):
    problem = with_rules(13460, limit, size)
    shown = samples(problem)
    needed = {rule: tiltproof.solve(board, problem=15653).moves for rule, board in shown.items()}
    assert all(map(problem.fits, shown.values()))
    assert needed.get("at-limit") == limit or 0 < needed["win"] < limit
    assert [tilts for tilts in needed.values() if tilts and tilts > limit] in ([], [limit + 1])


@pytest.mark.parametrize(("limit", "size"), [(14, "16x16"), (1, "3x5")])
def test_a_package_follows_the_rules(cli, tool, tmp_path, limit, size):
    package, rules = tmp_path / "p", ("--max-moves", limit, "--max-size", size, "--time-limit", 2.5)
    assert cli("generate", "--package", "--problem", 15644, *rules, "-o", package).status == 0
    assert (package / "domjudge-problem.ini").read_text() == "timelimit=2.5\n"
    tests = {path.read_text(): path.with_suffix(".ans").read_text() for path in package.glob("data/*/*.in")}
    assert max(int(answer.split()[0]) for answer in tests.values()) == limit

    def program(path):
        exec(path.read_text(), names := {"__name__": path.stem})
        return names

    def passes(output_of):
        return not any(validate_output.fault(board, tests[board], output_of(board)) for board in tests)

    for path in package.glob("submissions/*/*.py"):
        assert passes(program(path)["output"]) == (path.parent.name == "accepted"), path.name
    assert (package / "submissions/wrong_answer/limit_kept.py").exists() == (limit == 14)
    built = tmp_path / "a.out"
    subprocess.run([tool("g++"), package / "submissions/accepted/front_first.cpp", "-o", built], check=True)
    assert passes(lambda board: subprocess.check_output(built, input=board, text=True))
    fault = program(package / "input_validators/validate_input/validate_input.py")["fault"]
    assert not any(map(fault, tests)) and fault(f"3 17\n{'#' * 17}\n#RBO{'.' * 12}#\n{'#' * 17}\n")


def test_verify_holds_tests_to_the_size_that_is_given(cli, file):
    words = ["verify", file(f"3 12\n{'#' * 12}\n#ORB{'.' * 7}#\n{'#' * 12}\n", "1.in"), "--strict", "-j", 1]
    assert cli(*words, "--max-size", "3x12").status == 0
    for options, most in (([], "10x10"), (["--max-size", "12x11"], "12x11")):
        ran = cli(*words, *options)
        assert ran.status == 2 and f"allows {most} at most, not 3x12" in ran.err


def test_generate_draws_boards_of_the_largest_size_and_answers_under_the_limit(cli):
    (board,) = cli("generate", "--max-moves", 12, "--max-size", "8x12", "--moves", 12, "--json").json
    assert (len(board["rows"]), len(board["rows"][0]), board["answer"]) == (8, 12, 12)


def test_the_boards_are_the_same_in_another_process(cli):
    words = ["generate", "--designed", "--max-moves", "3", "--max-size", "4x12"]
    assert subprocess.check_output([sys.executable, "-m", "tiltproof", *words], text=True) == cli(*words).out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--max-moves", 0], "from 1 to 1,000"),
        (["--max-moves", 1001], "from 1 to 1,000"),
        (["--max-moves", 5, "--problem", 15653], "no move limit"),
        (["--max-size", "51x5"], "50 cells a side"),
        (["--max-size", "3x4"], "no room"),
        (["--max-size", "16"], "HEIGHTxWIDTH"),
    ],
)
def test_bad_rules_are_refused_before_any_work(cli, tmp_path, options, cause):
    right = EXAMPLES / "programs/right.py"
    for words in (["start", tmp_path / "new"], ["check", right], ["compare", "-s", right], ["generate"]):
        ran = cli(*words, *options)
        assert (ran.status, cause in ran.err, ran.out, list(tmp_path.iterdir())) == (2, True, "", [])


@pytest.mark.parametrize(
    "words",
    [
        ["generate", "--size", "6x6"],
        ["check", EXAMPLES / "programs/right.py", "--exhaustive", "5x5"],
        ["check", EXAMPLES / "programs/right.py", "--board", "###/#R#/#B#/#O#/###"],
    ],
)
def test_a_board_past_the_size_is_refused(cli, words):
    ran = cli(*words, "--max-size", "4x12")
    assert (ran.status, "4x12" in ran.err) == (2, True)


@pytest.mark.parametrize("rules", [{"max_moves": 2.5}, {"max_size": "16x16"}, {"max_size": (16, 99)}])
def test_the_api_refuses_bad_rules(rules):
    with pytest.raises(InputError):
        tiltproof.check(len, **rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_moves 14", "line 1"),
        ("limit = 14", "unknown key 'limit'"),
        ('max_moves = "14"', "such as 14"),
        ("max_moves = 0", "from 1 to"),
        ("time_limit = nan", "above 0"),
        (b"\xff\xfe", "utf-8"),
    ],
)
def test_a_broken_rules_file_is_named(cli, file, text, cause):
    file(text, "tiltproof.toml")
    ran = cli("check", file(COPIED, "main.py"))
    assert (ran.status, "tiltproof.toml" in ran.err, cause in ran.err) == (2, True, True)

"""From a platform's download to marks, feedback and the class page."""

import csv
import html
import json
import re
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from types import SimpleNamespace
from zipfile import ZipFile

import openpyxl
import pytest

from formal.board import Board
from tests.kit import EXAMPLES, FOUR, NEVER, ONE
from tests.zips import zipped
from tiltproof.cli import main

RIGHT, WRONG = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py"))
ELEVEN = Board(["#####", "##.##", "#...#", "###.#", "#BR.#", "#O..#", "#####"])  # WRONG fails on it
GENERATOR = "print('3 6')\nprint('#B#RO#')\n"
MARKUP = "=<img src=x onerror=alert(1)>"
CLASS = {
    "김민지_1": {"main.py": f"from consts import LIMIT\n{RIGHT}", "consts.py": "LIMIT = 10\n"},
    "Bob Lee_2": {"bob.py": WRONG},
    "Cat Yun_3": {"cat.py": WRONG},
    "Dan Oh_4": {"report.docx": "words"},
    "Eve Han_5": {"work.zip": zipped({"bfs.py": RIGHT, "maker.py": GENERATOR})},
    f"{MARKUP}_6": {"a.py": f"raise ValueError(input() + {MARKUP!r})"},
}
NAMES = [MARKUP, "Bob Lee", "Cat Yun", "Dan Oh", "Eve Han", "김민지"]


def moodle(students):
    return zipped(
        {
            f"{who}_assignsubmission_file/{name}": text
            for who, own in students.items()
            for name, text in own.items()
        }
    )


def read_marks(path):
    return {row["student"]: row for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """One run of the whole class, on four tests of which the wrong program fails one."""
    folder, out, err = tmp_path_factory.mktemp("marking"), StringIO(), StringIO()
    (folder / "class.zip").write_bytes(moodle(CLASS))
    (folder / "tests.txt").write_text(f"{ONE}{FOUR}{NEVER}{ELEVEN}")
    outputs = {
        "marks": folder / "marks.csv",
        "feedback": folder / "feedback.zip",
        "html": folder / "class.html",
    }
    words = ["compare", folder / "tests.txt", "-s", folder / "class.zip", "-j", 2, "--json", "--matrix"]
    words += [word for flag, path in outputs.items() for word in (f"--{flag}", path)]
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
        main(list(map(str, words)))
    rows = list(map(json.loads, out.getvalue().splitlines()))
    return SimpleNamespace(status=ended.value.code, rows=rows, err=err.getvalue(), **outputs)


def test_every_student_has_a_true_mark(marked):
    marks = read_marks(marked.marks)
    assert marked.status == 1 and marked.marks.read_bytes().startswith(b"\xef\xbb\xbfstudent,id,late,")
    assert [list(row.values())[:-1] for row in marks.values()] == [
        [f"'{MARKUP}", "6", "", "a.py", "crash", "0", "0", "4", ""],
        ["Bob Lee", "2", "", "bob.py", "wrong-answer", "75", "3", "4", "limit-late"],
        ["Cat Yun", "3", "", "cat.py", "wrong-answer", "75", "3", "4", "limit-late"],
        ["Dan Oh", "4", "", "", "not-run", "", "", "4", ""],
        ["Eve Han", "5", "", "work.zip/bfs.py", "passed", "100", "4", "4", ""],
        ["김민지", "1", "", "main.py", "passed", "100", "4", "4", ""],
    ]
    assert "report.docx" in marks["Dan Oh"]["note"] and "maker.py" in marks["Eve Han"]["note"]
    assert "needs your decision: Dan Oh (4)\n" in marked.err
    assert [row["student_id"] for row in marked.rows] == list("6234551")


def test_each_student_has_a_page_of_their_own(marked):
    with ZipFile(marked.feedback) as archive:
        pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert list(pages)[1:] == [f"{who}_assignsubmission_file_feedback.html" for who in sorted(CLASS)[1:]]
    _, bob, cat, dan, *_ = pages.values()
    assert "bob.py.patch" in bob and "cat.py.patch" in cat and "report.docx" in dan
    assert "work.zip/maker.py" in list(pages.values())[4] and "passes 3 of your teacher" in bob
    assert not re.search(r" --(fix|hint|unconfined|shrink|seconds)", "".join(pages.values()))
    assert not any(word in cat for word in ("bob.py", "Bob Lee", "Eve Han", "김민지", "class.zip"))


def test_the_page_sorts_and_filters(marked, browse):
    page = browse(marked.html)

    def shown():
        return page.locator(".brief button:visible").all_inner_texts()

    assert shown() == NAMES
    page.click("th.score button")
    page.click("th.score button")
    assert shown() == ["Eve Han", "김민지", "Bob Lee", "Cat Yun", MARKUP, "Dan Oh"]
    page.select_option("#fault", "limit-late")
    assert shown() == ["Bob Lee", "Cat Yun"]
    page.fill("#name", "cat")
    assert shown() == ["Cat Yun"] and page.inner_text("#shown") == "Showing 1 of 6"
    assert page.inner_text("td.boards:visible") == "3 of 4 tests passed"
    page.select_option("#verdict", "passed")
    assert shown() == []


def test_a_row_opens_to_a_patch_that_applies(marked, browse, download, file, tool):
    page, row = browse(marked.html, screen=(360, 700)), '[data-name="Cat Yun (3)"]'
    board = page.locator(f"{row} figure pre").first
    assert not board.is_visible()
    for button in page.locator(".brief button").all():
        button.press("Enter")
    assert board.is_visible() and board.inner_text().split()[2:] == marked.rows[2]["counterexample"]["rows"]
    assert page.inner_text("main").count(MARKUP) >= 2 and page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    (name, patch), source = download(page, f"{row} a[download$='.patch']"), file(WRONG, "cat.py")
    assert patch.decode() == marked.rows[2]["patch"] and marked.rows[2]["suspect_lines"]
    subprocess.run([tool("git"), "apply", file(patch, name)], cwd=source.parent, check=True)
    assert WRONG.encode() != source.read_bytes() == download(page, f"{row} a[download='cat.py']")[1]


@pytest.mark.parametrize("browser_name", ["chromium"])
def test_the_page_prints_whole(marked, browse):
    page = browse(marked.html)
    page.fill("#name", "cat")
    page.emulate_media(media="print")
    assert page.locator(".details:visible").count() == len(CLASS)
    assert page.inner_text("thead").split() == ["Student", "Verdict", "Score", "Mistake", "Boards"]
    assert "your program" not in page.inner_text("main").lower()


@pytest.mark.parametrize("browser_name", ["chromium"])
@pytest.mark.parametrize("width", [360, 1280])
def test_a_score_stays_on_one_line(marked, browse, width):
    page = browse(marked.html.read_text().replace('"score">75<', '"score">91.67<'), screen=(width, 700))
    lines = "cell => { const r = new Range(); r.selectNodeContents(cell); return r.getClientRects().length }"
    assert page.get_by_text("91.67").first.evaluate(lines) == 1


def test_canvas_takes_back_pages_without_patches(cli, file, tmp_path):
    download = file(zipped({"kim_LATE_007_90_main-1.py": WRONG, "=lee_8_text.html": "<p>Sorry</p>"}), "c.zip")
    outputs = ["--feedback", tmp_path / "back", "--marks", tmp_path / "marks.xlsx"]
    ran = cli("compare", "-s", download, *outputs, "--hint", "--json")
    page = (tmp_path / "back/kim_LATE_007_90_feedback.html").read_text()
    assert ran.json[1]["patch"] and "main.py" in page and "download=" not in page and "+++" not in page
    _, lee, kim = openpyxl.load_workbook(tmp_path / "marks.xlsx").active.iter_rows()
    assert [cell.value for cell in kim[:8]] == ["kim", "007", "yes", "main.py", "wrong-answer", 0, None, None]
    assert (lee[0].value, lee[0].data_type, lee[5].value) == ("=lee", "s", None)


def test_which_of_several_programs_counts(cli, file, tmp_path):
    students = {
        "same_1": {"a.py": RIGHT, "b.py": RIGHT},
        "named_2": {"main.py": RIGHT, "old.py": WRONG},
        "later_3": {"main.py": WRONG, "new.py": RIGHT},
        "neither_4": {"a.py": RIGHT, "b.py": WRONG},
        "damaged_5": {"a.py": WRONG, "final.zip": "cut short"},
    }
    words = [file(ELEVEN), "-s", file(moodle(students), "class.zip"), "--marks", tmp_path / "marks.csv"]
    ran = cli("compare", *words, "-j", 1)
    marks = {name: (row["file"], row["score"]) for name, row in read_marks(words[-1]).items()}
    assert marks == {
        "same": ("a.py", "100"),
        "named": ("main.py", "100"),
        "later": ("", ""),
        "neither": ("", ""),
        "damaged": ("a.py", ""),
    }
    assert "damaged (5), later (3), neither (4)" in ran.out


def test_helpers_are_built_with_their_program(cli, file, tool, tmp_path):
    tool("gcc")
    program = '#include <stdio.h>\n#include "one.h"\nint main() { printf("%d\\n", one()); }\n'
    own = {"main.c": program, "one.h": "int one();\n", "one.c": "int one() { return 1; }\n"}
    draft = {"main.c": '#include <stdio.h>\nint main() { puts("1"); }\n', "draft.c": "int half("}
    ran = cli(
        "compare", file(ONE), "-s", file(moodle({"A_1": own, "B_2": draft}), "c.zip"), "--json", "-j", 1
    )
    assert [(row["student"], row["accepted"]) for row in ran.json] == [("A", True), ("B", True)]


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("--html", "class/ann/notes.html"),
        ("--marks", "class/bob.csv"),
        ("--feedback", "class/cat.zip"),
        ("--feedback", "class/ann"),
        ("--marks", "locked.csv"),
        ("--marks", "marks.txt"),
    ],
)
def test_no_output_replaces_a_students_file_or_a_read_only_one(cli, file, tmp_path, flag, name):
    names = ("class/ann/a.py", "class/ann/notes.html", "class/bob.csv", "class/cat.zip", "locked.csv")
    files = [file("kept", kept) for kept in names]
    files[-1].chmod(0o444)
    ran = cli("compare", "-s", tmp_path / "class", flag, tmp_path / name)
    assert (ran.status, ran.out) == (2, "") and name in ran.err
    assert {path: path.read_text() for path in tmp_path.rglob("*.*")} == dict.fromkeys(files, "kept")


def test_our_own_outputs_in_the_folder_are_no_students(cli, file):
    folder = file(RIGHT, "class/ann.py").parent
    words = [
        "compare",
        file(ONE),
        "-s",
        folder,
        "--html",
        folder / "all.html",
        "--marks",
        folder / "marks.csv",
    ]
    assert [cli(*words).status, cli(*words).status] == [0, 0]
    assert list(read_marks(folder / "marks.csv")) == ["ann"]


def test_a_second_run_loses_nothing_and_leaves_no_patch(cli, file, tmp_path):
    download, back, marks = tmp_path / "class.zip", tmp_path / "back", tmp_path / "marks.csv"
    words = ["compare", file(ELEVEN), "-s", download, "--marks", marks, "-j", 1]
    file(moodle({"A_1": {"a.py": RIGHT}}), "class.zip")
    cli(*words, "--feedback", back)
    (stale := back / "A_1_assignsubmission_file_feedback-2.html").write_text(next(back.iterdir()).read_text())
    file("mine", "back/B_feedback.html")
    marks.write_text(typed := marks.read_text().replace("100", "95"))
    for _ in range(2):
        cli(*words, "--feedback", back, "--hint")
    assert {path.name: path.read_text() for path in tmp_path.glob("marks-*")} == {"marks-old-1.csv": typed}
    assert sorted(path.name[0] for path in back.iterdir()) == ["A", "B"] and not stale.exists()
    assert (tmp_path / "back-old-1" / stale.name).exists() and read_marks(marks)["A"]["score"] == "100"


@pytest.mark.parametrize(("stated", "words"), [("11\n", "the answer 11, but ours is -1"), ("-1\n", None)])
def test_a_test_that_states_another_answer_stops_the_run(cli, file, stated, words):
    file(stated, "tests/7.out")
    ran = cli("compare", file(ELEVEN, "tests/7.in").parent, "-s", "bfs", "--json")
    assert (ran.status, len(ran.json)) == ((2, 0) if words else (0, 1))
    assert not words or ("7.in" in ran.err and words in ran.err)


def test_a_class_is_refused_where_nothing_confines_it(cli, file, monkeypatch):
    monkeypatch.setattr("tiltproof.cli.comparing.running.can_confine", lambda: False)
    program = file(RIGHT, "class/ann.py")
    words = ["compare", file(ONE), "--json", "-j", 1, "-s"]
    ran = cli(*words, program.parent)
    assert (ran.status, ran.out) == (2, "") and "WSL 2" in ran.err and "--unconfined" in ran.err
    assert cli(*words, program.parent, "--unconfined").status == cli(*words, program).status == 0


def test_a_hint_holds_nothing_of_the_fix(cli, file, tmp_path):
    download = file(moodle({"A_1": {"a.py": RIGHT.replace("tilts + 1\n", "tilts + 2\n")}}), "class.zip")
    ran = cli("compare", file(ONE), "-s", download, "--feedback", tmp_path / "back", "--hint", "--json")
    (page,) = (tmp_path / "back").iterdir()
    added = [line[1:].strip() for line in ran.json[0]["patch"].splitlines()[2:] if line.startswith("+")]
    text = html.unescape(re.sub("<[^>]*>", "", page.read_text()))
    assert added and not any(line in text for line in added)
    assert "download=" not in page.read_text() and " --hint" not in text

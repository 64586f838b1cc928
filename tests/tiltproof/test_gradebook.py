"""From a platform's download and its sheet of grades to a sheet that it takes back."""

import csv
from io import StringIO
from zipfile import ZIP_LZMA

import pytest

from formal.board import Board
from formal.errors import InputError
from formal.problems import problem
from solvers.classroom.roster import read_roster
from solvers.classroom.students import Student
from solvers.system.confinement import can_confine
from tests.kit import EXAMPLES, FOUR, ONE
from tests.zips import zipped
from tiltproof.views.statement import student_files

RIGHT, WRONG = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py"))
ELEVEN = Board(["#####", "##.##", "#...#", "###.#", "#BR.#", "#O..#", "#####"])  # WRONG fails on it
HELPER = "print('3 6')\nprint('#B#RO#')\n"
IF_THERE = "import os, sys\nif os.path.exists('input.txt'):\n    print(open('input.txt').read())\n"
SECRET = "known only to the teacher"
PRYING = "import os\nraise SystemExit({})\n".format
UUID = "3f2b8c1e-9d4a-4b6f-8e21-7c5d0a9b1f34"

# Each student's files, and their points out of 20 on three tests. The sheet has 5 for everyone beforehand.
CLASS = {
    "김민지": ({"main.py": RIGHT}, "20.00"),
    "wrong": ({"main.py": WRONG, "report.pdf": ""}, "13.33"),
    "team_1": ({"main.py": RIGHT}, "20.00"),
    "template": ({"main.py": IF_THERE + RIGHT}, "20.00"),
    "file": ({"main.py": f"import sys\nsys.stdin = open('input.txt')\n{RIGHT}"}, "0.00"),
    "noisy": ({"main.py": RIGHT + "if height == 3:\n    print('small')\n"}, "13.33"),
    "broken": ({"main.py": "def broken(:\n"}, "0.00"),
    "started": ({"main.py": "print(-1)\n", "start.zip": zipped(student_files(problem()))}, "6.67"),
    "environment": ({"main.py": PRYING("os.environ['TEACHERS']")}, "0.00"),
    "endless": (
        {"main.py": "with open('log', 'w') as log:\n    while True: log.write('x' * 2**12)\n"},
        "0.00",
    ),
    "renamed": ({"main.py": f"import Consts\n{RIGHT}", "consts.py": "N = 1\n"}, "20.00"),
    "packed": ({"work.zip": zipped({"과제/풀이.py": RIGHT}, "cp949", ZIP_LZMA)}, "20.00"),
    "notebook": ({"make.py": HELPER, "work.ipynb": "{}"}, "5"),
    "archive": ({"make.py": HELPER, "work.7z": ""}, "5"),
    "text": ({"make.py": HELPER, "work.txt": RIGHT}, "5"),
    "document": ({"make.py": HELPER, "work.hwp": ""}, "5"),
    "unbuilt": ({"make.py": "print 'a board'\n", "sample solution.pdf": ""}, "5"),
    "reading": ({"main.py": PRYING(f"os.read(os.open({__file__!r}, os.O_RDONLY), 9999)")}, "5"),
    "uncompiled": ({"main.go": "package main\nfunc main() {}\n"}, "5"),
    "prying": ({"main.py": f"import os\nos.listdir({str(EXAMPLES)!r})\n{RIGHT}"}, "5"),
    "absent": ({}, "5"),
}
STUDENTS = list(enumerate(CLASS, 4711))
MOODLE_HEADINGS = [
    *("Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade", "Grade can be changed"),
    *("Last modified (submission)", "Last modified (grade)", "Feedback comments"),
]


def moodle():
    files = {
        f"{name.replace('_', ' ')}_{number}_assignsubmission_file/{file}": content
        for number, name in STUDENTS
        for file, content in CLASS[name][0].items()
    }
    rows = [
        [
            f"Participant {number}",
            name,
            f"s{number}@school.example",
            "Submitted",
            "5",
            "20.00",
            "Yes",
            "-",
            "-",
            'a,"b"\nc',
        ]
        for number, name in STUDENTS
    ]
    return files, [MOODLE_HEADINGS, *rows], 4, []


def canvas():
    files = {}
    for number, name in STUDENTS:
        for file, content in CLASS[name][0].items():
            files[f"{name}_{number}_{90000 + len(files)}_{file.replace('.', f'-{UUID}.')}"] = content
    rows = [
        ["Student", "ID", "SIS Login ID", "Section", "Quiz (7)", "Marbles (8)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "10.00", "20.00", "(read only)"],
        *([f"Kim, {name}", str(number), f"00{number}", "A", "EX", "5", "-1"] for number, name in STUDENTS),
    ]
    return files, rows, 5, ["--column", "marbles"]


def as_csv(rows, separator=","):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.mark.skipif(not can_confine(), reason="this system cannot confine a program")
@pytest.mark.parametrize("platform", [moodle, pytest.param(canvas, marks=pytest.mark.slow)])
def test_a_class_with_every_trouble_gets_marks_that_are_true_or_empty(
    cli, file, tmp_path, monkeypatch, platform
):
    monkeypatch.setenv("PATH", str(tmp_path))  # which has no compiler
    monkeypatch.setattr("solvers.judging.watch.MOST_WRITTEN_MB", 1)
    monkeypatch.setenv("TEACHERS", SECRET)
    files, rows, column, words = platform()
    words += ["--feedback", tmp_path / "feedback", "--fix-seconds", 0]
    files = {f"week3/{name}": content for name, content in (files | {"main.py": RIGHT}).items()}
    download = file(zipped(files | {"README.md": ""}), "in/class.zip").parent
    roster, grades = file(as_csv(rows).encode("utf-8-sig"), "sheet.csv"), tmp_path / "grades.csv"
    tests = file(f"{ONE}{FOUR}{ELEVEN}")
    ran = cli("compare", tests, "-s", download, "--roster", roster, "--grades", grades, *words, "-j", 1)
    for row, (_, points) in zip(rows[-len(CLASS) :], CLASS.values(), strict=True):
        row[column] = points
    assert list(csv.reader(StringIO(grades.read_bytes().decode("utf-8-sig")))) == rows
    undecided, absent = ran.out.splitlines()[-2:]
    assert [name for name in CLASS if f"{name} (" in undecided] == list(CLASS)[-9:-1]
    assert absent.endswith(f"absent ({STUDENTS[-1][0]})") and "week3/main.py" in ran.err
    pages = [page.read_text("utf-8") for page in (tmp_path / "feedback").iterdir()]
    assert len(pages) == len(CLASS) - 1 and not any(SECRET in page for page in pages)


@pytest.mark.parametrize(("separator", "encoding"), [(",", "cp949"), (";", "utf-8"), ("\t", "utf-16")])
def test_a_worksheet_in_any_language_and_as_a_spreadsheet_saves_it(file, separator, encoding):
    rows = [
        ["제목"],
        ["식별자", "이름", "학번", "상태", "성적", "최고 성적", "변경 가능", "수정일"],
        ["참여자 7", "김민지", "20250001", "제출", "", "7,50", "예", "-"],
        ["참여자 8", "이서준", "20250002", "제출", "1,00", "7,50", "예", "-"],
        [""] * 8,
        ["평균", "", "", "", "1,00", "", "", ""],
    ]
    roster = read_roster(file(as_csv(rows, separator).encode(encoding), "sheet.csv"))
    kim, sheet = roster.member_for(Student("김민지", "7", platform="Moodle")), roster.gradebook
    rows[2][4] = "3,75"
    assert sheet.filled(sheet.assignment(None), {kim: 50}).decode("utf-8-sig") == as_csv(rows, separator)
    assert roster.named_in("hw_20250001") == [kim]
    assert roster.member_for(Student("Group 1", "8", platform="Moodle")) is None


@pytest.mark.parametrize(
    "sheet",
    [
        "Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,{},20,-\nParticipant 8,x,20,-\n",
        "Week 3,of,CS,101\nIdentifier,Name,Maximum grade,Grade\nParticipant 7,Kim,20,{}\n",
        "식별자,상태,성적,최고 성적,수정일\n참여자 7,제출,{},20,-\n",
    ],
)
def test_a_worksheet_whose_columns_were_moved_or_left_out(file, sheet):
    roster = read_roster(file(sheet.format(""), "sheet.csv"))
    gradebook, first = roster.gradebook, roster.students[0]
    assert gradebook.filled(gradebook.assignment(None), {first: 50}).decode() == sheet.format("10.00")
    assert first.name in ("Participant", "Kim", "참여자")


def test_a_list_with_many_columns_is_no_worksheet(file):
    roster = read_roster(file("ID,Name,Year,Credits,Status\nS1001,Kim,2,18,in\nS1002,Lee,3,18,in\n", "a.csv"))
    assert (roster.gradebook, roster.students[0]) == (None, Student("Kim", "S1001"))


def test_the_assignment_is_never_guessed(file):
    sheet = read_roster(file(as_csv(canvas()[1]), "sheet.csv")).gradebook
    assert [sheet.assignment(name).column for name in ("Quiz (7)", "MARBLES", "8")] == [4, 5, 5]
    for name in (None, "Current Score"):
        with pytest.raises(InputError, match=r"'Quiz \(7\)', 'Marbles \(8\)'"):
            sheet.assignment(name)


@pytest.mark.parametrize(
    ("roster", "grades", "words"),
    [
        ("ann\n", "out.csv", "--grades needs"),
        (as_csv(moodle()[1]).replace("20.00", "Fail/Pass"), "out.csv", "marked in points"),
        (
            as_csv(moodle()[1]).replace("Participant 4", "Participant 5"),
            "out.csv",
            "roster of this assignment",
        ),
        (as_csv(moodle()[1]).replace("20.00", '"1,000"'), "out.csv", "read in two ways"),
        (as_csv(moodle()[1]), "sheet.csv", "would replace the input"),
        (zipped({"a.xml": ""}), "out.csv", "save it as CSV"),
        ("\n", "out.csv", "names no student"),
        ("ID,Name\n", "out.csv", "names no student"),
    ],
    ids=range(8),
)
def test_a_sheet_that_cannot_take_the_marks_is_refused_at_once(cli, file, tmp_path, roster, grades, words):
    download = file(zipped({"wrong_4712_assignsubmission_file/a.py": WRONG, "ann.txt": ""}), "class.zip")
    ran = cli("compare", "-s", download, "--roster", file(roster, "sheet.csv"), "--grades", tmp_path / grades)
    assert (ran.status, ran.out) == (2, "") and words in ran.err

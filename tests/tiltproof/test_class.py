"""`compare` on a class."""

import csv
import json
import os
import signal
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import sync_playwright

from solvers.crosscheck.submissions import rest_of_wildcard, submissions_among
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, of_depth
from tiltproof.cli import main

RIGHT, WRONG = ((EXAMPLES / "programs" / name).read_text() for name in ("right.py", "wrong.py"))
ENDLESS = "while True:\n    pass\n"
MARKUP = "<img src=x onerror=alert(1)>"
CLASS = {
    "ann/main.py": RIGHT,
    "bob/src/main.py": WRONG,
    "cat/main.py": WRONG.replace("count", "tilts"),
    "dan/main.py": RIGHT.replace("\nprint(", "\nprint('answer =', "),
    "eve/main.py": "def broken(:\n",
    "fay/main.py": ENDLESS,
    f"gus/{MARKUP}.py": f"raise ValueError(input() + {MARKUP!r})",
    "hal/notes.pdf": "",
}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """One run of the whole class: its status, each student's record, and its page."""
    folder, out = tmp_path_factory.mktemp("class"), StringIO()
    for name, text in CLASS.items():
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text(text)
    page = folder.with_suffix(".html")
    words = ["compare", "-s", folder, "--boards", 70, "--time-limit", 1, "-j", 2, "--json", "--matrix"]
    with redirect_stdout(out), pytest.raises(SystemExit) as ended:
        main([*map(str, words), "--html", str(page)])
    records = map(json.loads, out.getvalue().splitlines())
    return ended.value.code, {Path(r["solver"]).relative_to(folder).parts[0]: r for r in records}, page


def test_each_student_gets_a_true_row(marked):
    status, rows, _ = marked
    assert status == 1
    assert [(name, row["verdict"], row["accepted"]) for name, row in rows.items()] == [
        ("ann", "passed", True),
        ("bob", "wrong-answer", False),
        ("cat", "wrong-answer", False),
        ("dan", "passed", False),
        ("eve", "compile-error", False),
        ("fay", "timeout", False),
        ("gus", "crash", False),
        ("hal", "incomplete", False),
    ]
    assert rows["bob"]["faults"] == ["limit-late"] and rows["bob"]["counterexample"]["got"] == 11
    assert "answer = " in rows["dan"]["rejected_for"][0]
    assert "SyntaxError" in rows["eve"]["error"] and "no program" in rows["hal"]["error"]
    assert rows["fay"]["wrong"] == 1 and rows["fay"]["worst_seconds"] >= 1
    assert len("".join(rows["gus"]["counterexample"]["rows"])) == 15
    outcomes = [test["outcome"] for test in rows["bob"]["tests"]]
    assert (len(outcomes), outcomes.count("wrong-answer")) == (70, rows["bob"]["wrong"])


@pytest.mark.parametrize("width", [1280, 360])
def test_the_page_groups_the_class_and_opens_each_row(marked, tool, width):
    _, rows, path = marked
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=tool("chromium"), args=["--disable-quic"])
        page = browser.new_page(offline=True, viewport={"width": width, "height": 700})
        page.goto(path.as_uri())
        assert page.locator("h2").all_inner_texts()[:2] == ["limit-late 2", "Crashes 1"]
        first = page.locator("section").first
        assert [Path(name).parts[0] for name in first.locator(".name").all_inner_texts()] == ["bob", "cat"]
        board = first.locator(".board").first
        assert not board.is_visible()
        for summary in page.locator("summary").all():
            summary.click()
        assert board.is_visible() and board.inner_text().split()[2:] == rows["bob"]["counterexample"]["rows"]
        assert page.locator("details[open]").count() == len(CLASS)
        assert page.inner_text("main").count(MARKUP) >= 2 and page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_row_opens_its_patch(cli, file, tool, tmp_path):
    file(RIGHT, "class/ann.py")
    file(WRONG, "class/bob.py")
    path = tmp_path / "class.html"
    ran = cli("compare", "-s", tmp_path / "class", "-j", 2, "--fix-seconds", 120, "--html", path, "--json")
    ann, bob = ran.json
    assert (ann["patch"], ann["suspect_lines"]) == (None, []) and bob["suspect_lines"]
    added = [line for line in bob["patch"].splitlines()[2:] if line.startswith("+")]
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=tool("chromium"), args=["--disable-quic"])
        page = browser.new_page(offline=True)
        page.goto(path.as_uri())
        assert not page.locator(".diff").is_visible()
        page.get_by_text("bob.py").click()
        assert added and page.locator(".diff .added").all_inner_texts() == added


def test_a_fault_past_the_shared_boards_is_still_found(cli, file, monkeypatch):
    monkeypatch.setattr("tiltproof.cli.compare.BOARDS", 1)
    monkeypatch.setattr("solvers.crosscheck.marking.FURTHER_SECONDS", 60)
    ran = cli("compare", "-s", file(WRONG, "a.py"))
    assert ran.status == 1 and "limit-late" in ran.out and "fails on a later one" in ran.out


def test_the_matrix_names_a_teachers_tests(cli, file):
    file(ONE, "tests/1.in")
    tests = file(f"{FOUR}{NEVER}", "tests/more.txt").parent
    noisy = file(CLASS["dan/main.py"], "noisy.py")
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
    assert [(Path(row["solver"]).name, row["agree"]) for row in ran.json] == [("a.py", 1), ("b.py", 1)]
    assert ran.status == 0 and "z.pdf" in ran.err


def test_what_tools_leave_in_a_folder_is_no_submission(file, tmp_path):
    kept = ["s2/a.cpp", "s2/b.py", "S10/src/Main.java"]
    for name in [*kept, "s2/pch.cpp", "s2/._a.cpp", "s2/venv/x.py", "__MACOSX/s2/a.cpp", "S10/input.txt"]:
        file(ONE, name)
    assert submissions_among(tmp_path.iterdir()).programs == [tmp_path / name for name in kept]


def test_tests_beside_a_program_are_not_taken_for_a_student(file):
    ann, bob = (file(RIGHT, f"{name}/a.py").parent for name in ("ann", "bob"))
    file(ONE, "bob/input.txt")
    file(ONE, "tests/1.in")
    tests = file("", "tests/generator.py").parent
    assert rest_of_wildcard(ann, [bob]) == [bob]
    assert rest_of_wildcard(ann, [tests]) == rest_of_wildcard(file(RIGHT, "a.py"), [bob]) == []


@pytest.mark.parametrize("words", [["-s", "."], ["-s", "none*"], ["-s", "faults", "--html", "a.html"]])
def test_no_programs_is_bad_usage(cli, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    assert cli("compare", *words).status == 2


def test_an_interrupted_run_keeps_its_rows_and_leaves_nothing_running(spawn, file, tmp_path):
    file(ENDLESS, "class/a.py")
    file(RIGHT, "class/b.py")
    began, page = tmp_path / "began", tmp_path / "class.html"
    file(f"import os\nos.mkdir({str(began)!r})\n{ENDLESS}", "class/c.py")
    words = ["-s", tmp_path / "class", "-j", 2, "--time-limit", 100, "--seconds", 100, "--html", page]
    process = spawn("compare", file(ONE), *words, "--json")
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
    assert "interrupted before a.py, c.py" in page.read_text()
    _, alive = psutil.wait_procs(children, timeout=2)
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []

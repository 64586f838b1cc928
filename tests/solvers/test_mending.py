"""The search for a patch: whole runs in each language, what bounds them, and the diff."""

import re
import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import tiltproof
from formal.messages import Message
from formal.problems import problem
from solvers.checking.pipeline import check, stages
from solvers.checking.settings import Settings, Stage
from solvers.explaining.engine import Engine
from solvers.explaining.mend import search, validation
from solvers.explaining.mend.patch import Patch
from solvers.explaining.mend.validation import Validation, Validator
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.languages import language_of
from solvers.languages.language import Source
from solvers.languages.syntax import Change
from solvers.source.edit import Edit, Effect
from solvers.system.confinement import can_confine
from solvers.testcases.board_list import BoardList
from solvers.testcases.suite import default_run
from tests import traced_programs as programs
from tests.kit import EXAMPLES, slow_but
from tiltproof.views.report.records import record
from tiltproof.views.report.screen import plain_text

PYTHON, WRONG, C, CPP, JAVA, JAVASCRIPT = (
    (EXAMPLES / "programs" / name).read_text()
    for name in ("right.py", "wrong.py", "right.c", "right.cpp", "Main.java", "right.js")
)
EVERY_SEQUENCE = r"""#include <stdio.h>
char g[111];
int h, w, best = 11;
int roll(int at, int step) {
    while (g[at] != 'O' && g[at + step] != '#') at += step;
    return at;
}
void search(int red, int blue, int count) {
    int steps[] = {1, -1, 10, -10};
    if (count > 10) return;
    for (int k = 0; k < 4; k++) {
        int step = steps[k], r = roll(red, step), b = roll(blue, step);
        if (g[b] == 'O') continue;
        if (g[r] == 'O') {
            if (count < best) best = count;
            continue;
        }
        if (r == b) {
            if (red * step < blue * step) r -= step;
            else b -= step;
        }
        search(r, b, count + 1);
    }
}
int main() {
    int red, blue;
    scanf("%d %d", &h, &w);
    for (int y = 0; y < h; y++) scanf("%s", g + 10 * y);
    for (int at = 0; at < 100; at++) {
        if (g[at] == 'R') red = at;
        if (g[at] == 'B') blue = at;
    }
    search(red, blue, 1);
    printf("%d\n", best > 10 ? -1 : best);
}
"""
MENDING = frozenset({Stage.CONFIRM, Stage.DIAGNOSE, Stage.TRACE, Stage.REPAIR})
LIMIT_SLIP = "tilts >= 10", "tilts > 10"
ORDER_SLIP = "red_went > blue_went", "red_went < blue_went"


def source_of(text, name="a.py", encoding="utf-8"):
    return Source(Path(name), text, language_of(Path(name)), encoding)


def slipped(text, *changes):
    for right, wrong in changes:
        assert text.count(right) == 1
        text = text.replace(right, wrong)
    return text


def line_of(text, code):
    return text[: text.index(code)].count("\n") + 1


@pytest.fixture(autouse=True)
def short_validation(monkeypatch):
    monkeypatch.setattr(validation, "default_run", lambda posed: default_run(posed)[:40])
    monkeypatch.setattr(validation, "FRESH", 20)
    monkeypatch.setattr(validation, "MORE_FRESH", 20)
    monkeypatch.setattr(validation, "WIDER_WORK", 500)


@pytest.fixture
def mended(file, tool):
    def run(name, text, posed=None, stages=MENDING, jobs=2, **settings):
        if compiler := {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}.get(Path(name).suffix):
            tool(compiler)
        return check(
            file(text, name), Settings(BoardList.default(posed or problem()), stages, jobs=jobs, **settings)
        )

    return run


SEVERAL = {
    "python": ("a.py", PYTHON, [LIMIT_SLIP, ORDER_SLIP, ("by - dy, bx", "by - dx, bx")]),
    "c": ("a.c", C, [("next > 10", "next >= 10"), ("blue -= step", "blue += step")]),
    "c++": ("a.cpp", CPP, [("tilts <= 10", "tilts < 10"), ("hole) continue", "hole) break")]),
    "java": ("Main.java", JAVA, [("next > 10", "next >= 10"), ("(red) == 'O'", "(red) == '0'")]),
    "javascript": ("a.js", JAVASCRIPT, [("tilts <= 10", "tilts < 10"), ('"O") continue', '"O") break')]),
    "every sequence": (
        "a.c",
        EVERY_SEQUENCE,
        [("best > 10", "best >= 10"), ("red * step <", "red * step >")],
    ),
}


@pytest.mark.parametrize("case", slow_but(SEVERAL, "python", "c"))
def test_each_fault_is_a_mistake_with_its_own_line_board_and_edit(mended, case):
    name, right, slips = SEVERAL[case]
    wrong = slipped(right, *slips)
    report = mended(name, wrong)
    assert report.repair.patch.patched.text == right
    mistakes = record(report)["mistakes"]
    assert sorted(one["lines"] for one in mistakes) == sorted([line_of(right, code)] for code, _ in slips)
    assert all(mistake.trial.failed and mistake.edit.diff.count("\n+ ") == 1 for mistake in report.mistakes)


RENAMED = {
    "python": (
        "a.py",
        PYTHON,
        ("grid[by][bx]", "grid[by][rx]"),
        {"ry": "p", "rx": "q", "by": "u", "bx": "v"},
    ),
    "c": ("a.c", C, ("blue -= step", "red -= step"), {"red": "cat", "blue": "dog"}),
    "c++": ("a.cpp", CPP, ("slide(red, step, blue)", "slide(red, step, red)"), {"red": "cat", "blue": "dog"}),
    "java": ("Main.java", JAVA, ("blue -= step", "red -= step"), {"red": "cat", "blue": "dog"}),
    "javascript": ("a.js", JAVASCRIPT, ("blue -= step", "red -= step"), {"red": "cat", "blue": "dog"}),
}


@pytest.mark.parametrize("case", slow_but(RENAMED, "python"))
def test_other_names_get_the_same_patch(mended, case):
    """Nothing in the new names says which marble or axis they hold."""
    name, right, slip, names = RENAMED[case]

    def renamed(text):
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), text)

    assert mended(name, renamed(slipped(right, slip))).repair.patch.patched.text == renamed(right)


ENDLESS = {
    "python": ("a.py", PYTHON, "while grid", ("y, x, distance = y", "ny, nx, distance = y")),
    "c": ("a.c", C, "while (cells", ("cell += step;", "*(volatile int *) &cell += 0;")),
    "c++": ("a.cpp", CPP, "while (cell", ("cell += step;", "*(volatile int *) &cell += 0;")),
    "java": ("Main.java", JAVA, "while (cells", ("cell += step;", "cell += 0;")),
    "javascript": ("a.js", JAVASCRIPT, "while (cells", ("cell += step;", "cell += 0;")),
}


@pytest.mark.parametrize("case", slow_but(ENDLESS, "python"))
def test_a_loop_that_changes_nothing_is_endless_and_not_slow(mended, case):
    name, right, loop, slip = ENDLESS[case]
    report = mended(name, slipped(right, slip), time_limit=0.3, fix_seconds=0)
    assert report.verdict == "timeout" and report.suspect_lines[0] == line_of(right, loop)
    text = plain_text(report)
    assert "endless loop" in text and "unchanged" in text and "too slow" not in text


CRASHES = {
    "python": (
        "a.py",
        PYTHON,
        ("grid[by][bx] ==", "grid[by + 20][bx] =="),
        r"uses `grid\[2\d\]`, but line \d+ gave `grid` only \d items",
    ),
    "c": ("a.c", C, ("tilts[100][100]", "tilts[5][100]"), r"index \d+ out of bounds for type 'int \[5\]"),
    "c++": (
        "a.cpp",
        CPP.replace("seen.insert({red, blue}).second", "!marks[red][blue]++").replace(
            "    for (int tilts", "    vector<vector<int>> marks(100, vector<int>(100));\n    for (int tilts"
        ),
        ("marks(100,", "marks(4,"),
        r"uses `marks\[\d+\]`, but line \d+ gave `marks` only 4 items",
    ),
    "java": (
        "Main.java",
        JAVA,
        ("[blue] == 0", "[blue + 100] == 0"),
        r"uses `tilts\[\d+\]\[\d+\]`, but line \d+ gave `tilts\[\d+\]` only 100",
    ),
    "javascript": (
        "a.js",
        JAVASCRIPT.replace("new Set()", "Array.from({ length: 100 }, () => [])")
        .replace("seen.has(red * 100 + blue)", "seen[red][blue]")
        .replace("seen.add(red * 100 + blue)", "seen[red][blue] = 1"),
        ("length: 100", "length: 4"),
        r"uses `seen\[\d+\]`, but line \d+ gave `seen` only 4 items",
    ),
}


@pytest.mark.parametrize("case", slow_but(CRASHES, "python"))
def test_a_crash_is_told_with_its_values(mended, case):
    name, right, slip, said = CRASHES[case]
    report = mended(name, slipped(right, slip), stages=MENDING | {Stage.SANITIZE}, fix_seconds=0)
    assert re.search(said, " ".join(plain_text(report).split()))


def test_what_can_be_mended_is_given_and_more_is_said_to_remain(mended, monkeypatch):
    monkeypatch.setattr(search, "WORK", 3000)
    monkeypatch.setattr(search, "FOR_EACH_CURE", 500)
    monkeypatch.setattr(search, "FOR_ALL_THE_ERROR", 0)
    wrong = slipped(PYTHON, ORDER_SLIP, ("print(solve())", "print({5: 6, 7: 8}.get(k := solve(), k))"))
    report = mended("a.py", wrong)
    first, rest = report.mistakes
    assert (report.patch, first.edit.patched.text, rest.edit) == (
        None,
        wrong.replace(*ORDER_SLIP[::-1]),
        None,
    )
    assert rest.trial.truth.answer in (5, 7) and "More remains" in plain_text(report)


def test_each_mistake_is_reported_before_the_search_has_ended(file):
    wrong = slipped(PYTHON, LIMIT_SLIP, ORDER_SLIP)
    reports = stages(file(wrong, "a.py"), Settings(BoardList.default(problem()), MENDING))
    edits = [
        sum(one.edit is not None for one in report.mistakes)
        for report in reports
        if Stage.REPAIR in report.pending
    ]
    assert edits[-1] == 1


def test_a_fault_in_another_file_is_blamed_and_patched_there(mended, file):
    start, end = PYTHON.index("def roll"), PYTHON.index("def solve")
    helper = PYTHON[start:end].replace("roll(", "roll(grid, ")
    main = PYTHON[:start] + "from rolling import roll\n" + PYTHON[end:].replace("roll(", "roll(grid, ")
    file(helper.replace('"O"', '"0"'), "rolling.py")
    report = mended("main.py", main)
    ((_, patched),) = report.repair.patch.files
    assert (patched.text, report.patch.split()[1]) == (helper, "rolling.py")
    assert record(report)["mistakes"][0]["file"] == "rolling.py"


@pytest.mark.slow
def test_a_solution_of_the_judges_problem_is_patched_for_a_teachers_rules(mended):
    rules = replace(problem(max_moves=14), max_size=(16, 16))
    arrays = slipped(
        PYTHON,
        ("def solve():", "marks = [[0] * 10 for _ in range(10)]\ndef solve():"),
        ("        if tilts >= 10", "        marks[RED_CELL] = 1\n        if tilts >= 10"),
    ).replace("RED_CELL", "state[0]][state[1]")
    patched = mended("a.py", arrays, rules).repair.patch.patched.text
    assert patched == arrays.replace("tilts >= 10", "tilts >= 14").replace("* 10", "* 16").replace(
        "(10)", "(16)"
    )


@pytest.mark.slow
def test_a_memo_is_corrected_and_not_deleted(mended):
    right = programs.MEMO
    assert mended("a.py", slipped(right, (">= left:", ">= left - 2:"))).repair.patch.patched.text == right


def test_a_constant_is_patched_by_a_build_of_its_own(mended):
    right = "#define MOST 10\n" + C.replace("> 10", "> MOST")
    assert mended("a.c", slipped(right, ("MOST 10", "MOST 5"))).repair.patch.patched.text == right


def test_a_source_whose_lines_end_with_cr_alone_keeps_them(mended):
    report = mended("a.py", slipped(PYTHON, LIMIT_SLIP).replace("\n", "\r"))
    assert report.repair.patch.patched.text == PYTHON.replace("\n", "\r")
    assert re.search(rf"{line_of(PYTHON, LIMIT_SLIP[0])} - +if tilts > 10", plain_text(report))


def test_a_search_that_finds_nothing_ends_by_its_work(mended, monkeypatch):
    monkeypatch.setattr(Validator, "validate", lambda *_: Validation(False))
    monkeypatch.setattr(search, "WORK", 900)
    alone, together = (mended("a.py", WRONG, jobs=jobs) for jobs in (1, 2))
    assert replace(alone.repair, seconds=0) == replace(together.repair, seconds=0)
    assert alone.suspect_lines == together.suspect_lines
    assert alone.patch is None and alone.repair.edits_tried > 0 and not alone.repair.timed_out


def test_time_is_an_outer_limit(mended):
    repair = mended("a.py", WRONG, fix_seconds=1e-9).repair
    assert (repair.patch, repair.timed_out) == (None, True)


@pytest.mark.parametrize("unconfined", [False, True])
def test_no_candidate_deletes_a_file(mended, file, monkeypatch, unconfined):
    monkeypatch.setattr(search, "WORK", 1500)
    kept = file("mine", "kept.txt")
    text = f"import os\nif '#' not in open(0).read():\n    os.remove({str(kept)!r})\nprint(-1)\n"
    repair = mended("a.py", text, unconfined=unconfined).repair
    assert kept.exists()
    if unconfined or not can_confine():
        assert "`os`" in repair.skipped and repair.edits_tried == 0
    else:
        assert repair.skipped is None and repair.edits_tried > 0


@pytest.mark.slow
def test_a_patch_must_pass_every_board_and_add_no_sanitizer_error(file, tool):
    tool("gcc")
    wrong = slipped(C, ("next > 10", "next >= 10"))
    with running(file(wrong, "a.c"), 2) as runner:
        session = Session(runner, problem(), 60)
        failure = next(trial for trial in list(session.trials(default_run(problem()))) if trial.failed)
        with closing(Engine(session, runner, failure, None)) as engine:
            engine.locate(will_mend=False)
            (test,) = (node for node in engine.lab.code.conditions if node.text == b"next >= 10")

            def validated(text):
                edit = Edit((Change.of(test, text),), (Effect("replace", test, text),))
                version = engine.subject.version([edit])
                return Validator(engine.subject, 0).validate(engine.root.version, version)

            assert validated("next > 10") == Validation(True, None, 40, 20)
            assert validated("next > 11").failure.truth.status == "over-limit"
            assert validated("next > 10 || ({ volatile int most = 2147483647; most++; 0; })") == Validation(
                False, None, 40, 20
            )


def test_the_command_writes_a_patch_in_the_files_own_form(cli, file, tmp_path):
    text = "# 구슬 탈출\n" + WRONG.replace("break\n", "break  # 열 번\n")
    data = text.replace("\n", "\r\n").encode("cp949")
    path, patched, page = file(data, "my code.py"), tmp_path / "patched.py", tmp_path / "page.html"
    ran = cli("check", path, "--fix", patched, "--html", page)
    assert (ran.status, path.read_bytes(), "move `if count >= 10" in ran.out) == (1, data, True)
    assert sorted(patched.read_bytes().split(b"\r\n")) == sorted(data.split(b"\r\n"))
    assert tiltproof.check(patched).accepted
    assert "if count >= 10" in page.read_text("utf-8").replace("\\u003e", ">").replace("&gt;", ">")
    assert cli("check", path, "--fix", path).status == 2


def test_a_hint_withholds_the_patch(cli):
    words = "check", EXAMPLES / "programs/wrong.py", "--json"
    (report,) = cli(*words, "--hint").json
    assert report["patch"] is None and 27 in report["suspect_lines"][:2]
    assert cli(*words, "--fix-seconds", 0).json[0]["patch"] is None


@pytest.mark.parametrize("command", [["patch", "--fuzz=0"], ["git", "apply"]])
@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("my code.py", "a = 1\nb = 2", "utf-8"),
        ("구슬 탈출.py", "b = 2\r\na = 1\r\n", "utf_8_sig"),
        ("구슬.py", "# 구슬\r\nc = 0\r\nb = 2\r\nd = 0\r\n# 끝\r\n", "cp949"),
        ("a.py", "# 구슬\nb = 2  # 둘\n# 끝\n", "cp949"),
    ],
)
def test_the_diff_applies(file, tmp_path, tool, command, name, text, encoding):
    before, after = (source_of(version, name, encoding) for version in (text, text.replace("2", "3")))
    patch = Patch(before, after, Message("exchange rows and columns in this block"), 0, 0)
    for diff in [patch.diff_bytes, *([] if "둘" in text else [patch.diff.encode()])]:
        path = file(text.encode(encoding), name)
        subprocess.run([tool(command[0]), *command[1:]], input=diff, cwd=tmp_path, check=True)
        assert path.read_bytes() == patch.file_bytes == after.text.encode(encoding)


def test_utf_16_has_no_diff_and_keeps_its_mark():
    before, after = (source_of(text, encoding="utf_16") for text in "ab")
    patch = Patch(before, after, Message("exchange rows and columns in this block"), 0, 0)
    assert (patch.diff, patch.diff_bytes, patch.file_bytes) == (None, None, "b".encode("utf-16"))

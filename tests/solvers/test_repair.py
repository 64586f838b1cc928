"""The search for a patch: whole runs in each language, what bounds them, and the diff."""

import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

import tiltproof
from formal.messages import Message
from formal.problems import problem
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.languages import language_of
from solvers.languages.language import Source
from solvers.repair import proving, rounds, search, validation
from solvers.repair.patch import Patch
from solvers.repair.validation import Validation, Validator
from solvers.repair.work import Work
from solvers.source.dialect import DIALECTS
from solvers.system.confinement import can_confine
from solvers.testcases.suite import default_run
from tests.kit import EXAMPLES

PYTHON, WRONG, CPP, JAVA, JAVASCRIPT = (
    (EXAMPLES / "programs" / name).read_text()
    for name in ("right.py", "wrong.py", "right.cpp", "Main.java", "right.js")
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
SHORT_RUN = default_run(problem())[:40]


def source_of(text, name="a.py", encoding="utf-8"):
    return Source(Path(name), text, language_of(Path(name)), encoding)


@pytest.fixture(autouse=True)
def short_validation(monkeypatch):
    monkeypatch.setattr(validation, "default_run", lambda _: SHORT_RUN)
    monkeypatch.setattr(proving, "default_run", lambda _: SHORT_RUN)
    monkeypatch.setattr(rounds, "FIRST_BATCH", 200)
    monkeypatch.setattr(proving, "FRESH", 20)
    monkeypatch.setattr(proving, "MORE_FRESH", 20)


@pytest.fixture
def repair_of(file, tool):
    def run(name, text, jobs=2, seconds=None, **options):
        if compiler := {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}.get(Path(name).suffix):
            tool(compiler)
        with running(file(text, name), jobs, **options) as runner:
            session = Session(runner, problem(), 10)
            failure = next(trial for trial in list(session.trials(SHORT_RUN)) if trial.failed)
            return search.search_patch(
                session, runner, failure, divergence=None, seconds=seconds, seed=0, progress=lambda *_: None
            )

    return run


def slipped(text, *changes):
    for right, wrong in changes:
        assert text.count(right) == 1
        text = text.replace(right, wrong)
    return text


SLIPS = {
    "c++": ("a.cpp", CPP, [("if (blue == hole) continue;", "if (blue == hole) break;")]),
    "java": ("Main.java", JAVA, [("next > 10", "next >= 10")]),
    "javascript": ("a.js", JAVASCRIPT, [('=== "O") continue;', '=== "O") break;')]),
    "a bad test is deleted": (
        "a.py",
        PYTHON,
        [
            (
                "            if ry == by and",
                "            if red_went == 2:\n                continue\n            if ry == by and",
            )
        ],
    ),
    "every sequence": ("a.c", EVERY_SEQUENCE, [("best > 10", "best >= 10")]),
    "two slips": (
        "a.py",
        PYTHON,
        [("tilts >= 10", "tilts > 10"), ("red_went > blue_went", "red_went < blue_went")],
    ),
}


@pytest.mark.parametrize("case", SLIPS)
def test_the_patch_restores_the_program(repair_of, case):
    name, right, slips = SLIPS[case]
    wrong = slipped(right, *slips)
    repair = repair_of(name, wrong)
    assert repair.patch.patched.text == right and not repair.timed_out
    first = next(
        n for n, (a, b) in enumerate(zip(right.split("\n"), wrong.split("\n"), strict=False), 1) if a != b
    )
    assert first in [suspect.line for suspect in repair.suspects if suspect.is_patched]


def test_a_constant_is_patched_by_a_build_of_its_own(repair_of):
    right = "#define MOST 10\n" + (EXAMPLES / "programs/right.c").read_text().replace("> 10", "> MOST")
    wrong = slipped(right, ("MOST 10", "MOST 5"))
    assert repair_of("a.c", wrong).patch.patched.text == right


def test_a_search_that_finds_nothing_ends_by_its_work(repair_of, monkeypatch):
    monkeypatch.setattr(Validator, "validate", lambda *_, **__: Validation(False))
    monkeypatch.setattr(search, "WORK", 900)
    alone, together = (repair_of("a.py", WRONG, jobs=jobs) for jobs in (1, 2))
    assert replace(alone, seconds=0) == replace(together, seconds=0)
    assert alone.patch is None and alone.edits_tried > 0 and not alone.timed_out


def test_a_line_is_under_suspicion_where_an_edit_helps(repair_of, monkeypatch):
    monkeypatch.setattr(search, "WORK", 1500)
    wrong = slipped(PYTHON, ("red_went > blue_went", "red_went < blue_went"))
    monkeypatch.setattr(Validator, "validate", lambda *_, **__: Validation(False))
    repair = repair_of("a.py", wrong)
    assert repair.patch is None and {
        "one small change here" in suspect.evidence for suspect in repair.suspects
    } == {True}
    assert any("red_went <" in wrong.split("\n")[suspect.line - 1] for suspect in repair.suspects)


def test_time_is_an_outer_limit(repair_of):
    repair = repair_of("a.py", WRONG, seconds=1e-9)
    assert (repair.patch, repair.timed_out) == (None, True)


@pytest.mark.parametrize("unconfined", [False, True])
def test_no_candidate_deletes_a_file(repair_of, file, monkeypatch, unconfined):
    monkeypatch.setattr(search, "WORK", 1500)
    kept = file("mine", "kept.txt")
    text = f"import os\nif 1 > 1:\n    os.remove({str(kept)!r})\nprint(-1)\n"
    repair = repair_of("a.py", text, unconfined=unconfined)
    assert kept.exists()
    if unconfined or not can_confine():
        assert (repair.skipped, repair.edits_tried) == (
            Message(
                "No patch was looked for. That means running changed copies of the program, nothing "
                "here keeps those away from your files, and the program uses `{name}`, which is not "
                "known to be harmless.",
                name="os",
            ),
            0,
        )
    else:
        assert repair.skipped is None and repair.edits_tried > 0


def validated(path, text, may_hang=False):
    with running(path, 2) as runner:
        session = Session(runner, problem(), 600)
        known = [trial.board for trial in session.trials(SHORT_RUN[:20]) if trial.failed] or SHORT_RUN[:1]
        work = Work(DIALECTS[runner.program.source.language.name].pace, 1, 600, lambda *_: None)
        return Validator(session, runner, work, 0).validate(
            source_of(text, path.name), known, 20, 1, may_hang=may_hang
        )


def test_validation_needs_every_board(file):
    path = file(WRONG, "a.py")
    assert validated(path, PYTHON) == Validation(True, None, len(SHORT_RUN), 20)
    assert not validated(path, WRONG).passed and not validated(path, PYTHON + "print(solve())").passed


def test_an_endless_patch_is_dropped_before_the_default_run(file):
    found = validated(file(WRONG, "a.py"), "while True: pass", may_hang=True)
    assert not found.passed and found.failure is not None


def test_a_patch_adds_no_sanitizer_error(file, tool):
    tool("gcc")
    right = (EXAMPLES / "programs/right.c").read_text()
    head, brace, body = right.partition("int main(void) {")
    assert brace
    reckless = f"{head}{brace} volatile int most = 2147483647; most++; {body}"
    assert validated(file(right, "a.c"), reckless) == Validation(False, None, len(SHORT_RUN), 20)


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
    before, after = (source_of(each, name, encoding) for each in (text, text.replace("2", "3")))
    patch = Patch(before, after, (), Message("exchange rows and columns in this block"), 0, 0)
    for diff in [patch.diff_bytes, *([] if "둘" in text else [patch.diff.encode()])]:
        path = file(text.encode(encoding), name)
        subprocess.run([tool(command[0]), *command[1:]], input=diff, cwd=tmp_path, check=True)
        assert path.read_bytes() == patch.file_bytes == after.text.encode(encoding)


def test_utf_16_has_no_diff_and_keeps_its_mark():
    before, after = (source_of(text, encoding="utf_16") for text in "ab")
    patch = Patch(before, after, (), Message("exchange rows and columns in this block"), 0, 0)
    assert (patch.diff, patch.diff_bytes, patch.file_bytes) == (None, None, "b".encode("utf-16"))

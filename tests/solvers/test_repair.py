"""The search for a patch: the edits that it makes, and whole runs in each language."""

import subprocess
from pathlib import Path

import pytest

import tiltproof
from formal.problems import problem
from solvers.crosscheck.check import Options, check
from solvers.judging.runner import running
from solvers.languages import language_of
from solvers.languages.language import Source
from solvers.languages.syntax import changed, find, text_of
from solvers.repair import nodes, search
from solvers.repair.candidates import candidates
from solvers.repair.code import Code
from solvers.repair.patch import Patch
from solvers.repair.validation import Validation
from solvers.testcases import sweep
from tests.kit import EXAMPLES
from tiltproof.views import patches

PYTHON, WRONG, CPP, JAVA, JAVASCRIPT = (
    (EXAMPLES / "programs" / name).read_text()
    for name in ("right.py", "wrong.py", "right.cpp", "Main.java", "right.js")
)


def source_of(text, name="a.py", encoding="utf-8"):
    return Source(Path(name), text, language_of(Path(name)), encoding)


def variants(text, name="a.py"):
    source = source_of(text, name)
    return [changed(source.data, edit.changes) for edit in candidates(Code(source))]


def in_c(body):
    head = "int a[9][9], seen[9];\nint f(int rx, int ry, int bx, int by, int cnt)"
    return f"{head} {{\n{body}\n    return -1;\n}}\n"


EDITS = {
    "operator": ("a.py", "if x < 3:\n    y = 1\n", "if x <= 3:\n    y = 1\n"),
    "clause dropped": ("a.py", "if x or (y and z):\n    y = 1\n", "if y and z:\n    y = 1\n"),
    "negated": ("a.py", "if f(x):\n    y = 1\n", "if not f(x):\n    y = 1\n"),
    "uncommented": (
        "a.py",
        "for x in y:\n    # y.add(x)\n    y = 1\n",
        "for x in y:\n    y.add(x)\n    y = 1\n",
    ),
    "outdented": ("a.py", "if x:\n    y = 1\n    z = 2\n", "if x:\n    y = 1\nz = 2\n"),
    "unwrapped": ("a.py", "if x:\n\ty = 1\n\tz = 2\n", "y = 1\nz = 2\n"),
    "arm deleted": (
        "a.py",
        "if x:\n  y = 1\nelif z:\n  y = 2\nelse:\n  y = 3\n",
        "if x:\n  y = 1\nelse:\n  y = 3\n",
    ),
    "shallow copy": ("a.py", "a = b[:]\n", "a = [row[:] for row in b]\n"),
    "guard in the file's style": (
        "a.py",
        "for cnt in q:\r\n\tif cnt in s: continue\r\n\tq.append(cnt+1)\r\n",
        "for cnt in q:\r\n\tif cnt>=10: continue\r\n\tif cnt in s: continue\r\n\tq.append(cnt+1)\r\n",
    ),
    "axes": ("a.c", in_c("    if (rx < bx) ry++;"), in_c("    if (ry < by) ry++;")),
    "axes in a first assignment": (
        "a.py",
        "x = y = 0\nseen = {(x, y, x)}\n",
        "x = y = 0\nseen = {(y, x, y)}\n",
    ),
    "no idle brackets": ("a.py", "y = 2 * (x if z else f(x))\n", "y = 2 * f(x)\n"),
    "other marble in a value": (
        "a.py",
        "red = blue = 0\nwon = red == hole\n",
        "red = blue = 0\nwon = red == hole and blue != hole\n",
    ),
    "abs": ("a.py", "d = y - v + abs(x - u)\n", "d = abs(y - v) + abs(x - u)\n"),
    "stale member": ("a.py", "y = p.y\nwhile a[p.y]: y -= 1\n", "y = p.y\nwhile a[y]: y -= 1\n"),
    "stride": ("a.c", in_c("    seen[rx * cnt + bx] = 1;"), in_c("    seen[rx * 100 + bx] = 1;")),
    "both marbles in the key": (
        "a.py",
        "rx = ry = bx = by = 0\nif (rx, ry) not in s: s.add((rx, ry))\n",
        "rx = ry = bx = by = 0\nif (rx, ry, bx, by) not in s: s.add((rx, ry, bx, by))\n",
    ),
    "first tilt spared": (
        "a.py",
        "for cnt in q:\n    if d == last: continue\n    f(cnt + 1)\n",
        "for cnt in q:\n    if d == last and cnt > 0: continue\n    f(cnt + 1)\n",
    ),
    "every direction": (
        "a.c",
        in_c("    if (rx < bx) ry++;\n    if (ry < by) rx++;"),
        in_c("    if (rx <= bx) ry++;\n    if (ry <= by) rx++;"),
    ),
    "other marble": (
        "a.c",
        in_c("    if (a[rx][ry] == 'O') return cnt;"),
        in_c("    if (a[rx][ry] == 'O' && a[bx][by] != 'O') return cnt;"),
    ),
    "mark taken back": (
        "a.c",
        in_c("    seen[rx] = 1;\n    f(rx, ry, bx, by, 0);"),
        in_c("    seen[rx] = 1;\n    f(rx, ry, bx, by, 0);\n    seen[rx] = 0;"),
    ),
    "copied from a sibling": (
        "a.c",
        in_c("    if (cnt) { rx += 2; seen[rx]--; }\n    else { bx += 2; }"),
        in_c("    if (cnt) { rx += 2; seen[rx]--; }\n    else { bx += 2; seen[bx]--; }"),
    ),
    "macro": ("a.c", "#define ROOM 20 // states\nint q[ROOM];", "#define ROOM 2000 // states\nint q[ROOM];"),
}


@pytest.mark.parametrize("case", EDITS)
def test_the_edit_is_among_the_candidates(case):
    name, before, after = EDITS[case]
    assert after in variants(before, name)


@pytest.mark.parametrize(("name", "text"), [("a.py", PYTHON), ("a.cpp", CPP), ("Main.java", JAVA)])
def test_candidates_parse_and_keep_strings_and_imports(name, text):
    def kept(source):
        strings = {text_of(node) for node in find(source.tree, *nodes.STRINGS) if len(text_of(node)) > 3}
        return strings, [line for line in source.text.splitlines() if "import " in line or "#include" in line]

    strings, imports = kept(source_of(text, name))
    sources = [source_of(variant, name) for variant in variants(text, name)[::5]]
    assert len(sources) > 100 and sum(source.tree.has_error for source in sources) < len(sources) / 50
    for source in sources:
        assert source.tree.has_error or (kept(source)[0] <= strings and kept(source)[1] == imports)


def test_nothing_is_set_against_itself():
    found = variants("x = y = 0\nif x < y and y:\n    x = min(x, y + 1)\n")
    assert any("x = y + 1" in variant for variant in found)
    assert not any(garbled in variant for variant in found for garbled in ("x = x\n", "x < x", "y < y"))


def test_no_test_is_dropped_so_as_to_leave_dead_code():
    loop = "for x in y:\n    {}\n    y = x\n"
    assert loop.format("continue") not in variants(loop.format("if x:\n        continue"))


def test_a_call_to_the_system_and_its_guard_are_left_alone():
    frozen = "def wipe(n):\n    os.remove(names[n + 1])\n", "if x > 5:\n    wipe(x)\n"
    found = variants(f"import os\n{frozen[0]}x = 1\n# os.system(x)\n{frozen[1]}y = x + 2\n")
    assert len(found) > 10
    for variant in found:
        assert "    os.remove(names[n + 1])\n" in variant and "# os.system" in variant
        assert "if x > 5:\n" in variant and variant.count("wipe(x)") == 1


@pytest.fixture
def quick(monkeypatch):
    """A short default run, since these tests are of the search."""
    monkeypatch.setattr(sweep, "full_length", lambda _: 150)
    monkeypatch.setattr("solvers.repair.validation.FRESH", sweep.Length(50, 60, 50))


@pytest.fixture
def mended(file, tool, quick):
    def run(name, text, seconds=120):
        if compiler := {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}.get(Path(name).suffix):
            tool(compiler)
        with running(file(text, name), 2) as runner:
            options = Options(shrink_seconds=0.2, hidden_faults=False, fix_seconds=seconds)
            return check(runner, problem(), [], options)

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
                "            if red_went == 5:\n                continue\n            if ry == by and",
            )
        ],
    ),
    "two slips": (
        "a.py",
        PYTHON,
        [("tilts >= 10", "tilts > 10"), ("red_went > blue_went", "red_went < blue_went")],
    ),
}


@pytest.mark.parametrize("case", SLIPS)
def test_the_patch_restores_the_program(mended, case):
    name, right, slips = SLIPS[case]
    wrong = slipped(right, *slips)
    report = mended(name, wrong)
    assert report.repair.patch.mended.text == right
    first = next(
        n for n, (a, b) in enumerate(zip(right.split("\n"), wrong.split("\n"), strict=False), 1) if a != b
    )
    assert first in report.suspect_lines[:2]


def test_a_size_is_mended_by_a_build_of_its_own(mended):
    wrong = slipped(CPP, ("int hole;", "int hole;\n#define MOST 9"), ("tilts <= 10", "tilts <= MOST"))
    report = mended("a.cpp", wrong)
    assert report.patch.count("\n+") == 2 and "MOST" in report.patch.split("\n+")[2].split("\n")[0]


def test_a_patch_that_fails_its_own_run_is_not_shown(mended, monkeypatch, capsys):
    monkeypatch.setattr(search, "validate", lambda *_: Validation(False))
    report = mended("a.py", WRONG, seconds=3)
    assert report.patch is None and 27 in report.suspect_lines[:3]
    patches.show("a.py", report.repair, hint=False)
    assert "only under suspicion" in capsys.readouterr().out


def test_validation_needs_every_board(file, quick):
    with running(file(WRONG, "a.py"), 2) as runner:
        session = sweep.Session(runner, problem(), 10)
        failure = sweep.sweep_suite(session).failure
        for text, passes in ((PYTHON, True), (WRONG, False), (PYTHON + "print(solve())", False)):
            found = search.validate(source_of(text), session, [], [failure.board], 0, sweep.no_progress)
            assert found.passed == passes


def test_an_endless_patch_is_dropped_before_the_default_run(file, monkeypatch):
    monkeypatch.setattr("solvers.repair.validation.sweep_suite", lambda *_, **__: pytest.fail("it was run"))
    with running(file(WRONG, "a.py"), 2) as runner:
        session = sweep.Session(runner, problem(), 600)
        known = [sweep.sweep_suite(session).failure.board]
        found = search.validate(source_of("while True: pass"), session, known, known, 0, sweep.no_progress)
    assert not found.passed and found.failure.verdict == "timeout"


def test_the_command_writes_a_fix_in_the_files_own_form(cli, file, tmp_path, tool, quick):
    data = (
        ("# 구슬 탈출\n" + WRONG.replace("break\n", "break  # 열 번\n")).replace("\n", "\r\n").encode("cp949")
    )
    path, fixed, page = file(data, "my code.py"), tmp_path / "fixed.py", tmp_path / "page.html"
    ran = cli("check", path, "--fix", fixed, "--html", page, "--shrink-seconds", 0.1, "--fix-seconds", 120)
    assert (ran.status, path.read_bytes(), f"{path}:28: move the test up" in ran.out) == (1, data, True)
    assert sorted(fixed.read_bytes().split(b"\r\n")) == sorted(data.split(b"\r\n"))
    assert tiltproof.check(fixed).accepted
    assert "if count >= 10" in page.read_text("utf-8").replace("\\u003e", ">")
    assert cli("check", path, "--fix", path).status == 2


def test_a_hint_withholds_the_patch(cli, quick):
    words = "check", EXAMPLES / "programs/wrong.py", "--shrink-seconds", 0.1
    (report,) = cli(*words, "--hint", "--json", "--fix-seconds", 120).json
    assert (report["patch"], report["suspect_lines"][0]) == (None, 27)
    (report,) = cli(*words, "--json", "--fix-seconds", 0).json
    assert (report["patch"], report["suspect_lines"]) == (None, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("a = 1\nb = 2", "utf-8"),
        ("a = 1\r\nb = 2\r\n", "utf_8_sig"),
        ("# 구슬\r\nc = 0\r\nb = 2\r\n# 끝\r\n", "cp949"),
    ],
)
def test_patch_applies_the_diff(file, tmp_path, tool, text, encoding):
    before, after = (source_of(each, "my code.py", encoding) for each in (text, text.replace("2", "3")))
    path, patch = file(text.encode(encoding), "my code.py"), Patch(before, after, (), "", 0, 0)
    subprocess.run([tool("patch"), "--fuzz=0"], input=patch.diff.encode(), cwd=tmp_path, check=True)
    assert path.read_bytes() == patch.file_bytes == after.text.encode(encoding)


def test_a_very_long_line_is_shown_in_part(mended, capsys):
    head, body = CPP.split("using namespace std;")
    wrong = head + "using namespace std;" + " ".join(body.replace("tilts <= 10", "tilts < 10").split())
    patches.show("a.cpp", mended("a.cpp", wrong).repair, hint=False)
    shown = capsys.readouterr().out.splitlines()
    assert max(map(len, shown)) < 160 and any(line[:2] == "+…" and "tilts <= 10" in line for line in shown)

"""The edits that are made of a program, and their titles. Nothing is run."""

from pathlib import Path

import pytest

from formal.problems import problem
from solvers.explaining.mend.edits.candidates import Candidates
from solvers.explaining.mend.edits.mirrors import MARBLES, mirror_images
from solvers.explaining.observe.roles import Role, Roles
from solvers.languages import language_of
from solvers.languages.language import Source
from solvers.languages.syntax import changed, find, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.harmless import unknown_name
from solvers.source.probes import probes_of
from tests.kit import EXAMPLES

PROGRAMS = {
    name: (EXAMPLES / "programs" / name).read_text()
    for name in ("right.py", "right.cpp", "Main.java", "right.js", "right.c")
}


def source_of(text, name="a.py"):
    return Source(Path(name), text, language_of(Path(name)))


def candidates_of(source, is_confined=True):
    code = Code(source)
    return Candidates(code, probes_of(code), Roles(), problem(), is_confined=is_confined)


def variants(text, name="a.py"):
    """Each changed text, with its cheapest edit."""
    source = source_of(text, name)
    candidates = candidates_of(source)
    edits = candidates.likely + candidates.further
    return {changed(source.data, edit.changes): edit for edit in reversed(edits)}


def in_c(body):
    head = "int a[9][9], seen[9];\nint f(int rx, int ry, int bx, int by, int cnt)"
    return f"{head} {{\n{body}\n    return -1;\n}}\n"


ROLLS = "r = b = 0\nfor d in q:\n    nr, nb = r, b\n    while g[nr + d] != '#': nr += d\n"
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
    "abs, where the program has none": ("a.py", "d = (y - v) + (x - u)\n", "d = abs(y - v) + abs(x - u)\n"),
    "limit on a counter of any name": (
        "a.py",
        "k = 0\nwhile q:\n    k += 1\n",
        "k = 0\nwhile q and k < 10:\n    k += 1\n",
    ),
    "nothing printed without a win": (
        "a.py",
        "while q:\n    if won:\n        print(cnt)\n        exit()\n",
        "while q:\n    if won:\n        print(cnt)\n        exit()\nprint(-1)\n",
    ),
    "search stopped at the first win": (
        "a.py",
        "for s in q:\n    if s:\n        ans = s\n        break\nprint(ans)\n",
        "for s in q:\n    if s:\n        ans = min(ans, s)\nprint(ans)\n",
    ),
    "unset answer": (
        "a.py",
        "ans = 99\nif ans == math.INF:\n    ans = -1\nprint(ans)\n",
        "ans = 99\nif ans == 99:\n    ans = -1\nprint(ans)\n",
    ),
    "sizes exchanged": (
        "a.py",
        "s = [[[0] * n for _ in range(m)] for _ in range(n)]\n",
        "s = [[[0] * m for _ in range(n)] for _ in range(n)]\n",
    ),
    "key made by a function": (
        "a.py",
        "def key(red, blue):\n    return (red.r, red.c)\nif key(a, b) not in s: s.add(key(a, b))\n",
        "def key(red, blue):\n    return (red.r, red.c, blue.r, blue.c)\n"
        "if key(a, b) not in s: s.add(key(a, b))\n",
    ),
    "second roll, from the new places": (
        "a.py",
        "def go(m, o): pass\nfor r, b in q:\n    nr = go(r, b)\n    nb = go(b, nr)\n",
        "def go(m, o): pass\nfor r, b in q:\n    nr = go(r, b)\n    nb = go(b, nr)\n    nr = go(nr, nb)\n",
    ),
    "stop at the hole, in a grid of numbers": (
        "a.c",
        in_c("    if (cnt == 'O') a[bx][by] = 7;\n    while (a[rx + 1][ry] != 1) rx++;"),
        in_c("    if (cnt == 'O') a[bx][by] = 7;\n    while (a[rx + 1][ry] != 1 && a[rx][ry] != 7) rx++;"),
    ),
    "stale member": ("a.py", "y = p.y\nwhile a[p.y]: y -= 1\n", "y = p.y\nwhile a[y]: y -= 1\n"),
    "stride": ("a.c", in_c("    seen[rx * cnt + bx] = 1;"), in_c("    seen[rx * 100 + bx] = 1;")),
    "both marbles, whatever the first key": (
        "a.py",
        "rx = ry = bx = by = 0\ns = {at[:2]}\nif (rx, ry) not in s: s.add((rx, ry))\n",
        "rx = ry = bx = by = 0\ns = {at[:2]}\nif (rx, ry, bx, by) not in s: s.add((rx, ry, bx, by))\n",
    ),
    "both marbles in the key": (
        "a.py",
        "rx = ry = bx = by = 0\nif (rx, ry) not in s: s.add((rx, ry))\n",
        "rx = ry = bx = by = 0\nif (rx, ry, bx, by) not in s: s.add((rx, ry, bx, by))\n",
    ),
    "first tilt spared": (
        "a.py",
        "for cnt in q:\n    if d == last: continue\n    f(cnt + 1)\n",
        "for cnt in q:\n    if d == last and cnt != 0: continue\n    f(cnt + 1)\n",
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
    "digit for the hole": ("a.py", 'if g[r] == "0":\n    y = 1\n', 'if g[r] == "O":\n    y = 1\n'),
    "misspelt name": ("a.py", "matrix1 = f()\ny = martix1[0]\n", "matrix1 = f()\ny = matrix1[0]\n"),
    "marble and axis at once": (
        "a.c",
        in_c("    if (rx == bx && ry == rx) cnt++;"),
        in_c("    if (rx == bx && ry == by) cnt++;"),
    ),
    "any name in scope": ("a.c", in_c("    seen[rx] = by;"), in_c("    seen[rx] = cnt;")),
    "one key in two statements": (
        "a.c",
        in_c("    if (a[bx][bx]) return 0;\n    a[bx][bx] = 1;"),
        in_c("    if (a[bx][by]) return 0;\n    a[bx][by] = 1;"),
    ),
    "scan from the other end": (
        "a.c",
        in_c("    for (int i = 1; i < cnt - 1; i++) seen[i] = rx;"),
        in_c("    for (int i = cnt - 2; i >= 1; i--) seen[i] = rx;"),
    ),
    "second roll": (
        "a.py",
        "def go(m): pass\nfor d in q:\n    go(red)\n    go(blue)\n",
        "def go(m): pass\nfor d in q:\n    go(red)\n    go(blue)\n    go(red)\n",
    ),
    "stop at the hole": (
        "a.c",
        in_c("    while (a[rx + 1][ry] != '#') rx++;"),
        in_c("    while (a[rx + 1][ry] != '#' && a[rx][ry] != 'O') rx++;"),
    ),
    "state never marked": (
        "a.py",
        "for s in q:\n    if s not in seen:\n        q.append(s)\n",
        "for s in q:\n    if s not in seen:\n        seen.add(s)\n        q.append(s)\n",
    ),
    "array of both marbles": (
        "a.c",
        "int v[9][9];\n" + in_c("    if (v[rx][ry]) return 0;\n    v[rx][ry] = 1;"),
        "int v[100][100];\n"
        + in_c("    if (v[rx * 10 + bx][ry * 10 + by]) return 0;\n    v[rx * 10 + bx][ry * 10 + by] = 1;"),
    ),
    "one set for two": (
        "a.py",
        "for r, b in q:\n    if r not in s or b not in t:\n        s.add(r)\n        t.add(b)\n",
        "for r, b in q:\n    if (r, b) not in s:\n        s.add((r, b))\n",
    ),
    "marbles separated": (
        "a.py",
        ROLLS + "    if nr == nb:\n        continue\n",
        ROLLS
        + "    if nr == nb:\n        if r * d < b * d:\n"
        + "            nr -= d\n        else:\n            nb -= d\n",
    ),
    "own cell for the next": ("a.py", "while g[y + v][x + u] != 'O': pass\n", "while g[y][x] != 'O': pass\n"),
    "a place for another": (
        "a.py",
        "y = x = 0\nwhile g[y][x]:\n    ny, nx = y + 1, x\n",
        "y = x = 0\nwhile g[y][x]:\n    y, x = y + 1, x\n",
    ),
    "plainer boundary": ("a.py", "if a >= b - 1:\n    y = 1\n", "if a >= b:\n    y = 1\n"),
    "else too many": (
        "a.py",
        "if x:\n    y = 1\nelif z:\n    y = 2\n",
        "if x:\n    y = 1\nif z:\n    y = 2\n",
    ),
    "macro": ("a.c", "#define ROOM 20 // states\nint q[ROOM];", "#define ROOM 2000 // states\nint q[ROOM];"),
}


@pytest.mark.parametrize("case", EDITS)
def test_the_edit_is_among_the_candidates(case):
    name, before, after = EDITS[case]
    assert after in variants(before, name)


@pytest.mark.parametrize(("name", "text"), list(PROGRAMS.items())[:3])
def test_candidates_parse_and_keep_strings_and_imports(name, text):
    def kept(source):
        strings = {text_of(node) for node in find(source.tree, *nodes.STRINGS) if len(text_of(node)) > 3}
        return strings, [line for line in source.text.splitlines() if "import " in line or "#include" in line]

    strings, imports = kept(source_of(text, name))
    sources = [source_of(variant, name) for variant in list(variants(text, name))[::10]]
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


@pytest.mark.parametrize(
    ("case", "title"),
    [
        ("operator", "change `x < 3` to `x <= 3`"),
        ("outdented", "move `z = 2` to after `if x: y = 1; z = 2`"),
        ("second roll", "add `go(red)` below line 4, so that the move on line 3 is tried again"),
        ("one key in two statements", "change `[bx]` to `[by]`, in 2 places"),
        ("every direction", "change `rx < bx` to `rx <= bx`; change `ry < by` to `ry <= by`"),
    ],
)
def test_the_title_says_what_the_edit_does(case, title):
    name, before, after = EDITS[case]
    assert str(variants(before, name)[after].summary).replace("a[bx]", "") == title


def test_no_test_is_left_repeated():
    found = variants("while g[y] != 'O' and g[y] != '#':\n    y += 1\n")
    assert any("!= '.' and" in variant for variant in found)
    assert not any(variant.count("!= '#'") > 1 for variant in found)


def test_copied_code_pairs_the_names_that_roles_leave_open():
    code = Code(source_of("p, far = roll(a)\nq, near = roll(b)\n"))
    roles = {"p": Role("red", "cell"), "q": Role("blue", "cell")}
    assert mirror_images(code, roles)[MARBLES] == {
        "p": "q",
        "q": "p",
        "far": "near",
        "near": "far",
        "a": "b",
        "b": "a",
    }


@pytest.mark.parametrize("name", PROGRAMS)
def test_an_ordinary_solution_is_known_to_be_harmless(name):
    assert unknown_name(source_of(PROGRAMS[name], name)) is None


@pytest.mark.parametrize(
    ("name", "text", "unknown"),
    [
        ("a.py", "import os\nif False: os.remove('x')", "os"),
        ("a.py", "from shutil import rmtree as f", "shutil"),
        ("a.py", "open('x', 'w')", "open"),
        ("a.py", "print(open(0).read())", None),
        ("a.c", 'void f() { int remove; }\nint main() { remove("x"); }', "remove"),
        ("a.c", 'int system(const char *);\nint main() { system("x"); }', "system"),
        ("a.c", '#define TIDY unlink("x")\nint main() { TIDY; }', "unlink"),
        ("a.c", '#include "tidy.h"\nint main() {}', "tidy.h"),
        ("a.c", 'int main() { freopen("x", "w", stdout); }', "freopen"),
        ("a.c", 'int main() { freopen("x", "r", stdin); }', None),
        ("a.java", 'class A { void f() { new File("x").delete(); } }', "File"),
        ("a.js", 'require("fs").rmSync("x");', "rmSync"),
        ("a.js", 'require("child_process");', "require"),
    ],
)
def test_anything_else_is_named(name, text, unknown):
    assert unknown_name(source_of(text, name)) == unknown


def test_unconfined_code_is_not_taken_from_a_comment():
    candidates = candidates_of(source_of("x = 1\n# x += 1\ny = 2\n# wipe(x)\nz = 3\n"), is_confined=False)
    titles = {str(edit.summary) for edit in candidates.likely}
    assert {title for title in titles if "uncomment" in title} == {"uncomment `x += 1`"}

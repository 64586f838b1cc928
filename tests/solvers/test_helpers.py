"""Programs of several files, which exist only in memory, and how a program is told from a helper."""

from dataclasses import replace
from pathlib import Path

import pytest

from solvers.judging.runner import running
from solvers.languages import has_entry_point, language_of
from solvers.languages.language import Source
from solvers.system.confinement import Confinement
from tests.kit import ONE
from tests.solvers.test_languages import RIGHT, TOOLS, quick, slow

MAIN_JAVA = "public class Main { public static void main(String[] a) { System.out.print(new Cell().n); } }"


def source_of(files):
    """The first file is the program."""
    language = language_of(Path(next(iter(files))))
    program, *helpers = (Source(Path(name), text, language) for name, text in files.items())
    return replace(program, helpers=tuple(helpers))


@pytest.mark.parametrize(
    ("used", "files"),
    [
        quick(
            "queue.py, size.py",
            {
                "src/a.py": "import queue\nprint(queue.n)",
                "src/queue.py": "# coding: cp949\nfrom lib.size import n  # 구슬",
                "src/lib/size.py": "n = 7",
                "src/unused.py": "import numpy",
            },
        ),
        quick(
            "cell.h, cell.c",
            {
                "src/a.c": '#include "../include/cell.h"\nint main() { printf("%d", n()); }',
                "include/cell.h": "#include <stdio.h>\nint n(void);",
                "src/cell.c": '#include "cell.h"\nint n(void) { return 7; }',
            },
        ),
        quick(
            "cell.cpp",
            {
                "a.cpp": '#include <cstdio>\n#include "cell.cpp"\nint main() { printf("%d", n); }',
                "cell.cpp": "int n = 7;",
                "unused.cpp": "not C++",
            },
        ),
        quick("cell.js", {"a.js": "console.log(require('./lib/cell').n)", "lib/cell.js": "exports.n = 7"}),
        quick(
            "cell.java",
            {"A.java": MAIN_JAVA, "cell.java": "public class Cell { int n = 7; }", "B.java": "class B { ? }"},
        ),
        slow("b.kt", {"a.kt": "fun main() = print(n)", "b.kt": "val n = 7", "c.kt": "fun f(): Int {}"}),
        slow(
            "b.go",
            {
                "a.go": 'package main\nimport "fmt"\nfunc main() { fmt.Print(n) }',
                "b.go": "package main\nvar n = 7",
            },
        ),
        slow(
            "b.rs", {"s/a.rs": 'mod b; fn main() { print!("{}", b::N) }', "s/b.rs": "pub const N: i32 = 7;"}
        ),
    ],
)
def test_a_program_is_built_with_the_helpers_that_it_uses(tool, tmp_path, used, files):
    source = source_of(files)
    if needed := TOOLS.get(source.path.suffix):
        tool(needed)
    with running(source, 1, confinement=Confinement()) as runner:
        runs = [*runner.run([ONE], 20), runner.run_plain(ONE, 20)]
    assert [run.output.strip() or run.errors for run in runs] == ["7", "7"]
    assert (
        [warning.values["names"] for warning in runner.warnings if "needs other files" in warning],
        runner.rejections,
    ) == ([used], [])


def test_a_program_with_no_file_imports_nothing_from_the_current_folder(file, tmp_path, monkeypatch):
    file("n = 7", "consts.py")
    monkeypatch.chdir(tmp_path)
    with running(source_of({"a.py": "import consts"}), 1) as runner:
        assert "ModuleNotFoundError" in runner.run_plain(ONE, 20).errors


HELPERS = {
    ".py": "import sys\nsys.setrecursionlimit(99)\nD = list(range(4))\ndef main():\n    print(1)",
    ".js": "const fs = require('fs');\nfunction main() { console.log(1); }\nmodule.exports = { main };",
    ".c": "// int main() {}\nint domain(int main) { return main; }",
    ".cpp": "struct Cell { int n; };",
    ".java": "class Cell { int main; }",
    ".kt": "fun solve() {}",
    ".go": "package main\nfunc solve() {}",
    ".rs": "pub fn solve() {}",
}


@pytest.mark.parametrize("suffix", RIGHT)
def test_a_program_has_an_entry_point_and_a_helper_has_none(suffix):
    found = [has_entry_point(source_of({f"a{suffix}": texts[suffix]})) for texts in (RIGHT, HELPERS)]
    assert found == [True, False]

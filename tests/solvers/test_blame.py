"""A verdict is that of a plain process on the judge, and a failure of this machine is no verdict."""

import errno
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from solvers.judging.runner import running
from solvers.languages import LANGUAGES, python_versions
from solvers.languages.language import Source
from solvers.languages.python import PYTHON
from tests.kit import FOUR, ONE, checked, slow
from tests.solvers.test_languages import RIGHT, TOOLS
from tests.solvers.test_programs import java

older_python = pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python has all that is used")


@pytest.fixture
def report(file):
    return lambda name, source, boards=8: checked(file(source, name), boards=boards, stages=())


@pytest.fixture
def fake(file, tool, monkeypatch):
    """Puts a shell script first on PATH, in which $real is the tool that it hides."""
    if os.name == "nt":
        pytest.skip("it needs a shell")

    def install(name, script):
        (path := file(f"#!/bin/sh\nreal={tool(name)}\n{script}", f"fakes/{name}")).chmod(0o755)
        monkeypatch.setenv("PATH", f"{path.parent}:{os.environ['PATH']}")

    return install


def refusing(flag):
    return f'case "$*" in *{flag}*) echo "error: unknown {flag}" >&2; exit 1;; esac\nexec $real "$@"'


@pytest.mark.parametrize(
    ("suffix", "tool_name", "script", "said"),
    [
        (".java", "java", "echo UnsupportedClassVersionError >&2; exit 1", "UnsupportedClassVersionError"),
        (".java", "javac", "echo Unable to locate a Java Runtime >&2; exit 1", "Unable to locate"),
        (".c", "gcc", "echo xcode-select: no developer tools >&2; exit 1", "xcode-select"),
        (".c", "gcc", refusing("-pthread"), "unknown -pthread"),
        (".js", "node", "exit 0", "known to be right"),
    ],
)
def test_a_broken_toolchain_decides_nothing(report, fake, suffix, tool_name, script, said):
    fake(tool_name, script)
    found = report(f"a{suffix}", RIGHT[suffix])
    assert (found.verdict, found.score.decided) == ("incomplete", 0) and said in found.undecided


@pytest.mark.parametrize(
    ("name", "tool_name", "script", "doubtful", "malformed"),
    [
        ("a.c", "gcc", refusing("gnu2x"), "int main() { return newer; }", "int main() { return 0 }"),
        slow("A.java", "javac", refusing("--release"), java("newer();"), java("int")),
        ("a.js", "node", '[ "$1" = --version ] && echo v12.0.0 || exec $real "$@"', "[].newer()", "let ("),
    ],
)
def test_an_old_toolchain_decides_only_bad_syntax(report, fake, name, tool_name, script, doubtful, malformed):
    assert report(name, doubtful).verdict in ("compile-error", "crash")
    fake(tool_name, script)
    assert "older than the judge's" in report(name, doubtful).undecided
    assert report(name, malformed).verdict == "compile-error"


@pytest.mark.parametrize("suffix", [slow(language.suffixes[0]) for language in LANGUAGES])
def test_each_sample_prints_the_first_number(file, tool, suffix):
    tool(TOOLS.get(suffix, sys.executable))
    sample = next(language.sample for language in LANGUAGES if suffix in language.suffixes)
    with running(file(sample, f"Main{suffix}"), 1) as runner:
        assert runner.run_plain(FOUR, 60).output.strip() == "4"


@older_python
@pytest.mark.parametrize(
    ("start", "verdict"),
    [
        ('f"{ {"a": 1}["a"] }"', "incomplete"),
        ("type Cell = tuple[int, int]", "incomplete"),
        ("def first[T](items: list[T]): pass", "incomplete"),
        ("from itertools import batched", "incomplete"),
        ("import math\nmath.sumprod([1], [1])", "incomplete"),
        ("return 1", "compile-error"),
        ("print 'a'", "compile-error"),
        ("if 1:\nf'{1}'", "compile-error"),
        ("import math\nmath.sumproduct([1], [1])", "crash"),
    ],
)
def test_python_that_only_the_judge_can_run_is_undecided(report, start, verdict):
    assert report("a.py", f"{start}\n{RIGHT['.py']}").verdict == verdict


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("class Cell:\n    def moved(self) -> Cell: ...", "line 2 uses Cell"),
        ("def f(rows: List[str]): ...\nfrom typing import List", "line 1 uses List"),
        ("from heapq import heappush_max", "needs Python 3.14"),
        ("from __future__ import annotations\ndef f(cell: Cell): ...", None),
        ("from typing import List\nclass A:\n    B = int\n    def f(self, b: B) -> List['A']: ...", None),
        (RIGHT[".py"], None),
    ],
)
def test_python_that_only_a_newer_one_can_run_is_rejected(monkeypatch, text, said):
    monkeypatch.setattr(python_versions, "OURS", (3, 14))
    reasons = python_versions.too_new_for_judge(Source(Path("a.py"), text, PYTHON))
    assert [said in reason for reason in reasons] == ([True] if said else [])


def test_a_pass_on_a_newer_runtime_says_so(report, monkeypatch):
    monkeypatch.setattr(python_versions, "OURS", (3, 14))
    found = report("a.py", RIGHT[".py"])
    assert found.accepted and "Python 3.14 here, and the judge has 3.13" in found.warnings[0]


def test_a_jvms_options_are_not_the_programs(report, tool, monkeypatch):
    tool("javac")
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Dfile.encoding=UTF-8")
    found = report("A.java", RIGHT[".java"] + "record P(int x) {}")
    assert found.passed and "records are" in found.rejected_for[0]


def test_java_output_that_is_never_flushed_is_lost(file, tool):
    tool("javac")
    with running(file(java("System.out.write('1'); System.exit(0);"), "A.java"), 1) as runner:
        assert [run.output for run in runner.run([ONE] * 3, 20)] == [""] * 3 and runner.warm


def test_boards_that_a_host_passed_run_again_once_it_is_contradicted(report):
    source = (
        "import sys\nif sys.orig_argv[-1].endswith('a.py'): print(99)\nelse: exec(" + repr(RIGHT[".py"]) + ")"
    )
    found = report("a.py", source, 40)
    assert (found.verdict, found.score.agree, found.counterexample.got) == ("wrong-answer", 0, 99)


@pytest.mark.parametrize(("name", "source"), [("a.py", "pass"), ("a.c", "int main() { oops }")])
def test_a_failure_on_a_full_disk_is_no_verdict(report, monkeypatch, name, source):
    def full(**_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if name == "a.c" and not shutil.which("gcc"):
        pytest.skip("gcc is not installed")
    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    with pytest.raises(OSError, match="No space"):
        report(name, source)


def test_what_a_program_wrote_past_its_bound_is_removed_at_once(file):
    with running(
        file("import os\nos.write(os.open('../junk', os.O_CREAT | 1), bytes(2**26 + 1))", "a.py"), 1
    ) as runner:
        assert "writing more than 64 MB" in runner.run_plain(ONE, 20).ending
        assert not (runner.workers[0].folder / "junk").exists()

"""What the judge's compilers took, what they refused and why, and Java's warm host."""

import codecs
import os
from pathlib import Path

import pytest

from solvers.judging.runner import running
from solvers.judging.worker import Job
from solvers.languages import language_of, read_source
from solvers.languages.language import CompileError, Source
from solvers.languages.pasting import paste_damage
from tests.kit import FOUR, ONE
from tests.solvers.test_languages import RIGHT, TOOLS
from tests.solvers.test_programs import java


@pytest.fixture
def built(file, tool):
    def build(name, source):
        if needed := TOOLS.get(Path(name).suffix):
            tool(needed)
        return running(file(source, name), 1)

    return build


@pytest.fixture
def cause(built):
    def refused(name, source):
        with pytest.raises(CompileError) as error, built(name, source):
            pass
        return error.value.cause and str(error.value.cause)

    return refused


@pytest.fixture
def answered(built):
    def answer(name, source):
        with built(name, source) as runner:
            return [run.output.strip() for run in runner.run([FOUR, ONE], 20)], runner

    return answer


def numbered(text):
    return "\n".join(f"{number} {line}" for number, line in enumerate(text.splitlines(), 1))


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("a.py", "# \xa0\nif 1:\n\xa0 x = '\xa0'\n\xa0 y = 2", "no-break spaces on line 3 and others (4)"),
        ("a.py", "x = 1\nprint(\u201ca\u201d)", "curly quotes on line 2,"),
        ("a.py", "x = 1\n\u200b\ny = \u20131", "zero-width characters on line 2,"),
        ("a.py", numbered(RIGHT[".py"]), "line numbers on line"),
        ("a.c", "int main() {\n\xa0 return 0; }", "no-break spaces on line 2,"),
        ("a.c", "1\n2\n3\nint main() {}", "line numbers on line 1 and others (2, 3)"),
        ("a.js", "let a;\nconsole.log(\u2018a\u2019)", "curly quotes on line 2,"),
        ("a.c", "#include <stdio.h>\n#include <queue>\nint main() {}", "name of a C file, as line 2 shows"),
        ("a.c", "void f(int &x) {}\nint main() {}", "compiles as C++"),
    ],
)
def test_the_cause_of_a_compile_error_is_named(cause, name, source, said):
    assert said in cause(name, source)


@pytest.mark.parametrize(
    ("name", "source"),
    [("a.c", "// \u201c\nint a[] = {\n1,\n2,\n3};\nint main() { oops }"), ("a.js", "\xa0let a;\nlet a;")],
)
def test_no_cause_is_guessed(cause, name, source):
    assert cause(name, source) is None


@pytest.mark.parametrize("suffix", RIGHT)
def test_pasted_spaces_are_found_in_every_language(suffix):
    lines = RIGHT[suffix].replace("\t", "    ").split("\n")
    at = next(index for index, line in enumerate(lines) if line.startswith("  "))
    lines[at] = "\xa0" + lines[at]
    source = Source(path := Path(f"a{suffix}"), "\n".join(lines), language_of(path))
    assert f"no-break spaces on line {at + 1}," in str(paste_damage(source, f"{path}:{at + 1}: error"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "utf-8"])
def test_a_source_keeps_its_encoding_and_its_mark(file, encoding):
    path = file(codecs.encode("\ufeff# 구슬\r\nprint(1)\r\n", encoding), "a.py")
    source = read_source(path, language_of(path))
    again = f"\ufeff{source.text}".encode(encoding.replace("-be", "-le"))
    assert (source.text, source.encoded()) == ("# 구슬\r\nprint(1)\r\n", again)


@pytest.mark.skipif(os.name == "nt", reason="it links a compiler under another name")
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.c", '#include <stdio.h>\nmain() { printf("%d", abs(-4)); }'),
        ("a.cpp", '#include <cstdio>\nint main() { long n = 4; int a[] = {n}; printf("%d", a[0]); }'),
    ],
)
def test_clang_takes_what_the_judge_took(answered, tool, tmp_path, monkeypatch, name, source):
    (tmp_path / "bin").mkdir()
    for ours, clangs in ("gcc", "clang"), ("g++", "clang++"):
        (wrapper := tmp_path / "bin" / ours).write_text(f'#!/bin/sh\nexec {tool(clangs)} "$@"')
        wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}:{os.environ['PATH']}")
    assert answered(name, source)[0] == ["4", "4"]


def test_java_with_cr_line_ends_runs_and_with_a_byte_order_mark_is_rejected(answered):
    answers, runner = answered(
        "A.java", ("// 구슬\n" + RIGHT[".java"]).replace("\n", "\r").encode("utf-8-sig")
    )
    assert (answers, ["byte-order mark" in reason for reason in runner.rejections]) == (["4", "1"], [True])


@pytest.mark.slow
def test_java_may_take_most_of_its_memory_in_one_array(answered):
    answers, runner = answered("A.java", java("System.out.print(new int[220_000_000].length);"))
    assert answers == ["220000000"] * 2 and runner.warm


# Each prints 3, which is the height of the board, and changes something that the next run must not see.
IN_THE_HOST = [
    "new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());",
    "try { System.out.print(3); Runtime.getRuntime().exit(0); } finally { System.out.print(9); }",
    'System.out.print(System.getProperty("n", "3")); System.setProperty("n", "9");',
    'System.out.print(Locale.getDefault().getLanguage().equals("xx") ? 9 : 3);'
    'Locale.setDefault(new Locale("xx"));',
    'System.out.print(Main.class.getDeclaredField("n").getInt(null) + 3); n = 6;',
    "Executors.newFixedThreadPool(2).submit(() -> System.out.print(3)).get(); System.exit(0);",
    "System.out.print(java.util.stream.IntStream.range(0, 3).parallel().sum() + 5000000000L % 5);",
]


def test_javas_host_runs_what_touches_the_jvm_as_a_fresh_one_does(built):
    cases = "".join(f"case {at}: {code} break;" for at, code in enumerate(IN_THE_HOST))

    choice = 'Files.readAllBytes(FileSystems.getDefault().getPath("../variant"))[0] - 48'
    source = "import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;"
    source += java(f"switch ({choice}) {{ {cases} }}").replace("a) {", "a) throws Exception {", 1)
    with built("A.java", source) as runner:
        jobs = [Job(str(ONE), 20, str(at)) for at in range(len(IN_THE_HOST)) for _ in range(2)]
        assert [(run.output, run.errors) for run in runner.run_jobs(jobs)] == [("3", "")] * len(jobs)
        assert runner.workers[0].host_runs == len(jobs)

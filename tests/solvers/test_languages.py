"""A right and a wrong program in every language, and the habits of Kotlin, Go and Rust.

Compilers are slow, so many of these programs run only where CI is set.
"""

import os
from pathlib import Path

import pytest

from formal.errors import InputError
from solvers.judging.runner import running
from solvers.languages import LANGUAGES, language_of
from solvers.languages.language import CompileError
from tests import kit
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, slow
from tests.solvers.test_programs import told

TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}
TOOLS |= {".kt": "kotlinc", ".go": "go", ".rs": "rustc"}
RIGHT = {
    path.suffix: path.read_text(encoding="utf-8")
    for path in [EXAMPLES / "programs/Main.java", *(EXAMPLES / "programs").glob("right.*")]
}
# Where each states the limit of ten tilts.
LIMIT = {".c": "next > 10", ".cpp": "<= 10", ".py": ">= 10", ".java": "next > 10"}
LIMIT |= {".js": "<= 10", ".kt": "1..10", ".go": "<= 10", ".rs": "1..=10"}


def quick(*values):
    return pytest.param(*values, id=values[0])


def changed(suffix, *replacements):
    text = RIGHT[suffix]
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.fixture
def built(file, tool):
    def build(name, source):
        if needed := TOOLS.get(Path(name).suffix):
            tool(needed)
        return running(file(source, name), 1)

    return build


@pytest.fixture
def checked(built):
    def run(suffix, source, boards=None):
        with built(f"a{suffix}", source) as runner:
            return kit.checked(runner, boards=boards, time_limit=runner.limits.seconds), runner

    return run


def test_every_language_has_an_example_and_the_judges_limits():
    assert {language_of(Path(f"a{suffix}")) for suffix in RIGHT} == set(LANGUAGES)
    limits = {language.name: tuple(vars(language.limits).values()) for language in LANGUAGES}
    assert (limits["JavaScript"], limits["Kotlin"]) == ((8, 1024, True), (5, 1040, True))
    assert limits["Go"] == limits["Rust"] == (2, 512, False)


@pytest.mark.parametrize("suffix", [slow(kind) if kind in (".cpp", ".java") else kind for kind in LIMIT])
def test_a_right_program_passes(checked, suffix):
    report, runner = checked(suffix, RIGHT[suffix], 40)
    assert (report.verdict, len(report.score.outcomes), report.rejected_for) == ("passed", 40, [])
    assert runner.warm or suffix not in (".java", ".js", ".kt")


@pytest.mark.parametrize("suffix", [kind if kind == ".go" else slow(kind) for kind in LIMIT])
def test_an_eleventh_tilt_is_caught(checked, suffix):
    report, _ = checked(suffix, changed(suffix, LIMIT[suffix], LIMIT[suffix].replace("10", "11")))
    assert (report.verdict, report.counterexample.got, report.confirmed) == ("wrong-answer", 11, True)


def kotlin_reading(reader, before=""):
    imports = "import java.io.*\nimport kotlin"
    start = (
        f"fun main() {{\n{before}\nval lines = {reader}.iterator()\nfun readLine(): String? = lines.next()"
    )
    return changed(".kt", "import kotlin", imports, "fun main() {", start)


KOTLIN_LOG = """val log = File("/no/such/folder/log.txt")
log.writeText("1")
File("input.txt").printWriter().use { it.println(2) }
PrintWriter("C:/log.txt").close()"""
GO_LOG = (
    'log, _ := os.OpenFile("input.txt", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0600); log.WriteString("1")\n'
)
RUST_STDIN = "std::io::stdin().read_to_string(&mut text).unwrap();"
RUST_LOG = """std::fs::File::create("input.txt").unwrap();
std::fs::OpenOptions::new().append(true).create(true).open("/no/such/folder/log").unwrap();"""


@pytest.mark.parametrize(
    ("name", "source", "rejected", "warned"),
    [
        slow("13460 file.kt", kotlin_reading('File("src", "in.txt").readLines()'), "from a file", ""),
        slow(
            "package and log.kt",
            "package 백준.`13460`\n" + kotlin_reading("System.`in`.bufferedReader().readLines()", KOTLIN_LOG),
            "",
            "package line",
        ),
        slow(
            "resource in an object.kt",
            kotlin_reading('javaClass.getResource("/in.txt")!!.readText().lines()')
            .replace(
                "fun main()",
                "class Path(val n: Int) { val m = Path::n }\n"
                "object Main { @JvmStatic fun main(a: Array<String>)",
            )
            .replace("    var layer", "    Path(1)\n    var layer")
            + "}",
            "from a file",
            "",
        ),
        slow(
            "two mains.kt",
            RIGHT[".kt"] + "object Other { @JvmStatic fun main(a: Array<String>) {} }",
            "no main class",
            "",
        ),
        quick(
            "file_test.go",
            changed(".go", "reader :=", 'name := "in/1.txt"; os.Stdin, _ = os.Open(name)\nreader :='),
            "from a file",
            "",
        ),
        slow(
            "package and log.go",
            changed(".go", "package main", "package boj", "reader :=", GO_LOG + "reader :=")
            + "var runtime, filepath int\nfunc recover(n int) {}\n",
            "its package is boj",
            "",
        ),
        slow(
            "answer file.go",
            changed(".go", "fmt.Println(", 'os.Stdout, _ = os.Create("C:/boj/out.txt")\nfmt.Println('),
            "to a file",
            "",
        ),
        quick(
            "13460 file.rs",
            changed(
                ".rs",
                RUST_STDIN,
                'use std::fs::{read_to_string}; text = read_to_string("a").unwrap(); read(1);',
            )
            + "fn read(_: i32) {}",
            "from a file",
            "",
        ),
        slow("included.rs", changed(".rs", RUST_STDIN, 'text += include_str!("a.txt");'), "from a file", ""),
        slow(
            "file if there.rs",
            changed(
                ".rs",
                RUST_STDIN,
                f'match std::fs::read_to_string("a") {{ Ok(t) => text = t, _ => {{ {RUST_STDIN} }} }}',
            ),
            "",
            "",
        ),
        slow(
            "log in 2015.rs",
            changed(".rs", RUST_STDIN, f"let async = 1; {RUST_LOG} {RUST_STDIN}"),
            "",
            "submit it as Rust 2015",
        ),
        slow(
            "2018.rs", changed(".rs", RUST_STDIN, f"if let 0...9 = 1 {{ {RUST_STDIN} }}"), "", "as Rust 2018"
        ),
    ],
)
def test_habits(built, tmp_path, name, source, rejected, warned):
    with built(name, f"// 구슬\n{source}".encode("cp949")) as runner:
        runs = [*runner.run([FOUR, NEVER, ONE], 20), runner.run_plain(FOUR, 20)]
    assert [run.output.strip() or told(run) for run in runs] == ["4", "-1", "1", "4"]
    assert [rejected in str(reason) for reason in runner.rejections] == ([True] if rejected else [])
    assert [warned in str(warning) for warning in runner.program.warnings] == ([True] if warned else [])
    assert runner.warm == name.endswith(".kt")
    assert os.listdir(tmp_path) == [name]


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        quick("a.go", "package main\nfunc main() {\nvar a []int\na[1]++ }", ["index out of range", "line 4"]),
        slow("a.rs", "fn main() {\nVec::<i32>::new()[1]; }", ["index out of bounds", "Main.rs:2"]),
        slow(
            "a.kt",
            "var runs = 0\nfun main() {\nlistOf(1)[++runs] }",
            ["Index: 1,", "Main.kt:3"],
        ),
    ],
)
def test_a_crash_names_its_cause_and_line_on_every_board(built, monkeypatch, name, source, said):
    monkeypatch.delenv("RUST_BACKTRACE", raising=False)
    with built(name, source) as runner:
        details = [told(run) for run in runner.run([ONE, ONE], 20)]
    assert len(details) == 2 and all(part in detail for part in said for detail in details)


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        quick("library.kt", "import kotlinx.coroutines.*\nfun main() {}", "imports kotlinx.coroutines;"),
        quick(
            "library.go", 'package main\nimport "golang.org/x/exp/slices"', "imports golang.org/x/exp/slices;"
        ),
        quick("library.rs", "use itertools::Itertools;\nfn main() {}", "imports itertools;"),
        slow("unused.go", 'package main\nimport "os"\nfunc main() {}', "Main.go:2"),
        slow("typo.rs", "use std::colections::HashSet;\nfn main() {}", "Main.rs:1"),
        slow("no main.kt", "fun solve() {}", "no main function"),
    ],
)
def test_compile_errors(built, name, source, said):
    with pytest.raises(CompileError) as error, built(name, source):
        pass
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("suffix", "advice"), [(".js", "Node.js"), (".kt", "the Kotlin"), (".go", "Go"), (".rs", "Rust")]
)
def test_a_missing_toolchain_is_named(monkeypatch, tmp_path, suffix, advice):
    monkeypatch.setenv("PATH", str(tmp_path))
    message = f"{TOOLS[suffix]} is not installed.*Install {advice}"
    with pytest.raises(InputError, match=message), running(EXAMPLES / f"programs/right{suffix}", 1):
        pass

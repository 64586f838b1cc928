"""Real programs, with the habits and the misbehaviour of real ones."""

import os
import sys

import pytest

from formal.errors import InputError
from solvers.judging.runner import running
from solvers.languages import LANGUAGES
from tests.kit import EXAMPLES, FOUR, NEVER, ONE

PYTHON, CPP, JAVA = (
    (EXAMPLES / "programs" / name).read_text() for name in ("right.py", "right.cpp", "Main.java")
)
WINDOWS = sys.platform == "win32"
COMPILERS = {".cpp": "g++", ".c": "gcc", ".java": "javac"}


@pytest.fixture
def run(file, tool):
    def runs(name, source, boards=(FOUR, NEVER, ONE, FOUR), limit=20, **options):
        path = file(source, name)
        if path.suffix in COMPILERS:
            tool(COMPILERS[path.suffix])
        with running(path, 1, **options) as runner:
            done = list(runner.run(boards, limit))
            assert os.listdir(path.parent) == [name]
            return done, runner

    return runs


def told(run):
    """All that is said of a run's trouble."""
    return f"{run.ending}\n{run.errors}" if run.ending else ""


def in_main(code):
    return CPP.replace("int main() {", "int main() {" + code)


HABITS = {
    "python": ("a.py", PYTHON, ""),
    "named as a module": ("collections.py", PYTHON, ""),
    "python cp949": ("a.py", ("# -*- coding: cp949 -*-\n# 구슬\n" + PYTHON).encode("cp949"), ""),
    "python file": (
        "a.py",
        "import sys, os\nsys.stdin = open(os.path.join('in', '13460.txt'))\n" + PYTHON,
        "from a file",
    ),
    "python output file": ("a.py", "import sys\nsys.stdout = open('out.txt', 'w')\n" + PYTHON, "to a file"),
    "python files if there are any": (
        "a.py",
        "import os, sys\nif os.path.exists('input.txt'):\n"
        "    sys.stdin, sys.stdout = open('input.txt'), open('output.txt', 'w')\n" + PYTHON,
        "",
    ),
    "python count of tests if there is a file": (
        "a.py",
        f"import pathlib, sys\nif pathlib.Path({str(EXAMPLES / 'record.txt')!r}).is_file():\n"
        "    sys.stdin = open('in.txt')\n    print('tests:', int(input()))\n" + PYTHON,
        "",
    ),
    "python fast input or a file": (
        "a.py",
        "import os\nif os.access('input.txt', os.R_OK): print('local')\n"
        "input = iter(os.read(0, os.fstat(0).st_size).decode().split('\\n')).__next__\n" + PYTHON,
        "",
    ),
    "python file or nothing": (
        "a.py",
        "import os, sys\nif not os.path.isfile('data.in'): exit()\nsys.stdin = open('data.in')\n" + PYTHON,
        "from a file",
    ),
    "python device": ("a.py", "import sys\nsys.stdin = open('/dev/stdin')\n" + PYTHON, ""),
    "python deep recursion": (
        "a.py",
        "import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(2**28)\n"
        "down = lambda n: n and down(n - 1)\ndown(50_000)\n" + PYTHON,
        "",
    ),
    "python exit": ("a.py", PYTHON + "exit()\nprint(9)", ""),
    "python thread": (
        "a.py",
        PYTHON.replace(
            "print(solve())", "import threading\nthreading.Timer(0.02, lambda: print(solve())).start()"
        ),
        "",
    ),
    "python fast input": (
        "a.py",
        "import io, os\ninput = iter(os.read(0, os.fstat(0).st_size).decode().split('\\n')).__next__\n"
        + PYTHON,
        "",
    ),
    "python own writer": (
        "a.py",
        PYTHON.replace("print(solve())", "out = open(1, 'w')\nout.write(str(solve()))"),
        "",
    ),
    "c++ studio": (
        "-a b.cpp",
        ('#include "pch.h"\n#include <bits/stdc++.h> // 구슬\n' + CPP).encode("cp949"),
        "pch.h",
    ),
    "c++ named in Korean": ("구슬.cpp", CPP, ""),
    "c++ file": ("a.cpp", in_main('freopen("C:\\\\boj\\\\in.txt", "r", stdin);'), "from a file"),
    "c++ input.txt": ("a.cpp", in_main('freopen("input.txt", "r", stdin);'), "from a file"),
    "c++ guarded file": (
        "a.cpp",
        in_main('\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n'),
        "",
    ),
    "c++ log": ("a.cpp", "#include <fstream>\n" + in_main('ofstream d; d.open("debug.txt"); d << 77;'), ""),
    "c++ named log": (
        "a.cpp",
        "#include <fstream>\n" + in_main('string n = "/nowhere/in.txt"; ofstream d(n); if (!d) return 1;'),
        "",
    ),
    "c++ log and answer": (
        "a.cpp",
        in_main('fputs("state 5, 6", fopen("a.log", "w")); freopen("z.txt", "w", stdout);'),
        "to a file",
    ),
    "c++ macro": (
        "a.cpp",
        '#define LOCAL freopen("../x/t", "r", stdin)\n' + in_main("LOCAL;"),
        "from a file",
    ),
    "c++ stream": (
        "a.cpp",
        "#include <fstream>\n" + in_main('string f = "boards"; std::ifstream cin(f + ".dat");'),
        "from a file",
    ),
    "c++ file if there is one": (
        "a.cpp",
        in_main('if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);'),
        "",
    ),
    "c++ files if there are any": (
        "a.cpp",
        "#include <unistd.h>\n"
        + in_main(
            f'if (!access("{(EXAMPLES / "record.txt").as_posix()}", 0) || fopen("input.txt", "r")) '
            '{ freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout); }'
        ),
        "",
    ),
    "c++ device": ("a.cpp", in_main('const char *s = "/dev/stdin"; freopen(s, "r", stdin);'), ""),
    "c++ file name as text": ("a.cpp", in_main('if (string("a.txt").size() != 5) return 1;'), ""),
    "c++20": ("a.cpp", in_main('if (string("ab").starts_with("b")) return 1;'), "submit it as C++20"),
    "c++14": (
        "a.cpp",
        in_main("auto_ptr<int> p; [](auto) {}(0);").replace(
            "int hole;", "#include <memory>\nint hole; void f() throw(int);"
        ),
        "as C++14",
    ),
    "python log": ("a.py", "open('/nowhere/log', 'w').write('7')\n" + PYTHON, ""),
    "python large log": (
        "a.py",
        "import time\nopen('log', 'w').truncate(2**25)\ntime.sleep(0.1)\n" + PYTHON,
        "",
    ),
    "python exit hook": (
        "a.py",
        PYTHON.replace("print(solve())", "import atexit\natexit.register(print, solve())"),
        "",
    ),
    "python third party": ("a.py", "from psutil import pids\n" + PYTHON, "imports psutil"),
    "python optional import": (
        "a.py",
        "try:\n    import ic\nexcept ImportError:\n    pass\n" + PYTHON,
        "under some condition",
    ),
    "java resource": (
        "A.java",
        JAVA.replace("(System.in)", '(Main.class.getClassLoader().getResourceAsStream("/any/" + 1))'),
        "from a file",
    ),
    "java log": (
        "A.java",
        JAVA.replace("Queue<int[]> q", 'File f = new File("d"); new PrintWriter(f).close(); Queue<int[]> q'),
        "",
    ),
    "java debug text if there is a file": (
        "A.java",
        JAVA.replace(
            "Queue<int[]> q", 'if (new File("input.txt").exists()) System.out.println(7); Queue<int[]> q'
        ),
        "",
    ),
    "java inherited main": (
        "A.java",
        JAVA.replace("public class Main", "class Base") + "class Main extends Base {}",
        "",
    ),
    "java record": ("A.java", JAVA + "record P(int x) {}", "past 15"),
    "java deep recursion": (
        "A.java",
        JAVA.replace("Queue<int[]> q", "down(3_000_000); Queue<int[]> q").replace(
            "static int roll",
            "static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } static int roll",
        ),
        "",
    ),
    "c++ own read": ("a.cpp", "int kill, write[9];\n" + CPP, ""),
    "c++ big stack": ("a.cpp", in_main("volatile char big[40000000]; big[0] = 0;"), ""),
    "java": ("whatever.java", JAVA, ""),
    "java renamed": (
        "A.java",
        ("package b.c; // 구슬\n" + JAVA.replace("Main", "Marble")).encode("cp949"),
        "named Marble|package",
    ),
    "java file": (
        "A.java",
        JAVA.replace("(System.in)", '(new FileInputStream("input.txt"))'),
        "from a file",
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_habits(run, habit):
    name, source, warnings = HABITS[habit]
    runs, runner = run(name, source)
    assert [(done.output.strip(), done.trouble) for done in runs] == [
        (x, None) for x in ("4", "-1", "1", "4")
    ]
    assert runner.warm == ("own read" not in habit and not (WINDOWS and name.endswith(".cpp")))
    expected = warnings.split("|") if warnings else []
    assert len(runner.warnings) == len(expected)
    assert all(part in str(warning) for part, warning in zip(expected, runner.warnings, strict=True))
    assert runner.rejections == ([] if "C++" in warnings or "condition" in warnings else runner.warnings)


def test_each_language_has_the_judges_limits():
    limits = {language.name: (language.limits.seconds, language.limits.memory_mb) for language in LANGUAGES}
    assert limits.items() >= {"C": (2, 512), "C++": (2, 512), "Java": (5, 1040), "Python": (8, 1056)}.items()


def java(body):
    return f"public class Main {{ static int n; public static void main(String[] a) {{ {body} }} }}"


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "a.py",
            "import os\ninput()\nprint(int(hasattr(os, 'x') or os.path.exists('x')))\nos.x = os.mkdir('x')",
        ),
        ("a.c", '#include <stdio.h>\nint n; int main() { printf("%d", n++); }'),
        ("A.java", java("try { System.out.print(n++); System.exit(0); } finally { System.out.print(5); }")),
    ],
)
def test_nothing_carries_over(run, name, source, plain):
    assert [done.output.strip() for done in run(name, source, plain=plain)[0]] == ["0"] * 4


TROUBLE = {
    "exception": ("a.py", "print(4)\n[][1]", "crash", "IndexError"),
    "misspelt import": ("a.py", "import colections", "crash", "colections"),
    "status": ("a.py", "raise SystemExit(3)", "crash", "exit status 3"),
    "flood": ("a.py", "while True: print('x' * 99999)", "crash", "printing more"),
    "many files": ("a.py", "for n in range(9): open(str(n), 'w').truncate(2**23)", "crash", "writing more"),
    "hog": ("a.py", "import time\nx = b'x' * 400_000_000\ntime.sleep(99)", "crash", "memory"),
    "loop": ("a.py", "while True: pass", "timeout", "still running"),
    "segfault": (
        "a.c",
        "int main() { *(volatile int *)0 = 1; }",
        "crash",
        "access violation" if WINDOWS else "SIGSEGV",
    ),
    "java exception": ("A.java", java("n = 1 / n;"), "crash", "ArithmeticException"),
    "java int main": ("A.java", java("return 0;").replace("void", "int"), "crash", "exit status 1"),
    "java status": ("A.java", java("System.exit(2);"), "crash", "exit status 2"),
    "java loop": ("A.java", java("while (true) n++;"), "timeout", "still running"),
}


@pytest.mark.parametrize("case", TROUBLE)
def test_trouble_is_stopped_and_named_every_time(run, case):
    name, source, trouble, detail = TROUBLE[case]
    runs, _ = run(name, source, (ONE, ONE), 0.4 if trouble == "timeout" else 20, memory_mb=256)
    assert [(done.trouble, detail in told(done)) for done in runs] == [(trouble, True)] * 2


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.cpp", "int main() { oops }", "a.cpp:1"),
        ("구슬.cpp", "\nint main() { oops }", "구슬.cpp:2"),
        ("a.py", "print(", "SyntaxError"),
        ("A.java", "class A { int }", "compile error"),
        ("A.java", "class A {}", "main method"),
        ("a.hs", "main = print 1", "--command"),
        ("a.py", "", "empty"),
    ],
)
def test_what_cannot_be_built_is_bad_input(run, name, source, cause):
    with pytest.raises(InputError, match=cause):
        run(name, source)


def test_a_missing_compiler_is_named(file, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=r"g\+\+ is not installed"), running(file(CPP, "a.cpp"), 1):
        pass

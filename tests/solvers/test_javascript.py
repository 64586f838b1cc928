"""JavaScript: the habits of real solutions, and a warm host that does as a fresh process does."""

import os
import subprocess

import pytest

from formal.errors import InputError
from solvers.judging.runner import running
from solvers.judging.worker import Job
from tests.kit import EXAMPLES, FOUR, NEVER, ONE
from tests.solvers.test_programs import told

RIGHT = (EXAMPLES / "programs/right.js").read_text()
SOLVE = RIGHT[RIGHT.index("function solve") : RIGHT.index("console.log")]
ANSWER = "console.log(solve(text.toString().trim().split('\\n')));"
READLINE = "const rl = require('readline').createInterface({input: process.stdin, output: process.stdout});"


@pytest.fixture(autouse=True)
def node(tool):
    return tool("node")


def reading(file):
    return f"const fs = require('node:fs'), text = fs.readFileSync({file}); {ANSWER}"


# For each: the code around `solve`, what the judge would reject it for, and whether the host can run it.
HABITS = {
    "by platform": (reading("process.platform === 'linux' ? '/dev/stdin' : './input.txt'"), "", True),
    "descriptor": ("#!/usr/bin/env node\n" + reading("0, 'utf8'"), "", True),
    "file if there": (reading("fs.existsSync('in.txt') ? 'in.txt' : '/dev/stdin'"), "", True),
    "file": (reading("require('path').join(__dirname, 'boj', '13460.txt')"), "from a file", True),
    "log": ("require('fs').writeFileSync('input.txt', 'log');" + reading("'/dev/stdin'"), "", True),
    "answer file": (
        "console.log = (n) => require('fs').writeFileSync('C:/out.txt', `${n}`);" + reading("0"),
        "to a file",
        True,
    ),
    "readline": (
        READLINE + "const all = []; rl.on('line', (line) => all.push(line))"
        ".on('close', () => { console.log(solve(all)); process.exit(); });",
        "",
        True,
    ),
    "for await": (
        READLINE + "(async () => { const all = []; for await (const line of rl) all.push(line);"
        "process.stdout.write(`${solve(all)}`); })();",
        "",
        True,
    ),
    "readline of a file": (
        "const all = [], input = require('fs').createReadStream('a.txt');"
        "require('readline').createInterface({input}).on('line', (line) => all.push(line))"
        ".on('close', () => console.log(solve(all)));",
        "from a file",
        True,
    ),
    "events": (
        f"let text = ''; process.stdin.on('data', (d) => text += d).on('end', () => {{ {ANSWER} }});",
        "",
        True,
    ),
    "main": (f"if (require.main === module) {{ {reading('process.stdin.fd')} }}", "", True),
    "beyond the host": (f"process.on('exit', () => {{ {reading('0')} }});", "", False),
    "module": (
        f"import fs from 'fs'; const text = fs.readFileSync('/dev/stdin'); {ANSWER}",
        "require",
        False,
    ),
    "own module": ("require('./queue');" + reading("0"), "imports ./queue", False),
    "package": ("require('deque');" + reading("0"), "imports deque", False),
}


@pytest.mark.parametrize("habit", HABITS)
def test_habits(file, habit):
    code, rejected, hosted = HABITS[habit]
    file("", "queue.js"), file("", "node_modules/deque/index.js")
    path = file(f"{code}\n// 구슬\n{SOLVE}".encode("cp949"), "-my solution.js")
    with running(path, 1) as runner:
        runs = [*runner.run([FOUR, NEVER, ONE], 20), runner.run_plain(FOUR, 20)]
    assert [run.output.strip() for run in runs] == ["4", "-1", "1", "4"]
    assert [rejected in str(reason) for reason in runner.rejections] == ([True] if rejected else [])
    assert runner.warm == hosted
    assert sorted(os.listdir(path.parent)) == [path.name, "node_modules", "queue.js"]


@pytest.mark.parametrize(
    ("code", "rejected", "warned"),
    [
        ("structuredClone([1]); [2].toSorted()", ["structuredClone", "toSorted"], []),
        ("Object.groupBy([], String); require('readline/promises')", ["readline/promises", "groupBy"], []),
        ("[1].at(-1); 'a'.replaceAll('a', 'b'); // [].findLast()", [], []),
        ("class Sets { union() {} }; new Sets().union()", [], []),
        ("typeof structuredClone === 'function' && structuredClone(1)", [], []),
        ("await 1", ["top-level await"], []),
        ("try { require('lodash') } catch {}", [], ["lodash"]),
        ("const file = './dev/stdin'", [], ["write /dev/stdin"]),
    ],
)
def test_what_the_judge_lacks(file, code, rejected, warned):
    with running(file(code, "a.js"), 1) as runner:
        program = runner.program
    for wanted, said in (rejected, program.rejections), (warned, program.warnings):
        assert all(part in str(reason) for part, reason in zip(wanted, said, strict=True))


def test_a_syntax_error_is_a_compile_error_with_its_line(file):
    with pytest.raises(InputError) as error, running(file("let a;\nlet a;", "a.js"), 1):
        pass
    lines = str(error.value).splitlines()
    assert lines[1] == "a.js:2" and lines[-1].startswith("SyntaxError")


# For each: the code, what it prints, and what is said of its crash.
ENDINGS = [
    (
        "for (;;) try { console.log(1); process.exit(7); } catch {} finally { console.log(2); }",
        "1\n",
        "status 7",
    ),
    ("(async () => process.exit(3))(); for (;;);", "", "status 3"),
    ("setInterval(() => { console.log(1); process.exit(); }, 1); setTimeout(Date, 1e6);", "1\n", ""),
    ("setTimeout(() => console.log(2), 5); Promise.resolve(1).then(console.log);", "1\n2\n", ""),
    ("process.exitCode = 5; console.error('why');", "", "status 5\nwhy"),
    (
        "function down() { down(); } down();",
        "",
        "RangeError: Maximum call stack size exceeded\n    at down (a.js:",
    ),
    ("const down = (n) => (n ? down(n - 1) + 1 : 0); console.log(down(200000));", "200000\n", ""),
    ("null.cell;", "", "TypeError"),
    ("(async () => { await 0; throw new Error('late'); })();", "", "status 1\nError: late"),
    ("throw 4;", "", "Uncaught 4"),
    (
        "console.log(typeof count, [].last, process.mark, fs.mark, console.mark);"
        "count = Array.prototype.last = process.mark = fs.mark = console.mark = 1;",
        "undefined undefined undefined undefined undefined\n",
        "",
    ),
]


def test_the_host_ends_each_run_as_a_fresh_process_does_and_lives_on(file):
    cases = "\n".join(f"case '{at}': {{ {code} break; }}" for at, (code, _, _) in enumerate(ENDINGS))
    source = f"const fs = require('fs'); switch (fs.readFileSync('../variant', 'utf8')) {{\n{cases}\n}}"
    with running(file(source, "a.js"), 1) as runner:
        runner.probe(Job(str(ONE), 20, variant="none"), fresh=False)
        host = runner.workers[0].host
        for at, (code, printed, said) in enumerate(ENDINGS):
            for fresh in True, False, False:
                execution = runner.probe(Job(str(ONE), 20, variant=str(at)), fresh=fresh)
                assert (execution.output, execution.trouble) == (printed, "crash" if said else None), code
                assert said in told(runner.to_run(ONE, execution)), code
        assert host and runner.workers[0].host is host


@pytest.mark.parametrize("shared", ["Buffer", "require('readline')", "Object.getPrototypeOf(console.log)"])
def test_a_change_to_what_runs_share_does_not_reach_the_next(file, shared):
    with running(file(f"console.log({shared}.runs = ({shared}.runs ?? 0) + 1)", "a.js"), 1) as runner:
        assert [run.output for run in runner.run([ONE] * 3, 20)] == ["1\n"] * 3


def test_another_system_looks_like_the_judge(file, node, tmp_path):
    windows = file("Object.defineProperty(process, 'platform', {value: 'win32'})", "windows.js")
    with running(EXAMPLES / "programs/right.js", 1) as runner:
        command = [node, "-r", windows, *runner.program.command[1:]]
        ran = subprocess.run(command, input=str(FOUR), capture_output=True, text=True, cwd=tmp_path)
    assert ran.stdout == "4\n"

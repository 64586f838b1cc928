"""Boards a second, against one fresh process a board. Usage: running.py [PATH_OF_OJ]"""

import shlex
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from common import ARGUMENTS, ROOT, TILTPROOF, run, seconds, sized, target, tiltproof

from formal.problems import problem
from solvers.testcases.suite import default_run

PROGRAMS = ROOT / "examples/programs"


def loop(command, boards, threads):
    def one(board):
        assert run(*command, text=str(board)).strip()

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(one, boards) if threads > 1 else map(one, boards))


def main(folder, oj):
    run("g++", "-O2", "-o", folder / "right", PROGRAMS / "right.cpp")
    run("javac", "-d", folder, PROGRAMS / "Main.java")
    for name, command, count, least in (
        ("right.py", [sys.executable, PROGRAMS / "right.py"], 150, 10),
        ("Main.java", ["java", "-cp", folder, "Main"], 60, 10),
        ("right.cpp", [folder / "right"], 1000, 2),
    ):
        count, rounds = sized(count, 2), []
        boards = default_run(problem())[:: max(1, len(default_run(problem())) // count)][:count]
        for _ in range(sized(3, 1)):
            report = tiltproof("check", PROGRAMS / name, *sized([], ["--boards", 5]))
            rates = [len(boards) / seconds(partial(loop, command, boards, threads)) for threads in (1, 2)]
            rounds.append((report["boards_run"] / report["run_seconds"], *rates))
        ours, plain, paired = map(median, zip(*rounds, strict=True))
        line = f"{name}: check {ours:,.0f} boards/s, plain loop {plain:,.0f}, on two threads {paired:,.0f}"
        if oj:
            run(
                TILTPROOF, "generate", "--designed", "--count", count, "-o", tests := folder / f"tests-{name}"
            )
            words, said = (oj, "test", "-c", shlex.join(map(str, command)), "-d", tests, "-j", 2), []
            line += f", oj test -j 2 {count / seconds(lambda: said.append(run(*words))):,.0f}"  # noqa: B023
            assert f"test success: {count} cases" in said[0]
        print(line)
        target(f"{name}, times the plain loop", ours / plain, least=least)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), ARGUMENTS[0] if ARGUMENTS else None)

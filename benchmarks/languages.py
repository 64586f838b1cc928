"""Boards a second in the warm hosts of JavaScript and Kotlin, against one fresh process a board."""

import os
import shutil
import tempfile
from functools import partial
from pathlib import Path

from common import ROOT, run, seconds, sized, target, tiltproof

from formal.problems import problem
from solvers.judging.runner import running
from solvers.testcases.suite import designed

PROGRAMS = ROOT / "examples/programs"

# Node would read these at every start, which would flatter the host.
os.environ.pop("NODE_EXTRA_CA_CERTS", None)


def loop(command, boards):
    for board in boards:
        assert run(*command, text=str(board)).strip()


def measure(name, command, count):
    report = tiltproof("check", PROGRAMS / name, *sized([], ["--boards", 5]))
    assert report["verdict"] == "passed"
    ours = report["boards_run"] / report["run_seconds"]
    plain = count / seconds(partial(loop, command, designed(problem())[:count]))
    print(f"{name}: check {ours:,.0f} boards/s, plain loop {plain:,.1f}")
    target(f"{name}, times the plain loop", ours / plain, least=5)


def measure_host_memory():
    """The host's memory counts against a solution's limit, so it must not grow with the boards."""
    with running(PROGRAMS / "right.js", 1) as runner:
        sizes = []
        for boards in designed(problem())[:1], designed(problem())[: sized(2400, 5)]:
            list(runner.run(boards, 8))
            sizes.append(runner.workers[0].host.usage().memory_mb)
    target(
        "right.js, the host's memory after 2,400 boards, times that after one", sizes[1] / sizes[0], most=3
    )


if __name__ == "__main__":
    measure_host_memory()
    measure("right.js", ["node", PROGRAMS / "right.js"], count=sized(60, 1))
    if kotlinc := shutil.which("kotlinc"):
        with tempfile.TemporaryDirectory() as scratch:
            run(kotlinc, PROGRAMS / "right.kt", "-include-runtime", "-d", jar := Path(scratch, "Main.jar"))
            measure("right.kt", ["java", "-jar", jar], count=sized(30, 1))
    else:
        print("right.kt: not measured, since kotlinc is missing")

"""Python's warm host without fork, against one fresh process a board. Under Wine: .ci/windows THIS_FILE"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from common import ROOT, run, seconds, sized, target

from formal.problems import problem
from solvers.system.processes import can_fork
from solvers.testcases.suite import designed

PROGRAM = ROOT / "examples/programs/right.py"
BOARDS = designed(problem())[: sized(24, 2)]


def fresh(board):
    assert run(sys.executable, PROGRAM, text=str(board)).strip()


def rates():
    report = json.loads(
        run(sys.executable, "-m", "tiltproof", "check", PROGRAM, "--json", *sized([], ["--boards", 5]))
    )
    assert report["verdict"] == "passed"
    with ThreadPoolExecutor(2) as pool:
        plain = seconds(lambda: [fresh(board) for board in BOARDS])
        paired = seconds(lambda: list(pool.map(fresh, BOARDS)))
    return report["boards_run"] / report["run_seconds"], len(BOARDS) / plain, len(BOARDS) / paired


if __name__ == "__main__":
    if can_fork():
        sys.exit("This system has fork. Run this on Windows, or as .ci/windows benchmarks/windows.py")
    ours, plain, paired = map(median, zip(*(rates() for _ in range(sized(3, 1))), strict=True))
    print(f"right.py: check {ours:,.0f} boards/s, plain loop {plain:,.1f}, on two threads {paired:,.1f}")
    target("right.py without fork, times the plain loop", ours / plain, least=10)

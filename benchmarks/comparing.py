"""Whether the times of `compare` are fair, and its memory flat. Usage: comparing.py [--tiny]"""

import os
import runpy
import subprocess
import tempfile
import timeit
from contextlib import redirect_stderr
from functools import partial
from io import StringIO
from itertools import islice
from pathlib import Path
from statistics import median

from common import ROOT, TILTPROOF, random_boards, sized, target

import tiltproof

SEARCH = ROOT / "examples/solvers/search.py"


def against_timeit():
    """On boards that take 1 ms or more. The two take turns, so that a busy spell hits both."""
    solver = runpy.run_path(str(SEARCH))["bfs"]

    def timed(board):
        with redirect_stderr(StringIO()):
            return timeit.timeit(partial(solver, list(board.rows)), number=1)

    slow = (board for board in random_boards(1000, side=30) if min(timed(board) for _ in range(3)) >= 0.001)
    boards, ratios = list(islice(slow, sized(25, 2))), []
    for _ in range(sized(15, 1)):
        (row,) = tiltproof.compare([solver], boards)
        ratios.append(row.median_seconds / median(map(timed, boards)))
    print(f"reported time over timeit's: from {min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} rounds")
    target("difference from timeit in the median round", abs(median(ratios) - 1), most=0.2)


def megabytes(folder, boards):
    words = ["compare", "-s", f"{SEARCH}:bfs", "--size", "6x6", "--boards", str(boards)]
    words += ["--runs", folder / "runs.csv"]
    process = subprocess.Popen([TILTPROOF, *words], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
    with open(folder / "runs.csv") as runs:
        target("rows of the runs", sum(1 for _ in runs) - 1, least=boards)
    print(f"{boards:,} boards: {peak:.0f} MB")
    return peak


def hundredfold(folder):
    few, many = megabytes(folder, sized(1000, 10)), megabytes(folder, sized(100_000, 20))
    target("times the memory for a hundred times the boards", many / few, most=1.15)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        hundredfold(Path(scratch))  # first, since a child's peak memory starts from its parent's
    against_timeit()

"""Whether the times of `compare` are fair, and its memory flat. Usage: comparing.py [--tiny]"""

import csv
import os
import runpy
import subprocess
import tempfile
import timeit
from contextlib import redirect_stderr
from functools import partial
from io import StringIO
from pathlib import Path
from statistics import median

from common import ROOT, TILTPROOF, run, sized, target

SEARCH = ROOT / "examples/solvers/search.py"


def against_timeit(folder):
    """Each board's reported time over the best of five of timeit's, where that is 1 ms or more."""
    runs, solver = folder / "runs.csv", runpy.run_path(str(SEARCH))["bfs"]
    run(
        TILTPROOF,
        "compare",
        "-s",
        f"{SEARCH}:bfs",
        "--size",
        "30x30",
        "--boards",
        sized(300, 30),
        "--runs",
        runs,
    )
    ratios = []
    for row in csv.DictReader(runs.read_text().splitlines()):
        with redirect_stderr(StringIO()):
            seconds = min(timeit.repeat(partial(solver, row["board"].split("/")), number=1, repeat=5))
        if seconds >= 0.001:
            ratios.append(float(row["seconds"]) / seconds)
    close = sum(abs(ratio - 1) <= 0.2 for ratio in ratios)
    print(f"{close} of {len(ratios)} boards of 1 ms or more are within 20% of timeit")
    target("difference from timeit on the median board", abs(median(ratios or [1]) - 1), most=0.2)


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
    target("times the memory for a hundred times the boards", many / few, most=1.25)


if __name__ == "__main__":
    for benchmark in (hundredfold, against_timeit):  # a child's peak memory starts from its parent's
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(Path(scratch))

"""The time of a whole `check`; a program that tries every sequence; and a busy machine."""

import subprocess
import sys
import time
from functools import partial
from statistics import median

from common import ROOT, TINY, medians, sized, target, tiltproof

from formal.problems import problem
from solvers.checking.pipeline import stages
from solvers.checking.settings import Settings
from solvers.judging.trial import truth_of
from solvers.parallel import cores
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import walks
from solvers.testcases.faults import CATALOGUE
from solvers.testcases.faults.slips import slips_under
from solvers.testcases.stored import load
from solvers.testcases.suite import default_run

EXAMPLES, BENCHMARKS = ROOT / "examples/programs", ROOT / "benchmarks"
EVERY_SEQUENCE = BENCHMARKS / "every_sequence.py"
SHORT = sized([], ["--boards", 5])
WRONG = sized(sorted(BENCHMARKS.glob("unseen/wrong/*"))[::3], [EXAMPLES / "wrong.py"])


def passes(report):
    assert report["verdict"] == "passed", report


def check_passes(path):
    passes(tiltproof("check", path, *SHORT))


def right_programs():
    """The Java program reads its input in a static initialiser, which is the hardest case for a warm host."""
    java = BENCHMARKS / "studied/right/static_initialiser_reads_input.java"
    for path in (EXAMPLES / "right.py", EXAMPLES / "right.cpp", java):
        (took,) = medians([partial(check_passes, path)], 3)
        target(f"{path.name}: seconds for a whole check", took, most=15)


def patches():
    times = []
    for path in WRONG:
        began = time.perf_counter()
        if tiltproof("check", path)["patch"]:
            times.append(time.perf_counter() - began)
    target(f"median seconds to a patch, for {len(times)} of {len(WRONG)} programs", median(times), most=15)


def price_of_the_hard_boards():
    """A default run against one of the designed boards alone. `walks` counts the calls of EVERY_SEQUENCE."""
    lists = default_run(problem()), load("designed")
    ours, without = (sum(map(walks, boards)) for boards in lists)
    target(
        "calls of a search of every sequence; times those without the hard boards", ours / without, most=1.5
    )

    def check(boards):
        chosen = BoardList(problem(), sized(len(boards), 5), own=tuple(boards))
        *_, report = stages(EXAMPLES / "right.py", Settings(chosen, jobs=cores()))
        assert report.passed, report

    ours, without = medians([partial(check, boards) for boards in lists], 5)
    target(f"right.py: {ours:.1f} s; times as long as without the hard boards", ours / without, most=2)


def every_sequence():
    boards, posed = default_run(problem()), problem()
    opening = max(
        next(
            place
            for place, board in enumerate(boards, 1)
            if slip.printed(board, posed) != truth_of(board, posed).answer
        )
        for slip in slips_under(posed, *CATALOGUE)
    )
    early, whole = (
        tiltproof("check", EVERY_SEQUENCE, *words)
        for words in sized((["--boards", opening], []), (SHORT, SHORT))
    )
    passes(whole)
    slowest = whole["worst_case"]["seconds"]
    print(
        f"every sequence: {slowest:.1f} s on its slowest board; {opening} boards meet every catalogued fault"
    )
    # For a program whose slowest board takes 4 s, 15 times that is a minute, and 225 times is fifteen.
    target(
        f"{early['run_seconds']:.0f} s for those; times the slowest", early["run_seconds"] / slowest, most=15
    )
    target(
        f"{whole['run_seconds']:.0f} s for all; times the slowest", whole["run_seconds"] / slowest, most=225
    )


def busy_machine():
    def results():
        reports = (tiltproof("check", path) for path in WRONG[::2])
        keys = ("verdict", "counterexample", "patch", "divergence")
        return [[report[key] for key in keys] for report in reports]

    idle = results()
    spinners = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        for _ in range(0 if TINY else 2 * cores())
    ]
    try:
        busy = results()
    finally:
        for spinner in spinners:
            spinner.kill()
    differ = sum(one != other for one, other in zip(idle, busy, strict=True))
    target(f"of {len(idle)} wrong programs, those with another result on a busy machine", differ, most=0)


if __name__ == "__main__":
    right_programs()
    patches()
    price_of_the_hard_boards()
    every_sequence()
    busy_machine()

"""A whole `check` against the first release; a program that tries every sequence; and a busy machine."""

import json
import subprocess
import sys
import time
from functools import partial
from statistics import median

from common import ROOT, TINY, medians, released, sized, target, tiltproof

from formal.problems import problem
from solvers.diagnosis.faults.slips import slips_under
from solvers.judging.trial import truth_of
from solvers.parallel import cores
from solvers.testcases.suite import default_run

EXAMPLES, BENCHMARKS = ROOT / "examples/programs", ROOT / "benchmarks"
EVERY_SEQUENCE = BENCHMARKS / "every_sequence.py"
SHORT = sized([], ["--boards", 5])
WRONG = sized(sorted(BENCHMARKS.glob("unseen/wrong/*"))[::3], [EXAMPLES / "wrong.py"])


def passes(report):
    assert report["verdict"] == "passed", report


def right_programs():
    """In the first release, the Java program needed a fresh JVM for each board."""
    programs = {
        EXAMPLES / "right.py": 3,
        EXAMPLES / "right.cpp": 3,
        BENCHMARKS / "studied/right/static_initialiser_reads_input.java": 2,
    }
    for path, least in programs.items():
        words = "check", path, *SHORT
        actions = [
            lambda w=words: passes(tiltproof(*w)),
            lambda w=words: passes(json.loads(released(*w, "--json"))),
        ]
        ours, theirs = medians(actions, 3)
        target(f"{path.name}: {ours:.1f} s against {theirs:.1f} s; times as fast", theirs / ours, least=least)


def time_to_patch(check):
    began = time.perf_counter()
    return time.perf_counter() - began if check()["patch"] else None


def patches():
    """Over the programs that both versions patch."""
    times = []
    for path in WRONG:
        ours = time_to_patch(partial(tiltproof, "check", path))
        theirs = time_to_patch(lambda path=path: json.loads(released("check", path, "--json")))
        times += [(ours, theirs)] if ours and theirs else []
    ours, theirs = map(median, zip(*times, strict=True))
    name = f"median time to {len(times)} patches: {ours:.1f} s against {theirs:.1f} s; times as fast"
    target(name, theirs / ours, least=3)


def every_sequence():
    boards, posed = default_run(problem()), problem()
    opening = max(
        next(
            place
            for place, board in enumerate(boards, 1)
            if slip.printed(board, posed) != truth_of(board, posed).answer
        )
        for slip in slips_under(posed)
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
    # For a program whose slowest board takes 4 s, 15 times that is a minute, and 150 times is ten.
    target(
        f"{early['run_seconds']:.0f} s for those; times the slowest", early["run_seconds"] / slowest, most=15
    )
    target(
        f"{whole['run_seconds']:.0f} s for all; times the slowest", whole["run_seconds"] / slowest, most=150
    )


def busy_machine():
    def results():
        reports = (tiltproof("check", path) for path in WRONG[::2])
        return [
            (each["verdict"], each["counterexample"], each["patch"], each["divergence"]) for each in reports
        ]

    idle = results()
    loads = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        for _ in range(0 if TINY else 2 * cores())
    ]
    try:
        busy = results()
    finally:
        for load in loads:
            load.kill()
    differ = sum(one != other for one, other in zip(idle, busy, strict=True))
    target(f"of {len(idle)} wrong programs, those with another result on a busy machine", differ, most=0)


if __name__ == "__main__":
    released("--version")
    right_programs()
    patches()
    every_sequence()
    busy_machine()

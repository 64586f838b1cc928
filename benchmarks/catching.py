"""How soon `check` catches faults. Usage: catching.py [catalogue] [FOLDER...]

A folder holds programs in wrong/ and right/. With no argument: the catalogue, benchmarks/studied and
benchmarks/unseen.
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median

from common import ROOT, target, tiltproof

from formal.problems import problem
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.reference import Reference
from solvers.testcases.layouts import random_board, random_size
from solvers.testcases.suite import designed

RANDOM_BOARDS = 30_000


def catalogue():
    """For each fault, the variant that the designed boards take longest over, against random boards."""
    rng, worst = Random(1), 0
    drawn = [random_board(rng, *random_size(rng), rng.uniform(0, 0.4)) for _ in range(RANDOM_BOARDS)]
    print("| fault | variants | designed boards | random boards |")
    for name, fault in FAULTS.items():
        posed = problem(15653 if name == "limit-kept" else 13460)

        def first(variant, boards, fault=fault, posed=posed):
            wrong = (fault(b, posed, variant).printed() != Reference(b, posed).printed() for b in boards)
            return next((place for place, is_wrong in enumerate(wrong, 1) if is_wrong), float("inf"))

        ours, variant = max(
            ((first(v, designed(posed)), v) for v in fault.variants), key=lambda pair: pair[0]
        )
        theirs, worst = first(variant, drawn), max(worst, ours)
        shown = f"{theirs:,}" if theirs <= RANDOM_BOARDS else f"over {RANDOM_BOARDS:,}"
        print(f"| `{name}` | {len(fault.variants)} | {ours} | {shown} |", flush=True)
    target("boards to catch every catalogued fault", worst, most=100)


def programs(folder):
    places, cells, times, accused = [], [], [], 0
    paths = sorted(path for path in folder.glob("*/*") if path.is_file())
    for path in paths:
        began = time.perf_counter()
        report = tiltproof("check", path)
        times.append(time.perf_counter() - began)
        rows = report["counterexample"] and report["counterexample"]["rows"]
        if path.parent.name == "right":
            accused += report["verdict"] != "passed"
        elif rows:
            places.append(report["first_failure"])
            cells.append(len("".join(rows)))
        size = f"{len(rows)}x{len(rows[0])}" if rows else ""
        print(
            f"{path.parent.name}/{path.name}",
            report["verdict"],
            report["boards_run"],
            size,
            *report["faults"],
            f"{times[-1]:.1f} s",
            flush=True,
        )
    wrong = sum(path.parent.name == "wrong" for path in paths)
    early = sum(place <= 100 for place in places)
    print(f"first failure: median {median(places)}, worst {max(places)}; {early} within 100")
    print(f"seconds: median {median(times):.1f}, worst {max(times):.1f}")
    target("wrong programs caught", len(places), least=wrong)
    target("right programs not passed", accused, most=0)
    target("cells in the median counterexample", median(cells), most=35)


if __name__ == "__main__":
    for word in sys.argv[1:] or ["catalogue", ROOT / "benchmarks/studied", ROOT / "benchmarks/unseen"]:
        catalogue() if word == "catalogue" else programs(Path(word))

"""What a default run catches: each catalogued fault, and nearly right searches that it was not bred against.

Also how well two faults at once are named. Usage: catalogue.py [catching] [nearly_right] [pairing]
"""

import math
import time
from collections import Counter
from itertools import groupby
from random import Random
from statistics import median

from common import ARGUMENTS, sized, target

from formal.problems import problem
from solvers.explaining.locate.matching import diagnose
from solvers.explaining.locate.pairing import LEAST_NEEDED
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from solvers.testcases.faults import CATALOGUE, FAULTS
from solvers.testcases.faults.slips import Pair, slips_under
from solvers.testcases.layouts import random_board, random_size, turned
from solvers.testcases.stored import load
from solvers.testcases.suite import default_run, designed
from tools.breeder.family import CompiledBoards, halves
from tools.breeder.hard import Breeder

RANDOM_BOARDS = sized(30_000, 10)
PAIRS, EVIDENCE = sized(20, 1), 150


def first_failure(slip, boards, posed):
    wrong = (slip.printed(board, posed) != truth_of(board, posed).answer for board in boards)
    return next((place for place, is_wrong in enumerate(wrong, 1) if is_wrong), math.inf)


def catching():
    """For each fault, the variant that a default run takes longest over, against random boards."""
    rng, worst = Random(1), 0
    drawn = [random_board(rng, *random_size(rng), rng.uniform(0, 0.4)) for _ in range(RANDOM_BOARDS)]
    print("| Fault | Variants | Default run | Random boards |")
    for name, fault in CATALOGUE.items():
        posed = problem() if fault.can_show(problem()) else problem(15653)
        places = {slip: first_failure(slip, default_run(posed), posed) for slip in slips_under(posed, name)}
        hardest = max(places, key=places.get)
        by_chance, worst = first_failure(hardest, drawn, posed), max(worst, places[hardest])
        shown = f"{by_chance:,}" if by_chance <= RANDOM_BOARDS else f"over {RANDOM_BOARDS:,}"
        print(f"| `{name}` | {len(places)} | {places[hardest]} | {shown} |", flush=True)
    target("boards to catch every catalogued fault", worst, most=100)


def shown_wrong(solvers, passing, further, breeder):
    """Of one design in all orders, those `passing` that a further board exposes.

    Those are the hard boards, new wide ones, and any that annealing against the design finds, all turned.
    """
    failing = [solver for solver in solvers if solver not in passing]
    tried = breeder.rng.sample(passing, min(len(passing), 3))
    found = [board for solver in failing + tried for board in further.failed_by(solver, 1)]
    found += filter(None, [breeder.witness(tried[0], further.boards)])
    return set(passing).difference(CompiledBoards(turned(found)).survivors(passing) if found else passing)


def nearly_right():
    """The halves of the family differ in their keys and sizes. They share the kinds of search."""
    breeder, boards = Breeder(100, effort=sized(1, 0.01)), default_run(problem())
    further = CompiledBoards(turned(breeder.wide(3) + load("hard")))
    whole = CompiledBoards(boards[::-1])  # the widest first, which catch a solver soonest
    parts = {
        "Without the hard boards": CompiledBoards(load("designed")),
        "A package's 100": CompiledBoards(designed(problem())[:100]),
    }
    wrong, caught = Counter(), {name: Counter() for name in ("Default run", *parts)}
    for design, orders in groupby(halves().to_measure[: sized(None, 240)], lambda s: s._replace(order=())):
        solvers = list(orders)
        passing = list(whole.survivors(solvers))
        failing = [solver for solver in solvers if solver not in passing]
        missed = shown_wrong(solvers, passing, further, breeder) if passing else ()
        wrong[design.kind] += len(failing) + len(missed)
        caught["Default run"][design.kind] += len(failing)
        for name, part in parts.items():
            caught[name][design.kind] += sum(
                bool(part.failed_by(solver, 1)) for solver in (*failing, *missed)
            )
    print("| Kind | Shown wrong |", " | ".join(caught), "|")
    for kind, count in wrong.most_common():
        print(f"| {kind} | {count:,} |", " | ".join(f"{row[kind]:,}" for row in caught.values()), "|")
    print(f"| all | {wrong.total():,} |", " | ".join(f"{row.total():,}" for row in caught.values()), "|")
    target(
        "percent of them that a default run catches", 100 * caught["Default run"].total() / wrong.total(), 98
    )


def pairing():
    """Random pairs in which both halves show. Each is diagnosed as it is, and with a third slip in it."""
    rng, posed = Random(2), problem()
    truths = {board: truth_of(board, posed) for board in designed(posed)[:EVIDENCE]}
    faults = [name for name, fault in FAULTS.items() if fault.can_show(posed) and not fault.slow]
    named, invented, times = 0, 0, []

    def diagnosed(answers):
        runs = [Run(board, "" if answer is None else str(answer), 0) for board, answer in answers.items()]
        return diagnose([judge(run, truths[run.board]) for run in runs], posed)

    while len(times) < PAIRS:
        if not (pair := Pair.of(*(rng.choice(slips_under(posed, name)) for name in rng.sample(faults, 2)))):
            continue
        answers = {board: pair.printed(board, posed) for board in truths}
        halves = (pair.first, pair.second)
        misses = [sum(half.printed(b, posed, pair.order) != answers[b] for b in truths) for half in halves]
        if min(misses) < LEAST_NEEDED:
            continue
        diagnosis = diagnosed(answers)
        named += bool(diagnosis) and pair.faults in [found.faults for found in diagnosis.pairs]
        won = [board for board, answer in answers.items() if (answer or 0) > 0]
        began = time.process_time()
        invented += bool(diagnosed(answers | dict.fromkeys(won[::10] or list(truths)[:1], 77)))
        times.append(time.process_time() - began)
    print(f"pairs named: {named} of {PAIRS}")
    print(f"CPU seconds to find that nothing matches: median {median(times):.2f}, worst {max(times):.2f}")
    target("diagnoses given where a third slip spoils the match", invented, most=0)


if __name__ == "__main__":
    for part in (catching, nearly_right, pairing):
        if part.__name__ in ARGUMENTS or not ARGUMENTS:
            part()

"""The results of `compare`: a table, CSV or JSON."""

import csv
import sys
from inspect import getdoc
from statistics import median
from typing import Any

from solvers.crosscheck.compare import Score
from solvers.diagnosis.faults import FAULTS
from tiltproof.views.reports import show_trial, trial_record
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import count, duration, printable


def record(score: Score) -> dict[str, Any]:
    times = [seconds for _, seconds in score.times]
    return {
        "solver": score.solver,
        "boards": score.boards,
        "agree": score.agree,
        "wrong": score.wrong,
        "undecided": score.undecided,
        "seconds": score.seconds,
        "median_seconds": median(times) if times else None,
        "worst_seconds": max(times, default=None),
        "missed": score.missed,
        "counterexample": trial_record(score.example),
    }


def write_csv(scores: list[Score]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    for index, score in enumerate(scores):
        name = printable(score.solver)
        row = record(score) | {
            "solver": "'" * name.lstrip().startswith(tuple("=+-@")) + name,  # a spreadsheet would run it
            "counterexample": score.example and "/".join(score.example.board.rows),
        }
        writer.writerows([row.values()] if index else [row.keys(), row.values()])


def show(scores: list[Score]) -> None:
    if solvers := [score for score in scores if score.missed is None]:
        _show_solvers(solvers)
    if faults := [score for score in scores if score.missed is not None]:
        _show_faults(faults)


def _show_solvers(scores: list[Score]) -> None:
    grid = table("solver", "boards", "agree", "wrong", "undecided", "median", "worst")
    for score in scores:
        facts = record(score)
        counts = (f"{facts[key]:,}" for key in ("boards", "agree", "wrong", "undecided"))
        times = (duration(facts[key]) if score.times else "-" for key in ("median_seconds", "worst_seconds"))
        style = "red" if score.wrong else "yellow" if score.undecided else ""
        grid.add_row(printable(score.solver), *counts, *times, style=style)
    out.print(grid)
    for score in scores:
        if score.example:
            say("\n", (score.solver, "bold"), ": the smallest of these boards that it gets wrong\n")
            show_trial(score.example)


def _show_faults(scores: list[Score]) -> None:
    grid = table("fault", "caught by")
    for score in scores:
        verdict = "MISSED" if score.missed else count(score.wrong, "board") if score.wrong else "undecided"
        grid.add_row(score.solver.removeprefix("fault:"), verdict, style="" if score.wrong else "red")
    out.print(grid)
    for score in scores:
        if score.missed and score.example:
            name = score.solver.removeprefix("fault:")
            say("\n", (name, "bold"), f": {getdoc(FAULTS[name])} This board catches it:\n")
            show_trial(score.example)
    caught = sum(score.wrong > 0 for score in scores)
    say(
        (
            f"\n{count(scores[0].boards, 'board')}: {caught} of {len(scores)} faults caught in every variant",
            "bold",
        )
    )

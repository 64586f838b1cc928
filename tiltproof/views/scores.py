"""The results of `compare`: a table, CSV or JSON."""

import csv
import sys
from statistics import median
from typing import Any

from solvers.crosscheck.compare import Score
from tiltproof.views.reports import show_trial, trial_record
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import duration, printable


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

"""The rows of `compare` as records: its JSON, and its CSV."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from formal.board import Board
from formal.reader import Case
from solvers.crosscheck.compare import Outcome, Score
from solvers.crosscheck.grading import Grade
from solvers.crosscheck.marking import Row
from solvers.crosscheck.report import Report
from tiltproof.views.reports import trial_record
from tiltproof.views.text import spreadsheet_safe

JSON_ONLY = ("diagnosis", "warnings", "patch", "remedy", "tests")


class Column(NamedTuple):
    """A test in the matrix."""

    name: str
    board: Board


def columns_of(cases: Sequence[Case]) -> list[Column]:
    """Named by their files, and also by a number where a file holds several."""
    short, held, seen = (
        short_names([case.name for case in cases]),
        Counter(c.name for c in cases),
        Counter[str](),
    )
    tests = []
    for case in cases:
        seen[case.name] += 1
        number = f"#{seen[case.name]}" if held[case.name] > 1 else ""
        tests.append(Column(short[case.name] + number, case.board))
    return tests


def short_names(names: Sequence[str]) -> dict[str, str]:
    """Each name without the folders that all of them share.

    >>> list(short_names(["class/ann.py", "class/bob.c"]).values())
    ['ann.py', 'bob.c']
    """
    levels = zip(*(Path(name).parent.parts for name in names), strict=False)
    shared = len(list(takewhile(lambda folders: len(set(folders)) == 1, levels)))
    return {name: str(Path(*Path(name).parts[shared:])) for name in names}


def outcome(score: Score, test: Column) -> Outcome:
    return score.outcomes.get(test.board, "undecided")


def median_seconds(score: Score) -> float | None:
    return median(timing.seconds for timing in score.times) if score.times else None


def record(row: Row, tests: Sequence[Column]) -> dict[str, Any]:
    score, report = row.score, row.report
    return {
        "solver": score.solver,
        "boards": score.boards,
        "agree": score.agree,
        "wrong": score.wrong,
        "undecided": score.undecided,
        "seconds": score.seconds,
        "median_seconds": median_seconds(score),
        "worst_seconds": row.worst_seconds,
        "missed": score.missed,
        "counterexample": trial_record(report.counterexample),
        "verdict": row.verdict,
        "accepted": report.accepted,
        "rejected_for": report.rejected_for,
        "faults": row.faults,
        "misfit": report.misfit,
        "error": row.compile_error or report.undecided,
        "suspect_lines": report.suspect_lines,
        "patch": report.patch,
        "diagnosis": report.diagnosis and str(report.diagnosis),
        "warnings": report.warnings,
        "remedy": [],
        "tests": [{"test": test.name, "outcome": outcome(score, test)} for test in tests] or None,
    }


def grade_record(grade: Grade, tests: Sequence[Column]) -> dict[str, Any]:
    """A fault is a solver too: one that a good test set finds wrong."""
    score = grade.score
    report = Report("passed" if grade.missed else "wrong-answer" if score.wrong else "incomplete")
    return record(Row(score, report), tests) | {
        "counterexample": trial_record(score.example),
        "faults": [grade.fault],
        "remedy": [trial_record(trial) for trial in grade.remedy],
    }


def csv_cells(facts: dict[str, Any]) -> dict[str, object]:
    """A record by column, with one more column for each test of a matrix."""
    example = facts["counterexample"]
    cells = {key: value for key, value in facts.items() if key not in JSON_ONLY} | {
        "counterexample": example and "/".join(example["rows"]),
        "rejected_for": "; ".join(facts["rejected_for"]),
        "faults": " ".join(facts["faults"]),
        "suspect_lines": " ".join(map(str, facts["suspect_lines"])),
        "error": " ".join((facts["error"] or "").split()),
    }
    cells |= {f"test {test['test']}": test["outcome"] for test in facts["tests"] or ()}
    return {
        spreadsheet_safe(key): spreadsheet_safe(value) if isinstance(value, str) else value
        for key, value in cells.items()
    }

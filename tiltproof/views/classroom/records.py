"""The rows of `compare` as records: its JSON, and its CSV. They are always English."""

from collections.abc import Sequence
from typing import Any

from solvers.checking.report import Report
from solvers.checking.settings import Settings
from solvers.classroom.comparison import Entrant
from solvers.crosscheck.costs import Costs
from solvers.crosscheck.grading import Grade
from solvers.crosscheck.rounds import size_text
from solvers.crosscheck.rows import Row
from tiltproof.locale import speaking
from tiltproof.views.report import records
from tiltproof.views.report.verdict import verdict_notes
from tiltproof.views.text import spreadsheet_safe

JSON_ONLY = ("diagnosis", "warnings", "patch", "remedy", "tests", "divergence", "rules")


def row_record(entrant: Entrant, row: Row, columns: Sequence[str]) -> dict[str, Any]:
    report, score, costs, student = row.report, row.report.score, row.costs, entrant.student
    checked = records.record(report) | {"accepted": report.accepted}
    outcomes = zip(columns, row.outcomes, strict=False)
    return {
        "solver": row.solver,
        "boards": score.boards,
        "agree": score.agree,
        "wrong": score.wrong,
        "undecided": score.undecided,
        "seconds": costs.total_seconds,
        "median_seconds": costs.median_seconds,
        "worst_seconds": row.worst_seconds,
        "missed": None,
        **{key: checked[key] for key in ("counterexample", "verdict", "accepted", "rejected_for")},
        **{key: checked[key] for key in ("faults", "misfit")},
        "error": checked["error"] or _why_incomplete(report),
        **{key: checked[key] for key in ("suspect_lines", "patch", "diagnosis", "warnings")},
        "remedy": [],
        "tests": [{"test": name, "outcome": outcome} for name, outcome in outcomes] or None,
        "student": student.name if student else None,
        "student_id": (student and student.id) or None,
        "confined": report.confined,
        "divergence": checked["divergence"],
        "size": size_text(entrant.size),
        "startup_seconds": costs.startup_seconds,
        "counters": costs.median_counters,
        "rules": checked["rules"],
    }


def grade_row(grade: Grade, settings: Settings) -> Row:
    """A fault is a solver too: one that a good test set finds wrong."""
    report = Report(
        grade.solver,
        settings.boards.problem,
        "passed" if grade.missed else "wrong-answer" if grade.score.wrong else "incomplete",
        score=grade.score,
    )
    costs = Costs()
    for timing in grade.score.times:
        costs.add(timing.seconds, {})
    return Row.of(grade.solver, report, settings, costs)


def grade_record(grade: Grade, settings: Settings, columns: Sequence[str]) -> dict[str, Any]:
    return row_record(
        Entrant(grade.solver, size=settings.boards.size), grade_row(grade, settings), columns
    ) | {
        "missed": bool(grade.missed),
        "counterexample": records.trial_record(grade.example),
        "faults": [grade.fault],
        "remedy": [records.trial_record(trial) for trial in grade.remedy],
        "confined": False,
    }


def csv_cells(record: dict[str, Any]) -> dict[str, object]:
    """A record by column, with one more column for each test of a matrix."""
    example = record["counterexample"]
    cells = {key: value for key, value in record.items() if key not in JSON_ONLY} | {
        "counterexample": example and "/".join(example["rows"]),
        "rejected_for": "; ".join(record["rejected_for"]),
        "faults": " ".join(record["faults"]),
        "suspect_lines": " ".join(map(str, record["suspect_lines"])),
        "counters": " ".join(f"{name}={value}" for name, value in record["counters"].items()),
        "error": " ".join((record["error"] or "").split()),
    }
    cells |= {f"test {test['test']}": test["outcome"] for test in record["tests"] or ()}
    return {
        spreadsheet_safe(key): spreadsheet_safe(value) if isinstance(value, str) else value
        for key, value in cells.items()
    }


def _why_incomplete(report: Report) -> str | None:
    with speaking("en"):
        return " ".join(verdict_notes(report)) if report.verdict == "incomplete" else None

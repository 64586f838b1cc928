"""The findings as JSON, which is always in English."""

from typing import Any

from solvers.checking.findings import Findings
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError
from solvers.tracing.divergence import Divergence
from tiltproof.api import results
from tiltproof.api.report import Report
from tiltproof.views.report.advice import usual_fix_applies

Record = dict[str, Any]


def trial_record(trial: Trial | None) -> Record | None:
    if trial is None:
        return None
    return {
        "rows": trial.board.rows,
        "expected": trial.truth.answer,
        "got": trial.got,
        "plan": trial.truth.plan,
        "got_plan": trial.got_plan,
        "reason": results.Trial.of(trial).reason,
    }


def divergence_record(divergence: Divergence | None) -> Record | None:
    if divergence is None:
        return None
    return {
        "kind": divergence.kind,
        "rows": divergence.board.rows,
        "path": divergence.path,
        "move": divergence.move,
        "red": divergence.red,
        "blue": divergence.blue,
        "line": divergence.line,
    }


def record(findings: Findings, *, hint: bool = False) -> Record:
    report = Report.of(findings)
    wrong, error, worst = report.wrong_tilt, report.sanitizer, report.worst_case
    with_advice = not hint and usual_fix_applies(findings)
    return {
        "program": report.program,
        "verdict": report.verdict,
        "rejected_for": report.rejected_for,
        "boards_run": report.boards_run,
        "boards_planned": report.boards_planned,
        "run_seconds": report.run_seconds,
        "seconds_needed": report.seconds_needed,
        "interrupted": bool(findings.pending),
        "confined": report.confined,
        "first_failure": report.first_failure,
        "counterexample": trial_record(findings.counterexample),
        "timeout": trial_record(findings.timeout),
        "confirmed": report.confirmed,
        "shrink_timed_out": report.shrink_timed_out,
        "exhaustive": report.exhaustive,
        "diagnosis": report.diagnosis and report.diagnosis.described(with_advice=with_advice),
        "faults": list(findings.faults),
        "shared": report.shared,
        "divergence": divergence_record(findings.divergence),
        "patch": None if hint else report.patch,
        "fix_timed_out": bool(findings.repair and findings.repair.timed_out),
        "suspect_lines": report.suspect_lines,
        "misfit": report.misfit,
        "wrong_tilt": wrong
        and {
            "kind": wrong.kind,
            "rows": wrong.board.rows,
            "path": wrong.path,
            "move": wrong.move,
            "text": wrong.text,
        },
        "sanitized_boards": report.sanitized_boards,
        "sanitizer": error
        and {"error": error.error, "line": error.line, "rows": error.board.rows, "flags": error.flags},
        "build_dependence": report.build_dependence,
        "worst_case": worst
        and {
            "rows": worst.board.rows,
            "seconds": worst.seconds,
            "memory_mb": worst.memory_mb,
            "judge_seconds": worst.limits.seconds,
            "judge_memory_mb": worst.limits.memory_mb,
        },
        "warnings": report.warnings,
        "error": _error_text(findings) or report.undecided,
    }


def _error_text(findings: Findings) -> str | None:
    error = findings.error
    if isinstance(error, CompileError) and error.cause:
        heading, _, complaint = str(error).partition("\n")
        return f"{heading}\n{results.english(error.cause)}\n{complaint}".rstrip()
    return str(error) if error else None

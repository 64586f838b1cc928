"""The report as JSON, which is always in English."""

from typing import Any

from solvers.checking.report import Report
from solvers.explaining.mistakes import Mistake
from solvers.explaining.observe.divergence import Divergence
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError
from tiltproof.locale import speaking
from tiltproof.views.report.advice import usual_fixes
from tiltproof.views.report.story import build_dependence, known_mistakes
from tiltproof.views.rules import rules_record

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
        "reason": trial.reason,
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


def mistake_record(mistake: Mistake, *, hint: bool) -> Record:
    file = mistake.lines[0].file if mistake.lines else ""
    return {
        "lines": [line.number for line in mistake.lines if line.file == file],
        "file": file or None,
        "rows": mistake.board.rows,
        "edit": mistake.edit.diff if mistake.edit and not hint else None,
        "cause": None if hint else " ".join(mistake.cause) or None,
    }


def record(report: Report, *, hint: bool = False) -> Record:
    wrong, error, worst = report.wrong_tilt, report.sanitizer, report.worst_case
    with speaking("en"):
        diagnosis = "\n".join([*known_mistakes(report), *usual_fixes(report)])
        flags = report.build_dependence and build_dependence(report.build_dependence)
    return {
        "program": report.program,
        "rules": rules_record(report.problem),
        "verdict": report.verdict,
        "rejected_for": report.rejected_for,
        "boards_run": report.boards_run,
        "boards_planned": report.boards_planned,
        "run_seconds": report.score.seconds,
        "seconds_needed": report.seconds_needed,
        "interrupted": bool(report.pending),
        "confined": report.confined,
        "first_failure": report.first_failure,
        "counterexample": trial_record(report.counterexample),
        "timeout": trial_record(report.timeout),
        "confirmed": report.confirmed,
        "shrink_timed_out": report.shrink_timed_out,
        "exhaustive": report.exhaustive and "{}x{}".format(*report.exhaustive),
        "diagnosis": diagnosis if report.diagnosis and not hint else None,
        "faults": [] if hint else list(report.faults),
        "shared": [] if hint else report.shared,
        "divergence": divergence_record(report.divergence),
        "mistakes": [mistake_record(mistake, hint=hint) for mistake in report.mistakes],
        "patch": None if hint else report.patch,
        "fix_timed_out": bool(report.repair and report.repair.timed_out),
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
        "build_dependence": flags,
        "worst_case": worst
        and {
            "rows": worst.board.rows,
            "seconds": worst.seconds,
            "memory_mb": worst.memory_mb,
            "judge_seconds": worst.limits.seconds,
            "judge_memory_mb": worst.limits.memory_mb,
        },
        "warnings": report.warnings,
        "error": _error_text(report) or report.undecided,
    }


def _error_text(report: Report) -> str | None:
    error = report.error
    if isinstance(error, CompileError) and error.cause:
        heading, _, complaint = str(error).partition("\n")
        return f"{heading}\n{error.cause}\n{complaint}".rstrip()
    return str(error) if error else None

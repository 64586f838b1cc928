"""The report of `check`, for people and as JSON."""

from pathlib import Path
from typing import Any

from formal.files import write_text
from solvers.crosscheck.report import Report
from solvers.diagnosis.worst_case import WorstCase
from solvers.judging.trial import Trial
from tiltproof.views.plans import describe, show_plan
from tiltproof.views.terminal import say
from tiltproof.views.text import count, duration
from tiltproof.views.tilts import show_why_unsolvable, show_wrong_tilt


def show(report: Report) -> None:
    style = "bold green" if report.accepted else "bold red" if report.counterexample else "bold yellow"
    say(f"{report.program}: ", (report.headline, style))
    if report.verdict == "incomplete" and not report.undecided:
        say("Give it longer with --seconds.")
    if report.counterexample:
        _show_counterexample(report, report.counterexample)
        if report.rejected_for:
            say("\nWhatever its answers, the judge would reject it:")
    for reason in report.rejected_for:
        say(f"  - {reason}")
    if report.passed and report.misfit:
        say(report.misfit)
    if report.passed and report.exhaustive:
        say("That is a proof for those sizes. Many faults need larger boards: try a default run too.")
    if error := report.sanitizer:
        say("\n", (f"{report.program}:{error.line}: {error.error}", "bold"))
        if not report.counterexample or error.board != report.counterexample.board:
            say(f"The sanitizers report that on this board:\n\n{error.board}")
        say((f"To see it: {error.flags}", "dim"))
    elif report.passed and report.sanitized_boards:
        say((f"The sanitizers found nothing on {count(report.sanitized_boards, 'board')}.", "dim"))
    elif report.passed and report.sanitized_boards == 0:
        say(("Its use of memory was not checked: this compiler has no sanitizers.", "dim"))
    if report.worst_case:
        say((_describe_worst_case(report.worst_case), "dim"))


def _show_counterexample(report: Report, trial: Trial) -> None:
    say()
    show_trial(trial)
    again = ", and fresh runs of the program all fail" if report.confirmed else ""
    say((f"The CP-SAT oracle confirms the expected answer{again}.", "dim"))
    if report.shrink_timed_out:
        say(("Shrinking ran out of time: --shrink-seconds may find a smaller board.", "dim"))
    if report.exhaustive:
        say(("No board with fewer cells fails, up to that size.", "dim"))
    if report.build_dependence:
        say(report.build_dependence)
    if not report.misfit:
        say()
        if trial.truth.plan:
            show_plan(trial.board, trial.truth.plan)
        elif not trial.truth.shortest:
            show_why_unsolvable(trial.board)
        if report.wrong_tilt:
            if trial.truth.status != "over-limit":
                say()
            show_wrong_tilt(report.wrong_tilt)
    if report.explanation:
        say("\n" + report.explanation)


def _describe_worst_case(worst: WorstCase) -> str:
    limits, memory = worst.limits, f" and {worst.memory_mb:,.0f} MB" if worst.memory_mb else ""
    whose = "the judge allows" if limits.confirmed else "the judge's limits are not confirmed, so we assume"
    return (
        f"Slowest board found: {'/'.join(worst.board.rows)}\n"
        f"It takes {duration(worst.seconds)}{memory}; "
        f"{whose} {limits.seconds:g} s and {limits.memory_mb:,} MB."
    )


def show_trial(trial: Trial) -> None:
    """The board ready to paste, with the right answer and the wrong one."""
    say(str(trial.board))
    say("Expected: ", (str(trial.truth.answer), "bold green"), f"  ({describe(trial.truth)})")
    say("Got:      ", (trial.reason.removeprefix("printed ").replace("\n", "\n          "), "bold red"))


def write_page(report: Report, trial: Trial, path: Path, *, hint: bool = False) -> None:
    from formal.analysis import labelled_graph
    from tiltproof.views.explorer import Listing, page

    lines = [f"{report.program}: {trial.reason}", f"Expected {trial.truth.answer}: {describe(trial.truth)}."]
    if (wrong := report.wrong_tilt) and not report.misfit:
        lines.append(
            f"Take the board after the tilts {wrong.path}. {wrong.text}" if wrong.path else wrong.text
        )
    note = "\n".join(filter(None, [*lines, report.build_dependence, report.explanation]))
    listing = None
    if source := report.source:
        if report.repair and report.repair.patch:
            caption = "The fault is here" if hint else f"A tested patch: {report.repair.patch.summary}"
            marked = [suspect.line for suspect in report.repair.suspects if suspect.is_patched]
        else:
            marked = report.suspect_lines[:3]
            caption = (
                "No tested patch. The marked lines are only under suspicion"
                if marked
                else "No line is known to be at fault"
            )
        listing = Listing(
            source.path.name, source.text, tuple(marked), caption, None if hint else report.patch
        )
    graph, limit = labelled_graph(trial.board), trial.truth.problem.limit
    write_text(path, page(trial.board, graph, note, limit=limit, source=listing))


def trial_record(trial: Trial | None) -> dict[str, Any] | None:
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


def record(report: Report, *, hint: bool = False) -> dict[str, Any]:
    wrong, error, worst = report.wrong_tilt, report.sanitizer, report.worst_case
    return {
        "program": report.program,
        "verdict": report.verdict,
        "rejected_for": report.rejected_for,
        "boards_run": report.boards_run,
        "boards_planned": report.boards_planned,
        "run_seconds": report.run_seconds,
        "first_failure": report.first_failure,
        "counterexample": trial_record(report.counterexample),
        "confirmed": report.confirmed,
        "shrink_timed_out": report.shrink_timed_out,
        "exhaustive": report.exhaustive,
        "diagnosis": report.diagnosis and str(report.diagnosis),
        "faults": report.diagnosis.faults if report.diagnosis else [],
        "shared": report.shared,
        "patch": None if hint else report.patch,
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
        "error": report.undecided,
    }


def compile_error_record(program: str, message: str) -> dict[str, Any]:
    return record(Report(program=program)) | {"verdict": "compile-error", "error": message}

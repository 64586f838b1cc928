"""The report of `check`, for people and as JSON."""

from pathlib import Path
from typing import Any

from formal.files import write_text
from solvers.crosscheck.report import Report
from solvers.judging.trial import Trial
from tiltproof.views.plans import describe, show_plan
from tiltproof.views.terminal import say

STYLES = {"passed": "bold green", "incomplete": "bold yellow"}


def show(name: str, report: Report) -> None:
    say(f"{name}: ", (report.headline, STYLES.get(report.verdict, "bold red")))
    if report.verdict == "incomplete":
        say("Give it longer with --seconds.")
    if not (trial := report.counterexample):
        return
    say()
    show_trial(trial)
    again = ", and a fresh run of the program fails too" * report.confirmed
    say((f"The CP-SAT oracle confirms the expected answer{again}.", "dim"))
    if trial.truth.plan:
        say()
        show_plan(trial.board, trial.truth.plan)
    if report.explanation:
        say("\n" + report.explanation)


def show_trial(trial: Trial) -> None:
    """The board ready to paste, with the right answer and the wrong one."""
    say(str(trial.board))
    say("Expected: ", (str(trial.truth.answer), "bold green"), f"  ({describe(trial.truth)})")
    say("Got:      ", (trial.reason.removeprefix("printed ").replace("\n", "\n          "), "bold red"))


def write_page(name: str, trial: Trial, path: Path) -> None:
    from formal.analysis import labelled_graph
    from tiltproof.views.explorer import page

    note = f"{name}: {trial.reason}\nExpected {trial.truth.answer}: {describe(trial.truth)}."
    write_text(path, page(trial.board, labelled_graph(trial.board), note))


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


def record(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "boards_run": report.boards_run,
        "boards_planned": report.boards_planned,
        "run_seconds": report.run_seconds,
        "first_failure": report.first_failure,
        "counterexample": trial_record(report.counterexample),
        "confirmed": report.confirmed,
        "diagnosis": report.diagnosis and str(report.diagnosis),
        "faults": report.diagnosis.faults if report.diagnosis else [],
        "shared": report.shared,
        "warnings": report.warnings,
    }

"""The table of `compare` in the terminal, and what went wrong in each row."""

from solvers.classroom.results import Entrant, Results
from solvers.classroom.rows import Row
from tiltproof.locale import _
from tiltproof.views.classroom.words import (
    fault_names,
    for_the_teacher,
    labels,
    remarks,
    standing_name,
    tone_of,
)
from tiltproof.views.report.places import in_brief
from tiltproof.views.report.screen import show_trial
from tiltproof.views.report.trials import error_output, what_it_did
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import duration, printable

MOST_DRAWN = 3  # counterexamples; more get a line each
STYLES = {"good": "", "doubt": "yellow", "bad": "red"}


def show_table(results: Results) -> None:
    names, finished = labels(results.entrants), results.finished
    grid = table(_("solver"))
    grid.add_column(_("verdict"), no_wrap=True)
    with_median = not any(hand_in.from_a_class for hand_in in results.hand_ins)  # names need the room
    for heading in [_("right/run"), *([_("median")] if with_median else []), _("slowest")]:
        grid.add_column(heading, justify="right", no_wrap=True)
    if with_faults := any(row.report.faults for _entrant, row in finished):
        grid.add_column(_("mistake"), overflow="fold")
    for entrant, row in finished:
        score, standing = row.report.score, _standing(entrant, row)
        cells = [names[row.solver], standing_name(standing), f"{score.agree:,}/{score.decided:,}"]
        times = [row.median_seconds, row.worst_seconds] if with_median else [row.worst_seconds]
        cells += ["-" if time is None else duration(time) for time in times]
        cells += [fault_names(row.report)] if with_faults else []
        grid.add_row(*map(printable, cells), style=STYLES[tone_of(standing)])
    out.print(grid)
    drawn = sum(bool(row.report.counterexample) for _entrant, row in finished) <= MOST_DRAWN
    for _entrant, row in finished:
        if not row.report.accepted:
            _show_failure(names[row.solver], row, drawn, not with_median)


def _standing(entrant: Entrant, row: Row) -> str:
    return "not-run" if entrant.student and not entrant.file else row.standing


def _show_failure(name: str, row: Row, drawn: bool, is_students: bool) -> None:
    report, trial = row.report, row.report.counterexample
    say("\n", (name, "bold"))
    lines = [_("Its answers are right, but the judge would reject it.")] if report.passed else []
    if trial and drawn:
        show_trial(trial)
    elif trial:
        rows = "/".join(trial.board.rows)
        lines.append(
            _("On the board {rows}, the right answer is {answer}.", rows=rows, answer=trial.truth.answer)
        )
        lines += [what_it_did(trial), *(error_output(trial)[-1:] if trial.verdict == "crash" else [])]
    lines += remarks(report)
    if report.suspect_lines:
        lines.append(in_brief(report))
    for line in lines:
        say("  ", for_the_teacher(line) if is_students else line)

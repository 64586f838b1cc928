"""The table of `compare` in the terminal, and what went wrong in each row."""

from collections.abc import Sequence

from solvers.classroom.comparison import Comparison, Entrant
from solvers.crosscheck.rounds import size_text
from solvers.crosscheck.rows import Row
from tiltproof.locale import _
from tiltproof.views.classroom.words import (
    fault_names,
    for_the_teacher,
    labels,
    remarks,
    standing_name,
    tone_of,
    with_size,
)
from tiltproof.views.report.places import in_brief
from tiltproof.views.report.screen import show_trial
from tiltproof.views.report.trials import error_output, what_it_did
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import duration, printable

MOST_DRAWN = 3  # counterexamples; more get a line each
WIDEST = 400
STYLES = {"good": "", "doubt": "yellow", "bad": "red"}


def show_table(comparison: Comparison) -> None:
    """A solver's sizes stand together."""
    names = labels(comparison.entrants)
    places = {solver: place for place, solver in enumerate(names)}
    finished = sorted(comparison.finished, key=lambda found: places[found[0].solver])
    figures = _figures(finished, comparison.has_a_class and not comparison.record)
    faults = [fault_names(row.report) for _entrant, row in finished]
    grid = table(_("solver"))
    grid.add_column(_("verdict"), no_wrap=True)
    for heading, _cells in figures:
        grid.add_column(printable(heading), justify="right", no_wrap=True)
    if any(faults):
        grid.add_column(_("mistake"), overflow="fold")
    for place, (entrant, row) in enumerate(finished):
        standing = _standing(entrant, row)
        cells = [names[row.solver], standing_name(standing), *(column[place] for _heading, column in figures)]
        cells += [faults[place]] if any(faults) else []
        grid.add_row(*map(printable, cells), style=STYLES[tone_of(standing)])
    if not comparison.has_a_class:  # many counters may overrun the line, but must not fold the names
        grid.width = out.measure(grid, options=out.options.update_width(WIDEST)).maximum
    out.print(grid, crop=False)
    if any(row.costs.startup_seconds is not None for _entrant, row in finished):
        say((_("A program's times include its start-up, which is its time for a trivial board."), "dim"))
    drawn = sum(bool(row.report.counterexample) for _entrant, row in finished) <= MOST_DRAWN
    for entrant, row in finished:
        if not row.report.accepted:
            _show_failure(with_size(names[row.solver], entrant), row, drawn, comparison.has_a_class)


def _figures(finished: Sequence[tuple[Entrant, Row]], is_class: bool) -> list[tuple[str, list[str]]]:
    """Each column of figures that has any, with its heading. The names of a class need the median's room."""
    rows = [row for _entrant, row in finished]
    medians = [row.costs.median_counters for row in rows]
    counters = dict.fromkeys(name for own in medians for name in own)
    columns: list[tuple[str, list[str | None]]] = [
        (_("size"), [size_text(entrant.size) for entrant, _row in finished]),
        (_("right/run"), [f"{row.report.score.agree:,}/{row.report.score.decided:,}" for row in rows]),
        (_("median"), [None if is_class else _time(row.costs.median_seconds) for row in rows]),
        (_("slowest"), [_time(row.worst_seconds) for row in rows]),
        (_("start-up"), [_time(row.costs.startup_seconds) for row in rows]),
        *((name, [f"{own[name]:,.10g}" if name in own else None for own in medians]) for name in counters),
    ]
    return [(heading, [cell or "-" for cell in cells]) for heading, cells in columns if any(cells)]


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else duration(seconds)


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

"""Runs the solvers and the catalogued faults of `compare`, and gives its exit status."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from solvers.checking.settings import Settings
from solvers.classroom.hand_in import HandIn
from solvers.crosscheck.grading import Grade, Grader
from solvers.system.confinement import can_confine
from solvers.testcases.pairs import add_tests
from tiltproof.cli.common import Status, note
from tiltproof.locale import _, ngettext
from tiltproof.views.classroom.sheet import Sheet
from tiltproof.views.terminal import progress


def require_confinement(hand_ins: Sequence[HandIn], *, is_marking: bool) -> None:
    """Files that are named one by one are taken for the user's own, unless they are being marked."""
    if any(is_marking or hand_in.from_a_class for hand_in in hand_ins) and not can_confine():
        raise InputError(
            Message(
                "this system cannot confine programs, so a student's could read or change your files.\n"
                "For a confined run, use Linux: on Windows in WSL 2, and on macOS in a virtual machine.\n"
                "To run the class here with all your rights, add --unconfined"
            )
        )


def run_solvers(sheet: Sheet) -> None:
    comparison = sheet.comparison
    total = len(comparison.entrants)
    if comparison.hand_ins and comparison.settings.confinement and not can_confine():
        note(_("This system cannot confine programs, so they run with all your rights."))
    with progress(_("comparing")) as bar:

        def count_rows(done: float) -> None:
            bar(done, total, _("{done:,} of {total:,} rows", done=int(done), total=total))

        with closing(comparison.run(count_rows)) as rows:
            for _row in rows:
                sheet.print_ready()


def grade_boards(settings: Settings, folder: Path | None) -> list[Grade]:
    """Given the tests' folder, first close their gaps."""
    boards, grader = settings.boards, Grader(settings.boards.problem)
    grades = list(grader.grades(boards, settings.run_seconds))
    if not folder:
        return [grader.with_remedy(grade) for grade in grades]
    if not (added := grader.closing_boards(grades)):
        note(_("no known mistake is missed, so no test was added"))
        return grades
    for path in add_tests(added, boards.problem, folder):
        note(_("wrote {path}, and its answer", path=path))
    note(
        ngettext(
            "{count:,} new test for what was missed: {faults}",
            "{count:,} new tests for what was missed: {faults}",
            len(added),
            faults=", ".join(grade.fault for grade in grades if grade.missed),
        )
    )
    return list(grader.grades([*boards, *added], settings.run_seconds))


def status(sheet: Sheet, strict: bool) -> Status:
    rows, grades = sheet.comparison.rows.values(), sheet.grades
    if rows and not any(row.started for row in rows):
        return Status.BAD_INPUT
    standings = (
        {row.standing for row in rows} - {"passed", "incomplete"} - (set() if strict else {"rejected"})
    )
    if standings or any(grade.missed for grade in grades):
        return Status.WRONG
    unsettled = any(row.report.score.undecided or not row.report.passed for row in rows)
    return Status.UNDECIDED if unsettled or not all(grade.score.wrong for grade in grades) else Status.FINE

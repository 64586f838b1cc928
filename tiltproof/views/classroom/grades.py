"""A test set's grades, for people."""

from collections.abc import Sequence

from solvers.crosscheck.grading import Grade
from solvers.testcases.faults import CATALOGUE
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.screen import show_trial
from tiltproof.views.terminal import out, say, table


def show_grades(grades: Sequence[Grade]) -> None:
    grid = table(_("mistake"), _("caught by"))
    for grade in grades:
        grid.add_row(grade.fault, _caught_by(grade), style="" if grade.score.wrong else "red")
    out.print(grid)
    for grade in grades:
        if grade.missed:
            _show_remedy(grade)
    summary = ngettext(
        "{count:,} board catches {caught} of the {faults} known mistakes in every variant.",
        "{count:,} boards catch {caught} of the {faults} known mistakes in every variant.",
        grades[0].score.boards,
        caught=sum(grade.score.wrong > 0 for grade in grades),
        faults=len(grades),
    )
    say("\n", (summary, "bold"))


def _caught_by(grade: Grade) -> str:
    if not grade.missed:
        wrong = grade.score.wrong
        return ngettext("{count:,} board", "{count:,} boards", wrong) if wrong else _("undecided")
    if len(grade.missed) == grade.variants:
        return _("MISSED")
    return _("MISSED in {missed} of {variants} variants", missed=len(grade.missed), variants=grade.variants)


def _show_remedy(grade: Grade) -> None:
    if len(grade.remedy) > 1:
        offer = _(
            "It has {variants} variants. Add these {boards} boards to catch them:",
            variants=grade.variants,
            boards=len(grade.remedy),
        )
    elif len(grade.missed) < grade.variants:
        offer = _("Add this board to catch the rest of its variants:")
    else:
        offer = _("This board catches it:")
    description = CATALOGUE[grade.fault].description_under(grade.remedy[0].truth.problem)
    say("\n", (grade.fault, "bold"), ": ", translated(description), " ", offer)
    for trial in grade.remedy:
        say()
        show_trial(trial)

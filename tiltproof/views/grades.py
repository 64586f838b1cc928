"""A test set's grades, for people."""

from solvers.crosscheck.grading import Grade
from solvers.diagnosis.faults import FAULTS
from tiltproof.views.reports import show_trial
from tiltproof.views.terminal import out, say, table
from tiltproof.views.text import count


def show(grades: list[Grade]) -> None:
    grid = table("fault", "caught by")
    for grade in grades:
        grid.add_row(grade.fault, _caught_by(grade), style="" if grade.score.wrong else "red")
    out.print(grid)
    for grade in grades:
        if grade.missed:
            _show_remedy(grade)
    boards, caught = count(grades[0].score.boards, "board"), sum(grade.score.wrong > 0 for grade in grades)
    say((f"\n{boards}: {caught} of {len(grades)} faults caught in every variant", "bold"))


def _caught_by(grade: Grade) -> str:
    if not grade.missed:
        return count(grade.score.wrong, "board") if grade.score.wrong else "undecided"
    if len(grade.missed) == grade.variants:
        return "MISSED"
    return f"MISSED in {len(grade.missed)} of {grade.variants} variants"


def _show_remedy(grade: Grade) -> None:
    if len(grade.remedy) > 1:
        offer = f"It has {grade.variants} variants. Add these {len(grade.remedy)} boards to catch them:"
    elif len(grade.missed) < grade.variants:
        offer = "Add this board to catch the rest of its variants:"
    else:
        offer = "This board catches it:"
    say("\n", (grade.fault, "bold"), f": {FAULTS[grade.fault].description} {offer}")
    for trial in grade.remedy:
        say()
        show_trial(trial)

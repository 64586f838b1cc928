"""The whole class on one page, which sorts and filters it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from formal.files import write_text
from solvers.classroom.comparison import Comparison
from solvers.classroom.hand_in import HandIn
from solvers.classroom.marks import Attempt, Mark
from solvers.classroom.programs import Program
from solvers.classroom.students import Student
from solvers.crosscheck.rows import Row
from solvers.testcases.faults import FAULTS
from tiltproof.locale import _, ngettext, translated
from tiltproof.views import pages
from tiltproof.views.classroom import words
from tiltproof.views.classroom.matrix import SIGNS
from tiltproof.views.report import places, story, trials, verdict
from tiltproof.views.report.diffs import diff_rows
from tiltproof.views.rules import rule_notes
from tiltproof.views.text import duration


def write_page(comparison: Comparison, columns: Sequence[str], path: Path) -> None:
    students = comparison.marks()
    marks = students + [_built_in(row) for entrant, row in comparison.finished if not entrant.student]
    faults = Counter(fault for mark in marks for fault in _faults(mark))
    page = pages.render(
        "classroom/page.html",
        problem=comparison.settings.boards.problem.number,
        marks=marks,
        summary=words.summary(students) if students else "",
        scope=" ".join([*rule_notes(comparison.settings.boards.problem), _scope(comparison)]),
        alerts=list(
            filter(None, [_interruption(comparison), *words.left_to_teacher(students, comparison.roster)])
        ),
        verdicts=Counter(mark.verdict for mark in marks).most_common(),
        faults=[
            (name, count, translated(FAULTS[name].description_under(comparison.settings.boards.problem)))
            for name, count in faults.most_common()
        ],
        faults_of=_faults,
        columns=columns,
        signs=SIGNS,
        words=words,
        places=places,
        story=story,
        trials=trials,
        verdict=verdict,
        diff_rows=diff_rows,
        translated=translated,
        duration=duration,
    )
    write_text(path, page)


def _built_in(row: Row) -> Mark:
    """It is listed as a student would be, with no score."""
    attempt = Attempt(Program(row.solver, "", Path()), row, None, None)
    return Mark(HandIn(Student(row.solver), row.solver), row.standing, attempts=(attempt,), counted=attempt)


def _faults(mark: Mark) -> list[str]:
    attempts = [mark.counted] if mark.counted else mark.attempts
    return list(dict.fromkeys(fault for attempt in attempts for fault in attempt.row.report.faults))


def _scope(comparison: Comparison) -> str:
    settings = comparison.settings
    if settings.tests:
        return ngettext(
            "A program that is not accepted scores by your {count:,} test.",
            "A program that is not accepted scores the share of your {count:,} tests that it passes.",
            settings.tests,
        )
    return ngettext(
        "To be accepted, a program must be right on {count:,} board.",
        "To be accepted, a program must be right on all {count:,} boards.",
        len(settings.boards),
    )


def _interruption(comparison: Comparison) -> str:
    names = words.labels(comparison.entrants)
    missing = ", ".join(names[entrant.solver] for entrant in comparison.missing)
    return _("The run was interrupted before {names}.", names=missing) if missing else ""

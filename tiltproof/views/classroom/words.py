"""The names and short sentences that the table, the marks and the class page share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from solvers.checking.report import Report
from solvers.classroom.marks import Mark
from solvers.classroom.results import Entrant
from solvers.classroom.students import Student
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.verdict import error_lines, verdict_name, verdict_notes


def standing_name(standing: str) -> str:
    ours = {"rejected": _("rejected"), "not-run": _("not run"), "undecided": _("undecided")}
    return ours.get(standing) or verdict_name(standing)


def tone_of(standing: str) -> str:
    if standing in ("rejected", "incomplete", "not-run", "undecided"):
        return "doubt"
    return "good" if standing == "passed" else "bad"


def student_name(student: Student) -> str:
    """With the number, since two students may share a name."""
    return f"{student.name} ({student.id})" if student.id else student.name


def labels(entrants: Sequence[Entrant]) -> dict[str, str]:
    """A short name for each row, or its whole path where two would be alike."""
    rows = Counter(entrant.student for entrant in entrants)
    short = {entrant.solver: _label(entrant, rows[entrant.student] > 1) for entrant in entrants}
    uses = Counter(short.values())
    return {solver: label if uses[label] == 1 else solver for solver, label in short.items()}


def fault_names(report: Report) -> str:
    pairs = report.diagnosis.pairs if report.diagnosis else ()
    return " / ".join([" + ".join(pair.faults) for pair in pairs] or report.faults)


def remarks(report: Report) -> list[str]:
    """What a teacher should know beside the verdict. Of a compiler's message, only the telling line."""
    lines = error_lines(report)
    telling = next((line for line in lines if "error" in line.lower()), "".join(lines[-1:]))
    return [*filter(None, [telling.strip()]), *verdict_notes(report)]


def mark_notes(mark: Mark) -> list[str]:
    return [*map(translated, mark.notes), *(remarks(mark.counted.row.report) if mark.counted else ())]


def score_text(score: float | None) -> str:
    return "" if score is None else f"{round(score, 2):g}"


def tally(standings: Iterable[str]) -> str:
    return ", ".join(f"{standing_name(name)} {count:,}" for name, count in Counter(standings).most_common())


def summary(marks: Sequence[Mark]) -> str:
    verdicts = tally(mark.verdict for mark in marks)
    return ngettext(
        "{count:,} student: {verdicts}", "{count:,} students: {verdicts}", len(marks), verdicts=verdicts
    )


def left_to_teacher(marks: Sequence[Mark]) -> str:
    """Empty if every student has a score."""
    if not (names := [student_name(mark.hand_in.student) for mark in marks if mark.score is None]):
        return ""
    return ngettext(
        "{count:,} student has no score, and needs your decision: {names}",
        "{count:,} students have no score, and need your decision: {names}",
        len(names),
        names=", ".join(names),
    )


def _label(entrant: Entrant, has_several: bool) -> str:
    if not entrant.student:
        return entrant.solver
    if entrant.student.id and not has_several:
        return student_name(entrant.student)
    if not entrant.student.id and PurePosixPath(entrant.file).stem == entrant.student.name:
        return entrant.file
    return "/".join(filter(None, [student_name(entrant.student), entrant.file]))

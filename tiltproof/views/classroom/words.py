"""The names and short sentences that the table, the marks and the class page share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePath, PurePosixPath

from solvers.checking.report import Report
from solvers.classroom.comparison import Entrant
from solvers.classroom.marks import Mark, scores_on
from solvers.classroom.roster import Roster
from solvers.classroom.students import Student
from solvers.crosscheck.named import FUNCTION
from solvers.crosscheck.rounds import size_text
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.verdict import error_lines, verdict_name, verdict_notes


def standing_name(standing: str) -> str:
    ours = {"rejected": _("rejected"), "not-run": _("not run"), "undecided": _("undecided")}
    return ours.get(standing) or verdict_name(standing)


def tone_of(standing: str) -> str:
    if standing in ("rejected", "incomplete", "not-run", "undecided"):
        return "doubt"
    return "good" if standing == "passed" else "bad"


def labels(entrants: Sequence[Entrant]) -> dict[str, str]:
    """A short name for each row, or its whole path where two would be alike."""
    entrants = [entrant for entrant in entrants if entrant.size == entrants[0].size]
    rows = Counter(entrant.student for entrant in entrants)
    short = {entrant.solver: _label(entrant, rows[entrant.student] > 1) for entrant in entrants}
    uses = Counter(short.values())
    return {solver: label if uses[label] == 1 else solver for solver, label in short.items()}


def with_size(label: str, entrant: Entrant) -> str:
    return f"{label} ({size_text(entrant.size)})" if entrant.size else label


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


def left_to_teacher(marks: Sequence[Mark], roster: Roster | None) -> list[str]:
    """A sentence for each kind of student who gets no score, or whose score has no row to go to."""
    undecided = [mark.hand_in.student for mark in marks if mark.score is None]
    absent, unlisted = list[Student](), list[Student]()
    if roster:
        scores = scores_on(roster, marks)
        named = set(map(roster.member_for, undecided))
        undecided += [member for member, score in scores.items() if score is None and member not in named]
        absent = [member for member in roster.students if member not in scores]
        unlisted = [mark.hand_in.student for mark in marks if not roster.member_for(mark.hand_in.student)]
    sentences = []
    if undecided:
        sentences.append(
            ngettext(
                "{count:,} student has no score, and needs your decision: {names}",
                "{count:,} students have no score, and need your decision: {names}",
                len(undecided),
                names=_names(undecided),
            )
        )
    if absent:
        sentences.append(_("On the roster, but with no hand-in: {names}", names=_names(absent)))
    if unlisted:
        sentences.append(_("Marked, but not found on the roster: {names}", names=_names(unlisted)))
    return sentences


def for_the_teacher(text: str) -> str:
    """A report speaks to the program's author. The Korean names an owner only in a picture's caption.

    >>> for_the_teacher("Your program printed 1, so your program is wrong.")
    'The program printed 1, so the program is wrong.'
    """
    return re.sub(
        r"\b([Yy])our (?=program|code|search)",
        _without_owner,
        text.replace(_("your program"), _("the program")),
    )


def _without_owner(match: re.Match[str]) -> str:
    return "The " if match[1] == "Y" else "the "


def _names(students: Sequence[Student]) -> str:
    separator = "; " if any("," in student.name for student in students) else ", "
    return separator.join(student.label for student in students)


def _label(entrant: Entrant, has_several: bool) -> str:
    if not entrant.student:
        return PurePath(entrant.solver).name if FUNCTION.fullmatch(entrant.solver) else entrant.solver
    if entrant.student.id and not has_several:
        return entrant.student.label
    if not entrant.student.id and PurePosixPath(entrant.file).stem == entrant.student.name:
        return entrant.file
    return "/".join(filter(None, [entrant.student.label, entrant.file]))

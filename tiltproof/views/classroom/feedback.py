"""A page for each student, under a name that the learning platform takes back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from formal.files import replacing, write_text
from formal.messages import Message
from solvers.checking.report import Report
from solvers.classroom.hand_in import HandIn, writable_name
from solvers.classroom.marks import Attempt, Mark
from tiltproof.locale import _, translated
from tiltproof.views import pages
from tiltproof.views.check_page import render

MOST_NAME = 70  # characters of three bytes each fit in a file's name, with its ending
NOT_TESTED = Message("It could not be fully tested on your teacher's computer, so your teacher decides.")


def is_zip_name(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def page_names(hand_ins: Sequence[HandIn]) -> list[str]:
    """Each student's first page. No two differ only in case, which some systems ignore."""
    names, taken = [], set()
    for hand_in in hand_ins:
        student = hand_in.student
        stem = writable_name(student.prefix or student.label[:MOST_NAME].lstrip(".~"))
        endings = (f"{stem}_feedback{f'({number})' if number > 1 else ''}" for number in count(1))
        names.append(next(name for name in endings if name.casefold() not in taken))
        taken.add(names[-1].casefold())
    return [f"{name}.html" for name in names]


def write_feedback(marks: Sequence[Mark], path: Path, hint: bool) -> set[str]:
    """Gives the names of the pages."""
    names = set()
    if is_zip_name(path):
        with replacing(path) as stream, ZipFile(stream, "w", ZIP_DEFLATED) as archive:
            for name, page in _pages(marks, hint):
                archive.writestr(name, page.encode(errors="replace"))
            return set(archive.namelist())
    path.mkdir(exist_ok=True)
    for name, page in _pages(marks, hint):
        write_text(path / name, page)
        names.add(name)
    return names


def _pages(marks: Sequence[Mark], hint: bool) -> Iterator[tuple[str, str]]:
    """The page of the program that counts. While the teacher has still to choose, one for each."""
    for first, mark in zip(page_names([mark.hand_in for mark in marks]), marks, strict=True):
        if not mark.attempts:
            yield first, pages.render("classroom/no_program.html", notes=map(translated, mark.notes))
        for number, attempt in enumerate([mark.counted] if mark.counted else mark.attempts, 1):
            name = first if number == 1 else f"{first.removesuffix('.html')}-{number}.html"
            report = _for_the_student(attempt.row.report)
            yield name, render(report, hint=hint, name=attempt.program.name, remarks=_remarks(mark, attempt))


def _for_the_student(report: Report) -> Report:
    """Why a program was not tested is a matter of the teacher's computer, and is for the teacher."""
    return replace(report, undecided=NOT_TESTED) if report.verdict == "incomplete" else report


def _remarks(mark: Mark, attempt: Attempt) -> list[str]:
    remarks = [translated(note) for note in dict.fromkeys([*mark.notes, *attempt.program.notes])]
    if mark.tests and attempt.tests_passed is not None:
        remarks.append(
            _(
                "It passes {passed:,} of your teacher's {tests:,} tests.",
                passed=attempt.tests_passed,
                tests=mark.tests,
            )
        )
    return remarks

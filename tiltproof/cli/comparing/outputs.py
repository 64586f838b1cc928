"""The files that `compare` writes. All are checked before the work, and one that fails costs no other."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from formal.errors import InputError
from formal.files import replacing
from formal.messages import Message
from solvers.classroom.download import is_our_output
from solvers.classroom.marks import scores_on
from solvers.classroom.results import Results
from tiltproof.cli import common
from tiltproof.cli.comparing.inputs import Inputs
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.classroom import words
from tiltproof.views.classroom.sheet import Sheet
from tiltproof.views.terminal import say


@dataclass(frozen=True)
class Outputs:
    html: Path | None
    plot: Path | None
    marks: Path | None
    grades: Path | None
    column: str | None
    feedback: Path | None
    hint: bool

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.html, self.plot, self.marks, self.grades, self.feedback) if path]

    @property
    def are_for_students(self) -> bool:
        return bool(self.marks or self.grades or self.feedback)

    def check(self, inputs: Inputs) -> None:
        if (self.html and not inputs.solvers) or (
            (self.are_for_students or inputs.roster) and not inputs.hand_ins
        ):
            raise InputError(
                Message("--html, --marks, --roster and --feedback need a class: name it with --solver")
            )
        self._check_grades(inputs)
        if self.html and self.html.suffix.lower() not in (".html", ".htm"):
            raise InputError(Message("{path}: a page's name must end in .html", path=self.html))
        if self.marks and self.marks.suffix.lower() not in (".csv", ".xlsx"):
            raise InputError(
                Message("{path}: the name for the marks must end in .csv or .xlsx", path=self.marks)
            )
        if self.plot:
            from tiltproof.views import plots

            plots.check_target(self.plot)
        if len(set(map(_real, self.paths))) < len(self.paths):
            raise InputError(Message("two outputs have the same name; give each its own"))
        self._check_places(inputs)

    def _check_grades(self, inputs: Inputs) -> None:
        if not self.grades:
            if self.column is not None:
                raise InputError(Message("--column picks the assignment for --grades, so give that too"))
            return
        if not (inputs.roster and inputs.roster.gradebook):
            raise InputError(
                Message(
                    "--grades needs Moodle's grading worksheet or Canvas's exported gradebook as --roster"
                )
            )
        if self.grades.suffix.lower() != ".csv":
            raise InputError(Message("{path}: the name for the grades must end in .csv", path=self.grades))
        inputs.roster.gradebook.assignment(self.column)

    def _check_places(self, inputs: Inputs) -> None:
        files = [
            *filter(None, (self.html, self.plot, self.marks, self.grades)),
            *self._feedback_files(inputs),
        ]
        roster = [inputs.roster.path] if inputs.roster else []
        common.check_outputs(files, [*inputs.tests, *roster, *filter(Path.is_file, inputs.handed_in)])
        marked = [_real(path) for path in inputs.handed_in]
        for path in files:
            if path.exists() and any(map(_real(path).is_relative_to, marked)) and not is_our_output(path):
                raise InputError(
                    Message(
                        "{path}: writing it would replace a file of the class; choose another name", path=path
                    )
                )
        if self.feedback and any(map(_real(self.feedback).is_relative_to, marked)):
            raise InputError(
                Message(
                    "{path}: the feedback must go outside the folder that is being marked", path=self.feedback
                )
            )

    def write(self, sheet: Sheet) -> None:
        with ExitStack() as steps:  # which runs each of them, last first, whatever the others raise
            steps.callback(self._summarise, sheet)
            for path, writer in self._writers(sheet):
                steps.callback(_write, path, writer)
            steps.callback(sheet.finish)
            steps.callback(_warn, sheet)

    def write_so_far(self, sheet: Sheet) -> None:
        """An interrupted run keeps its rows. But some marks must not replace all those of an earlier run."""
        new_marks = None if self.marks and self.marks.exists() else self.marks
        kept = replace(self, plot=None, feedback=None, grades=None, marks=new_marks)
        (kept if sheet.results.rows else replace(kept, html=None, marks=None)).write(sheet)

    def _feedback_files(self, inputs: Inputs) -> list[Path]:
        if not (path := self.feedback):
            return []
        from tiltproof.views.classroom import feedback

        if path.is_dir():
            return [path / name for name in feedback.page_names(inputs.hand_ins)]
        if path.exists() and not feedback.is_zip_name(path):
            raise InputError(
                Message("{path}: the feedback needs a folder or a name that ends in .zip", path=path)
            )
        return [path]

    def _writers(self, sheet: Sheet) -> Iterator[tuple[Path, Callable[[Path], None]]]:
        results = sheet.results
        if self.plot:
            yield self.plot, lambda path: _draw_times(sheet, path)
        if self.html:
            from tiltproof.views.classroom.page import write_page

            yield self.html, lambda path: write_page(results, sheet.columns, path)
        if self.feedback:
            yield self.feedback, lambda path: self._write_feedback(results, path)
        if self.marks:
            from tiltproof.views.classroom.marks import marks_file

            problem, suffix = results.settings.boards.problem, self.marks.suffix
            yield (
                self.marks,
                lambda path: _write_beside_old(path, marks_file(results.marks(), problem, suffix)),
            )
        if self.grades:
            yield self.grades, lambda path: self._write_grades(results, path)

    def _write_feedback(self, results: Results, path: Path) -> None:
        """A page of an earlier run may show a patch that is now withheld, so it must not stay."""
        from tiltproof.views.classroom.feedback import write_feedback

        written = write_feedback(results.marks(), path, self.hint)
        pages = path.glob("*_feedback*.html") if path.is_dir() else ()
        if stale := [page for page in pages if page.name not in written and is_our_output(page)]:
            (old := _unused_name_beside(_real(path))).mkdir()
            for page in stale:
                page.rename(old / page.name)
            common.note(_("moved the other pages of an earlier run to {path}", path=old))

    def _write_grades(self, results: Results, path: Path) -> None:
        assert results.roster and results.roster.gradebook
        gradebook = results.roster.gradebook
        assignment = gradebook.assignment(self.column)
        scores = {}
        for student, score in scores_on(results.roster, results.marks()).items():
            if gradebook.is_excused(student, assignment):
                common.note(_("{name} is excused in the gradebook, and stays so", name=student.label))
            elif score is not None:
                scores[student] = score
        _write_beside_old(path, gradebook.filled(assignment, scores))

    def _summarise(self, sheet: Sheet) -> None:
        results = sheet.results
        if missing := len(results.missing):
            common.note(
                ngettext(
                    "{missing} of {count:,} solver had not been tested",
                    "{missing} of {count:,} solvers had not been tested",
                    len(results.entrants),
                    missing=missing,
                )
            )
        elif self.marks or results.roster or any(hand_in.from_a_class for hand_in in results.hand_ins):
            marks = results.marks()
            summary = "\n".join([words.summary(marks), *words.left_to_teacher(marks, results.roster)])
            if sheet.form == "table":
                say("\n", (summary, "bold"))
            else:
                common.note(summary)


def _write_beside_old(path: Path, data: bytes) -> None:
    """The teacher may have typed in the file of an earlier run."""
    if path.is_file() and (earlier := path.read_bytes()) != data:
        with replacing(old := _unused_name_beside(path)) as stream:
            stream.write(earlier)
        common.note(_("kept the earlier {path} as {old}", path=path, old=old))
    with replacing(path) as stream:
        stream.write(data)


def _unused_name_beside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _write(path: Path, writer: Callable[[Path], None]) -> None:
    writer(path)
    common.note(_("wrote {path}", path=path))


def _draw_times(sheet: Sheet, path: Path) -> None:
    from tiltproof.views import plots

    results, names = sheet.results, words.labels(sheet.results.entrants)
    times = {names[row.solver]: row.report.score.times for _entrant, row in results.finished}
    times = times or {grade.solver: grade.score.times for grade in sheet.grades}
    plots.time_by_depth(times, path, results.settings.boards.problem.limit)


def _warn(sheet: Sheet) -> None:
    """The table gives the reasons for a rejection itself."""
    for _entrant, row in sheet.results.finished:
        for warning in row.report.warnings:
            if sheet.form != "table" or warning not in row.report.rejected_for:
                common.note(_("warning: {name}: {warning}", name=row.solver, warning=translated(warning)))

"""The files that `compare` writes. All are checked before the work, and one that fails costs no other."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from formal.errors import InputError
from formal.files import replacing
from formal.messages import Message
from solvers.classroom.comparison import Comparison
from solvers.classroom.download import is_our_output
from solvers.classroom.marks import scores_on
from solvers.classroom.roster import read_roster
from solvers.crosscheck.rounds import Size
from tiltproof.cli import common
from tiltproof.cli.comparing.inputs import Inputs
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.classroom import runs, words
from tiltproof.views.classroom.sheet import Sheet
from tiltproof.views.terminal import say

if TYPE_CHECKING:
    from tiltproof.views.classroom.chart import Against


@dataclass(frozen=True)
class Outputs:
    html: Path | None
    plot: Path | None
    against: "Against | None"
    runs: Path | None
    marks: Path | None
    grades: Path | None
    column: str | None
    feedback: Path | None
    hint: bool

    @property
    def paths(self) -> list[Path]:
        return [path for path in (*self._files, self.feedback) if path]

    @property
    def _files(self) -> list[Path]:
        return [path for path in (self.html, self.plot, self.runs, self.marks, self.grades) if path]

    @property
    def are_for_students(self) -> bool:
        return bool(self.marks or self.grades or self.feedback)

    def check(self, inputs: Inputs, sizes: list[Size]) -> None:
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
        if len(set(sizes)) > 1 and (self.html or self.are_for_students or inputs.roster or inputs.faults):
            raise InputError(Message("marks, pages and the grades of a test set take one --size at most"))
        self._check_measurements(inputs, sizes)
        if len(set(map(_real, self.paths))) < len(self.paths):
            raise InputError(Message("two outputs have the same name; give each its own"))
        self._check_places(inputs)

    def _check_measurements(self, inputs: Inputs, sizes: list[Size]) -> None:
        if (self.plot or self.runs) and not inputs.solvers:
            raise InputError(Message("--plot and --runs need a solver to measure: name it with --solver"))
        if self.runs and self.runs.suffix.lower() not in runs.SUFFIXES:
            raise InputError(
                Message("{path}: the name for the runs must end in .csv or .jsonl", path=self.runs)
            )
        if self.against and not self.plot:
            raise InputError(Message("--against chooses the axis of --plot, so give that too"))
        if self.against == "size" and not sizes:
            raise InputError(Message("--against size needs the sizes: give each with --size"))
        if self.plot:
            from tiltproof.views import plots

            plots.check_target(self.plot)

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
        files = [*self._files, *self._feedback_files(inputs)]
        roster = [inputs.roster.path] if inputs.roster else []
        common.check_outputs(files, [*inputs.tests, *roster, *filter(Path.is_file, inputs.handed_in)])
        marked = [_real(path) for path in inputs.handed_in]
        for path in files:
            if path.exists() and any(map(_real(path).is_relative_to, marked)) and not self._is_ours(path):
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

    def _is_ours(self, path: Path) -> bool:
        return is_our_output(path) or (path == self.grades and read_roster(path).gradebook is not None)

    def write(self, sheet: Sheet) -> None:
        with ExitStack() as steps:  # which runs each of them, last first, whatever the others raise
            steps.callback(self._summarise, sheet)
            for path, writer in self._writers(sheet):
                steps.callback(_write, path, writer)
            steps.callback(sheet.finish)
            steps.callback(_warn, sheet)

    def write_so_far(self, sheet: Sheet) -> None:
        """An interrupted run keeps its rows. But some of them must not replace all of an earlier run's."""
        new_marks = None if self.marks and self.marks.exists() else self.marks
        new_runs = None if self.runs and self.runs.exists() else self.runs
        kept = replace(self, plot=None, feedback=None, grades=None, marks=new_marks, runs=new_runs)
        if sheet.comparison.rows:
            kept.write(sheet)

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
        comparison = sheet.comparison
        if self.plot:
            from tiltproof.views.classroom.chart import draw

            usual: Against = "size" if len(comparison.rounds) > 1 else "states"
            yield self.plot, lambda path: draw(comparison, self.against or usual, path)
        if self.runs and sheet.runs:
            yield self.runs, sheet.runs.write
        if self.html:
            from tiltproof.views.classroom.page import write_page

            yield self.html, lambda path: write_page(comparison, sheet.columns, path)
        if self.feedback:
            yield self.feedback, lambda path: self._write_feedback(comparison, path)
        if self.marks:
            from tiltproof.views.classroom.marks import marks_file

            problem, suffix = comparison.settings.boards.problem, self.marks.suffix
            yield (
                self.marks,
                lambda path: _write_beside_old(path, marks_file(comparison.marks(), problem, suffix)),
            )
        if self.grades:
            yield self.grades, lambda path: self._write_grades(comparison, path)

    def _write_feedback(self, comparison: Comparison, path: Path) -> None:
        """A page of an earlier run may show a patch that is now withheld, so it must not stay."""
        from tiltproof.views.classroom.feedback import write_feedback

        written = write_feedback(comparison.marks(), path, self.hint)
        pages = path.glob("*_feedback*.html") if path.is_dir() else ()
        if stale := [page for page in pages if page.name not in written and is_our_output(page)]:
            (old := _unused_name_beside(_real(path))).mkdir()
            for page in stale:
                page.rename(old / page.name)
            common.note(_("moved the other pages of an earlier run to {path}", path=old))

    def _write_grades(self, comparison: Comparison, path: Path) -> None:
        assert comparison.roster and comparison.roster.gradebook
        gradebook = comparison.roster.gradebook
        assignment = gradebook.assignment(self.column)
        scores = {}
        for student, score in scores_on(comparison.roster, comparison.marks()).items():
            if gradebook.is_excused(student, assignment):
                common.note(_("{name} is excused in the gradebook, and stays so", name=student.label))
            elif score is not None:
                scores[student] = score
        _write_beside_old(path, gradebook.filled(assignment, scores))

    def _summarise(self, sheet: Sheet) -> None:
        comparison = sheet.comparison
        if missing := len(comparison.missing):
            common.note(
                ngettext(
                    "{missing} of {count:,} solver had not been tested",
                    "{missing} of {count:,} solvers had not been tested",
                    len(comparison.entrants),
                    missing=missing,
                )
            )
        elif self.marks or comparison.roster or (comparison.has_a_class and len(comparison.rounds) == 1):
            marks = comparison.marks()
            summary = "\n".join([words.summary(marks), *words.left_to_teacher(marks, comparison.roster)])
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


def _warn(sheet: Sheet) -> None:
    """The table gives the reasons for a rejection itself."""
    warnings = dict.fromkeys(
        (row.solver, warning)
        for _entrant, row in sheet.comparison.finished
        for warning in row.report.warnings
        if sheet.form != "table" or warning not in row.report.rejected_for
    )
    for solver, warning in warnings:
        common.note(_("warning: {name}: {warning}", name=solver, warning=translated(warning)))

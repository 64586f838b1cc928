"""One solver's row in a comparison. It keeps nothing for each board, so that a large class stays small."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import median

from formal.board import Board
from formal.errors import TiltproofError, system_reason
from formal.files import read_file
from formal.messages import Message
from formal.problems import Problem
from solvers.builtin import SOLVERS
from solvers.checking.pipeline import check
from solvers.checking.progress import Progress, no_progress
from solvers.checking.report import Report
from solvers.checking.score import Outcome, Score
from solvers.checking.settings import Settings
from solvers.classroom.programs import Program
from solvers.judging.contestant import BuiltIn
from solvers.judging.runner import SOLVABLE
from solvers.languages import MOST_SOURCE, language_of
from solvers.languages.language import CompileError, Source
from solvers.system.confinement import can_confine


@dataclass(frozen=True)
class Row:
    """`solver` is a program's whole path, or a built-in name. `outcomes` are those on the recorded boards.

    A program has not `started` if it could not be built or run at all.
    """

    solver: str
    report: Report
    outcomes: tuple[Outcome, ...] = ()
    median_seconds: float | None = None
    worst_seconds: float | None = None
    started: bool = True

    @classmethod
    def of(cls, solver: str, report: Report, settings: Settings) -> "Row":
        score = report.score
        times = [timing.seconds for timing in score.times]
        worst = max(times, default=None)
        if report.worst_case:
            worst = max(worst or 0, report.worst_case.seconds)
        counts = replace(score, outcomes={}, times=score.times if settings.keep_times else [])
        return cls(
            solver,
            replace(report, score=counts, confined=bool(settings.confinement) and can_confine()),
            _outcomes(report, islice(settings.boards, settings.recorded)),
            median(times) if times else None,
            worst,
            started=not report.error,
        )

    @classmethod
    def untested(cls, solver: str, why: Message, settings: Settings) -> "Row":
        boards = settings.boards
        report = Report(Path(solver).name, boards.problem, score=Score(len(boards)), undecided=why)
        return replace(cls.of(solver, report, settings), started=False)

    @property
    def standing(self) -> str:
        """The verdict, or `rejected` where only the logic passed."""
        return "rejected" if self.report.passed and self.report.rejected_for else self.report.verdict


def _outcomes(report: Report, boards: Iterable[Board]) -> tuple[Outcome, ...]:
    """The judge passes no test of a program that it refuses for anything but one board's output or time."""
    is_refused = any(not reason.values.keys() & {"output", "seconds"} for reason in report.rejected_for)
    outcomes = (report.score.outcomes.get(board, "undecided") for board in boards)
    return tuple("rejected" if is_refused and outcome == "passed" else outcome for outcome in outcomes)


def ready_solver(name: str, problem: Problem) -> BuiltIn:
    """One that cannot run is refused now, ahead of long work. Its imports stay out of its times."""
    solver = BuiltIn(name, SOLVERS[name], problem)
    solver.run_plain(SOLVABLE, 1)
    return solver


def built_in_row(solver: BuiltIn, settings: Settings, progress: Callable[[int, int, str], None]) -> Row:
    report = check(solver, settings, lambda step: progress(step.done, step.total, solver.name))
    return Row.of(solver.name, report, settings)


def program_row(program: Program, settings: Settings, progress: Progress = no_progress) -> Row:
    """Whatever is wrong with this program goes into its row, and stops no other."""
    try:
        return Row.of(
            program.origin, _checked(program.target, _settings_for(program, settings), progress), settings
        )
    except TiltproofError as error:
        why = Message("The program could not be started: {cause}", cause=error.message)
    except BrokenPipeError:
        raise
    except OSError as error:
        why = Message("The program could not be started: {cause}", cause=system_reason(error))
    except Exception as error:
        why = Message(
            "The program was not checked, because of a bug in tiltproof: {error}", error=repr(error)
        )
    return Row.untested(program.origin, why, settings)


def _settings_for(program: Program, settings: Settings) -> Settings:
    """A program that runs from its own file may read that."""
    if isinstance(program.target, Source) or not settings.confinement:
        return settings
    return replace(settings, confinement=replace(settings.confinement, readable=(program.target,)))


def _checked(target: Source | Path, settings: Settings, progress: Progress) -> Report:
    if _is_empty(target):
        path = target.path if isinstance(target, Source) else target
        error = CompileError(path, Message("the file is empty"))
        return Report(
            str(path),
            settings.boards.problem,
            "compile-error",
            error=error,
            score=Score(len(settings.boards)),
        )
    report = check(target, settings, progress)
    if report.verdict == "compile-error" and isinstance(target, Source) and target.helpers:
        # What we took for a helper may be an abandoned draft.
        alone = _checked(replace(target, helpers=()), settings, progress)
        return report if alone.verdict == "compile-error" else alone
    return report


def _is_empty(target: Source | Path) -> bool:
    if isinstance(target, Source):
        return not target.text.strip()
    return bool(language_of(target)) and not read_file(target, MOST_SOURCE).strip()

"""One solver's row in a comparison, and the run that fills it."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from statistics import median

from formal.board import Board
from formal.errors import TiltproofError, system_reason
from formal.files import read_file
from formal.messages import Message
from solvers.checking.pipeline import Target, check
from solvers.checking.progress import Progress, no_progress
from solvers.checking.report import Report
from solvers.checking.score import Outcome, Score
from solvers.checking.settings import Settings
from solvers.crosscheck.costs import BadCounter, Costs, Meter, counters_of
from solvers.judging.contestant import Contestant
from solvers.judging.runner import SOLVABLE, running
from solvers.languages import MOST_SOURCE, language_of
from solvers.languages.language import CompileError, Source
from solvers.system.confinement import can_confine

WARM_UP_RUNS, WARM_UP_SECONDS = 6, 1.0


@dataclass(frozen=True)
class Row:
    """`solver` is a program's whole path, or a name. `outcomes` are those on the recorded boards.

    A program has not `started` if it could not be built or run at all.
    """

    solver: str
    report: Report
    outcomes: tuple[Outcome, ...] = ()
    costs: Costs = field(default_factory=Costs)
    started: bool = True

    @classmethod
    def of(cls, solver: str, report: Report, settings: Settings, costs: Costs) -> "Row":
        """It keeps no board of the list, so that a large class stays small."""
        counts = replace(report.score, outcomes={}, times=[])
        return cls(
            solver,
            replace(report, score=counts, confined=bool(settings.confinement) and can_confine()),
            _outcomes(report, islice(settings.boards, settings.recorded)),
            costs,
            started=not report.error,
        )

    @classmethod
    def untested(cls, solver: str, why: Message, settings: Settings) -> "Row":
        boards = settings.boards
        report = Report(Path(solver).name, boards.problem, score=Score(len(boards)), undecided=why)
        return replace(cls.of(solver, report, settings, Costs()), started=False)

    @property
    def worst_seconds(self) -> float | None:
        searched = [self.report.worst_case.seconds] if self.report.worst_case else []
        return max([self.costs.worst_seconds, *searched]) if self.costs.boards else None

    @property
    def standing(self) -> str:
        """The verdict, or `rejected` where only the logic passed."""
        return "rejected" if self.report.passed and self.report.rejected_for else self.report.verdict


def _outcomes(report: Report, boards: Iterable[Board]) -> tuple[Outcome, ...]:
    outcomes = (report.score.outcomes.get(board, "undecided") for board in boards)
    return tuple(
        "rejected" if report.refused_whole and outcome == "passed" else outcome for outcome in outcomes
    )


def checked_row(
    solver: str,
    target: Target,
    settings: Settings,
    progress: Progress = no_progress,
    meter: Meter | None = None,
) -> Row:
    """Whatever is wrong with this solver goes into its row, and stops no other."""
    meter = meter or Meter(solver)
    try:
        report = _checked(target, replace(_with_access(target, settings), observer=meter.observe), progress)
        if not report.score.decided:  # its runs proved to say nothing of it
            meter.clear()
        return Row.of(solver, report, settings, meter.costs)
    except (BadCounter, BrokenPipeError):
        raise
    except TiltproofError as error:
        why = Message("The program could not be started: {cause}", cause=error.message)
    except OSError as error:
        why = Message("The program could not be started: {cause}", cause=system_reason(error))
    except Exception as error:
        why = Message(
            "The program was not checked, because of a bug in tiltproof: {error}", error=repr(error)
        )
    meter.clear()
    return Row.untested(solver, why, settings)


@contextmanager
def warmed_up(solver: str, target: Target, settings: Settings) -> Iterator[tuple[Target, float | None]]:
    """The solver, built and started on one core, and a program's time for a board that needs no search.

    A program that cannot be started comes back as it is, and its row will say why.
    """
    if isinstance(target, Contestant):
        _warm_up(solver, target, settings.time_limit)
        yield target, None
        return
    ready: tuple[Target, float | None] = target, None
    with ExitStack() as stack:
        try:
            confinement = _with_access(target, settings).confinement
            runner = stack.enter_context(
                running(target, 1, confinement=confinement, unconfined=settings.unconfined)
            )
            runner.prepare_to_be_measured()
            if not _is_empty(target):
                ready = runner, _warm_up(solver, runner, settings.time_limit)
        except BadCounter:
            raise
        except (TiltproofError, OSError):
            stack.close()
        yield ready


def _warm_up(solver: str, contestant: Contestant, time_limit: float) -> float | None:
    """On a board of its own, so that no solver can remember an answer from it."""
    times: list[float] = []
    while len(times) < WARM_UP_RUNS and sum(times[1:]) < WARM_UP_SECONDS:
        (run,) = contestant.run([SOLVABLE], time_limit)
        counters_of(solver, run)
        if run.trouble:
            return None
        times.append(run.seconds)
    return median(times[1:])


def _with_access(target: Target, settings: Settings) -> Settings:
    """A program that runs from its own file may read that."""
    if not (isinstance(target, Path) and settings.confinement):
        return settings
    return replace(settings, confinement=replace(settings.confinement, readable=(target,)))


def _checked(target: Target, settings: Settings, progress: Progress) -> Report:
    if isinstance(target, Source | Path) and _is_empty(target):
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


def _is_empty(target: Target) -> bool:
    if isinstance(target, Source):
        return not target.text.strip()
    return (
        isinstance(target, Path) and bool(language_of(target)) and not read_file(target, MOST_SOURCE).strip()
    )

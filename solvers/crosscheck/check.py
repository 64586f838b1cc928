"""`check`: run boards until one fails, and then find out why."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from formal.board import Board
from formal.budget import Budget
from formal.errors import InputError
from formal.problems import Problem
from solvers.crosscheck.investigate import confirm_truth, diagnosed, repeated, smaller_failure
from solvers.crosscheck.report import Report
from solvers.diagnosis.misfits import input_misfit, sister_problem
from solvers.diagnosis.sanitizers import SanitizedBuild, sanitized_build, unoptimised_flags
from solvers.diagnosis.traits import shared_traits
from solvers.diagnosis.worst_case import find_worst_case
from solvers.diagnosis.wrong_tilt import find_wrong_tilt
from solvers.judging.contestant import Contestant
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.repair.mend import can_mend, mend
from solvers.testcases.exhaustive import sweep_all
from solvers.testcases.sweep import Progress, no_progress, sweep_suite

MOST_BOARDS = 10**9
LEAST_SHRINK_SECONDS, MOST_SHRINK_SECONDS = 3.0, 20.0  # between them, the time of SHRINK_RUNS runs
SHRINK_RUNS = 100
LEAST_DIAGNOSIS_SECONDS = 1.0


@dataclass(frozen=True)
class Options:
    """With neither `boards` nor `seconds`, the run is kept quick. `exhaustive` is a height and a width.

    `hidden_faults` adds the sanitizers and the search for the slowest board. `fix_seconds` is the time for
    the search for a patch: 0 skips it, and None suits it to the program.
    """

    boards: int | None = None
    seconds: float | None = None
    time_limit: float = 10.0
    shrink_seconds: float | None = None
    seed: int = 0
    exhaustive: tuple[int, int] | None = None
    hidden_faults: bool = True
    fix_seconds: float | None = 0

    def __post_init__(self) -> None:
        if self.boards is not None and not 1 <= self.boards <= MOST_BOARDS:
            raise InputError(f"the number of boards must be from 1 to {MOST_BOARDS:,}, but is {self.boards}")
        if not self.time_limit > 0:
            raise InputError(f"the time limit must be a number of seconds above 0, but is {self.time_limit}")
        if self.fix_seconds is not None and not self.fix_seconds >= 0:
            raise InputError(f"the time for a patch must be 0 seconds or more, but is {self.fix_seconds}")
        if self.exhaustive and self.boards:
            raise InputError("an exhaustive run takes every board, so it cannot be given a number of them")


def check(
    contestant: Contestant,
    problem: Problem,
    own: Sequence[Board],
    options: Options,
    progress: Progress = no_progress,
    before_repair: Callable[[Report], Progress] | None = None,
) -> Report:
    """`before_repair` gets what is known before the search for a patch, and gives that search's progress."""
    legal = [board for board in own if board.fits_judge]
    if skipped := len(own) - len(legal):
        contestant.warn(f"{skipped} of your boards did not run: the judge allows 10 cells a side at most")
    session = Session(contestant, problem, options.time_limit)
    runner = contestant if isinstance(contestant, Runner) and options.hidden_faults else None
    with sanitized_build(runner) if runner else nullcontext() as sanitized:
        report = _swept(session, legal, options, progress)
        if report.passed and runner:
            report = _with_worst_case(report, session, runner, options)
        if report.counterexample:
            report = _investigated(report, report.counterexample, session, options, progress)
        if sanitized:
            report = _with_sanitizers(report, session, sanitized)
    if not report.worst_case and session.slowest > contestant.limits.seconds:
        contestant.warn(_too_slow(session.slowest, contestant))
    misreads_input = (
        report.misfit is not None
    )  # a sister problem, on the other hand, may be just one edit away
    report = _with_sister_problem(_unless_stack_refused(report, contestant), session)
    report = replace(report, warnings=list(contestant.warnings), rejected_for=list(contestant.rejections))
    worth_mending = report.confirmed and not misreads_input and options.fix_seconds != 0
    if report.counterexample and worth_mending and isinstance(contestant, Runner) and can_mend(contestant):
        progress = before_repair(report) if before_repair else progress
        return replace(
            report,
            repair=mend(
                session, contestant, report.counterexample, options.fix_seconds, options.seed, progress
            ),
        )
    return report


def _swept(session: Session, own: list[Board], options: Options, progress: Progress) -> Report:
    if options.exhaustive:
        swept = sweep_all(session, *options.exhaustive, options.seconds, progress)
    else:
        swept = sweep_suite(session, own, options.boards, options.seconds, options.seed, progress)
    return Report(
        verdict=swept.failure.verdict if swept.failure else "passed" if swept.passed else "incomplete",
        boards_run=swept.boards_run,
        boards_planned=swept.length.boards,
        run_seconds=swept.seconds,
        first_failure=swept.boards_run if swept.failure else None,
        counterexample=swept.failure,
        program=session.contestant.name,
        source=session.contestant.program.source if isinstance(session.contestant, Runner) else None,
        exhaustive="{}x{}".format(*options.exhaustive) if options.exhaustive else None,
    )


def _with_worst_case(report: Report, session: Session, runner: Runner, options: Options) -> Report:
    worst = find_worst_case(session, runner, options.seed)
    if failure := next((trial for trial in session.evidence.values() if trial.failed), None):
        number = report.boards_run + 1
        return replace(
            report,
            verdict=failure.verdict,
            boards_run=number,
            first_failure=number,
            counterexample=failure,
            exhaustive=None,
        )
    if worst.seconds > worst.limits.seconds:
        runner.reject(_too_slow(worst.seconds, runner))
    return replace(report, worst_case=worst)


def _too_slow(seconds: float, contestant: Contestant) -> str:
    return f"one board took {seconds:.1f} s here; the judge allows {contestant.limits.seconds:g} s"


def _investigated(
    report: Report, failure: Trial, session: Session, options: Options, progress: Progress
) -> Report:
    misfit = input_misfit(session)
    pace = 0 if failure.verdict == "timeout" else min(session.slowest, report.run_seconds / report.boards_run)
    seconds = options.shrink_seconds or min(
        MOST_SHRINK_SECONDS, max(LEAST_SHRINK_SECONDS, SHRINK_RUNS * pace)
    )
    smallest, timed_out = failure, False
    if not report.exhaustive:  # whose first failure is a smallest one
        smallest = smaller_failure(session, failure, budget := Budget(seconds), options.seed, progress)
        timed_out = budget.spent
    repeats = repeated(session, smallest)
    if not repeats.failures and smallest is not failure:
        repeats = repeated(session, failure)
    confirm_truth(repeats.trial)
    diagnosis = wrong_tilt = None
    if not repeats.always_fails:
        session.contestant.warn(
            f"the failure came again in {repeats.failures} of {repeats.runs} fresh runs: "
            "look for uninitialised memory, or chance"
        )
    elif failure.verdict != "timeout" and not misfit:
        diagnosis = diagnosed(session, Budget(max(LEAST_DIAGNOSIS_SECONDS, seconds / 2)))
        wrong_tilt = find_wrong_tilt(session, repeats.trial, Budget(max(LEAST_DIAGNOSIS_SECONDS, seconds)))
    evidence = list(session.evidence.values())
    return replace(
        report,
        counterexample=repeats.trial,
        confirmed=repeats.always_fails,
        shrink_timed_out=timed_out,
        misfit=misfit,
        diagnosis=diagnosis,
        wrong_tilt=wrong_tilt,
        failures=sum(trial.verdict == failure.verdict for trial in evidence),
        shared=shared_traits(evidence, failure.verdict),
    )


def _with_sanitizers(report: Report, session: Session, sanitized: SanitizedBuild) -> Report:
    """The counterexample comes first. The fullest boards come next, since they overrun arrays."""
    runner, failure, tried = sanitized.runner, report.counterexample, list(session.evidence)
    largest = sorted(tried, key=lambda board: -board.cells)[:10]
    if not (found := sanitized.run([failure.board, *largest] if failure else [*largest, *tried])):
        return replace(report, sanitized_boards=0)
    if found.error:
        runner.warn(f"the sanitizers report {found.error}")
    dependence, first = None, found.runs[0]
    # The sanitized build is not optimised. If it answers as the judge's build does, no flag is the cause.
    differs = (
        failure
        and first.trouble != "timeout"
        and (first.trouble, first.output) != (failure.run.trouble, failure.run.output)
    )
    if failure and differs and (flags := unoptimised_flags(runner, failure, session.short_limit * 3)):
        dependence = (
            f"It fails when built with `{runner.program.flags}`, as on the judge, but not with `{flags}`."
        )
    return replace(
        report, sanitized_boards=len(found.runs), sanitizer=found.error, build_dependence=dependence
    )


def _unless_stack_refused(report: Report, contestant: Contestant) -> Report:
    """A segmentation fault may come of too small a stack, unless the sanitizers show another cause."""
    small = isinstance(contestant, Runner) and contestant.small_stack
    crashed = report.counterexample and "SIGSEGV" in report.counterexample.reason
    explained = report.sanitizer and report.sanitizer.error not in ("stack-overflow", "SEGV")
    if not (small and crashed) or explained:
        return report
    why = f"it crashed, perhaps only because {small}"
    return Report(
        "incomplete",
        report.boards_run,
        report.boards_planned,
        report.run_seconds,
        program=report.program,
        undecided=why,
    )


def _with_sister_problem(report: Report, session: Session) -> Report:
    if report.misfit or not (number := sister_problem(list(session.evidence.values()))):
        return report
    question = f"is --problem {number} meant?"
    trait = f"get the answer to problem {number}, as the others do: {question}"
    return replace(
        report,
        misfit=f"All its answers are right for problem {number}: {question}",
        shared=[*report.shared, trait] if report.counterexample else [],
    )

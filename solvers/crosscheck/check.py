"""`check`: run boards until one fails, and have that failure investigated."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from formal.board import Board
from formal.errors import InputError
from formal.problems import Problem
from solvers.crosscheck.investigate import Progress, investigate
from solvers.crosscheck.report import Report
from solvers.judging.contestant import Contestant
from solvers.judging.session import JUDGE_SECONDS, Session
from solvers.judging.trial import Trial, truth_of
from solvers.testcases.suite import full_length, suite

LEAST_TO_PASS = 100
QUICK_SECONDS, QUICK_BOARDS = 6.0, 400  # a default run ends once both are reached
MOST_SECONDS = 60.0
BATCH = 400


@dataclass(frozen=True)
class Options:
    """With neither `boards` nor `seconds`, the run is kept quick."""

    boards: int | None = None
    seconds: float | None = None
    time_limit: float = 10.0
    shrink_seconds: float | None = None
    seed: int = 0


def check(
    contestant: Contestant,
    problem: Problem,
    own: Sequence[Board],
    options: Options,
    progress: Progress = lambda *_: None,
) -> Report:
    legal = [board for board in own if board.fits_judge]
    if skipped := len(own) - len(legal):
        contestant.warn(f"{skipped} of your boards did not run: the judge allows 10 cells a side at most")
    if options.boards is not None and options.boards < 1:
        raise InputError(f"the number of boards must be 1 or more, but is {options.boards}")
    session = Session(contestant, problem, options.time_limit)
    report, failure = _run(session, legal, options, progress)
    if failure and contestant.warm and not _repeats(session, failure):
        contestant.warm = False
        session = Session(contestant, problem, options.time_limit)
        report, failure = _run(session, legal, options, progress)
    if session.slowest > JUDGE_SECONDS:
        contestant.warn(f"one board took {session.slowest:.1f} s; the judge allows {JUDGE_SECONDS:g} s")
    if failure:
        investigate(session, failure, report, options.shrink_seconds, options.seed, progress)
    report.warnings = list(contestant.warnings)
    return report


def _run(
    session: Session, own: list[Board], options: Options, progress: Progress
) -> tuple[Report, Trial | None]:
    problem, quick = session.problem, options.boards is None and options.seconds is None
    planned = max(len(own), options.boards or len(own) + full_length(problem))
    seconds = options.seconds or max(MOST_SECONDS, (options.boards or 0) / 20)
    report, began = Report(boards_planned=planned), time.perf_counter()
    boards = islice(chain(own, suite(problem, options.seed)), planned)
    with closing(_timed(session, boards, report)) as trials:
        for trial in trials:
            report.boards_run += 1
            if trial.failed:
                report.verdict, report.first_failure = trial.verdict, report.boards_run
                return report, trial
            elapsed = time.perf_counter() - began
            progress(max(report.boards_run / planned, elapsed / seconds), 1, f"{report.boards_run:,} boards")
            enough = elapsed > QUICK_SECONDS and report.boards_run >= len(own) + QUICK_BOARDS
            if elapsed > seconds or (quick and enough):
                break
    if report.boards_run >= min(planned, max(LEAST_TO_PASS, len(own))):
        report.verdict = "passed"
    return report, None


def _timed(session: Session, boards: Iterator[Board], report: Report) -> Generator[Trial, None, None]:
    """Boards and their answers are made a batch ahead, so that `run_seconds` is the contestant's alone."""
    while batch := list(islice(boards, BATCH)):
        truths = {board: truth_of(board, session.problem) for board in batch}
        began = time.perf_counter() - report.run_seconds
        with closing(session.trials(batch, truths=truths)) as trials:
            for trial in trials:
                report.run_seconds = time.perf_counter() - began
                yield trial
        if len(session.evidence) > 10 * BATCH:  # all passed, and a long run need not hold them all
            session.evidence = dict(islice(session.evidence.items(), 10 * BATCH))


def _repeats(session: Session, failure: Trial) -> bool:
    limit = (
        min(session.time_limit, max(JUDGE_SECONDS, session.short_limit))
        if failure.verdict == "timeout"
        else None
    )
    return session.plain(failure.board, limit).verdict == failure.verdict

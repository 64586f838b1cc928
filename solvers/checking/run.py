"""The stage that runs the list of boards, and gives the verdict."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from solvers.checking.progress import Pace, Step
from solvers.checking.report import Report
from solvers.checking.score import Score
from solvers.checking.session import CheckSession
from solvers.checking.settings import Stage
from solvers.judging.contestant import BuiltIn
from solvers.judging.toolchains import doubt_about_runs
from solvers.judging.trial import Trial
from solvers.testcases.board_list import BoardList

# After a timeout the verdict is a failure in any case, and the search for a wrong answer must stay bearable.
SECONDS_AFTER_TIMEOUT = 0.5  # for a board, beyond what the quickest one took
MOST_CUT_OFF, MOST_CUT_OFF_UNANSWERED = 60, 4  # the second, for a program that has not ended even once
MOST_REMEMBERED = 1500  # trials of a comparison
PACE_SECONDS = 2.0  # between estimates of the time left


class Failure(NamedTuple):
    place: int  # in the list, from 1
    trial: Trial


def run_boards(session: CheckSession, report: Report) -> Report:
    """The score is filled in place, so that an interrupted run can say how far it came."""
    settings, score = session.settings, report.score
    boards = _usable(session)
    pace, began, estimate, estimated_at = Pace(boards, score), perf_counter(), None, 0.0
    first_timeout: Failure | None = None
    first_wrong: Failure | None = None  # a wrong answer or a crash
    runner = session.runner
    with closing(_trials(session, boards)) as trials:
        for place, trial in trials:
            score.seconds = perf_counter() - began
            if runner and runner.host_differed:
                break
            if trial and trial.run.denied:
                return replace(report, undecided=trial.run.ending)
            if trial:
                score.add(trial)
                if trial.verdict == "timeout":
                    first_timeout = first_timeout or Failure(place, trial)
                elif trial.failed:
                    first_wrong = first_wrong or Failure(place, trial)
            if trial and settings.observer:
                settings.observer(place, trial)
                if place > max(MOST_REMEMBERED, settings.recorded):
                    _forget(session, score, trial, first_wrong, first_timeout)
            if (first_wrong and place >= settings.always_run) or score.seconds > settings.run_seconds:
                break
            if first_wrong or first_timeout:
                estimate = None
            elif score.seconds > estimated_at + PACE_SECONDS:
                estimate, estimated_at = pace.seconds_left(), score.seconds
                _refuse_endless(boards, score.seconds + (estimate or 0), settings.run_seconds)
            session.progress(Step(Stage.RUN, place, len(boards), estimate))
    if runner and runner.host_differed:
        runner.host_differed = False
        session.evidence.clear()
        score.clear()
        return run_boards(session, report)  # in fresh processes
    report = replace(report, badly_formatted=next((t for t in session.evidence.values() if t.noisy), None))
    if failure := first_wrong or first_timeout:
        runs = [trial.run for trial in session.evidence.values()]
        if session.source and (doubt := doubt_about_runs(runs, session.source, settings.confinement)):
            score.clear()
            return replace(report, undecided=doubt)
        return replace(
            report,
            verdict=failure.trial.verdict,
            first_failure=failure.place,
            counterexample=failure.trial,
            timeout=first_timeout.trial if first_timeout and first_wrong else None,
        )
    if not boards:
        return replace(
            report, undecided=Message("no board is small enough for the judge, so nothing was run")
        )
    if score.agree == len(boards):
        if runner and runner.program.newer_runtime:
            runner.warn(runner.program.newer_runtime)
        return replace(report, verdict="passed")
    return replace(report, seconds_needed=pace.seconds_left())


def _forget(session: CheckSession, score: Score, trial: Trial, *failures: Failure | None) -> None:
    """A long comparison must not grow. Later stages need only the first failures, and the slowest run."""
    is_first_failure = any(failure and failure.trial.board == trial.board for failure in failures)
    if not is_first_failure and trial.run.seconds != session.slowest:
        session.evidence.pop(trial.board, None)
        score.outcomes.pop(trial.board, None)
        del score.times[MOST_REMEMBERED:]


def _usable(session: CheckSession) -> BoardList:
    boards = session.settings.boards
    if isinstance(session.contestant, BuiltIn) or session.settings.any_size:
        return boards
    legal = boards.within_judge()
    if len(legal) < len(boards):
        session.contestant.warn(
            Message(
                "{boards:,} of the boards did not run: the rules allow {size} at most",
                size="{}x{}".format(*boards.problem.max_size),
                boards=len(boards) - len(legal),
            )
        )
    return legal


def _trials(session: CheckSession, boards: BoardList) -> Generator[tuple[int, Trial | None], None, None]:
    """Each board's place, from 1, and its trial. That is None where the run decides nothing."""
    if isinstance(session.contestant, BuiltIn):  # which is undecided, and never wrong, if it gives up
        yield from _cut_off(session, boards, 1, min(session.time_limit, session.settings.run_seconds))
        return
    all_count = min(session.settings.always_run, len(boards.own))  # a teacher's tests each earn marks
    place = 0
    with closing(session.trials(boards)) as trials:
        for place, trial in enumerate(trials, 1):
            yield place, trial
            if trial.verdict == "timeout" and place >= all_count:
                break
    times = [trial.run.seconds for trial in session.evidence.values() if not trial.run.trouble]
    limit = min(session.time_limit, SECONDS_AFTER_TIMEOUT + min(times, default=0))
    with closing(_cut_off(session, islice(boards, place, None), place + 1, limit)) as rest:
        for placed_trial in rest:
            yield placed_trial
            if len(session.cut_off) >= (MOST_CUT_OFF if session.slowest else MOST_CUT_OFF_UNANSWERED):
                return


def _cut_off(
    session: CheckSession, boards: Iterable[Board], first: int, limit: float
) -> Generator[tuple[int, Trial | None], None, None]:
    with closing(session.trials(boards, limit)) as trials:
        for place, trial in enumerate(trials, first):
            yield place, None if trial.verdict == "timeout" else trial


def _refuse_endless(boards: BoardList, needed: float, allowed: float) -> None:
    if boards.exhaustive and needed > allowed:
        raise InputError(
            Message(
                "a run of all {boards:,} boards cannot finish in {allowed:g} s: it would need about "
                "{needed:,.0f} s. Take a smaller size, or raise --seconds",
                boards=len(boards),
                allowed=allowed,
                needed=needed,
            )
        )

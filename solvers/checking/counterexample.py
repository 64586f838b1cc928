"""The stages that make a failure small, and make sure of it."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from random import Random

from formal.board import Board
from formal.budget import Budget
from formal.errors import Undecided
from formal.messages import Message
from solvers.checking.progress import Step
from solvers.checking.report import Report
from solvers.checking.session import CheckSession
from solvers.checking.settings import Stage
from solvers.judging.trial import Trial, judge
from solvers.testcases.cost import MOST_WALKS
from solvers.testcases.shrink import Allowance, shrink

SHRINK_BOARDS, BRIEF_SHRINK_BOARDS, DEAR_SHRINK_BOARDS = 320, 160, 40
SMALL_ENOUGH = 36  # cells of a board on which it runs out of time
WALKS_A_BOARD = MOST_WALKS // 5  # on average, which spares a program that tries every sequence
MOST_CUT_OFF = 8  # runs, each of which takes the whole of the short limit
MOST_REPEATS, LEAST_REPEATS, SLOW_REPEATS = 20, 4, 2
REPEAT_SECONDS = 0.2


def shrink_failure(session: CheckSession, report: Report) -> Report:
    failure = report.counterexample
    if not failure or report.exhaustive:  # whose first failure is a smallest one
        return report
    if failure.verdict == "timeout" and (session.is_slow or failure.board.cells <= SMALL_ENOUGH):
        return report  # only the whole limit tells slow from too slow
    total = (
        DEAR_SHRINK_BOARDS
        if session.is_dear
        else BRIEF_SHRINK_BOARDS
        if session.settings.brief
        else SHRINK_BOARDS
    )
    allowance, budget = Allowance(total, total * WALKS_A_BOARD), Budget(session.settings.shrink_seconds)
    found, most_cut_off = {failure.board: failure}, len(session.cut_off) + MOST_CUT_OFF

    def first_failure(boards: Iterable[Board]) -> Board | None:
        session.progress(Step(Stage.SHRINK, total - allowance.boards, total))
        with closing(session.trials(filter(session.problem.fits, boards), session.short_limit)) as trials:
            for trial in trials:
                if budget.spent or len(session.cut_off) >= most_cut_off:
                    allowance.boards = 0
                if trial.verdict == failure.verdict:
                    found[trial.board] = trial
                    return trial.board
                if allowance.spent:
                    break
        return None

    smallest = shrink(failure.board, first_failure, Random(session.settings.boards.seed), allowance)
    return replace(report, counterexample=found[smallest], shrink_timed_out=budget.spent)


def confirm_failure(session: CheckSession, report: Report) -> Report:
    """Fresh runs must fail as the counterexample did, and the oracle must agree with the expected answer."""
    if not (failure := report.counterexample):
        return report
    first = next(trial for trial in session.evidence.values() if trial.verdict == failure.verdict)
    if failure.verdict == "timeout" and failure is first:  # which has had a second look already
        return replace(report, confirmed=not session.settings.brief)
    repeats = _repeats(session, failure)
    if failure is not first and all(trial.verdict != failure.verdict for trial in repeats):
        failure, repeats = first, _repeats(session, first)
    alike = [trial for trial in repeats if trial.verdict == failure.verdict]
    if len(alike) < len(repeats):
        session.contestant.warn(
            Message(
                "the failure came again in only {failures} of {runs} fresh runs: look for a variable or "
                "an array that is read before it is set, or for random numbers",
                failures=len(alike),
                runs=len(repeats),
            )
        )
    _confirm_truth(failure)
    return replace(report, counterexample=[failure, *alike][-1], confirmed=len(alike) == len(repeats))


def _repeats(session: CheckSession, failure: Trial) -> list[Trial]:
    """As many fresh runs as are cheap, since a program that fails by chance would often fail once more."""

    def fresh(times: int) -> list[Trial]:
        runs = session.contestant.repeat(failure.board, session.time_limit, times)
        return [judge(run, failure.truth) for run in runs]

    trials = fresh(SLOW_REPEATS)
    seconds = max(trial.run.seconds for trial in trials)
    if failure.verdict == "timeout" or seconds > REPEAT_SECONDS or session.settings.brief:
        return trials
    affordable = int(REPEAT_SECONDS / max(seconds, 0.001))
    return trials + fresh(min(MOST_REPEATS, max(LEAST_REPEATS, affordable)) - len(trials))


def _confirm_truth(trial: Trial) -> None:
    from formal.oracle import ask_oracle

    opinion = ask_oracle(trial.board, trial.truth.problem.limit)
    if opinion.undecided or opinion.moves != trial.truth.moves:
        why = opinion.undecided or Message("it disagrees with our search, which is a bug in tiltproof")
        raise Undecided(
            Message(
                "the oracle did not confirm the answer for this board: {why}\n{board}",
                why=why,
                board=trial.board,
            )
        )

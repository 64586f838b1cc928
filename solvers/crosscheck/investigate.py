"""What follows a failure: shrink it, confirm it, and explain it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from random import Random

from formal.board import Board
from formal.budget import Budget
from formal.errors import Undecided
from solvers.crosscheck.report import Report
from solvers.diagnosis.matching import Diagnosis, diagnose, shared_traits, tie_breaker
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.testcases.shrink import shrink
from solvers.testcases.suite import designed

LEAST_SECONDS, MOST_SECONDS = 3.0, 20.0  # for shrinking; between them, the time of RUNS runs
RUNS = 100
SURVEY_BOARDS = 200
TIE_BREAKS = 12

Progress = Callable[[float, float, str], None]


def investigate(
    session: Session, failure: Trial, report: Report, seconds: float | None, seed: int, progress: Progress
) -> None:
    pace = 0 if failure.verdict == "timeout" else min(session.slowest, report.run_seconds / report.boards_run)
    seconds = seconds or min(MOST_SECONDS, max(LEAST_SECONDS, RUNS * pace))
    smallest = _shrunk(session, failure, Budget(seconds), seed, progress)
    plain_runs = (session.plain(board) for board in dict.fromkeys([smallest, failure.board]))
    confirmed = next((trial for trial in plain_runs if trial.verdict == failure.verdict), None)
    report.counterexample, report.confirmed = confirmed or failure, confirmed is not None
    _confirm_truth(report.counterexample)
    if not confirmed:
        session.contestant.warn("the failure did not repeat: look for uninitialised memory, or chance")
    elif failure.verdict != "timeout":
        report.diagnosis = _diagnosed(session, Budget(seconds / 2))
    evidence = list(session.evidence.values())
    report.failures = sum(trial.verdict == failure.verdict for trial in evidence)
    report.shared = shared_traits(evidence, failure.verdict)


def _shrunk(session: Session, failure: Trial, budget: Budget, seed: int, progress: Progress) -> Board:
    useless = {board for board, trial in session.evidence.items() if not trial.failed}

    def first_failure(boards: Iterable[Board]) -> Board | None:
        untried = (board for board in boards if board not in useless)
        with closing(session.trials(untried, session.short_limit)) as trials:
            for trial in trials:
                progress(budget.used, budget.seconds, "and shrinking")
                if trial.verdict == failure.verdict:
                    return trial.board
                useless.add(trial.board)
        return None

    return shrink(failure.board, first_failure, Random(seed), budget)


def _diagnosed(session: Session, budget: Budget) -> Diagnosis | None:
    """First run more of the most telling boards, then boards that part the faults that still match."""
    untried = [board for board in designed(session.problem) if board not in session.evidence]
    boards = untried[:SURVEY_BOARDS]
    for _ in range(TIE_BREAKS):
        with closing(session.trials(boards, session.short_limit)) as trials:
            any(budget.spent for _ in trials)
        diagnosis = diagnose(list(session.evidence.values()), session.problem)
        if not diagnosis or not (board := tie_breaker(diagnosis, untried, session.problem)):
            break
        boards = [board]
    return diagnosis


def _confirm_truth(trial: Trial) -> None:
    from formal.oracle import ask_oracle

    opinion = ask_oracle(trial.board, trial.truth.problem.limit)
    if opinion.undecided or opinion.moves != trial.truth.moves:
        why = opinion.undecided or "it disagrees with our search, which is a bug in tiltproof"
        raise Undecided(f"the oracle did not confirm the answer for this board: {why}\n{trial.board}")

"""What follows a failure: shrink it, confirm it, and explain it."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from random import Random

from formal.board import Board
from formal.budget import Budget
from formal.errors import Undecided
from solvers.diagnosis.matching import Diagnosis, diagnose, tie_breaker
from solvers.judging.session import Session
from solvers.judging.trial import Trial, judge
from solvers.testcases.shrink import shrink
from solvers.testcases.suite import designed
from solvers.testcases.sweep import Progress

MOST_REPEATS, LEAST_REPEATS, SLOW_REPEATS = 20, 6, 2
REPEAT_SECONDS = 0.3  # past this the least number will do, and for a single run past it, the slow number
EVIDENCE_BOARDS = 200
TIE_BREAKS = 12


@dataclass(frozen=True)
class Repeats:
    """Fresh runs of a board that failed. `trial` is the last of them that failed too."""

    trial: Trial
    runs: int
    failures: int

    @property
    def always_fails(self) -> bool:
        return self.failures == self.runs


def smaller_failure(session: Session, failure: Trial, budget: Budget, seed: int, progress: Progress) -> Trial:
    useless = {board for board, trial in session.evidence.items() if not trial.failed}
    found = {failure.board: failure}

    def first_failure(boards: Iterable[Board]) -> Board | None:
        untried = (board for board in boards if board not in useless)
        with closing(session.trials(untried, session.short_limit)) as trials:
            for trial in trials:
                progress(budget.used, budget.seconds, "and shrinking")
                if trial.verdict == failure.verdict:
                    found[trial.board] = trial
                    return trial.board
                useless.add(trial.board)
        return None

    return found[shrink(failure.board, first_failure, Random(seed), budget)]


def repeated(session: Session, failure: Trial) -> Repeats:
    """Many runs, since a program that fails by chance would often fail once more."""
    budget, trials = Budget(REPEAT_SECONDS), list[Trial]()
    slow = failure.verdict == "timeout" or failure.run.seconds > REPEAT_SECONDS
    times = SLOW_REPEATS if slow else MOST_REPEATS
    with closing(session.contestant.repeat(failure.board, session.time_limit, times)) as runs:
        for run in runs:
            trials.append(judge(run, failure.truth))
            if budget.spent and len(trials) >= LEAST_REPEATS:
                break
    alike = [trial for trial in trials if trial.verdict == failure.verdict]
    return Repeats(alike[-1] if alike else failure, len(trials), len(alike))


def diagnosed(session: Session, budget: Budget) -> Diagnosis | None:
    """First run more of the most telling boards, then boards that part the faults that still match."""
    untried = [board for board in designed(session.problem) if board not in session.evidence]
    boards = untried[:EVIDENCE_BOARDS]
    for _ in range(TIE_BREAKS):
        with closing(session.trials(boards, session.short_limit)) as trials:
            for _ in trials:
                if budget.spent:
                    break
        diagnosis = diagnose(list(session.evidence.values()), session.problem)
        if not diagnosis or not (board := tie_breaker(diagnosis, untried, session.problem)):
            break
        boards = [board]
    return diagnosis


def confirm_truth(trial: Trial) -> None:
    from formal.oracle import ask_oracle

    opinion = ask_oracle(trial.board, trial.truth.problem.limit)
    if opinion.undecided or opinion.moves != trial.truth.moves:
        why = opinion.undecided or "it disagrees with our search, which is a bug in tiltproof"
        raise Undecided(f"the oracle did not confirm the answer for this board: {why}\n{trial.board}")

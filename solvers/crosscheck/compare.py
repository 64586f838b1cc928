"""`compare`: several contestants on the same boards, and the fault catalogue on a problem setter's tests."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field

from formal.board import Board
from formal.budget import Budget
from formal.problems import Solution, length
from solvers.judging.contestant import BuiltIn
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.testcases.shrink import complexity

Truths = dict[Board, Solution]


@dataclass
class Score:
    """`example` is the smallest board that was wrong or, for a `missed` fault, one that would catch it."""

    solver: str
    boards: int
    agree: int = 0
    wrong: int = 0
    seconds: float = 0.0
    times: list[tuple[int | None, float]] = field(default_factory=list)  # fewest tilts, and seconds
    example: Trial | None = None
    missed: bool | None = None  # None for anything but a catalogued fault

    @property
    def undecided(self) -> int:
        return self.boards - self.agree - self.wrong

    def add(self, trial: Trial) -> None:
        if trial.verdict == "timeout":
            return
        self.times.append((length(trial.truth.shortest), trial.run.seconds))
        self.agree, self.wrong = self.agree + (not trial.failed), self.wrong + trial.failed
        if trial.failed and (not self.example or complexity(trial.board) < complexity(self.example.board)):
            self.example = trial


def score(
    session: Session, boards: list[Board], truths: Truths, seconds: float, progress: Callable[[int], None]
) -> Score:
    contestant = session.contestant
    result, legal = Score(contestant.name, len(boards)), boards
    if not isinstance(contestant, BuiltIn) and len(legal := [b for b in boards if b.fits_judge]) < len(
        boards
    ):
        contestant.warn("boards past the judge's 10 cells a side were not run, and count as undecided")
    began, budget = time.perf_counter(), Budget(seconds)
    with closing(session.trials(legal, min(seconds, session.time_limit), truths)) as trials:
        for done, trial in enumerate(trials, 1):
            result.add(trial)
            progress(done)
            if budget.spent:
                break
    result.seconds = time.perf_counter() - began
    if result.example and contestant.warm and not session.plain(result.example.board).failed:
        contestant.warm = False
        return score(session, boards, truths, seconds, progress)
    return result

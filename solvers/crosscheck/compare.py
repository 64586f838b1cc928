"""`compare`: the boards that all solvers share, and one solver's score on them."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from formal.board import JUDGE_SIDES, Board
from formal.problems import Problem, length
from solvers.judging.contestant import BuiltIn
from solvers.judging.session import Session
from solvers.judging.trial import Trial, Verdict, truth_of
from solvers.testcases.generate import generate
from solvers.testcases.shrink import complexity
from solvers.testcases.suite import suite
from solvers.testcases.sweep import Progress, no_progress

BATCH = 50

Outcome = Verdict | Literal["rejected", "undecided"]  # rejected: right, in a form that the judge refuses


@dataclass(frozen=True)
class Boards:
    """The user's `own`, or else random ones of a `size`, or else those of `check`. Made as they are used."""

    problem: Problem
    count: int
    own: tuple[Board, ...] | None = None
    size: tuple[int, int] | None = None
    seed: int = 0

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Board]:
        if self.own is not None:
            return islice(self.own, self.count)
        made = generate(*self.size, None, Random(self.seed)) if self.size else suite(self.problem, self.seed)
        return islice(made, self.count)

    def within_judge(self) -> "Boards":
        if self.own is not None:
            legal = tuple(board for board in self if board.fits_judge)
            return replace(self, count=len(legal), own=legal)
        return replace(self, count=0) if self.size and max(self.size) not in JUDGE_SIDES else self


class Timing(NamedTuple):
    fewest: int | None  # tilts
    seconds: float


@dataclass
class Score:
    """`example` is the smallest board that was wrong or, for a `missed` fault, one that would catch it."""

    solver: str
    boards: int
    agree: int = 0
    wrong: int = 0
    seconds: float = 0.0
    times: list[Timing] = field(default_factory=list)
    example: Trial | None = None
    missed: bool | None = None  # None for anything but a catalogued fault
    outcomes: dict[Board, Outcome] = field(default_factory=dict)

    @property
    def undecided(self) -> int:
        return self.boards - self.agree - self.wrong

    def add(self, trial: Trial) -> None:
        self.times.append(Timing(length(trial.truth.shortest), trial.run.seconds))
        self.outcomes[trial.board] = "rejected" if trial.noisy and not trial.failed else trial.verdict
        if not trial.failed:
            self.agree += 1
            return
        self.wrong += 1
        if not self.example or complexity(trial.board) < complexity(self.example.board):
            self.example = trial


def score(session: Session, boards: Boards, seconds: float, progress: Progress = no_progress) -> Score:
    """Run the boards for so many seconds. A built-in solver that gives up is undecided, and never wrong.

    A program's first timeout ends its run, unless the boards are the user's own, each of which may count.
    """
    contestant = session.contestant
    result, built_in = Score(contestant.name, len(boards)), isinstance(contestant, BuiltIn)
    usable = boards if built_in else boards.within_judge()
    if len(usable) < len(boards):
        contestant.warn("boards past the judge's 10 cells a side were not run, and count as undecided")
    short_limit = seconds if seconds < session.time_limit else None
    rest = iter(usable)
    while batch := list(islice(rest, BATCH)):
        truths = {board: truth_of(board, session.problem) for board in batch}
        as_if_began = time.perf_counter() - result.seconds
        with closing(session.trials(batch, short_limit, truths)) as trials:
            for trial in trials:
                result.seconds, timeout = time.perf_counter() - as_if_began, trial.verdict == "timeout"
                if not (timeout and (built_in or short_limit)):
                    result.add(trial)
                progress(max(len(result.times) / len(usable), result.seconds / seconds), 1, contestant.name)
                if result.seconds >= seconds or (timeout and not built_in and boards.own is None):
                    return result
    return result

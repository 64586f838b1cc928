"""`compare`: several contestants on the same boards, and the fault catalogue on a problem setter's tests."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field

from formal.board import Board
from formal.budget import Budget
from formal.problems import Problem, Solution, length
from solvers.diagnosis.faults import FAULTS
from solvers.diagnosis.faults.reference import Reference
from solvers.judging.contestant import BuiltIn, Contestant, Run
from solvers.judging.session import Session
from solvers.judging.trial import Trial, judge, truth_of
from solvers.testcases.shrink import complexity, descend
from solvers.testcases.suite import designed

TELLING = 100  # a variant of a fault counts under a problem if so many designed boards expose it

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


class Faulty(Contestant):
    """One variant of a catalogued fault."""

    def __init__(self, name: str, fault: type[Reference], variant: object, problem: Problem) -> None:
        super().__init__(name)
        self.fault, self.variant, self.problem = fault, variant, problem

    def run_plain(self, board: Board, time_limit: float) -> Run:
        began = time.perf_counter()
        answer = self.fault(board, self.problem, self.variant).printed()
        return Run(board, "" if answer is None else str(answer), time.perf_counter() - began)


def grade(boards: list[Board], problem: Problem, seconds: float) -> Iterator[Score]:
    """A fault is caught only if the boards catch every variant of it. Plans are left out of account."""
    problem = Problem(problem.number, problem.limit, problem.yes_or_no)
    telling = designed(problem)[:TELLING]
    truths = {board: truth_of(board, problem) for board in boards + telling}
    for name, fault in FAULTS.items():
        variants = (Faulty(f"fault:{name}", fault, variant, problem) for variant in fault.variants)
        if result := _hardest_variant(variants, boards, telling, truths, Budget(seconds)):
            yield result


def _hardest_variant(
    variants: Iterator[Faulty], boards: list[Board], telling: list[Board], truths: Truths, budget: Budget
) -> Score | None:
    """Scores a variant that the boards miss, or else the first. None if no variant is a fault here."""
    first = None
    for faulty in variants:

        def trial(board: Board, faulty: Faulty = faulty) -> Trial:
            return judge(faulty.run_plain(board, 0), truths.get(board) or truth_of(board, faulty.problem))

        def first_failure(tried: Iterable[Board]) -> Board | None:
            return next((board for board in tried if trial(board).failed), None)

        if not (witness := first_failure(telling)):
            continue
        result = Score(faulty.name, len(boards), missed=False)
        for board in boards:
            if budget.spent or (first and result.wrong):
                break
            result.add(trial(board))
        result.seconds = sum(seconds for _, seconds in result.times)
        if not result.wrong:
            if not result.undecided:
                result.missed, result.example = True, trial(descend(witness, first_failure))
            return result
        first = first or result
    return first

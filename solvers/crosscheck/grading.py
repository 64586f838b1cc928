"""Grades a test set by the catalogued faults that it catches, and finds boards that close its gaps."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from formal.board import Board
from formal.budget import Budget
from formal.problems import Problem
from solvers.checking.score import Score
from solvers.judging.contestant import Run
from solvers.judging.trial import Trial, judge, truth_of
from solvers.testcases.board_list import BoardList
from solvers.testcases.faults import CATALOGUE
from solvers.testcases.faults.slips import Slip, slips_under
from solvers.testcases.shrink import complexity, descend
from solvers.testcases.suite import designed

WITNESSES = 100  # a variant counts under a problem only if one of so many designed boards exposes it


@dataclass(frozen=True)
class Grade:
    """A fault is caught only if every variant is. The `remedy` catches all of those that are `missed`.

    `score` is that of a variant that is not caught, or else of the first. `example` is the smallest board
    that catches that variant or, for one that is missed, a board that would.
    """

    fault: str
    score: Score
    variants: int
    missed: tuple[Slip, ...] = ()
    remedy: tuple[Trial, ...] = ()
    example: Trial | None = None

    @property
    def solver(self) -> str:
        return f"fault:{self.fault}"


class Grader:
    """Plans are left out of account, since no fault is about them."""

    def __init__(self, problem: Problem) -> None:
        self.problem = replace(problem, wants_plan=False)
        self.witnesses = designed(problem)[:WITNESSES]
        self.truth = cache(lambda board: truth_of(board, self.problem))
        self.exposes = cache(self._exposes)

    def grades(self, boards: BoardList | list[Board], seconds: float) -> Iterator[Grade]:
        """Each fault has so many seconds on the boards. One that changes no answer is left out."""
        for fault in CATALOGUE:
            if slips := self._slips(fault):
                yield self._grade(slips, boards, seconds)

    def with_remedy(self, grade: Grade) -> Grade:
        if not grade.missed:
            return grade
        remedy = self._remedy(self._slips(grade.fault), list(grade.missed))
        return replace(grade, example=remedy[0], remedy=remedy)

    def closing_boards(self, grades: Iterable[Grade]) -> list[Board]:
        """The fewest boards that we find to catch all that was missed."""
        return self._cover([slip for grade in grades for slip in grade.missed])

    def _slips(self, fault: str) -> list[Slip]:
        return [slip for slip in slips_under(self.problem, fault) if self._witness(slip)]

    def _grade(self, slips: list[Slip], boards: BoardList | list[Board], seconds: float) -> Grade:
        fault, budget = slips[0].fault, Budget(seconds)
        uncaught = slips
        for board in _usable(boards, fault):
            if budget.spent:
                return Grade(fault, Score(len(boards)), len(slips))
            if not (uncaught := [slip for slip in uncaught if not self.exposes(board, slip)]):
                break
        score, example = Score(len(boards)), None
        for board in _usable(boards, fault):
            score.add(trial := self._trial(board, (uncaught or slips)[0]))
            if trial.failed and not (example and complexity(example.board) <= complexity(board)):
                example = trial
            if score.wrong and budget.spent:
                break
        score.seconds = budget.used
        return Grade(fault, score, len(slips), tuple(uncaught), example=example)

    def _remedy(self, slips: list[Slip], missed: list[Slip]) -> tuple[Trial, ...]:
        """One small board that catches every variant if there is one, or else a few for those missed."""
        if board := self._catching_all(slips, self.witnesses):
            return (self._trial(self._shrunk(board, slips), missed[0]),)
        trials = []
        for board in self._cover(missed):
            caught = [slip for slip in missed if self.exposes(board, slip)]
            missed = [slip for slip in missed if slip not in caught]
            trials.append(self._trial(self._shrunk(board, caught), caught[0]))
        return tuple(trials)

    def _cover(self, slips: list[Slip]) -> list[Board]:
        """Take the board that catches most of what is left; then drop any that the others make needless."""
        pool = sorted(dict.fromkeys(filter(None, map(self._witness, slips))), key=complexity)
        catches = {board: {slip for slip in slips if self.exposes(board, slip)} for board in pool}
        chosen, left = [], set(slips)
        while left:
            chosen.append(max(pool, key=lambda board: len(catches[board] & left)))
            left -= catches[chosen[-1]]
        for board in chosen.copy():
            if catches[board] <= set().union(*(catches[other] for other in chosen if other != board)):
                chosen.remove(board)
        return chosen

    def _shrunk(self, board: Board, slips: list[Slip]) -> Board:
        return descend(board, lambda simpler: self._catching_all(slips, simpler))

    def _catching_all(self, slips: list[Slip], boards: Iterable[Board]) -> Board | None:
        return next((board for board in boards if all(self.exposes(board, slip) for slip in slips)), None)

    def _witness(self, slip: Slip) -> Board | None:
        return self._catching_all([slip], self.witnesses)

    def _exposes(self, board: Board, slip: Slip) -> bool:
        return slip.printed(board, self.problem) != self.truth(board).answer

    def _trial(self, board: Board, slip: Slip) -> Trial:
        began = time.perf_counter()
        answer = slip.printed(board, self.problem)
        run = Run(board, "" if answer is None else str(answer), time.perf_counter() - began)
        return judge(run, self.truth(board))


def _usable(boards: Iterable[Board], fault: str) -> Iterator[Board]:
    """A slow fault might never end on a board that no judge would set."""
    return (board for board in boards if board.fits_judge or not CATALOGUE[fault].slow)

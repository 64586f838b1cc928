"""The boards on which candidates are tried, and what the original program does on each."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from math import sqrt
from random import Random
from statistics import median_high

from formal.board import Board
from formal.problems import Solution
from solvers.judging.session import Session
from solvers.judging.trial import Trial, truth_of
from solvers.repair.boards import by_size, nearby, nearer_the_win, spread
from solvers.repair.edits.edit import Edit
from solvers.repair.harness import Case, Harness, Result
from solvers.repair.lowering import Lowering
from solvers.testcases.suite import default_run

MOST_FAILING, MOST_PASSING, NEARBY = 12, 24, 12  # boards
# In nominal milliseconds, of steps:
LEAST, AMPLE, MOST = 0.8, 60, 400
HEADROOM = 5  # a right search may take so many times the steps of one that gives up early


class Cases:
    """`suspicion` is each site's Ochiai score, and `kills` how many candidates each board has failed."""

    def __init__(self, harness: Harness, session: Session, lowering: Lowering) -> None:
        self.harness, self.session, self.lowering = harness, session, lowering
        limit = session.problem.limit
        self.problem = replace(session.problem, limit=limit and limit - lowering.by)
        self.failing: list[Case] = []
        self.passing: list[Case] = []
        self.results: dict[Board, Result] = {}
        self.suspicion: dict[int, float] = {}
        self.kills = Counter[Board]()

    def case(self, board: Board, milliseconds: float = AMPLE) -> Case:
        truth = Solution(self.problem, truth_of(board, self.session.problem).shortest)
        return Case(board, truth, self.harness.work.steps_in(milliseconds), self.lowering)

    def scaled(self, boards: Iterable[Board]) -> list[Board]:
        """A board that lies at the real limit is moved to the lowered one."""
        return [nearer_the_win(board, self.session.problem, self.lowering.by) for board in boards]

    def is_wrong(self, trial: Trial) -> bool:
        """A new fault of format counts, such as printing the answer twice."""
        return trial.failed or (trial.noisy and trial.format_fault not in self.session.format_faults)

    def choose(self, failures: list[Board], rng: Random) -> None:
        """The first of the `failures` is kept, if it fails here too."""
        known = [
            *failures[:2],
            *sorted(failures, key=by_size)[: MOST_FAILING // 2],
            *spread(failures, MOST_FAILING),
        ]
        default = default_run(self.session.problem)
        others = [
            *default[: MOST_PASSING // 2],
            *spread(default, MOST_PASSING),
            *islice(nearby(known[:4], rng), NEARBY),
        ]
        boards = dict.fromkeys([*known, *self.scaled(known), *self.scaled(others)])
        self.results = self._measured(boards, AMPLE)
        if not any(result.trial.failed and not result.cut_off for result in self.results.values()):
            self.results |= self._measured(known[: MOST_FAILING // 4], MOST)
        hangs = {
            board for board in known if (trial := self.session.evidence.get(board)) and trial.run.trouble
        }
        ended = {board: result for board, result in self.results.items() if not result.cut_off}
        wrong = [
            board for board, each in self.results.items() if each.trial.failed and board in {*ended, *hangs}
        ]
        right = [board for board, each in ended.items() if not each.trial.failed]
        first, cheapest = wrong[:1], sorted(wrong, key=self._price)[: MOST_FAILING // 2]
        wrong = list(dict.fromkeys([*first, *cheapest, *spread(wrong, MOST_FAILING // 2)]))
        right = sorted(spread(right, MOST_PASSING + NEARBY), key=self._price)
        whole_search = median_high(
            [each.steps for each in ended.values() if each.trial.truth.moves is None] or [0]
        )
        self.failing, self.passing = (
            [self._fitted(board, whole_search) for board in kind] for kind in (wrong, right)
        )
        self.passing.sort(key=lambda case: case.truth.moves is None)
        self._rate_sites()

    def learn(self, board: Board) -> tuple[Case, bool]:
        """A board on which a promising candidate has failed joins the cases. Did the original fail on it?"""
        case = self.case(board)
        if board not in self.results:
            self.results |= self._measured([board], AMPLE)
        failed = self.results[board].trial.failed and not self.results[board].cut_off
        if all(each.board != board for each in self.failing + self.passing):
            (self.failing if failed else self.passing).append(case)
        self.kills[board] += max(self.kills.values(), default=0) + 1
        return case, failed

    def goals(self, wrong: list[Case]) -> list[Case]:
        """The cheapest board of each kind of failure. A small board seldom shows two slips at once.

        One that can be won comes first, since an edit that wrecks the search is right on all the others.
        """
        goals: dict[bool, Case] = {}
        for case in sorted(wrong, key=lambda case: self._price(case.board)):
            goals.setdefault(misses_the_win(self.results[case.board].trial), case)
        return sorted(goals.values(), key=lambda case: case.truth.moves is None)

    def _measured(self, boards: Iterable[Board], milliseconds: float) -> dict[Board, Result]:
        results = self.harness.run((Edit(), self.case(board, milliseconds)) for board in boards)
        return {result.trial.board: result for result in results}

    def _price(self, board: Board) -> tuple[int, int]:
        """Quick first and then small. Steps that differ by less than a factor of two count as equal."""
        result = self.results[board]
        return (
            0 if result.cut_off else result.steps // self.harness.work.steps_in(LEAST)
        ).bit_length(), board.cells

    def _fitted(self, board: Board, whole_search: int) -> Case:
        result = self.results[board]
        usual = whole_search if result.cut_off else result.steps
        if result.trial.failed and not misses_the_win(result.trial):  # a false win may have cut it short
            usual = max(usual, whole_search)
        least = self.case(board, LEAST)
        return replace(least, steps=least.steps + HEADROOM * usual)

    def _rate_sites(self) -> None:
        failed_at, passed_at = (
            Counter(
                site
                for result in self.harness.run(((Edit(), case) for case in cases), covering=True)
                for site in result.sites
            )
            for cases in (self.failing, spread(self.passing, MOST_FAILING))
        )
        self.suspicion = {
            site: fails / sqrt(len(self.failing) * (fails + passed_at[site]))
            for site, fails in failed_at.items()
        }


def misses_the_win(trial: Trial) -> bool:
    """The two kinds of failure: a win that is missed, and all the rest."""
    return trial.truth.moves is not None and not 0 < (trial.got or 0) <= trial.truth.answer

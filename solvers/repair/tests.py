"""The boards on which candidates are tried, and what the original program does on each."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, islice, repeat
from math import sqrt
from random import Random
from statistics import fmean, median_high

from formal.board import Board
from formal.budget import Budget
from solvers.judging.session import Session
from solvers.judging.trial import Trial, truth_of
from solvers.repair.bench import Bench, Result, Test
from solvers.repair.edits import Edit
from solvers.repair.validation import nearby

LEAST_FAILING, MOST_FAILING = 4, 12
LEAST_PASSING, MOST_PASSING = 14, 36
AFFORDABLE_SECONDS = 0.3
QUICK_SECONDS = 0.006
LEAST_EFFORT = {True: 4000, False: 10_000}  # for Python, and for the others
MOST_SPREAD = 10
HEADROOM = {True: 3, False: 8}  # a right search may take this much longer than one that gives up early


@dataclass
class Tests:
    """`suspicion` is each site's Ochiai score, and `kills` how many candidates each board has failed."""

    session: Session
    failing: list[Test]
    passing: list[Test]
    results: dict[Board, Result]
    suspicion: dict[int, float]
    kills: Counter[Board] = field(default_factory=Counter)

    def generous(self, board: Board) -> Test:
        """For a board on which the original has not been measured."""
        known = self.failing + self.passing
        effort, seconds = max(test.effort for test in known), max(test.seconds for test in known)
        return Test(board, truth_of(board, self.session.problem), 3 * effort, seconds)

    def is_wrong(self, trial: Trial) -> bool:
        """A new fault of format counts, such as printing the answer twice."""
        return trial.failed or (trial.noisy and trial.format_fault not in self.session.format_faults)

    def by_kills(self, tests: list[Test]) -> list[Test]:
        return sorted(tests, key=lambda test: -self.kills[test.board])


def usual_seconds(session: Session) -> float:
    return fmean([trial.run.seconds for trial in session.evidence.values() if not trial.run.trouble] or [0])


def quicken(session: Session, budget: Budget, rng: Random) -> None:
    """Every candidate runs on a failing board. If those are slow, add quicker ones to the evidence."""
    while not budget.spent:
        failures = sorted(
            (trial for trial in session.evidence.values() if trial.failed),
            key=lambda trial: trial.run.seconds,
        )
        if not failures or failures[0].run.seconds < QUICK_SECONDS:
            return
        near = islice(nearby([trial.board for trial in failures[:3]], rng), 16)
        session.trials_of(dict.fromkeys(near))


def measured(bench: Bench, session: Session, counterexample: Trial) -> Tests:
    """Choose boards from the evidence, and run the original on them, on this bench."""
    is_python, trials = bench.code.is_python, _chosen(session, counterexample)
    seconds = min(session.time_limit, 1 + 20 * session.slowest)
    ample = int(3e5 + 3e7 * session.slowest if is_python else 3e6 + 1e9 * session.slowest)
    first = [Test(trial.board, trial.truth, ample, seconds) for trial in trials]
    covered = list(bench.run(repeat(Edit()), first, covering=True))
    timed = list(bench.run(repeat(Edit()), first)) if is_python else covered  # tracing slows Python down
    results = {
        test.board: Result(run.trial, run.effort, cover.sites)
        for test, run, cover in zip(first, timed, covered, strict=True)
    }
    ended = {board: result.effort for board, result in results.items() if not result.trial.run.trouble}
    no_win = [trial.board for trial in trials if not trial.failed and trial.truth.moves is None]
    whole_search = median_high([ended[board] for board in no_win if board in ended] or [0])
    failing, passing = list[Test](), list[Test]()
    for trial in trials:
        peers = [effort for board, effort in ended.items() if board.cells <= trial.board.cells]
        own = ended.get(trial.board, min(ended.values(), default=0))
        usual = max(own, min(max(peers, default=0), MOST_SPREAD * own))
        if trial.failed and not is_too_high(trial):  # a false win may have cut the search short
            usual = max(usual, whole_search)
        test = Test(trial.board, trial.truth, LEAST_EFFORT[is_python] + HEADROOM[is_python] * usual, seconds)
        if results[trial.board].trial.failed == trial.failed:
            (failing if trial.failed else passing).append(test)
    failed_at = Counter(site for test in failing for site in results[test.board].sites)
    passed_at = Counter(site for test in passing for site in results[test.board].sites)
    suspicion = {
        site: fails / sqrt(len(failing) * (fails + passed_at[site])) for site, fails in failed_at.items()
    }
    passing.sort(key=lambda test: (test.truth.moves is None, test.board.cells))
    return Tests(session, failing, passing, results, suspicion)


def is_too_high(trial: Trial) -> bool:
    """The two kinds of failure: a win that is missed, and all the rest."""
    return trial.truth.moves is not None and not 0 < (trial.got or 0) <= trial.truth.answer


def _price(trial: Trial) -> tuple[int, int]:
    """Quick first and then small. Times that differ by less than a factor of two count as equal."""
    return int(trial.run.seconds / QUICK_SECONDS).bit_length(), trial.board.cells


def _chosen(session: Session, counterexample: Trial) -> list[Trial]:
    """The counterexample, failures of each kind both small and as they came, and the most telling passes."""
    failures = [
        trial for trial in session.evidence.values() if trial.failed and trial.board != counterexample.board
    ]
    failing = {counterexample.board: counterexample}
    kinds = [[trial for trial in failures if is_too_high(trial) == kind] for kind in (True, False)]
    queues = [
        order
        for kind in kinds
        for order in (
            sorted(kind, key=_price)[::3],
            kind[:: 1 + len(kind) // MOST_FAILING],
        )
    ]
    for index in range(MOST_FAILING):
        failing |= {
            queue[index].board: queue[index]
            for queue in queues
            if index < len(queue) and len(failing) < MOST_FAILING
        }
    passes = [trial for trial in session.evidence.values() if not trial.failed]
    passing = (
        passes[: MOST_PASSING // 2] + passes[MOST_PASSING // 2 :][:: 1 + 2 * len(passes) // MOST_PASSING]
    )
    return [*_affordable(list(failing.values()), LEAST_FAILING), *_affordable(passing, LEAST_PASSING)]


def _affordable(trials: list[Trial], least: int) -> list[Trial]:
    """The quickest, as many as the original runs in a moment."""
    trials = sorted(trials, key=_price)
    within = sum(total <= AFFORDABLE_SECONDS for total in accumulate(trial.run.seconds for trial in trials))
    return trials[: max(least, within)]

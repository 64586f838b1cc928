"""Looks for two slips that together give a program's answers.

There are too many pairs to try. But many of a program's answers are what one half would give alone. So the
slips that alone come nearest are taken as leads, and each is tried with every partner, first on the boards
that it leaves unexplained. That can overlook a pair, but not invent one: a pair must fit every trial.
"""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice, zip_longest

from formal.board import Board
from formal.problems import Problem
from solvers.judging.trial import Trial
from solvers.testcases.faults.reference import Reference
from solvers.testcases.faults.slips import Pair, Slip, slips_under

FAULT_SAMPLE, VARIANT_SAMPLE = 6, 20  # failures, and as many passes, by which the leads are chosen
LEADS = 4
MOST_EFFORT = 150_000  # states searched in vain, which is about half a second; a clock would not repeat
SLOW_EFFORT, SETUP_EFFORT = 10, 8  # what a slow fault costs a state, and what any run costs to begin
LEAST_NEEDED = 2  # answers that a half alone gets wrong; one could be explained by chance


def matching_pairs(trials: list[Trial], problem: Problem) -> list[Pair]:
    """For each two faults that fit, the first variants that do. `trials` come smallest first."""
    search = _Search(trials, problem)
    for lead in islice(search.leads(), LEADS):
        # A lead may be the wrong variant, or only resemble a half. Its best partner is then the better lead.
        if partner := search.try_partners(lead):
            search.try_partners(partner)
        if search.found:
            break
    return list(search.found.values())


@dataclass(order=True)
class _Runner:
    """A slip's standing in the race to explain the sample."""

    misses: int
    trials_left: int
    place: int
    slip: Slip = field(compare=False)


class _Search:
    def __init__(self, trials: list[Trial], problem: Problem) -> None:
        self.problem, self.slips = problem, slips_under(problem)
        self.failures = [trial for trial in trials if trial.failed]
        self.passes = [trial for trial in trials if not trial.failed]
        self.trials = list(filter(None, chain.from_iterable(zip_longest(self.failures, self.passes))))
        self.found: dict[tuple[str, str], Pair] = {}
        self.tried: set[Slip] = set()
        self.effort, self.states = 0, cache(self._states)

    def _states(self, board: Board) -> int:
        """How many a right search meets."""
        solver = Reference(board, self.problem)
        solver.search()
        return len(solver.queue)

    @property
    def exhausted(self) -> bool:
        return self.effort > MOST_EFFORT

    def fits(self, suspect: Slip | Pair, trial: Trial) -> bool:
        self.effort += (SETUP_EFFORT + self.states(trial.board)) * (SLOW_EFFORT if suspect.slow else 1)
        return suspect.printed(trial.board, self.problem) == trial.got

    def leads(self) -> Iterator[Slip]:
        """A few trials tell which faults come nearest, and more tell which of their variants."""
        quick = [slip for slip in self.slips if not slip.slow]
        for slip in self.nearest(quick, FAULT_SAMPLE):
            variants = slips_under(self.problem, slip.fault)
            yield next(self.nearest(variants, VARIANT_SAMPLE), slip) if len(variants) > 1 else slip

    def nearest(self, slips: list[Slip], size: int) -> Iterator[Slip]:
        """The best slip of each fault, by fewest misses on a sample. Only the one in front runs further."""
        sample = _sample(self.failures, size) + _sample(self.passes, size)
        race = [_Runner(0, len(sample), place, slip) for place, slip in enumerate(slips)]
        finished = set()
        while race and not self.exhausted:
            runner = heapq.heappop(race)
            if runner.slip.fault in finished or runner.misses > size * 2 / 3:
                continue
            if runner.trials_left:
                runner.misses += not self.fits(runner.slip, sample[-runner.trials_left])
                runner.trials_left -= 1
                heapq.heappush(race, runner)
            else:
                finished.add(runner.slip.fault)
                yield runner.slip

    def try_partners(self, lead: Slip) -> Slip | None:
        """Keep the pairs that fit. Gives the partner that explains most of what the lead does not."""
        if lead in self.tried or self.exhausted:
            return None
        self.tried.add(lead)
        unexplained = list(islice((t for t in self.trials if not self.fits(lead, t)), 3))
        rest = self.trials.copy()
        best, best_fitted = None, 0
        for partner in self.slips:
            if self.exhausted and not self.found:
                break
            if not (pair := Pair.of(lead, partner)) or pair.faults in self.found:
                continue
            fitted = 0
            for trial in chain(unexplained, rest):
                if not self.fits(pair, trial):
                    rest.remove(trial)
                    rest.insert(0, trial)
                    break
                fitted += 1
            else:
                if self.needs_both(pair):
                    self.found[pair.faults] = pair
            if fitted > best_fitted:
                best, best_fitted = partner, fitted
        return best

    def needs_both(self, pair: Pair) -> bool:
        """Neither half will do alone. And each is a fault of this program: it errs where the program does."""
        for half in (pair.first, pair.second):
            if all(half.printed(t.board, self.problem, pair.order) == t.truth.answer for t in self.failures):
                return False
            misses = (t for t in self.trials if half.printed(t.board, self.problem, pair.order) != t.got)
            if len(list(islice(misses, LEAST_NEEDED))) < LEAST_NEEDED:
                return False
        return True


def _sample(trials: list[Trial], size: int) -> list[Trial]:
    """Spread over the smaller half, which is quick to solve."""
    return trials[:: max(1, len(trials) // (2 * size))][:size]

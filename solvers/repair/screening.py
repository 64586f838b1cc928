"""Tries candidates on the tests, so that most are dropped after one run."""

from dataclasses import dataclass, field
from itertools import repeat

from formal.budget import Budget
from solvers.repair.bench import Bench, Test
from solvers.repair.edits import Edit
from solvers.repair.tests import Tests, is_too_high

MOST_BROKEN = 2  # mending one slip may uncover another on boards that passed by luck
MOST_CUT_SHORT = 3  # runs, for each board that is mended
MUCH_SLOWER = 4
FAR_CHEAPER = 20  # a passing board that costs so much less than the goal is run before it


@dataclass(eq=False)
class Candidate:
    """An edit that mends at least one failing board. `parts` are the single edits of which it is made."""

    parts: tuple[Edit, ...]
    edit: Edit
    mended: list[Test] = field(default_factory=list)
    unmended: list[Test] = field(default_factory=list)
    broken: list[Test] = field(default_factory=list)
    cut_short: int = 0  # of the wrong runs, those that gave no answer
    effort: int = 0
    usual_effort: int = 0

    @classmethod
    def of(cls, *parts: Edit) -> "Candidate":
        return cls(parts, sum(parts, Edit()))

    @property
    def wrong(self) -> list[Test]:
        return self.unmended + self.broken

    @property
    def may_only_be_slow(self) -> bool:
        """A right search can take far more steps than the wrong one, as when it takes its marks back."""
        return self.cut_short == len(self.wrong) < len(self.mended) * MOST_CUT_SHORT

    @property
    def slowdown(self) -> float:
        """Its effort over the original's."""
        return self.effort / max(1, self.usual_effort)

    @property
    def rank(self) -> float:
        return self.rank_beside(1)

    def rank_beside(self, slowdown: float) -> float:
        """Lower is better. Deleting a check of the visited set may mend the answers, but nobody would."""
        return self.edit.cost + (2 if self.slowdown > MUCH_SLOWER * max(1, slowdown) else 0)

    @property
    def merit(self) -> float:
        """Of a partial repair: 1 if it mends every failing board and breaks none."""
        return (len(self.mended) - 2 * len(self.broken)) / (len(self.mended) + len(self.unmended))


def screen(
    bench: Bench, tests: Tests, candidates: list[Candidate], goals: list[Test], budget: Budget
) -> list[Candidate]:
    """Those that mend one of `goals` and break next to nothing, with all that they get right and wrong."""
    cheap = [test for test in tests.passing if test.effort * FAR_CHEAPER < min(goal.effort for goal in goals)]
    candidates, alive = _keeping(bench, tests, candidates, cheap, budget), list[Candidate]()
    for goal in goals:
        rest = [each for each in candidates if each not in alive]
        results = bench.run((each.edit for each in rest), repeat(goal))
        alive += [
            each for each, result in zip(rest, results, strict=True) if not tests.is_wrong(result.trial)
        ]
    alive = _keeping(bench, tests, alive, [test for test in tests.passing if test not in cheap], budget)
    for each in alive:
        for test, result in zip(tests.failing, bench.run(repeat(each.edit), tests.failing), strict=True):
            (each.unmended if tests.is_wrong(result.trial) else each.mended).append(test)
            each.cut_short += bool(result.trial.run.trouble)
    return [each for each in alive if each.mended]


def _keeping(
    bench: Bench, tests: Tests, alive: list[Candidate], passing: list[Test], budget: Budget
) -> list[Candidate]:
    """Those that break few of these boards. The boards that have shown up most candidates go first."""
    for test in tests.by_kills(passing):
        if budget.spent:
            return []
        for each, result in zip(alive, bench.run((each.edit for each in alive), repeat(test)), strict=True):
            if test.board in tests.results:
                each.effort += result.effort
                each.usual_effort += tests.results[test.board].effort
            if tests.is_wrong(result.trial):
                each.broken.append(test)
                each.cut_short += bool(result.trial.run.trouble)
                tests.kills[test.board] += 1
        alive = [each for each in alive if len(each.broken) <= MOST_BROKEN]
    return alive


def goals_among(tests: Tests, wrong: list[Test]) -> list[Test]:
    """The cheapest board of each kind of failure. A small board seldom shows two slips at once."""
    goals: dict[bool, Test] = {}
    for test in sorted(wrong, key=lambda test: (test.effort.bit_length(), test.board.cells)):
        result = tests.results.get(test.board)
        goals.setdefault(is_too_high(result.trial) if result else test.truth.moves is not None, test)
    return list(goals.values())

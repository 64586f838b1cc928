"""Tries candidates on the cases, so that most are dropped after one run."""

from dataclasses import dataclass, field, replace

from solvers.repair.cases import Cases
from solvers.repair.edits import costs
from solvers.repair.edits.edit import Edit
from solvers.repair.harness import Case, Result

MUCH_SLOWER = 15  # times the original's steps
SECOND_CHANCE = 30  # times the usual limit on steps


@dataclass(eq=False)
class Candidate:
    """`parts` are the single edits of which it is made. It is `cut_off` if it never ended on some board."""

    parts: tuple[Edit, ...]
    edit: Edit
    cured: list[Case] = field(default_factory=list)
    uncured: list[Case] = field(default_factory=list)
    broken: list[Case] = field(default_factory=list)
    cut_off: bool = False
    steps: int = 0
    usual_steps: int = 0

    @classmethod
    def of(cls, *parts: Edit) -> "Candidate":
        return cls(parts, sum(parts, Edit()))

    @property
    def wrong(self) -> list[Case]:
        return self.uncured + self.broken

    @property
    def is_much_slower(self) -> bool:
        return self.steps > MUCH_SLOWER * max(1, self.usual_steps)

    @property
    def rank(self) -> float:
        """Lower is better."""
        return self.edit.cost + costs.SLOWS_DOWN * self.is_much_slower

    @property
    def merit(self) -> float:
        """Of a partial repair: 1 if it cures every failing board and breaks none."""
        return (len(self.cured) - 2 * len(self.broken)) / (len(self.cured) + len(self.uncured))


def screen(cases: Cases, candidates: list[Candidate], goals: list[Case], most_broken: int) -> list[Candidate]:
    """Those that cure one of `goals` and break next to nothing, with all that they get right and wrong.

    Curing one slip may uncover another, on boards that passed by luck.
    """
    alive = list[Candidate]()
    for goal in goals:
        rest = [each for each in candidates if each not in alive and not each.cut_off]
        for each, result in zip(rest, cases.harness.run((each.edit, goal) for each in rest), strict=True):
            each.cut_off = result.cut_off
            alive += [] if cases.is_wrong(result.trial) else [each]
    for case in sorted(cases.passing, key=lambda case: -cases.kills[case.board]):
        for each, result in _results(cases, alive, case):
            each.steps += result.steps
            each.usual_steps += cases.results[case.board].steps
            if cases.is_wrong(result.trial):
                each.broken.append(case)
                cases.kills[case.board] += 1
        alive = [each for each in alive if len(each.broken) <= most_broken and not each.cut_off]
    for case in cases.failing:
        for each, result in _results(cases, alive, case):
            (each.uncured if cases.is_wrong(result.trial) else each.cured).append(case)
    return [each for each in alive if each.cured]


def _results(cases: Cases, candidates: list[Candidate], case: Case) -> list[tuple[Candidate, Result]]:
    """A right search can take far more steps than the wrong one, as when it takes its marks back."""
    results = dict(zip(candidates, cases.harness.run((each.edit, case) for each in candidates), strict=True))
    slow = [each for each in candidates if results[each].cut_off and not (each.wrong or each.cut_off)]
    longer = replace(
        case, steps=min(SECOND_CHANCE * case.steps, max(case.steps, cases.case(case.board).steps))
    )
    results |= zip(slow, cases.harness.run((each.edit, longer) for each in slow), strict=True)
    for each in slow:
        each.cut_off = results[each].cut_off
    return list(results.items())

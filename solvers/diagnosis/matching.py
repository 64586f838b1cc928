"""Names a fault only if it explains every answer. Otherwise says what the failures have in common."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from inspect import getdoc

from formal.board import Board
from formal.problems import PROBLEMS, Problem, length
from formal.rules import wins
from solvers.diagnosis.faults import FAULTS
from solvers.judging.trial import Trial

LEAST_EVIDENCE = 40  # boards; fewer could match a fault by chance
LEAST_SHARED = 3  # failures; fewer have everything in common


@dataclass(frozen=True)
class Diagnosis:
    """The catalogued faults that give the same answers on all `boards`: nearly always just one."""

    faults: tuple[str, ...]
    boards: int
    variants: tuple[object, ...]  # for each fault, the first variant that matches

    def __str__(self) -> str:
        which = "this fault" if len(self.faults) == 1 else "each of these faults"
        lines = [f"On all {self.boards:,} boards tried, its answers match {which}:"]
        for name in self.faults:
            lines += [f"  {name}: {getdoc(FAULTS[name])}", f"  Usual fix: {FAULTS[name].fix}"]
        return "\n".join(lines)


def diagnose(trials: list[Trial], problem: Problem) -> Diagnosis | None:
    if len(trials) < LEAST_EVIDENCE or any(trial.run.trouble for trial in trials):
        return None
    if all(trial.got == trial.truth.answer for trial in trials):
        return None  # only plans are wrong, and no fault is about them
    trials = sorted(trials, key=lambda trial: (not trial.failed, trial.board.cells))
    matches = {}
    for name, fault in FAULTS.items():
        for variant in fault.variants:
            if all(fault(trial.board, problem, variant).printed() == trial.got for trial in trials):
                matches[name] = variant
                break
    return Diagnosis(tuple(matches), len(trials), tuple(matches.values())) if matches else None


def tie_breaker(diagnosis: Diagnosis, boards: Iterable[Board], problem: Problem) -> Board | None:
    """A board on which the matching faults do not all agree."""
    rivals = [
        (FAULTS[name], variant) for name, variant in zip(diagnosis.faults, diagnosis.variants, strict=True)
    ]
    for board in boards if len(rivals) > 1 else ():
        if len({fault(board, problem, variant).printed() for fault, variant in rivals}) > 1:
            return board
    return None


def shared_traits(trials: list[Trial], verdict: str) -> list[str]:
    """Statements that hold for every failure of this kind, though not for every board tried."""
    failures = [trial for trial in trials if trial.verdict == verdict]
    if len(failures) < LEAST_SHARED:
        return []
    others = [_traits(trial) for trial in trials if not trial.failed]
    first, *rest = map(_traits, failures)
    common = [trait for trait in first if all(trait in traits for traits in rest)]
    # With no passed board to set against them, what the boards share is only what we happened to try.
    others = others or [_board_traits(trial) for trial in failures]
    found = [trait for trait in common if any(trait not in traits for traits in others)]
    return [*found, *_thresholds(failures, trials), *_other_problem(trials)]


def _board_traits(trial: Trial) -> list[str]:
    height, width, plan = trial.board.height, trial.board.width, trial.truth.shortest
    traits = [f"are {height} high", f"are {width} wide"]
    if height != width:
        traits.append("are wider than high" if width > height else "are higher than wide")
    if not plan:
        return ["can never be solved", *traits]
    depth = f"need exactly {len(plan)} tilt{'s' * (len(plan) != 1)}"
    return [depth, *traits, f"are won by a tilt {plan[-1]} in our plan"]


def _traits(trial: Trial) -> list[str]:
    board, truth, got = trial.board, trial.truth, trial.got
    none = truth.problem.answer(None)
    facts = {
        "have a win that it misses": got == none != truth.answer,
        "have no win within the rules, yet it reports one": truth.answer == none and (got or 0) > 0,
        "get a count that is too low": got is not None and 0 < got < truth.answer,
        "get too high a count, or no win": truth.answer != none
        and (got == none or (got or 0) > truth.answer),
        "get no number": got is None and not trial.run.trouble,
        "get the right count, but no plan that wins in it": trial.failed and got == truth.answer,
        "get a plan that wins if read backwards": wins(board, (trial.got_plan or "")[::-1]),
    }
    return _board_traits(trial) + [fact for fact, holds in facts.items() if holds]


def _other_problem(trials: list[Trial]) -> list[str]:
    """A count where yes or no is wanted, or the reverse."""
    return [
        f"get the answer to problem {number}, as the others do: is --problem {number} meant?"
        for number, other in PROBLEMS.items()
        if other.yes_or_no != trials[0].truth.problem.yes_or_no
        and all(trial.got == other.answer(length(trial.truth.shortest)) for trial in trials)
    ][:1]


def _thresholds(failures: list[Trial], trials: list[Trial]) -> Iterator[str]:
    depths = {length(trial.truth.shortest) or 0 for trial in failures}
    if len(depths) > 1 and min(depths) > 2 and len(failures) < len(trials):
        yield f"need {min(depths)} tilts or more"

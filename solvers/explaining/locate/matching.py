"""Names a fault, or two faults together, only if that explains every answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from formal.board import Board
from formal.problems import MOVES, PROBLEMS, Problem
from formal.rules import WON, play
from solvers.explaining.locate.pairing import matching_pairs
from solvers.explaining.observe.divergence import Divergence
from solvers.judging.trial import Trial
from solvers.testcases.faults import FAULTS
from solvers.testcases.faults.slips import Pair, Slip, slips_under

LEAST_EVIDENCE = 40  # boards; fewer could match a fault by chance
MOST_TO_BREAK_A_TIE = 600  # boards; explanations that agree on so many are left tied


@dataclass(frozen=True)
class Diagnosis:
    """The catalogued faults that give the same answers on all `boards`: nearly always just one.

    With no `pairs`, each of `faults` does so alone. Otherwise none does, and each pair does so together.
    """

    faults: tuple[str, ...]
    boards: int
    variants: tuple[object, ...]  # for each fault, the first variant that matches
    pairs: tuple[Pair, ...] = ()
    problem: Problem = PROBLEMS[13460]

    def __str__(self) -> str:
        return "\n".join(f"{name}: {FAULTS[name].description_under(self.problem)}" for name in self.faults)


def diagnose(trials: list[Trial], problem: Problem) -> Diagnosis | None:
    if len(trials) < LEAST_EVIDENCE or any(trial.run.trouble for trial in trials):
        return None
    if all(trial.got == trial.truth.answer for trial in trials):
        return None  # only plans are wrong, and no fault is about them
    trials = sorted(trials, key=lambda trial: (not trial.failed, trial.board.cells))
    slips, pairs = _matching_slips(trials, problem), []
    if not slips and len({trial.got for trial in trials}) > 1:  # one answer to everything shows no two slips
        pairs = matching_pairs(trials, problem)
        slips = [half for pair in pairs for half in (pair.first, pair.second)]
    variants: dict[str, object] = {}
    for slip in slips:
        variants.setdefault(slip.fault, slip.variant)
    if not slips:
        return None
    return Diagnosis(tuple(variants), len(trials), tuple(variants.values()), tuple(pairs), problem)


def _matching_slips(trials: list[Trial], problem: Problem) -> list[Slip]:
    """The first variant of each fault that gives every answer."""
    tests = trials.copy()

    def fits(slip: Slip) -> bool:
        for place, trial in enumerate(tests):
            if slip.printed(trial.board, problem) != trial.got:
                tests.insert(0, tests.pop(place))  # what refutes one slip tends to refute the next
                return False
        return True

    firsts = (next(filter(fits, slips_under(problem, fault)), None) for fault in FAULTS)
    return [slip for slip in firsts if slip]


def tie_breaker(diagnosis: Diagnosis, boards: Iterable[Board], problem: Problem) -> Board | None:
    """A board on which the matching faults, or pairs of faults, do not all agree."""
    singles = map(Slip, diagnosis.faults, diagnosis.variants)
    rivals: list[Slip | Pair] = list(diagnosis.pairs) or list(singles)
    if len(rivals) > 1:
        for board in islice(boards, MOST_TO_BREAK_A_TIE):
            if len({rival.printed(board, problem) for rival in rivals}) > 1:
                return board
    return None


def is_borne_out(diagnosis: Diagnosis, divergence: Divergence | None, problem: Problem) -> bool:
    """Different faults can give the same answers. So the fault must make the tilt that was seen."""
    if divergence is None:
        return True
    board, move = divergence.board, MOVES.index(divergence.move)
    before, true = play(board, divergence.path + divergence.move)[-2:]
    models = (
        FAULTS[name](board, problem, variant)
        for name, variant in zip(diagnosis.faults, diagnosis.variants, strict=True)
    )
    is_wrong = [model.outcomes(before)[move] != true for model in models]
    if divergence.kind == "invented":
        return any(is_wrong) or divergence.blue is None  # a model plays on after blue's fall in its own way
    return not all(is_wrong) or true == WON

"""What all the boards that fail have in common, for a program whose fault has no name."""

from collections.abc import Iterator

from formal.problems import length
from formal.rules import wins
from solvers.judging.trial import Trial

LEAST_SHARED = 3  # failures; fewer have everything in common


def shared_traits(trials: list[Trial], verdict: str) -> list[str]:
    """Statements that hold for every failure of this kind, though not for every board tried."""
    failures = [trial for trial in trials if trial.verdict == verdict]
    if len(failures) < LEAST_SHARED:
        return []
    first, *rest = map(_traits, failures)
    common = [trait for trait in first if all(trait in traits for traits in rest)]
    # With no passed board to set against them, what the boards share is only what we happened to try.
    others = [_traits(trial) for trial in trials if not trial.failed] or [*map(_board_traits, failures)]
    found = [trait for trait in common if any(trait not in traits for traits in others)]
    return [*found, *_thresholds(failures, trials)]


def _board_traits(trial: Trial) -> list[str]:
    height, width, plan = trial.board.height, trial.board.width, trial.truth.shortest
    traits = [f"are {height} high", f"are {width} wide"]
    if height != width:
        traits.append("are wider than high" if width > height else "are higher than wide")
    if not plan:
        return ["can never be solved", *traits]
    depth = "need exactly 1 tilt" if len(plan) == 1 else f"need exactly {len(plan)} tilts"
    return [depth, *traits, f"are won by a tilt {plan[-1]} in our plan"]


def _traits(trial: Trial) -> list[str]:
    right, got, none = trial.truth.answer, trial.got, trial.truth.problem.answer(None)
    claimed = got or 0
    facts = {
        "have a win that it misses": got == none != right,
        "have no win within the rules, yet it reports one": right == none and claimed > 0,
        "get a count that is too low": 0 < claimed < right,
        "get too high a count, or no win": right != none and (got == none or claimed > right),
        "get no number": got is None and not (trial.run.trouble or trial.two_answers),
        "get two answers: no win, and then a win": trial.two_answers,
        "get the right count, but no plan that wins in it": trial.failed and got == right,
        "get a plan that wins if read backwards": wins(trial.board, (trial.got_plan or "")[::-1]),
    }
    return _board_traits(trial) + [fact for fact, holds in facts.items() if holds]


def _thresholds(failures: list[Trial], trials: list[Trial]) -> Iterator[str]:
    depths = {length(trial.truth.shortest) or 0 for trial in failures}
    if len(depths) > 1 and min(depths) > 2 and len(failures) < len(trials):
        yield f"need {min(depths)} tilts or more"

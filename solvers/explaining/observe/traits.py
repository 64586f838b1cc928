"""What all the boards that fail have in common, for a program whose fault has no name."""

from collections.abc import Iterator

from formal.messages import DIRECTIONS, Message
from formal.problems import length
from formal.rules import wins
from solvers.judging.trial import Trial

LEAST_SHARED = 3  # failures; fewer have everything in common


def shared_traits(trials: list[Trial], verdict: str) -> list[Message]:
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


def _board_traits(trial: Trial) -> list[Message]:
    height, width, plan = trial.board.height, trial.board.width, trial.truth.shortest
    traits = [Message("have {rows} rows", rows=height), Message("have {columns} columns", columns=width)]
    if height != width:
        traits.append(Message("are wider than high") if width > height else Message("are higher than wide"))
    if not plan:
        return [Message("can never be solved"), *traits]
    depth = (
        Message("need exactly 1 tilt")
        if len(plan) == 1
        else Message("need exactly {tilts} tilts", tilts=len(plan))
    )
    return [
        depth,
        *traits,
        Message("can be won with a last tilt {direction}", direction=DIRECTIONS[plan[-1]]),
    ]


def _traits(trial: Trial) -> list[Message]:
    right, got, none = trial.truth.answer, trial.got, trial.truth.problem.answer(None)
    claimed = got or 0
    facts = {
        Message("have a win that it misses"): got == none != right,
        Message("have no win within the rules, yet it reports one"): right == none and claimed > 0,
        Message("get a count that is too low"): 0 < claimed < right,
        Message("get too high a count, or no win"): right != none and (got == none or claimed > right),
        Message("get no number"): got is None and not (trial.run.trouble or trial.two_answers),
        Message("get two answers: no win, and then a win"): trial.two_answers,
        Message("get the right count, but no plan that wins in it"): trial.failed and got == right,
        Message("get a plan that wins if read backwards"): wins(trial.board, (trial.got_plan or "")[::-1]),
    }
    return _board_traits(trial) + [fact for fact, holds in facts.items() if holds]


def _thresholds(failures: list[Trial], trials: list[Trial]) -> Iterator[Message]:
    depths = {length(trial.truth.shortest) or 0 for trial in failures}
    if len(depths) > 1 and min(depths) > 2 and len(failures) < len(trials):
        yield Message("need {tilts} tilts or more", tilts=min(depths))

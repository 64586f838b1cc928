"""What all the boards that fail have in common, for a program whose fault has no name."""

from collections.abc import Iterator

from formal.problems import length
from formal.rules import wins
from solvers.judging.trial import Trial
from solvers.notice import DIRECTIONS, Notice

LEAST_SHARED = 3  # failures; fewer have everything in common


def shared_traits(trials: list[Trial], verdict: str) -> list[Notice]:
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


def _board_traits(trial: Trial) -> list[Notice]:
    height, width, plan = trial.board.height, trial.board.width, trial.truth.shortest
    traits = [Notice("all-this-high", rows=height), Notice("all-this-wide", columns=width)]
    if height != width:
        traits.append(Notice("all-wide") if width > height else Notice("all-high"))
    if not plan:
        return [Notice("all-unsolvable"), *traits]
    depth = Notice("all-need-one") if len(plan) == 1 else Notice("all-need-exactly", tilts=len(plan))
    return [depth, *traits, Notice("all-end-alike", direction=DIRECTIONS[plan[-1]])]


def _traits(trial: Trial) -> list[Notice]:
    right, got, none = trial.truth.answer, trial.got, trial.truth.problem.answer(None)
    claimed = got or 0
    facts = {
        Notice("all-miss-a-win"): got == none != right,
        Notice("all-claim-a-win"): right == none and claimed > 0,
        Notice("all-too-low"): 0 < claimed < right,
        Notice("all-too-high"): right != none and (got == none or claimed > right),
        Notice("all-no-number"): got is None and not (trial.run.trouble or trial.two_answers),
        Notice("all-two-answers"): trial.two_answers,
        Notice("all-bad-plan"): trial.failed and got == right,
        Notice("all-plan-backwards"): wins(trial.board, (trial.got_plan or "")[::-1]),
    }
    return _board_traits(trial) + [fact for fact, holds in facts.items() if holds]


def _thresholds(failures: list[Trial], trials: list[Trial]) -> Iterator[Notice]:
    depths = {length(trial.truth.shortest) or 0 for trial in failures}
    if len(depths) > 1 and min(depths) > 2 and len(failures) < len(trials):
        yield Notice("all-need-at-least", tilts=min(depths))

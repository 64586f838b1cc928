"""What all the boards that fail have in common, where that points to a cause."""

from collections.abc import Callable

from formal.messages import Message
from formal.rules import wins
from solvers.judging.trial import Trial

LEAST_SHARED = 6  # failures; fewer may agree by chance

TRAITS: dict[Message, Callable[[Trial], bool]] = {
    Message(
        "Every board that fails is wider than it is high, so look for a place where "
        "height and width are mixed up."
    ): (lambda trial: trial.board.width > trial.board.height),
    Message(
        "Every board that fails is higher than it is wide, so look for a place where "
        "height and width are mixed up."
    ): (lambda trial: trial.board.width < trial.board.height),
    Message("On every board that fails, the tilts that it prints would win if they were read backwards."): (
        lambda trial: wins(trial.board, (trial.got_plan or "")[::-1])
    ),
}


def shared_traits(trials: list[Trial], verdict: str) -> list[Message]:
    """Those that hold for every failure of this kind, and for at most half of the boards that pass."""
    failures, passes = (
        [one for one in trials if one.verdict == verdict],
        [one for one in trials if not one.failed],
    )
    return [
        trait
        for trait, holds in TRAITS.items()
        if len(failures) >= LEAST_SHARED and all(map(holds, failures))
        if 2 * sum(map(holds, passes)) <= len(passes) and (passes or not all(map(holds, trials)))
    ]

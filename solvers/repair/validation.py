"""What a patch must pass before it is shown: a default run on a fresh build, and boards never seen before."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random

from formal.board import Board
from solvers.judging.runner import Runner, running
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError, Source
from solvers.testcases.layouts import mutated
from solvers.testcases.suite import default_run, fresh

FRESH = 200


@dataclass(frozen=True)
class Validation:
    """Even with no `failure`, a patch may not build, be too slow, or be rejected for its output."""

    passed: bool
    failure: Trial | None = None
    boards: int = 0
    fresh_boards: int = 0


def nearby(boards: Sequence[Board], rng: Random) -> Iterator[Board]:
    """Small changes of boards that fail. A patch that only hides its fault tends to fail on these."""
    while True:
        board = rng.choice(rng.choice(boards).orientations()) if rng.random() < 0.3 else rng.choice(boards)
        grid = mutated(rng, board.grid, board.width)
        while rng.random() < 0.5:
            grid = mutated(rng, grid, board.width)
        yield Board.from_grid(grid, board.width)


def validate(
    patched: Source,
    original: Session,
    known: Sequence[Board],
    failing: Sequence[Board],
    seed: int,
) -> Validation:
    """`known` boards run first, under a limit that soon ends an endless loop.

    The fresh ones come from a stream that the search never sees.
    """
    runner = original.contestant
    assert isinstance(runner, Runner)
    setup = runner.setup
    try:
        with running(
            patched, setup.jobs, setup.memory_mb, plain=setup.plain, confinement=setup.confinement
        ) as built:
            session = Session(built, original.problem, original.time_limit)
            default, rng = default_run(original.problem), Random(seed)
            pairs = zip(fresh(rng, original.problem), nearby(failing, rng), strict=True)
            unseen = list(
                islice((board for pair in pairs for board in pair if board not in original.evidence), FRESH)
            )
            with closing(session.trials([*known, *default, *unseen])) as trials:
                if failure := next((trial for trial in trials if trial.failed), None):
                    return Validation(False, failure)
    except CompileError:
        return Validation(False)
    return Validation(session.format_faults <= original.format_faults, None, len(default), len(unseen))

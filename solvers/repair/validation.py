"""What a patch must pass before it is shown: a default run on a fresh build, and boards never seen before."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from random import Random

from formal.board import Board
from solvers.judging.runner import Runner, running
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError, Source
from solvers.testcases.layouts import mutated
from solvers.testcases.suite import fresh
from solvers.testcases.sweep import MOST_SECONDS, Length, Progress, sweep, sweep_suite

FRESH = Length(1200, MOST_SECONDS, least_to_pass=50, enough_boards=100, enough_seconds=1.0)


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
    progress: Progress,
) -> Validation:
    """`known` boards run first, under a limit that soon ends an endless loop.

    The fresh ones come from a stream that the search never sees.
    """
    runner = original.contestant
    assert isinstance(runner, Runner)
    try:
        with running(patched, runner.setup.jobs, runner.setup.memory_mb, plain=runner.setup.plain) as mended:
            session = Session(mended, original.problem, original.time_limit)
            with closing(session.trials(known, original.patch_limit)) as trials:
                if failure := next((trial for trial in trials if trial.failed), None):
                    return Validation(False, failure)
            default = sweep_suite(session, known, seed=seed, progress=progress)
            if not default.passed:
                return Validation(False, default.failure)
            rng, seen = Random(f"{seed} {patched.text}"), {*original.evidence, *session.evidence}
            pairs = zip(fresh(rng, original.problem), nearby(failing, rng), strict=True)
            unseen = sweep(session, (board for pair in pairs for board in pair if board not in seen), FRESH)
    except CompileError:
        return Validation(False)
    in_time = session.slowest <= max(mended.limits.seconds, original.slowest)
    acceptable = in_time and session.format_faults <= original.format_faults
    return Validation(unseen.passed and acceptable, unseen.failure, default.boards_run, unseen.boards_run)

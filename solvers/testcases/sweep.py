"""Runs a contestant on a stream of boards, until one fails or the run is long enough."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice

from formal.board import Board
from solvers.judging.session import Session
from solvers.judging.trial import Trial, truth_of
from solvers.testcases.suite import full_length, suite

LEAST_TO_PASS = 100
QUICK_SECONDS, QUICK_BOARDS = 6.0, 400  # a default run ends once both are reached
MOST_SECONDS = 60.0
FIRST_BATCH, BATCH = 50, 400

Progress = Callable[[float, float, str], None]


def no_progress(done: float, total: float, detail: str) -> None:
    pass


@dataclass(frozen=True)
class Length:
    """A run ends after `boards` or `seconds`, or sooner once it is past both `enough_` marks."""

    boards: int
    seconds: float
    least_to_pass: int
    enough_boards: int = 0
    enough_seconds: float = float("inf")


@dataclass(frozen=True)
class Sweep:
    """`seconds` is the contestant's time alone, without making the boards and their answers."""

    length: Length
    boards_run: int
    seconds: float
    failure: Trial | None = None

    @property
    def passed(self) -> bool:
        return not self.failure and self.boards_run >= self.length.least_to_pass


def sweep_suite(
    session: Session,
    own: Sequence[Board] = (),
    boards: int | None = None,
    seconds: float | None = None,
    seed: int = 0,
    progress: Progress = no_progress,
) -> Sweep:
    """The user's own boards, then the suite. With neither `boards` nor `seconds`, this is a default run."""
    planned = max(len(own), boards or len(own) + full_length(session.problem))
    least = min(planned, max(LEAST_TO_PASS, len(own)))
    if boards is None and seconds is None:
        length = Length(planned, MOST_SECONDS, least, len(own) + QUICK_BOARDS, QUICK_SECONDS)
    else:
        length = Length(planned, seconds or max(MOST_SECONDS, planned / 20), least)
    return sweep(session, chain(own, suite(session.problem, seed)), length, progress)


def sweep(
    session: Session, boards: Iterable[Board], length: Length, progress: Progress = no_progress
) -> Sweep:
    rest, began, done, running = islice(boards, length.boards), time.perf_counter(), 0, 0.0
    while batch := list(islice(rest, BATCH if done else FIRST_BATCH)):
        truths = {board: truth_of(board, session.problem) for board in batch}
        as_if_began = time.perf_counter() - running
        with closing(session.trials(batch, truths=truths)) as trials:
            for trial in trials:
                now, done = time.perf_counter(), done + 1
                elapsed, running = now - began, now - as_if_began
                if trial.failed:
                    return Sweep(length, done, running, trial)
                progress(max(done / length.boards, elapsed / length.seconds), 1, f"board {done:,}")
                if elapsed > length.seconds or (
                    elapsed > length.enough_seconds and done >= length.enough_boards
                ):
                    return Sweep(length, done, running)
    return Sweep(length, done, running)

"""Measures a program on the slowest of the boards that it has run."""

from dataclasses import dataclass

from formal.board import Board
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.worker import Job
from solvers.languages.language import Limits

RIVALS = 4  # the slowest boards are run again, since one time may be chance


@dataclass(frozen=True)
class WorstCase:
    """The time is a fresh process's, start-up included. `memory_mb` is None if it ended too soon to tell."""

    board: Board
    seconds: float
    memory_mb: float | None
    limits: Limits


def find_worst_case(session: Session, runner: Runner) -> WorstCase:
    """A board's time is the least of its runs, since a busy machine only ever adds to it."""
    rivals = sorted(session.evidence.values(), key=lambda trial: -trial.run.seconds)[:RIVALS]
    again = runner.run_jobs(Job(str(trial.board), session.time_limit) for trial in rivals)
    trial, hosted = max(
        zip(rivals, again, strict=True), key=lambda runs: min(runs[0].run.seconds, runs[1].seconds)
    )
    fresh = runner.probe(Job(str(trial.board), session.time_limit, sample_memory=True))
    seconds = fresh.seconds
    if seconds > runner.limits.seconds:
        seconds = min(seconds, runner.probe(Job(str(trial.board), session.time_limit)).seconds)
    memory = (hosted.peak_mb if runner.warm else 0) or (fresh.peak_mb if fresh.seconds > 0.02 else None)
    return WorstCase(trial.board, seconds, memory, runner.limits)

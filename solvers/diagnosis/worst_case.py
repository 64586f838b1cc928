"""Searches for the board on which a program is slowest, and measures it there."""

from contextlib import closing
from dataclasses import dataclass
from random import Random

from formal.board import Board
from formal.budget import Budget
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.worker import Job
from solvers.languages.language import Limits
from solvers.testcases.layouts import mutated

LEAST_SECONDS, MOST_SECONDS = 0.5, 10.0  # between them, the time of RUNS slow runs
RUNS = 30
KEPT, CHILDREN = 4, 12


@dataclass(frozen=True)
class WorstCase:
    """The time is a fresh process's, start-up included. `memory_mb` is None if it ended too soon to tell."""

    board: Board
    seconds: float
    memory_mb: float | None
    limits: Limits


def find_worst_case(session: Session, runner: Runner, seed: int) -> WorstCase:
    """Hill climbing from the slowest boards so far. A failure on the way stays in the session's evidence."""
    rng, budget = Random(seed), Budget(min(MOST_SECONDS, max(LEAST_SECONDS, RUNS * session.slowest)))
    times = {board: trial.run.seconds for board, trial in session.evidence.items()}

    def slowest(count: int) -> list[Board]:
        return sorted(times, key=times.__getitem__, reverse=True)[:count]

    # A board's time is the least of its runs, since a busy machine only ever adds to it.
    boards = slowest(3 * KEPT)
    while not budget.spent:
        with closing(session.trials(boards)) as trials:
            for trial in trials:
                times[trial.board] = min(trial.run.seconds, times.get(trial.board, trial.run.seconds))
                if trial.failed or budget.spent:
                    break
        parents = slowest(KEPT)
        children = (
            Board.from_grid(mutated(rng, each.grid, each.width), each.width)
            for each in rng.choices(parents, k=CHILDREN)
        )
        boards = [*parents, *children]
    (board,) = slowest(1)
    job = Job(str(board), session.time_limit)
    memory = runner.probe(job, fresh=False).peak_mb if runner.warm else 0
    fresh = runner.probe(Job(str(board), session.time_limit, sample_memory=True))
    seconds = min(fresh.seconds, runner.probe(job).seconds)
    return WorstCase(
        board, seconds, memory or (fresh.peak_mb if fresh.seconds > 0.02 else None), runner.limits
    )

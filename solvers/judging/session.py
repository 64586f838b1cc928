"""Runs a contestant on boards, and keeps the evidence."""

from collections.abc import Generator, Iterable
from contextlib import closing

from formal.board import Board
from formal.problems import Problem, Solution
from solvers.judging.contestant import Contestant
from solvers.judging.trial import Trial, judge, truth_of

JUDGE_SECONDS = 2.0
NOISY = "it prints debug text, or its answer in a form that the judge rejects"


class Session:
    def __init__(self, contestant: Contestant, problem: Problem, time_limit: float) -> None:
        self.contestant, self.problem, self.time_limit = contestant, problem, time_limit
        self.evidence: dict[Board, Trial] = {}
        self.slowest = 0.0

    def trials(
        self, boards: Iterable[Board], limit: float | None = None, truths: dict[Board, Solution] | None = None
    ) -> Generator[Trial, None, None]:
        """`limit` is a shorter time limit, under which a timeout proves nothing and is no evidence."""
        with closing(self.contestant.run(boards, limit or self.time_limit)) as runs:
            for run in runs:
                trial = judge(run, truths[run.board] if truths else truth_of(run.board, self.problem))
                if trial.verdict != "timeout" or limit is None:
                    self._keep(trial)
                yield trial

    def plain(self, board: Board, limit: float | None = None) -> Trial:
        run = self.contestant.run_plain(board, limit or self.time_limit)
        return judge(run, truth_of(board, self.problem))

    @property
    def short_limit(self) -> float:
        """Far more than any board has needed, so that a search is not held up by each endless loop."""
        return min(self.time_limit, max(0.3, 10 * self.slowest))

    def _keep(self, trial: Trial) -> None:
        self.evidence[trial.board] = trial
        if trial.noisy and not any(warning.startswith(NOISY) for warning in self.contestant.warnings):
            self.contestant.warn(f"{NOISY}: {trial.excerpt}")
        if not trial.run.trouble:
            self.slowest = max(self.slowest, trial.run.seconds)

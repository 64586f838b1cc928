"""Runs a contestant on boards, and keeps the evidence."""

from collections.abc import Generator, Iterable, Mapping
from contextlib import closing

from formal.board import Board
from formal.problems import Problem, Solution
from solvers.judging.contestant import Contestant
from solvers.judging.trial import Trial, judge, truth_of

MOST_PASSES_KEPT = 8000


class Session:
    """`evidence` holds every failed trial, and the first few thousand that passed."""

    def __init__(self, contestant: Contestant, problem: Problem, time_limit: float) -> None:
        self.contestant, self.problem, self.time_limit = contestant, problem, time_limit
        self.evidence: dict[Board, Trial] = {}
        self.format_faults: set[str] = set()
        self.slowest = 0.0

    def trials(
        self,
        boards: Iterable[Board],
        limit: float | None = None,
        truths: Mapping[Board, Solution] | None = None,
    ) -> Generator[Trial, None, None]:
        """`limit` is a shorter time limit, under which a timeout proves nothing and is no evidence."""
        with closing(self.contestant.run(boards, limit or self.time_limit)) as runs:
            for run in runs:
                truth = truths[run.board] if truths else truth_of(run.board, self.problem)
                trial = judge(run, truth)
                if trial.verdict != "timeout" or limit is None:
                    if trial.failed:
                        trial = judge(self.contestant.second_look(run, limit or self.time_limit), truth)
                    self._keep(trial)
                yield trial

    def trials_of(self, boards: Iterable[Board]) -> list[Trial]:
        """Under the short limit, and from the evidence where it holds the board."""
        wanted = list(boards)
        untried = [board for board in wanted if board not in self.evidence]
        new = {trial.board: trial for trial in self.trials(untried, self.short_limit)}
        return [new.get(board) or self.evidence[board] for board in wanted]

    def plain(self, board: Board, limit: float | None = None) -> Trial:
        run = self.contestant.run_plain(board, limit or self.time_limit)
        return judge(run, truth_of(board, self.problem))

    @property
    def short_limit(self) -> float:
        """Far more than any board has needed, so that a search is not held up by each endless loop."""
        return min(self.time_limit, max(0.3, 10 * self.slowest))

    @property
    def patch_limit(self) -> float:
        """For a changed program, whose right search may take far longer than one that gives up early."""
        return min(self.time_limit, 1 + 20 * self.slowest)

    def _keep(self, trial: Trial) -> None:
        if trial.failed or len(self.evidence) < MOST_PASSES_KEPT:
            self.evidence[trial.board] = trial
        if trial.format_fault and trial.format_fault not in self.format_faults:
            self.format_faults.add(trial.format_fault)
            self.contestant.reject(f"{trial.format_fault}: {trial.excerpt}")
        if not trial.run.trouble:
            self.slowest = max(self.slowest, trial.run.seconds)

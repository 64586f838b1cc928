"""Runs a contestant on boards, and keeps the evidence."""

from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import tee

from formal.board import Board
from formal.messages import Message
from formal.problems import Problem
from solvers.judging.contestant import Contestant, Run
from solvers.judging.trial import Trial, judge, truth_of

MOST_PASSES_KEPT = 8000
MOST_CUT_OFF = 4  # runs of one sample


class Session:
    """`evidence` holds every failed trial, and the first few thousand that passed.

    A run that is stopped at a shorter limit than `time_limit` is *cut off*. It is no evidence of a fault.
    """

    def __init__(self, contestant: Contestant, problem: Problem, time_limit: float) -> None:
        self.contestant, self.problem, self.time_limit = contestant, problem, time_limit
        self.evidence: dict[Board, Trial] = {}
        self.cut_off: set[Board] = set()
        self.format_faults: set[Message] = set()
        self.slowest = self.slowest_wrong = 0.0

    def trials(self, boards: Iterable[Board], limit: float | None = None) -> Generator[Trial, None, None]:
        """In the boards' order, under the time limit or a shorter `limit`. Close it to stop early."""
        rest = iter(boards)
        while True:
            ahead, rest = tee(rest)
            with closing(self.contestant.run(ahead, limit or self.time_limit)) as runs:
                for run in runs:
                    next(rest)
                    if run.trouble == "timeout" and limit is None:
                        break  # or its second look would wait for the boards behind it, which may hang too
                    yield self._judged(run, limit)
                else:
                    return
            yield self._judged(run, limit)

    def sample(self, boards: Iterable[Board]) -> Generator[Trial, None, None]:
        """Under the short limit, without the runs that are cut off. It ends after a few of those."""
        cut_off = 0
        with closing(self.trials(boards, self.short_limit)) as trials:
            for trial in trials:
                if trial.verdict != "timeout":
                    yield trial
                elif (cut_off := cut_off + 1) == MOST_CUT_OFF:
                    return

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
        """Ample for a wrong answer like those so far, without waiting out each endless loop."""
        return min(self.time_limit, max(1.0, 3 * self.slowest_wrong))

    @property
    def patch_limit(self) -> float:
        """For a changed program, whose right search may take far longer than one that gives up early."""
        return min(self.time_limit, 1 + 20 * self.slowest)

    def _judged(self, run: Run, limit: float | None) -> Trial:
        trial = judge(run, truth_of(run.board, self.problem))
        if trial.verdict == "timeout" and limit is not None:
            self.cut_off.add(run.board)
            return trial
        if trial.failed:
            trial = judge(self.contestant.second_look(run, limit or self.time_limit), trial.truth)
        self._keep(trial)
        return trial

    def _keep(self, trial: Trial) -> None:
        if trial.failed or len(self.evidence) < MOST_PASSES_KEPT:
            self.evidence[trial.board] = trial
        if trial.format_fault and trial.rejection and trial.format_fault not in self.format_faults:
            self.format_faults.add(trial.format_fault)
            self.contestant.reject_on_a_board(trial.rejection)
        if not trial.run.trouble:
            self.slowest = max(self.slowest, trial.run.seconds)
        if trial.failed and trial.verdict != "timeout":
            self.slowest_wrong = max(self.slowest_wrong, trial.run.seconds)

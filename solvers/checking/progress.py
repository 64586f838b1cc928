"""How far a check has come, and how long the rest of its boards will take."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from statistics import StatisticsError, fmean, linear_regression

from solvers.checking.score import Score
from solvers.checking.settings import Stage
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import walks

MOST_WEIGHED = 2000  # boards; a longer list is taken to cost the same throughout
QUICK_SECONDS = 0.05  # a program that needs no more for any board is soon done


@dataclass(frozen=True)
class Step:
    """`done` and `total` count the stage's own work, such as boards or edits."""

    stage: Stage
    done: int
    total: int
    seconds_left: float | None = None


Progress = Callable[[Step], None]


def no_progress(step: Step) -> None:
    pass


class Pace:
    """Cheap boards run first, so a board's time is modelled as a constant plus a multiple of its walks."""

    def __init__(self, boards: BoardList, score: Score) -> None:
        self.boards, self.score = boards, score

    @cached_property
    def costs(self) -> list[int]:
        return [walks(board) for board in self.boards]

    def seconds_left(self) -> float | None:
        done, left = self.score.decided, len(self.boards) - self.score.decided
        if not done:
            return None
        times = [timing.seconds for timing in self.score.times]
        worth_weighing = left and len(self.boards) <= MOST_WEIGHED and max(times) > QUICK_SECONDS
        dearer = self._rest_over_done(times) if worth_weighing else 1
        return self.score.seconds / done * left * dearer

    def _rest_over_done(self, times: list[float]) -> float:
        try:
            slope, constant = linear_regression(self.costs[: len(times)], times)
        except StatisticsError:
            return 1
        return max(1, (constant + slope * fmean(self.costs[len(times) :])) / (fmean(times) or 1))

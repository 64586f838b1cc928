"""What the stages of one check share."""

from solvers.checking.plan import CheckPlan
from solvers.checking.progress import Progress
from solvers.diagnosis.sanitizers import SanitizedBuild
from solvers.judging.contestant import Contestant
from solvers.judging.runner import Runner
from solvers.judging.session import Session

NEAR_THE_LIMIT = 0.1  # of the judge's time


class CheckSession(Session):
    """`runner` is the contestant if that is a program, and `sanitized` a build that was begun early."""

    def __init__(
        self, contestant: Contestant, plan: CheckPlan, progress: Progress, sanitized: SanitizedBuild | None
    ) -> None:
        super().__init__(contestant, plan.boards.problem, plan.time_limit)
        self.plan, self.progress, self.sanitized = plan, progress, sanitized
        self.runner = contestant if isinstance(contestant, Runner) else None
        self.source = self.runner.program.source if self.runner else None

    @property
    def is_slow(self) -> bool:
        return self.slowest > NEAR_THE_LIMIT * self.contestant.limits.seconds

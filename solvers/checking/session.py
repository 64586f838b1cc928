"""What the stages of one check share."""

from contextlib import ExitStack
from typing import TYPE_CHECKING

from solvers.checking.progress import Progress
from solvers.checking.settings import Settings
from solvers.explaining.observe.sanitizers import SanitizedBuild
from solvers.judging.contestant import Contestant
from solvers.judging.runner import Runner
from solvers.judging.session import Session

if TYPE_CHECKING:
    from solvers.explaining.engine import Engine

NEAR_THE_LIMIT = 0.1  # of the judge's time
DEAR_SECONDS = 0.4  # for a board, beyond the quickest one


class CheckSession(Session):
    """`runner` is the contestant if that is a program, and `sanitized` a build that was begun early."""

    def __init__(
        self, contestant: Contestant, settings: Settings, progress: Progress, sanitized: SanitizedBuild | None
    ) -> None:
        super().__init__(contestant, settings.boards.problem, settings.time_limit)
        self.settings, self.progress, self.sanitized = settings, progress, sanitized
        self.stack = ExitStack()  # for what a stage leaves to later ones
        self.engine: Engine | None = None
        self.runner = contestant if isinstance(contestant, Runner) else None
        self.source = self.runner.program.source if self.runner else None
        contestant.limits = contestant.limits.under(self.problem)

    @property
    def is_slow(self) -> bool:
        return self.slowest > NEAR_THE_LIMIT * self.contestant.limits.seconds

    @property
    def is_dear(self) -> bool:
        """Whether some board takes so long that the search for a cause must do with few runs."""
        return self.slowest > DEAR_SECONDS + min(
            (trial.run.seconds for trial in self.evidence.values()), default=0
        )

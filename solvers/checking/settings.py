"""What the user asked for: the boards, the stages that run, and how much work each may do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from formal.errors import InputError
from formal.messages import Message
from solvers.judging.trial import Trial
from solvers.system.confinement import Confinement
from solvers.testcases.board_list import BoardList

RUN_SECONDS = 3600.0
SHRINK_SECONDS = 120.0


class Stage(StrEnum):
    """In the order in which they run. One with nothing to do, such as shrinking after a pass, is skipped."""

    BUILD = auto()
    RUN = auto()
    WORST_CASE = auto()
    SHRINK = auto()
    CONFIRM = auto()
    DIAGNOSE = auto()
    SANITIZE = auto()
    TRACE = auto()
    REPAIR = auto()


@dataclass(frozen=True)
class Settings:
    """The first `always_run` boards run even after a wrong answer, so that they can be scored. In a class,
    the first `tests` of them are the teacher's own, and earn marks. A row of a comparison keeps the outcome
    on the first `recorded` boards, and its `observer` is told each board's place, from 1, and trial.
    Boards that are larger than the rules allow run only with `any_size`.

    `time_limit` is the CPU time for one board. The other times are outer limits, which the report mentions
    if they are reached; each stage otherwise ends by the work that it has done. `fix_seconds` is None for
    the usual limit. A `brief` check shrinks less, and looks for hidden faults only in a slow program.

    The program as written runs under `confinement`, if one is given. Changed copies of it are confined in
    any case, unless `unconfined` is set.
    """

    boards: BoardList
    stages: frozenset[Stage] = frozenset(Stage)
    always_run: int = 0
    tests: int = 0
    recorded: int = 0
    observer: Callable[[int, Trial], None] | None = None
    any_size: bool = False
    brief: bool = False
    time_limit: float = 10.0
    run_seconds: float = RUN_SECONDS
    shrink_seconds: float = SHRINK_SECONDS
    fix_seconds: float | None = None
    jobs: int = 1
    memory_mb: int | None = None
    plain: bool = False
    confinement: Confinement | None = None
    unconfined: bool = False

    def __post_init__(self) -> None:
        if not self.time_limit > 0:
            raise InputError(
                Message(
                    "the time limit must be a number of seconds above 0, but is {seconds}",
                    seconds=self.time_limit,
                )
            )
        if self.fix_seconds is not None and not self.fix_seconds >= 0:
            raise InputError(
                Message(
                    "the time for a patch must be 0 seconds or more, but is {seconds}",
                    seconds=self.fix_seconds,
                )
            )

"""All that a check has found, as data. The API returns it, and all other output is a view of it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from formal.errors import TiltproofError
from formal.messages import Message
from formal.problems import Problem
from solvers.checking.score import Score
from solvers.checking.settings import Stage
from solvers.checking.worst_case import WorstCase
from solvers.explaining.locate.matching import Diagnosis
from solvers.explaining.mend.patch import Repair
from solvers.explaining.mistakes import Mistake
from solvers.explaining.observe.divergence import Divergence
from solvers.explaining.observe.sanitizers import SanitizerError
from solvers.explaining.observe.wrong_tilt import WrongTilt
from solvers.judging.trial import Trial, Verdict
from solvers.languages.language import Source
from solvers.source.files import Line

MOST_FURTHER = 3  # suspect lines


class BuildDependence(NamedTuple):
    """The compiler's flags under which the counterexample fails, and those under which it does not."""

    failing: str
    passing: str


@dataclass(frozen=True)
class Report:
    """The verdict is on the logic; `rejected_for` says why the judge would refuse the program even so."""

    program: str
    problem: Problem
    verdict: Verdict | Literal["incomplete", "compile-error"] = "incomplete"
    pending: tuple[Stage, ...] = ()  # the stages still to come, so none once the check has ended
    source: Source | None = None
    studied: Source | None = None  # the source with the files beside it that it imports
    error: TiltproofError | None = None  # why it could not be built or started
    confined: bool = False  # whether the changed copies, and in a class the program too, are confined
    rejected_for: list[Message] = field(default_factory=list)
    refused_whole: bool = False  # for a reason that holds on every board
    warnings: list[Message] = field(default_factory=list)  # which include all of `rejected_for`

    score: Score = field(default_factory=Score)
    exhaustive: tuple[int, int] | None = None  # the size up to which the list holds every board
    seconds_needed: float | None = None  # an estimate for the boards that were left when time ran out
    undecided: Message | None = None  # any other reason why the run proves nothing
    first_failure: int | None = None  # the place in the list, from 1
    counterexample: Trial | None = None
    timeout: Trial | None = None  # a board on which it ran out of time, where the verdict is another failure
    badly_formatted: Trial | None = None  # the first board with output that the judge would not take
    shrink_timed_out: bool = False
    confirmed: bool = False  # whether fresh runs all failed in the same way

    misfit: Message | None = None  # it does another task than the judge's, or is unfinished
    diagnosis: Diagnosis | None = None
    shared: list[Message] = field(default_factory=list)  # what the failing boards have in common
    wrong_tilt: WrongTilt | None = None  # None if there is a divergence, which says more
    divergence: Divergence | None = None

    sanitized_boards: int | None = None  # None if they did not run, and 0 for a compiler with no sanitizers
    sanitizer: SanitizerError | None = None
    build_dependence: BuildDependence | None = None
    worst_case: WorstCase | None = None
    mistakes: list[Mistake] = field(default_factory=list)  # in the order found; the last may have no edit
    suspects: tuple[Line, ...] = ()  # further lines, at which other edits helped or the evidence points
    repair: Repair | None = None

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def accepted(self) -> bool:
        """The logic passed, and we know of nothing else for which the judge would reject it."""
        return self.passed and not self.rejected_for

    def __bool__(self) -> bool:
        return self.passed

    @property
    def boards_run(self) -> int:
        return self.score.decided

    @property
    def boards_planned(self) -> int:
        return self.score.boards

    @property
    def patch(self) -> str | None:
        """A unified diff that was tested, if one was found."""
        return self.repair.patch.diff if self.repair and self.repair.patch else None

    @property
    def faults(self) -> tuple[str, ...]:
        """The catalogued faults that its answers match."""
        return self.diagnosis.faults if self.diagnosis else ()

    def is_breakdown(self, mistake: Mistake) -> bool:
        """Whether its cause tells how the run on the counterexample crashed or hung."""
        return bool(mistake.cause and mistake.trial is self.counterexample and mistake.trial.run.trouble)

    @property
    def is_endless(self) -> bool:
        """Whether it was shown never to end on the counterexample, and so is not merely slow."""
        return any(mistake.is_endless and mistake.trial is self.counterexample for mistake in self.mistakes)

    @property
    def suspect_lines(self) -> list[int]:
        """Those of the main file, from 1: the first line of each mistake, and then the others."""
        lines = [line for mistake in self.mistakes for line in mistake.lines[:1]]
        lines += [line for mistake in self.mistakes for line in mistake.lines] + list(
            self.suspects[:MOST_FURTHER]
        )
        numbers = [line.number for line in lines if not line.file]
        return list(dict.fromkeys([*numbers, *([self.sanitizer.line] if self.sanitizer else [])]))

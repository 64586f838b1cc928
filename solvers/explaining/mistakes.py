"""What is said of one fault of a program."""

from dataclasses import dataclass

from formal.board import Board
from formal.messages import Message
from solvers.explaining.mend.patch import Patch
from solvers.explaining.observe.divergence import Divergence
from solvers.judging.trial import Trial
from solvers.source.files import Line


@dataclass(frozen=True, eq=False)
class Mistake:
    """`trial` is a run that shows it. If it `is_masked`, the other mistakes had been mended for that run.

    With an `edit`, `lines` are those that the edit changes. Without one they are suspects, the likeliest
    first. `cause` holds only what was seen in the run, or tested by an intervention.
    """

    trial: Trial
    lines: tuple[Line, ...] = ()
    divergence: Divergence | None = None
    cause: tuple[Message, ...] = ()
    edit: Patch | None = None
    is_masked: bool = False
    is_endless: bool = False

    @property
    def board(self) -> Board:
        return self.trial.board

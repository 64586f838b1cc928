"""The progress bar of a check."""

from collections.abc import Callable
from contextlib import ExitStack

from solvers.checking.progress import Step
from solvers.checking.settings import Stage
from tiltproof.locale import _
from tiltproof.views import terminal
from tiltproof.views.text import duration


class ProgressBar:
    """It leaves the screen when it is closed, and comes back if there is a further step."""

    def __init__(self) -> None:
        self._shown = ExitStack()
        self._update: Callable[..., None] | None = None

    def update(self, step: Step) -> None:
        if not self._update:
            self._update = self._shown.enter_context(terminal.progress("", estimates=False))
        self._update(step.done, step.total, activity(step))

    def close(self) -> None:
        self._update = None
        self._shown.close()


def activity(step: Step) -> str:
    """
    >>> activity(Step(Stage.RUN, 40, 1200, seconds_left=150))
    'board 40 of 1,200, about 2.5 min left'
    """
    match step.stage:
        case Stage.BUILD:
            return _("compiling")
        case Stage.RUN if step.seconds_left is None:
            return _("board {done:,} of {total:,}", done=step.done, total=step.total)
        case Stage.RUN:
            time = duration(max(1, step.seconds_left or 0))
            return _(
                "board {done:,} of {total:,}, about {time} left", done=step.done, total=step.total, time=time
            )
        case Stage.SHRINK:
            return _("looking for a smaller board")
        case Stage.REPAIR:
            return _("searching for a patch (Ctrl-C stops)")
        case _:
            return _("looking for the cause")

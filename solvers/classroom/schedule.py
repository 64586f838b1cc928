"""Checks a class: the quick programs side by side, and then each slow one on all cores."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from formal.messages import Message
from solvers.checking.progress import Step
from solvers.checking.settings import Settings, Stage
from solvers.classroom.copies import Copies, copies_among
from solvers.classroom.programs import Program
from solvers.crosscheck.rows import Row, checked_row
from solvers.parallel import as_finished
from solvers.system.limits import pool_size

# A program whose list takes longer waits until the end. The timeouts are for one that never ends.
QUICK_SECONDS, QUICK_TIMEOUTS = 10.0, 3


def check_all(
    programs: Sequence[Program], settings: Settings, progress: Callable[[float], None]
) -> Generator[Row, None, None]:
    """Rows as they are finished, in any order. Close it to stop the workers and all that they run.

    `progress` is told how much of a slow program is done.
    """
    waiting = copies_among(programs)

    def advance(step: Step | None = None) -> None:
        progress(step.done / step.total if step and step.stage is Stage.RUN else 0)

    if (workers := min(pool_size(settings.jobs), len(waiting))) > 1:
        seconds = min(settings.run_seconds, QUICK_SECONDS + QUICK_TIMEOUTS * settings.time_limit)
        side_by_side = replace(settings, jobs=settings.jobs // workers, run_seconds=seconds)
        task, slow = partial(_row_of, settings=side_by_side), set()
        with closing(as_finished(task, waiting, workers, advance)) as finished:
            for copies, row in finished:
                row = row or Row.untested(
                    copies.checked.origin,
                    Message("The process that checked the program died, perhaps for lack of memory."),
                    settings,
                )
                if seconds < min(row.report.score.seconds, settings.run_seconds) and _is_unsettled(
                    row, settings
                ):
                    slow.add(copies)
                else:
                    yield from copies.rows(row)
        waiting = [copies for copies in waiting if copies in slow]
    for copies in waiting:
        yield from copies.rows(checked_row(copies.checked.origin, copies.checked.target, settings, advance))


def _is_unsettled(row: Row, settings: Settings) -> bool:
    """Whether the boards that did not run could change its verdict or its score."""
    score, is_wrong = row.report.score, row.report.verdict in ("wrong-answer", "crash")
    return score.decided < (settings.always_run if is_wrong else score.boards)


def _row_of(copies: Copies, settings: Settings) -> Row:
    return checked_row(copies.checked.origin, copies.checked.target, settings)

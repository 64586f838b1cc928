"""Checks a class: the quick programs side by side, and then each slow one on all cores."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial

from solvers.checking.plan import CheckPlan, Stage
from solvers.checking.progress import Step
from solvers.classroom.copies import Copies, copies_among
from solvers.classroom.programs import Program
from solvers.classroom.rows import Row, program_row
from solvers.classroom.terms import Terms
from solvers.notice import Notice
from solvers.parallel import as_finished
from solvers.system.limits import pool_size

# A program whose list takes longer waits until the end. The timeouts are for one that never ends.
QUICK_SECONDS, QUICK_TIMEOUTS = 10.0, 3

ClassProgress = Callable[[float, int], None]  # programs done, with a part of the present one, and in all


def check_all(
    programs: Sequence[Program], terms: Terms, progress: ClassProgress
) -> Generator[Row, None, None]:
    """Rows as they are finished, in any order. Close it to stop the workers and all that they run."""
    waiting, plan, done = copies_among(programs), terms.plan, 0

    def advance(step: Step | None = None) -> None:
        progress(done + (step.done / step.total if step and step.stage is Stage.RUN else 0), len(programs))

    if (workers := min(pool_size(plan.jobs), len(waiting))) > 1:
        seconds = min(plan.run_seconds, QUICK_SECONDS + QUICK_TIMEOUTS * plan.time_limit)
        task, slow = partial(_row_of, terms=terms.changed(plan.jobs // workers, seconds)), set()
        with closing(as_finished(task, waiting, workers, advance)) as finished:
            for copies, row in finished:
                row = row or Row.untested(copies.checked.origin, Notice("worker-died"), terms)
                if seconds < min(row.findings.score.seconds, plan.run_seconds) and _is_unsettled(row, plan):
                    slow.add(copies)
                else:
                    done += len(copies.programs)
                    yield from copies.rows(row)
        waiting = [copies for copies in waiting if copies in slow]
    for copies in waiting:
        yield from copies.rows(program_row(copies.checked, terms, advance))
        done += len(copies.programs)


def _is_unsettled(row: Row, plan: CheckPlan) -> bool:
    """Whether the boards that did not run could change its verdict or its score."""
    score, is_wrong = row.findings.score, row.findings.verdict in ("wrong-answer", "crash")
    return score.decided < (plan.always_run if is_wrong else score.boards)


def _row_of(copies: Copies, terms: Terms) -> Row:
    return program_row(copies.checked, terms)

"""What to do next?"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from formal.board import Board
from formal.messages import translatable
from solvers.checking.report import Report
from solvers.checking.settings import RUN_SECONDS
from solvers.testcases.faults import FAULTS
from tiltproof.locale import _, translated
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.verdict import is_unfinished

TIME_TO_SPARE = 2  # times the estimate
NO_DIFF = translatable("No diff applies to a file in this encoding. Add --fix FILE to get a patched copy.")


class Step(NamedTuple):
    """A sentence, and perhaps the command that it leads up to."""

    text: str
    command: str | None = None


def next_steps(report: Report, *, hint: bool = False, invocation: Invocation | None = None) -> list[Step]:
    """After a failure, the last step is the command that runs the program on that board alone."""
    invocation = invocation or Invocation.plain(report)
    if report.verdict == "compile-error":
        return [Step(_("Correct that, and check it again:"), invocation.again())]
    if report.verdict == "incomplete":
        return [] if report.undecided else [_finish(report, invocation)]
    if trial := report.counterexample:
        steps = [*_remedies(report, invocation, hint), *_limits_reached(report)]
        return [*map(Step, steps), _run_alone(trial.board, invocation)]
    return list(_after_a_pass(report, invocation))


def _run_alone(board: Board, invocation: Invocation) -> Step:
    return Step(
        _("To run your program on this board alone, and see all that it prints:"), invocation.on_board(board)
    )


def _after_a_pass(report: Report, invocation: Invocation) -> Iterator[Step]:
    if error := report.sanitizer:
        yield Step(
            _("Correct line {line}: on another computer it may crash or answer wrongly.", line=error.line)
        )
    if report.exhaustive:
        larger = replace(invocation, rest=()).again()
        yield Step(_("Many mistakes show only on larger boards, so run the usual check too:"), larger)
    if trial := report.badly_formatted:
        yield Step(_("Print the answer and nothing else. The judge ignores what goes to standard error."))
        yield _run_alone(trial.board, invocation)
    elif report.rejected_for:
        yield Step(_("Correct what the judge would reject, and check it again:"), invocation.again())


def _finish(report: Report, invocation: Invocation) -> Step:
    """The run starts again from its first board."""
    seconds = TIME_TO_SPARE * (report.score.seconds + (report.seconds_needed or 0))
    longer = ["--seconds", str(60 * math.ceil(seconds / 60))] if seconds > RUN_SECONDS else []
    return Step(_("To run all the boards:"), invocation.again(*longer))


def usual_fixes(report: Report) -> list[str]:
    """The catalogue's advice gives way to an edit of this very program."""
    if any(mistake.edit for mistake in report.mistakes):
        return []
    fixes = (FAULTS[name].fix_under(report.problem) for name in report.faults)
    return [_("The usual way to correct it: {advice}", advice=fix) for fix in fixes]


def _remedies(report: Report, invocation: Invocation, hint: bool) -> Iterator[str]:
    patch = report.repair and report.repair.patch
    if is_unfinished(report):
        yield _("Write the search for the fewest tilts, and then check it again.")
    elif patch and hint:
        yield _("Work out the change, and then check it again. To see the patch, leave out --hint.")
    elif patch and "--fix" in invocation.rest:
        yield _("Read the change, and then check the patched copy.")
    elif patch and patch.diff is None:
        yield _(NO_DIFF)
    elif patch:
        yield _(
            "Apply the patch above and check it again. To get a patched copy, add --fix {name}",
            name=f"fixed{patch.files[0][0].path.suffix}",
        )
    elif any(mistake.edit for mistake in report.mistakes):
        yield _("Correct the mistakes above, and check it again to see what remains.")
    elif not hint and (fixes := usual_fixes(report)):
        yield from fixes
    elif report.divergence and report.divergence.kind == "dropped":
        yield _('Change that code so that the search goes on from the board under "should be".')
    elif report.divergence:
        yield _('Change that code so that this tilt gives the board under "should be".')
    elif report.is_endless:
        yield _("Change that loop so that it comes to an end.")
    elif report.verdict == "timeout":
        yield _(
            "Look for a loop that never ends, or a search that visits the same positions again and again."
        )


def _limits_reached(report: Report) -> Iterator[str]:
    if report.pending:
        yield _("The check was stopped before it ended. Run it again for the rest of the report.")
    if report.shrink_timed_out:
        yield _("tiltproof ran out of time to look for a smaller board. --shrink-seconds gives it longer.")
    if repair := report.repair:
        if repair.skipped:
            yield translated(repair.skipped)
        elif repair.timed_out:
            yield _("tiltproof ran out of time to look for a patch. To let it go on, add --fix-seconds 600")
        elif not any(mistake.edit for mistake in report.mistakes):
            yield _("None of the small changes that we tried makes it pass.")

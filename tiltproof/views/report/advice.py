"""What to do next?"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from formal.board import Board
from formal.messages import translatable
from solvers.checking.findings import Findings
from solvers.checking.plan import RUN_SECONDS
from solvers.diagnosis.faults import FAULTS
from tiltproof.locale import _
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.verdict import is_unfinished
from tiltproof.views.wording import worded

TIME_TO_SPARE = 2  # times the estimate
NO_DIFF = translatable("No diff applies to a file in this encoding. Add --fix FILE to get a patched copy.")


class Step(NamedTuple):
    """A sentence, and perhaps the command that it leads up to."""

    text: str
    command: str | None = None


def next_steps(findings: Findings, *, hint: bool = False, invocation: Invocation | None = None) -> list[Step]:
    """After a failure, the last step is the command that runs the program on that board alone."""
    invocation = invocation or Invocation.plain(findings)
    if findings.verdict == "compile-error":
        return [Step(_("Correct that, and check it again:"), invocation.again())]
    if findings.verdict == "incomplete":
        return [] if findings.undecided else [_finish(findings, invocation)]
    if trial := findings.counterexample:
        steps = [*_remedies(findings, invocation, hint), *_limits_reached(findings)]
        return [*map(Step, steps), _run_alone(trial.board, invocation)]
    return list(_after_a_pass(findings, invocation))


def _run_alone(board: Board, invocation: Invocation) -> Step:
    return Step(
        _("To run your program on this board alone, and see all that it prints:"), invocation.on_board(board)
    )


def _after_a_pass(findings: Findings, invocation: Invocation) -> Iterator[Step]:
    if error := findings.sanitizer:
        yield Step(
            _("Correct line {line}: on another computer it may crash or answer wrongly.", line=error.line)
        )
    if findings.exhaustive:
        larger = replace(invocation, rest=()).again()
        yield Step(_("Many mistakes show only on larger boards, so run the usual check too:"), larger)
    if trial := findings.badly_formatted:
        yield Step(_("Print the answer and nothing else. The judge ignores what goes to standard error."))
        yield _run_alone(trial.board, invocation)
    elif findings.rejections:
        yield Step(_("Correct what the judge would reject, and check it again:"), invocation.again())


def _finish(findings: Findings, invocation: Invocation) -> Step:
    """The run starts again from its first board."""
    seconds = TIME_TO_SPARE * (findings.score.seconds + (findings.seconds_needed or 0))
    longer = ["--seconds", str(60 * math.ceil(seconds / 60))] if seconds > RUN_SECONDS else []
    return Step(_("To run all the boards:"), invocation.again(*longer))


def usual_fix_applies(findings: Findings) -> bool:
    """The program may already do what the catalogue advises, if only its answers match the fault.

    So the advice gives way to a patch, and to a wrong state that does not show the same fault.
    """
    traced = findings.divergence
    return not (findings.repair and findings.repair.patch) and (not traced or traced.fault in findings.faults)


def _remedies(findings: Findings, invocation: Invocation, hint: bool) -> Iterator[str]:
    patch = findings.repair and findings.repair.patch
    if is_unfinished(findings):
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
            name=f"fixed{patch.original.path.suffix}",
        )
    elif findings.faults and usual_fix_applies(findings) and not hint:
        yield from (
            _("The usual way to correct it: {advice}", advice=_(FAULTS[name].fix)) for name in findings.faults
        )
    elif findings.divergence and findings.divergence.kind == "dropped":
        yield _('Change that code so that the search goes on from the board under "should be".')
    elif findings.divergence:
        yield _('Change that code so that this tilt gives the board under "should be".')
    elif findings.verdict == "timeout":
        yield _(
            "Look for a loop that never ends, or a search that visits the same positions again and again."
        )


def _limits_reached(findings: Findings) -> Iterator[str]:
    if findings.pending:
        yield _("The check was stopped before it ended. Run it again for the rest of the report.")
    if findings.shrink_timed_out:
        yield _("tiltproof ran out of time to look for a smaller board. --shrink-seconds gives it longer.")
    if repair := findings.repair:
        if repair.skipped:
            yield worded(repair.skipped)
        elif repair.timed_out:
            yield _("tiltproof ran out of time to look for a patch. To let it go on, add --fix-seconds 600")
        elif not repair.patch:
            yield _("No small change that we tried makes it pass, so the idea itself may need another look.")

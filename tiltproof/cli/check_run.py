"""Follows a check through its stages, and reports what is known however it ends."""

import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from formal.messages import translatable
from solvers.checking.findings import Findings
from solvers.checking.pipeline import stages
from solvers.checking.plan import CheckPlan, Stage
from tiltproof.cli import common
from tiltproof.cli.check_outputs import Outputs
from tiltproof.locale import _
from tiltproof.views.report import advice, records, screen, verdict
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.progress import ProgressBar
from tiltproof.views.wording import worded

NOT_CONFINED = translatable(
    "note: this system cannot keep a program away from your files. So changed copies of yours are tried "
    "only if all that it imports and calls is known to be harmless."
)


@dataclass
class Reporter:
    invocation: Invocation
    as_json: bool
    hint: bool = False
    verbose: bool = False
    outcome_shown: bool = False

    def show_outcome(self, findings: Findings) -> None:
        """Only once. A compiler's complaint and warnings go to stderr."""
        if self.outcome_shown:
            return
        self.outcome_shown = True
        if findings.error:
            heading = f"{findings.program}: {verdict.verdict_line(findings)}"
            common.note("\n".join([heading, *verdict.error_lines(findings)]))
        elif not self.as_json:
            screen.show_outcome(findings)
        for warning in findings.warnings if self.as_json else verdict.other_warnings(findings):
            common.note(_("warning: {warning}", warning=worded(warning)))

    def finish(self, findings: Findings) -> None:
        self.show_outcome(findings)
        if self.as_json:
            common.emit(records.record(findings, hint=self.hint))
            if not self.hint and findings.repair and findings.repair.patch and not findings.repair.patch.diff:
                common.note(_(advice.NO_DIFF))
        elif not findings.error:
            screen.show_remedy(findings, self.invocation, hint=self.hint, verbose=self.verbose)
        sys.stdout.flush()


def run_check(target: Path | str, plan: CheckPlan, reporter: Reporter, outputs: Outputs) -> Findings:
    """After Ctrl-C, or once nobody reads the report, the files still get what has been found."""
    findings = Findings(str(target), plan.boards.problem, pending=(Stage.BUILD,))
    try:
        with closing(ProgressBar()) as bar, closing(stages(target, plan, bar.update)) as steps:
            for findings in steps:
                if _copies_will_run(findings) and not (findings.confined or plan.unconfined):
                    bar.close()
                    common.note(_(NOT_CONFINED))
                if findings.pending == (Stage.REPAIR,):
                    bar.close()
                    reporter.show_outcome(findings)
    except (KeyboardInterrupt, OSError):
        with suppress(OSError):
            _conclude(findings, reporter, outputs)
        raise
    _conclude(findings, reporter, outputs)
    return findings


def _copies_will_run(findings: Findings) -> bool:
    return findings.pending[:1] == (Stage.TRACE,) and findings.confirmed and findings.source is not None


def _conclude(findings: Findings, reporter: Reporter, outputs: Outputs) -> None:
    try:
        reporter.finish(findings)
    finally:
        outputs.write(findings, reporter.invocation, hint=reporter.hint)

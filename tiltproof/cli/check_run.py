"""Follows a check through its stages, and reports what is known however it ends."""

import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from formal.messages import translatable
from solvers.checking.pipeline import stages
from solvers.checking.report import Report
from solvers.checking.settings import Settings, Stage
from tiltproof.cli import common
from tiltproof.cli.check_outputs import Outputs
from tiltproof.locale import _, translated
from tiltproof.views.report import advice, records, screen, verdict
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.progress import ProgressBar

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

    def show_outcome(self, report: Report) -> None:
        """Only once. A compiler's complaint and warnings go to stderr."""
        if self.outcome_shown:
            return
        self.outcome_shown = True
        if report.error:
            heading = f"{report.program}: {verdict.verdict_line(report)}"
            common.note("\n".join([heading, *verdict.error_lines(report)]))
        elif not self.as_json:
            screen.show_outcome(report)
        for warning in report.warnings if self.as_json else verdict.other_warnings(report):
            common.note(_("warning: {warning}", warning=translated(warning)))

    def finish(self, report: Report) -> None:
        self.show_outcome(report)
        if self.as_json:
            common.emit(records.record(report, hint=self.hint))
            if not self.hint and report.repair and report.repair.patch and not report.repair.patch.diff:
                common.note(_(advice.NO_DIFF))
        elif not report.error:
            screen.show_remedy(report, self.invocation, hint=self.hint, verbose=self.verbose)
        sys.stdout.flush()


def run_check(target: Path | str, settings: Settings, reporter: Reporter, outputs: Outputs) -> Report:
    """After Ctrl-C, or once nobody reads the report, the files still get what has been found."""
    report = Report(str(target), settings.boards.problem, pending=(Stage.BUILD,))
    try:
        with closing(ProgressBar()) as bar, closing(stages(target, settings, bar.update)) as steps:
            for report in steps:
                if _copies_will_run(report) and not (report.confined or settings.unconfined):
                    bar.close()
                    common.note(_(NOT_CONFINED))
                if report.pending == (Stage.REPAIR,):
                    bar.close()
                    reporter.show_outcome(report)
    except (KeyboardInterrupt, OSError):
        with suppress(OSError):
            _conclude(report, reporter, outputs)
        raise
    _conclude(report, reporter, outputs)
    return report


def _copies_will_run(report: Report) -> bool:
    return report.pending[:1] == (Stage.TRACE,) and report.confirmed and report.source is not None


def _conclude(report: Report, reporter: Reporter, outputs: Outputs) -> None:
    try:
        reporter.finish(report)
    finally:
        outputs.write(report, reporter.invocation, hint=reporter.hint)

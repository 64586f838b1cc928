"""Follows a check through its stages, and reports what is known however it ends."""

import sys
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from formal.messages import Message, translatable
from solvers.checking.pipeline import stages
from solvers.checking.report import Report
from solvers.checking.settings import Settings, Stage
from solvers.explaining.mistakes import Mistake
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
    """It shows each part of a report once, as soon as no later stage can change it."""

    invocation: Invocation
    as_json: bool
    hint: bool = False
    verbose: bool = False
    outcome_shown: bool = False
    story_shown: bool = False
    warnings_shown: list[Message] = field(default_factory=list)
    mistakes_shown: list[Mistake] = field(default_factory=list)

    def has_news(self, report: Report) -> bool:
        """A timeout may yet prove to be an endless loop, and a crash to come of too small a stack."""
        if not (failure := report.counterexample):
            return False
        deciding = Stage.SANITIZE if failure.run.may_have_overflowed_stack else Stage.DIAGNOSE
        if failure.verdict == "timeout":
            deciding = Stage.TRACE
        return not {Stage.RUN, Stage.SHRINK, Stage.CONFIRM, deciding}.intersection(report.pending)

    def show_news(self, report: Report, *, is_last: bool = False) -> None:
        """A compiler's complaint and warnings go to stderr."""
        is_drawn = not (self.as_json or report.error)
        if report.error and not self.outcome_shown:
            heading = f"{report.program}: {verdict.verdict_line(report)}"
            common.note("\n".join([heading, *verdict.error_lines(report)]))
        elif is_drawn and not self.outcome_shown:
            screen.show_outcome(report)
        self.outcome_shown = True
        if is_drawn and not self.story_shown and (is_last or Stage.TRACE not in report.pending):
            self.story_shown = True
            screen.show_story(report, hint=self.hint)
        for warning in report.warnings if self.as_json else verdict.other_warnings(report):
            if warning not in self.warnings_shown:
                self.warnings_shown.append(warning)
                common.note(_("warning: {warning}", warning=translated(warning)))
        if is_drawn and (
            is_last or (Stage.REPAIR in report.pending and any(one.edit for one in report.mistakes))
        ):
            screen.show_mistakes(report, hint=self.hint, shown=self.mistakes_shown)
            self.mistakes_shown = report.mistakes
        sys.stdout.flush()

    def finish(self, report: Report) -> None:
        self.show_news(report, is_last=True)
        if self.as_json:
            common.emit(records.record(report, hint=self.hint))
            if not self.hint and report.repair and report.repair.patch and not report.repair.patch.diff:
                common.note(_(advice.NO_DIFF))
        elif not report.error:
            screen.show_advice(report, self.invocation, hint=self.hint, verbose=self.verbose)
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
                if reporter.has_news(report):
                    bar.close()
                    reporter.show_news(report)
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

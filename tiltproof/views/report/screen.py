"""The report in the terminal. Each part can be shown as soon as it is known."""

import os
from collections.abc import Iterable, Sequence

from rich.columns import Columns
from rich.text import Text

from solvers.checking.report import Report
from solvers.explaining.mistakes import Mistake
from solvers.judging.trial import Trial
from tiltproof.locale import _, translated
from tiltproof.views.plans import STYLES
from tiltproof.views.report import advice, evidence, places, story, trials, verdict
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.diffs import diff_rows
from tiltproof.views.report.pictures import Picture, Scene
from tiltproof.views.rules import rule_notes
from tiltproof.views.terminal import out, say

HEADING = "bold underline"
SIGN_STYLES = {"+": "green", "-": "red", " ": "dim"}


def plain_text(report: Report) -> str:
    """All that the terminal shows, without its colours. A function has no command that runs it."""
    invocation = Invocation.plain(report) if report.source or os.path.isfile(report.program) else None
    with out.capture() as captured:
        show_outcome(report)
        for warning in verdict.other_warnings(report):
            say(_("warning: {warning}", warning=warning))
        show_story(report, hint=False)
        show_mistakes(report, hint=False)
        show_advice(report, invocation, hint=False, verbose=False)
    return Text.from_ansi(captured.get()).plain.rstrip()


def show_outcome(report: Report) -> None:
    """Whether it is right, and on which board not."""
    style = "bold green" if report.accepted else "bold red" if report.counterexample else "bold yellow"
    say(f"{report.program}: ", (verdict.verdict_line(report), style))
    for note in [*rule_notes(report.problem), *verdict.verdict_notes(report)]:
        say(note)
    if report.worst_case:
        say(evidence.speed(report.worst_case))
    if report.counterexample:
        _heading(_("It fails on this input"))
        show_trial(report.counterexample, is_endless=report.is_endless)
    elif report.badly_formatted:
        _heading(_("Its output is not exactly the judge's on this input"))
        show_trial(report.badly_formatted)


def show_story(report: Report, *, hint: bool) -> None:
    if scenes := story.what_happened(report, hint=hint):
        _heading(_("What happened"))
        _show_scenes(scenes)


def show_mistakes(report: Report, *, hint: bool, shown: Sequence[Mistake] = ()) -> None:
    """Without those that have been `shown`. A later patch may have made those needless."""
    if not set(shown) <= set(report.mistakes):
        say("\n", _("Further search found a better way, which takes the place of the changes above."))
        shown = ()
    for mistake, section in zip(report.mistakes, places.sections(report, hint=hint), strict=False):
        if mistake not in shown:
            _heading(section.heading)
            _show_scenes(section.scenes)
            say(section.caption)
            for row in diff_rows(section.edit, context=1) if section.edit else ():
                say((f"{row.number or '':>5} ", "dim"), (f"{row.sign} {row.text}", SIGN_STYLES[row.sign]))
            for line in () if section.edit else section.lines:
                say((f"{line.label:>5} | ", "dim"), line.text)
    if conclusion := places.conclusion(report, hint=hint):
        say("\n", conclusion)


def show_advice(report: Report, invocation: Invocation | None, *, hint: bool, verbose: bool) -> None:
    """What else is amiss, and what to do next."""
    if problems := verdict.other_problems(report):
        _heading(_("Other problems"))
        for problem in problems:
            say(problem)
    if verbose:
        _heading(_("How this was found"))
        for line in evidence.evidence(report):
            say((line, "dim"))
    steps = advice.next_steps(report, hint=hint, invocation=invocation)
    if steps := [step for step in steps if invocation or not step.command]:
        _heading(_("What to do next"))
    for step in steps:
        say(step.text)
        if step.command:
            say("  ", (step.command, "cyan"))


def show_trial(trial: Trial, *, is_endless: bool = False) -> None:
    """The board ready to paste, with the right answer and what the program did."""
    say(str(trial.board).rstrip())
    _show_answers(trial, is_endless)
    if printed := trials.printed_lines(trial):
        say(_("It printed:"))
        _quote(printed)
    if errors := trials.error_output(trial):
        say(_("Its error message:"))
        _quote(errors)


def show_whole_run(trial: Trial, errors: str) -> None:
    """With all that the program printed, as it printed it."""
    say((_("Input"), HEADING))
    say(str(trial.board).rstrip())
    for heading, text in ((_("Output"), trial.run.output), (_("Error output"), errors)):
        if text.strip():
            _heading(heading)
            say("\n".join(text.rstrip().splitlines()))
    say()
    _show_answers(trial)
    if trial.format_fault:
        say(_("The judge would reject this output: {reason}.", reason=translated(trial.format_fault)))


def _show_answers(trial: Trial, is_endless: bool = False) -> None:
    say((trials.right_answer(trial.truth), "green"))
    say((trials.what_it_did(trial, is_endless=is_endless), "red" if trial.failed else "green"))


def _heading(text: str) -> None:
    say("\n", (text, HEADING))


def _quote(lines: Iterable[str]) -> None:
    for line in lines:
        say(("  | ", "dim"), line)


def _drawn(picture: Picture) -> Text:
    """A title may hold double-width letters, which Rich measures. The cells are all ASCII."""
    text = Text.assemble((picture.title, "bold"), overflow="fold")
    for row in picture.rows:
        text.append("\n")
        for symbol in row:
            text.append(symbol, STYLES.get(symbol, "bold red"))
    return text.append(f"\n{picture.note}") if picture.note else text


def _show_scenes(scenes: list[Scene]) -> None:
    for scene in scenes:
        say(scene.text)
        if scene.pictures:
            out.print(Columns(map(_drawn, scene.pictures), padding=(1, 3)))

"""The report in the terminal. Its first half is known before the search for a patch, and its second after."""

from collections.abc import Iterable
from itertools import groupby

from rich.columns import Columns
from rich.text import Text

from solvers.checking.findings import Findings
from solvers.judging.trial import Trial
from solvers.repair.patch import Patch
from tiltproof.locale import _
from tiltproof.views.plans import STYLES
from tiltproof.views.report import advice, evidence, places, story, trials, verdict
from tiltproof.views.report.commands import Invocation
from tiltproof.views.report.diffs import diff_rows
from tiltproof.views.report.pictures import Picture
from tiltproof.views.terminal import out, say
from tiltproof.views.wording import worded

HEADING = "bold underline"
SIGN_STYLES = {"+": "green", "-": "red", " ": "dim"}


def show_outcome(findings: Findings) -> None:
    """Whether it is right, on which board not, and what happened there."""
    style = "bold green" if findings.accepted else "bold red" if findings.counterexample else "bold yellow"
    say(f"{findings.program}: ", (verdict.verdict_line(findings), style))
    for note in verdict.verdict_notes(findings):
        say(note)
    if findings.worst_case:
        say(evidence.speed(findings.worst_case))
    if findings.counterexample:
        _heading(_("It fails on this input"))
        show_trial(findings.counterexample)
    elif findings.badly_formatted:
        _heading(_("Its output is not exactly the judge's on this input"))
        show_trial(findings.badly_formatted)
    if scenes := story.what_happened(findings):
        _heading(_("What happened"))
    for scene in scenes:
        say(scene.text)
        if scene.pictures:
            out.print(Columns(map(_drawn, scene.pictures), padding=(1, 3)))


def show_remedy(findings: Findings, invocation: Invocation, *, hint: bool, verbose: bool) -> None:
    """Where in the code, and what to do next."""
    found = places.where(findings, hint=hint)
    patch = findings.repair.patch if findings.repair and not hint else None
    if found.lines or (findings.repair and found.caption):
        _heading(_("Where in your code"))
        _show_places(found, patch)
    if problems := verdict.other_problems(findings):
        _heading(_("Other problems"))
        for problem in problems:
            say(problem)
    if verbose:
        _heading(_("How this was found"))
        for line in evidence.evidence(findings):
            say((line, "dim"))
    if steps := advice.next_steps(findings, hint=hint, invocation=invocation):
        _heading(_("What to do next"))
    for step in steps:
        say(step.text)
        if step.command:
            say("  ", (step.command, "cyan"))


def show_trial(trial: Trial) -> None:
    """The board ready to paste, with the right answer and what the program did."""
    say(str(trial.board).rstrip())
    _show_answers(trial)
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
        say(_("The judge would reject this output: {reason}.", reason=worded(trial.format_fault)))


def _show_answers(trial: Trial) -> None:
    say((trials.right_answer(trial.truth), "green"))
    say((trials.what_it_did(trial), "red" if trial.failed else "green"))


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


def _show_places(found: places.Where, patch: Patch | None) -> None:
    """A line that the patch changes is shown only there."""
    rows = diff_rows(patch, context=1) if patch else []
    in_patch = {row.number for row in rows}
    if found.caption and not patch:
        say(found.caption)
    for why, lines in groupby(found.lines, key=lambda line: line.why):
        if why:
            say(why)
        for line in lines:
            if line.number not in in_patch and (why or not patch):
                say((f"{line.number:>5} | ", "dim"), line.text)
    if patch:
        say(found.caption)
    for row in rows:
        say((f"{row.number or '':>5} ", "dim"), (f"{row.sign} {row.text}", SIGN_STYLES[row.sign]))

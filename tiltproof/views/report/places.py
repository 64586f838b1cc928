"""Where in the code is the mistake?"""

from typing import NamedTuple

from solvers.checking.findings import Findings
from solvers.languages.language import Source
from tiltproof.locale import _, ngettext
from tiltproof.views.report.diffs import WIDTH, part_of
from tiltproof.views.wording import worded

MOST_LINES = 3


class MarkedLine(NamedTuple):
    """`number` counts from 1. `why` is a sentence, or empty."""

    number: int
    text: str
    why: str = ""


class Where(NamedTuple):
    caption: str
    lines: tuple[MarkedLine, ...] = ()


def where(findings: Findings, *, hint: bool = False) -> Where:
    """The lines that the patch changes and the line of the wrong state, or else the likeliest few."""
    source, repair, traced = findings.source, findings.repair, findings.divergence
    if not source:
        return Where("")
    sure = [traced.line] if traced and traced.line else []
    if repair and repair.patch:
        patched = sorted(suspect.line for suspect in repair.suspects if suspect.is_patched)
        numbers = [*sure, *patched]
        caption = (
            ngettext(
                "A small change at line {lines} makes it right on all the boards that we tried.",
                "A small change at lines {lines} makes it right on all the boards that we tried.",
                len(patched),
                lines=", ".join(map(str, patched)),
            )
            if hint
            else _(
                "With this patch it was right on all {boards:,} boards that we tried: {summary}.",
                boards=repair.patch.boards + repair.patch.fresh_boards,
                summary=worded(repair.patch.summary),
            )
        )
    else:
        numbers = findings.suspect_lines[:MOST_LINES]
        if sure or findings.sanitizer or findings.crash_line:
            caption = ""  # the first line's own sentence says it all
        elif numbers:
            caption = _("The mistake may be on one of these lines, but that is not certain.")
        else:
            caption = _("tiltproof could not tell which line is wrong.") if findings.counterexample else ""
    return Where(caption, tuple(_marked(findings, source, number) for number in dict.fromkeys(numbers)))


def in_brief(findings: Findings, *, hint: bool = False) -> str:
    """One line, for a row of a class."""
    found = where(findings, hint=hint)
    lines = ", ".join(str(line.number) for line in found.lines)
    if not hint and findings.repair and (patch := findings.repair.patch):
        line = next(suspect.line for suspect in findings.repair.suspects if suspect.is_patched)
        return _("A patch of line {line} makes it pass: {summary}.", line=line, summary=worded(patch.summary))
    return _("Lines to look at: {lines}", lines=lines) if lines else found.caption


def _marked(findings: Findings, source: Source, number: int) -> MarkedLine:
    traced, suspects = findings.divergence, findings.repair.suspects if findings.repair else ()
    suspect = next((each for each in suspects if each.line == number), None)
    why = ""
    if traced and number == traced.line:
        why = (
            worded(traced.cause)
            if traced.cause
            else _("The tilt in the picture goes wrong on line {line}.", line=number)
        )
    elif findings.sanitizer and number == findings.sanitizer.line:
        why = _("The undefined behaviour is on line {line}.", line=number)
    elif number == findings.crash_line:
        why = _("Your program crashed on line {line}.", line=number)
    elif traced and number in traced.other_lines and not (suspect and suspect.is_patched):
        why = _("Look at this code too:")
    elif suspect and not suspect.is_patched:
        why = worded(suspect.evidence)
    text = "".join(source.text.split("\n")[number - 1 : number]).rstrip()
    if len(text) > WIDTH:
        column = (
            len(source.data[: suspect.offset].rpartition(b"\n")[2].decode(errors="ignore")) if suspect else 0
        )
        text = part_of(text, column, column + WIDTH // 3)
    return MarkedLine(number, text, why)

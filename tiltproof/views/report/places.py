"""Where in the code is the mistake?"""

from typing import NamedTuple

from solvers.checking.report import Report
from solvers.languages.language import Source
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.diffs import WIDTH, part_of

MOST_LINES = 3


class MarkedLine(NamedTuple):
    """`number` counts from 1. `why` is a sentence, or empty."""

    number: int
    text: str
    why: str = ""


class Where(NamedTuple):
    caption: str
    lines: tuple[MarkedLine, ...] = ()


def where(report: Report, *, hint: bool = False) -> Where:
    """The lines that the patch changes and the line of the wrong state, or else the likeliest few."""
    source, repair, traced = report.source, report.repair, report.divergence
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
                summary=translated(repair.patch.summary),
            )
        )
    else:
        numbers = report.suspect_lines[:MOST_LINES]
        if sure or report.sanitizer or report.crash_line:
            caption = ""  # the first line's own sentence says it all
        elif numbers:
            caption = _("The mistake may be on one of these lines, but that is not certain.")
        else:
            caption = _("tiltproof could not tell which line is wrong.") if report.counterexample else ""
    return Where(caption, tuple(_marked(report, source, number) for number in dict.fromkeys(numbers)))


def in_brief(report: Report, *, hint: bool = False) -> str:
    """One line, for a row of a class."""
    found = where(report, hint=hint)
    lines = ", ".join(str(line.number) for line in found.lines)
    if not hint and report.repair and (patch := report.repair.patch):
        line = next(suspect.line for suspect in report.repair.suspects if suspect.is_patched)
        return _(
            "A patch of line {line} makes it pass: {summary}.", line=line, summary=translated(patch.summary)
        )
    return _("Lines to look at: {lines}", lines=lines) if lines else found.caption


def _marked(report: Report, source: Source, number: int) -> MarkedLine:
    traced, suspects = report.divergence, report.repair.suspects if report.repair else ()
    suspect = next((each for each in suspects if each.line == number), None)
    why = ""
    if traced and number == traced.line:
        why = (
            translated(traced.cause)
            if traced.cause
            else _("The tilt in the picture goes wrong on line {line}.", line=number)
        )
    elif report.sanitizer and number == report.sanitizer.line:
        why = _("The undefined behaviour is on line {line}.", line=number)
    elif number == report.crash_line:
        why = _("Your program crashed on line {line}.", line=number)
    elif traced and number in traced.other_lines and not (suspect and suspect.is_patched):
        why = _("Look at this code too:")
    elif suspect and not suspect.is_patched:
        why = translated(suspect.evidence)
    text = "".join(source.text.split("\n")[number - 1 : number]).rstrip()
    if len(text) > WIDTH:
        column = (
            len(source.data[: suspect.offset].rpartition(b"\n")[2].decode(errors="ignore")) if suspect else 0
        )
        text = part_of(text, column, column + WIDTH // 3)
    return MarkedLine(number, text, why)

"""Where in the code are the mistakes?"""

from typing import NamedTuple

from solvers.checking.report import Report
from solvers.explaining.mend.patch import Patch
from solvers.explaining.mistakes import Mistake
from solvers.source.files import Line, lines_of
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.diffs import WIDTH, part_of
from tiltproof.views.report.divergence import divergence_scene
from tiltproof.views.report.pictures import Picture, Scene
from tiltproof.views.report.trials import right_answer, what_it_did


class MarkedLine(NamedTuple):
    """`number` counts from 1. `file` is the name of a helper, or empty for the main file."""

    file: str
    number: int
    text: str

    @property
    def label(self) -> str:
        return f"{self.file}:{self.number}" if self.file else str(self.number)


class Section(NamedTuple):
    """One mistake. The `caption` leads up to its `edit` or, if there is none to show, to its `lines`."""

    heading: str
    scenes: list[Scene]
    caption: str
    lines: tuple[MarkedLine, ...]
    edit: Patch | None


def sections(report: Report, *, hint: bool = False) -> list[Section]:
    """One for each mistake. A `hint` has the board and the lines, and neither the cause nor the edit."""
    if not report.source or not (report.repair or any(mistake.lines for mistake in report.mistakes)):
        return []
    return [_section(report, number, hint) for number in range(len(report.mistakes))]


def conclusion(report: Report, *, hint: bool = False) -> str:
    """What the edits come to, where there are several and they make a whole patch."""
    edits = sum(mistake.edit is not None for mistake in report.mistakes)
    if edits < 2 or not (patch := report.repair and report.repair.patch):
        return ""
    boards = patch.boards + patch.fresh_boards
    if hint:
        return _(
            "Small changes in these {count} places make it right on all the boards that we tried.",
            count=edits,
        )
    return _(
        "With all {count} changes it was right on all {boards:,} boards that we tried.",
        count=edits,
        boards=boards,
    )


def marked_lines(report: Report) -> list[MarkedLine]:
    return list(dict.fromkeys(_marked(report, line) for mistake in report.mistakes for line in mistake.lines))


def in_brief(report: Report, *, hint: bool = False) -> str:
    """One line, for a row of a class."""
    lines = marked_lines(report)
    if not hint and report.repair and (patch := report.repair.patch):
        return _(
            "A patch of line {line} makes it pass: {summary}.",
            line=lines[0].label,
            summary=translated(patch.summary),
        )
    if lines:
        return _("Lines to look at: {lines}", lines=", ".join(line.label for line in lines))
    return (
        _("tiltproof could not tell which line is wrong.") if report.counterexample and report.source else ""
    )


def _section(report: Report, index: int, hint: bool) -> Section:
    mistake = report.mistakes[index]
    is_alone = len(report.mistakes) == 1 and not (
        mistake.edit and not (report.repair and report.repair.patch)
    )
    if is_alone:
        heading = _("Where in your code")
    else:
        heading = (
            _("Mistake {number}", number=index + 1) if mistake.edit else _("More remains to be corrected")
        )
    scenes = [] if is_alone and mistake.trial is report.counterexample else _own_board(report, mistake)
    if mistake.cause and not (hint or report.is_breakdown(mistake)):
        scenes.append(Scene(" ".join(map(translated, mistake.cause))))
    lines = tuple(
        _marked(report, line) for line in (sorted(mistake.lines) if mistake.edit else mistake.lines)
    )
    return Section(
        heading,
        scenes,
        _caption(report, mistake, lines, hint, is_alone),
        lines,
        None if hint else mistake.edit,
    )


def _own_board(report: Report, mistake: Mistake) -> list[Scene]:
    board, trial = mistake.board, mistake.trial
    rows = "/".join(board.rows)
    if mistake.is_masked:
        opening = _("Once the other mistakes are corrected, this one shows on the board {rows}.", rows=rows)
    else:
        opening = _("It shows on the board {rows}.", rows=rows)
    text = " ".join([opening, right_answer(trial.truth), what_it_did(trial, is_endless=mistake.is_endless)])
    told = report.divergence and (report.divergence.board, report.divergence.path, report.divergence.move)
    if (found := mistake.divergence) and (found.board, found.path, found.move) != told:
        return [Scene(text), divergence_scene(found)]
    start = Picture(_("start"), board, divmod(board.red, board.width), divmod(board.blue, board.width))
    return [Scene(text, () if report.counterexample and board == report.counterexample.board else (start,))]


def _caption(
    report: Report, mistake: Mistake, lines: tuple[MarkedLine, ...], hint: bool, is_alone: bool
) -> str:
    patch, labels = report.repair and report.repair.patch, ", ".join(line.label for line in lines)
    if not lines:
        return _("tiltproof could not tell which line is wrong.")
    if not mistake.edit:
        if mistake.trial.verdict == "crash" and len(lines) == 1:
            return _("Your program crashed on line {line}.", line=labels)
        return _("The mistake may be on one of these lines, but that is not certain.")
    if hint:
        return ngettext(
            "A small change at line {lines} corrects this.",
            "A small change at lines {lines} corrects this.",
            len(lines),
            lines=labels,
        )
    summary = translated(mistake.edit.summary)
    if patch and is_alone:
        boards = patch.boards + patch.fresh_boards
        return _(
            "With this patch it was right on all {boards:,} boards that we tried: {summary}.",
            boards=boards,
            summary=summary,
        )
    return _("This change corrects it: {summary}.", summary=summary)


def _marked(report: Report, line: Line) -> MarkedLine:
    source = report.studied or report.source
    assert source
    text = "".join(lines_of(source, line.file)[line.number - 1 : line.number]).rstrip()
    return MarkedLine(line.file, line.number, text if len(text) <= WIDTH else part_of(text, 0, WIDTH // 2))

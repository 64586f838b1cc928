"""Is the program right?"""

from collections.abc import Iterator

from formal.messages import Message
from solvers.checking.report import Report
from solvers.checking.settings import Stage
from solvers.explaining.observe.misfits import UNFINISHED
from solvers.languages.language import CompileError
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.text import duration

MOST_LINES, LINES_AFTER_A_CAUSE, MOST_COLUMNS = 20, 4, 200  # of a compiler's complaint


def verdict_name(verdict: str) -> str:
    return {
        "passed": _("passed"),
        "wrong-answer": _("wrong answer"),
        "crash": _("crash"),
        "timeout": _("too slow"),
        "incomplete": _("incomplete"),
        "compile-error": _("compile error"),
    }[verdict]


def sentence(message: Message) -> str:
    """Some messages are phrases, made to follow a colon."""
    text = translated(message)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def is_unfinished(report: Report) -> bool:
    return report.misfit == UNFINISHED


def verdict_line(report: Report) -> str:
    if is_unfinished(report):
        return _("unfinished")
    if not report.passed:
        return _("endless loop") if report.is_endless else verdict_name(report.verdict)
    boards = report.score.decided
    if report.rejected_for:
        return ngettext(
            "right on {count:,} board, but the judge would reject it",
            "right on all {count:,} boards, but the judge would reject it",
            boards,
        )
    return ngettext("passed on {count:,} board", "passed on {count:,} boards", boards)


def verdict_notes(report: Report) -> list[str]:
    """What belongs with the verdict: how far it holds, and what else the judge would hold against it."""
    notes = [sentence(message) for message in (report.misfit, report.undecided) if message]
    notes += _extent(report)
    if report.passed:
        notes += map(sentence, _rejections(report))
    return notes


def _rejections(report: Report) -> list[Message]:
    """Without the quoted output, since that is shown as lines."""
    trial = report.badly_formatted
    if not (trial and trial.format_fault):
        return report.rejected_for
    return [trial.format_fault if reason == trial.rejection else reason for reason in report.rejected_for]


def _extent(report: Report) -> Iterator[str]:
    score = report.score
    if report.verdict == "incomplete" and not report.undecided:
        yield _(
            "Only {done:,} of {planned:,} boards ran. None was answered wrongly, but a pass needs them all.",
            done=score.decided,
            planned=score.boards,
        )
        if report.seconds_needed and Stage.RUN not in report.pending:
            yield _(
                "Time ran out. The rest would take about {time} more.", time=duration(report.seconds_needed)
            )
    if report.verdict == "timeout" and score.agree and not report.is_endless:
        yield ngettext(
            "It is right on the {count:,} cheaper board that it finished in time.",
            "It is right on all {count:,} cheaper boards that it finished in time.",
            score.agree,
        )
    if report.passed and report.exhaustive:
        height, width = report.exhaustive
        yield _(
            "Those are all the boards up to {size}, so it is proved right for them.", size=f"{height}x{width}"
        )


def other_problems(report: Report) -> list[str]:
    """What would still be wrong with a failing program once its counterexample is put right."""
    problems = (
        []
        if report.passed
        else [
            _("The judge would reject it for this too: {reason}.", reason=reason)
            for reason in _rejections(report)
        ]
    )
    if trial := report.timeout:
        problems.insert(
            0, _("It also runs out of time on the board {rows}.", rows="/".join(trial.board.rows))
        )
    return problems


def other_warnings(report: Report) -> list[Message]:
    """Those that no other part of the report gives."""
    told = [*report.rejected_for, report.sanitizer and report.sanitizer.warning]
    return [warning for warning in report.warnings if warning not in told]


def error_lines(report: Report) -> list[str]:
    """Why it could not be built or started: the cause if we know it, and then the compiler's own words."""
    error = report.error
    if not isinstance(error, CompileError):
        return [translated(error)] if error else []
    complaint = [line[:MOST_COLUMNS] for line in translated(error.complaint).splitlines()]
    if not error.cause:
        return complaint[:MOST_LINES]
    return [sentence(error.cause), "", _("The compiler says:"), *complaint[:LINES_AFTER_A_CAUSE]]

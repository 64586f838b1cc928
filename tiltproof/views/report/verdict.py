"""Is the program right?"""

from collections.abc import Iterator

from solvers.checking.findings import Findings
from solvers.checking.plan import Stage
from solvers.languages.language import CompileError
from solvers.notice import Notice
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.text import duration
from tiltproof.views.wording import worded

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


def sentence(notice: Notice) -> str:
    """Some notices are phrases, made to follow a colon."""
    text = worded(notice)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def is_unfinished(findings: Findings) -> bool:
    return findings.misfit is not None and findings.misfit.kind == "unfinished"


def verdict_line(findings: Findings) -> str:
    if is_unfinished(findings):
        return _("unfinished")
    if not findings.passed:
        return verdict_name(findings.verdict)
    boards = findings.score.decided
    if findings.rejections:
        return ngettext(
            "right on {count:,} board, but the judge would reject it",
            "right on all {count:,} boards, but the judge would reject it",
            boards,
        )
    return ngettext("passed on {count:,} board", "passed on {count:,} boards", boards)


def verdict_notes(findings: Findings) -> list[str]:
    """What belongs with the verdict: how far it holds, and what else the judge would hold against it."""
    notes = [sentence(notice) for notice in (findings.misfit, findings.undecided) if notice]
    notes += _extent(findings)
    if findings.passed:
        notes += map(sentence, _rejections(findings))
    return notes


def _rejections(findings: Findings) -> list[Notice]:
    """Without the quoted output, since that is shown as lines."""
    fault = findings.badly_formatted and findings.badly_formatted.format_fault
    return [fault if fault and each.kind == "bad-format" else each for each in findings.rejections]


def _extent(findings: Findings) -> Iterator[str]:
    score = findings.score
    if findings.verdict == "incomplete" and not findings.undecided:
        yield _(
            "Only {done:,} of {planned:,} boards ran. None was answered wrongly, but a pass needs them all.",
            done=score.decided,
            planned=score.boards,
        )
        if findings.seconds_needed and Stage.RUN not in findings.pending:
            yield _(
                "Time ran out. The rest would take about {time} more.", time=duration(findings.seconds_needed)
            )
    if findings.verdict == "timeout" and score.agree:
        yield ngettext(
            "It is right on the {count:,} cheaper board that it finished in time.",
            "It is right on all {count:,} cheaper boards that it finished in time.",
            score.agree,
        )
    if findings.passed and findings.exhaustive:
        height, width = findings.exhaustive
        yield _(
            "Those are all the boards up to {size}, so it is proved right for them.", size=f"{height}x{width}"
        )


def other_problems(findings: Findings) -> list[str]:
    """What would still be wrong with a failing program once its counterexample is put right."""
    problems = (
        []
        if findings.passed
        else [
            _("The judge would reject it for this too: {reason}.", reason=worded(each))
            for each in _rejections(findings)
        ]
    )
    if trial := findings.timeout:
        problems.insert(
            0, _("It also runs out of time on the board {rows}.", rows="/".join(trial.board.rows))
        )
    return problems


def other_warnings(findings: Findings) -> list[Notice]:
    """Those that no other part of the report gives."""
    return [
        each
        for each in findings.warnings
        if each not in findings.rejections and each.kind != "sanitizer-error"
    ]


def error_lines(findings: Findings) -> list[str]:
    """Why it could not be built or started: the cause if we know it, and then the compiler's own words."""
    error = findings.error
    if not isinstance(error, CompileError):
        return [translated(error)] if error else []
    complaint = [line[:MOST_COLUMNS] for line in translated(error.complaint).splitlines()]
    if not error.cause:
        return complaint[:MOST_LINES]
    return [sentence(error.cause), "", _("The compiler says:"), *complaint[:LINES_AFTER_A_CAUSE]]

"""How the findings were reached. Most readers do not need this."""

from collections.abc import Iterator

from solvers.checking.report import Report
from solvers.checking.worst_case import WorstCase
from solvers.explaining.mend.patch import Repair
from tiltproof.locale import _, ngettext
from tiltproof.views.text import duration


def evidence(report: Report) -> list[str]:
    if report.error:
        return []
    score = report.score
    lines = [
        _(
            "{done:,} of {planned:,} boards ran, in {time}.",
            done=score.decided,
            planned=score.boards,
            time=duration(score.seconds),
        ),
        *_on_the_failure(report),
    ]
    if report.sanitized_boards == 0:
        lines.append(_("Its use of memory was not checked, because this compiler has no sanitizers."))
    elif report.sanitizer:
        lines.append(
            _("To see the undefined behaviour yourself, compile with {flags}", flags=report.sanitizer.flags)
        )
    elif report.sanitized_boards:
        lines.append(
            ngettext(
                "The compiler's sanitizers found no error on {count:,} board.",
                "The compiler's sanitizers found no error on {count:,} boards.",
                report.sanitized_boards,
            )
        )
    if worst := report.worst_case:
        lines.append(_("The slowest board found is {rows}.", rows="/".join(worst.board.rows)))
    if report.repair and not report.repair.skipped:
        lines += _on_the_repair(report.repair)
    return lines


def speed(worst: WorstCase) -> str:
    """The program's slowest board, beside the judge's limits."""
    time, limits = duration(worst.seconds), worst.limits
    if worst.memory_mb:
        used = _(
            "On its slowest board it takes {time} and {memory:,.0f} MB.", time=time, memory=worst.memory_mb
        )
    else:
        used = _("On its slowest board it takes {time}.", time=time)
    if limits.confirmed:
        allowed = _(
            "The judge allows {seconds:g} s and {memory:,} MB.",
            seconds=limits.seconds,
            memory=limits.memory_mb,
        )
    else:
        allowed = _(
            "We assume that the judge allows {seconds:g} s and {memory:,} MB.",
            seconds=limits.seconds,
            memory=limits.memory_mb,
        )
    return f"{used} {allowed}"


def _on_the_failure(report: Report) -> Iterator[str]:
    if report.first_failure:
        yield _("The first failure was on board number {number:,}.", number=report.first_failure)
        if report.exhaustive:
            yield _("No board with fewer cells fails, up to that size.")
    if report.confirmed:
        yield _("Your program failed on the board shown every time that it was started afresh.")
        yield _("A second, independent solver (CP-SAT) agrees with the right answer.")
    if diagnosis := report.diagnosis:
        yield _(
            "The known mistake gives the same answers as your program on {count:,} boards.",
            count=diagnosis.boards,
        )


def _on_the_repair(repair: Repair) -> Iterator[str]:
    yield ngettext(
        "The search for a patch tried {count:,} change, in {time}.",
        "The search for a patch tried {count:,} changes, in {time}.",
        repair.edits_tried,
        time=duration(repair.seconds),
    )
    if patch := repair.patch:
        yield _(
            "With the patch, your program passes {boards:,} of the usual boards, and {fresh:,} new ones.",
            boards=patch.boards,
            fresh=patch.fresh_boards,
        )

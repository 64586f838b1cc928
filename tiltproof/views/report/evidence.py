"""How the findings were reached. Most readers do not need this."""

from collections.abc import Iterator

from solvers.checking.findings import Findings
from solvers.diagnosis.worst_case import WorstCase
from solvers.repair.patch import Repair
from tiltproof.locale import _, ngettext
from tiltproof.views.report.story import shared_traits
from tiltproof.views.text import duration


def evidence(findings: Findings) -> list[str]:
    if findings.error:
        return []
    score = findings.score
    lines = [
        _(
            "{done:,} of {planned:,} boards ran, in {time}.",
            done=score.decided,
            planned=score.boards,
            time=duration(score.seconds),
        ),
        *_on_the_failure(findings),
    ]
    if findings.sanitized_boards == 0:
        lines.append(_("Its use of memory was not checked, because this compiler has no sanitizers."))
    elif findings.sanitizer:
        lines.append(
            _("To see the undefined behaviour yourself, compile with {flags}", flags=findings.sanitizer.flags)
        )
    elif findings.sanitized_boards:
        lines.append(
            ngettext(
                "The compiler's sanitizers found no error on {count:,} board.",
                "The compiler's sanitizers found no error on {count:,} boards.",
                findings.sanitized_boards,
            )
        )
    if worst := findings.worst_case:
        lines.append(_("The slowest board found is {rows}.", rows="/".join(worst.board.rows)))
    if findings.repair and not findings.repair.skipped:
        lines += _on_the_repair(findings.repair)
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


def _on_the_failure(findings: Findings) -> Iterator[str]:
    if findings.first_failure:
        yield _("The first failure was on board number {number:,}.", number=findings.first_failure)
        if findings.exhaustive:
            yield _("No board with fewer cells fails, up to that size.")
    if findings.confirmed:
        yield _("Your program failed on the board shown every time that it was started afresh.")
        yield _("A second, independent solver (CP-SAT) agrees with the right answer.")
    if diagnosis := findings.diagnosis:
        yield _(
            "The known mistake gives the same answers as your program on {count:,} boards.",
            count=diagnosis.boards,
        )
    if findings.shared:
        yield shared_traits(findings)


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

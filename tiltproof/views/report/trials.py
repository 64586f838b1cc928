"""One board: its right answer, and what the program did there."""

from formal.problems import Solution
from solvers.judging.trial import Trial
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.report.pictures import directions

MOST_LINES, MOST_COLUMNS = 6, 150


def right_answer(truth: Solution) -> str:
    if truth.plan:
        return ngettext(
            "The right answer is {answer}: the shortest win takes {count} tilt ({tilts}).",
            "The right answer is {answer}: the shortest win takes {count} tilts ({tilts}).",
            len(truth.plan),
            answer=truth.answer,
            tilts=directions(truth.plan),
        )
    if truth.shortest:
        return _(
            "The right answer is {answer}: the shortest win takes {count} tilts ({tilts}), "
            "and only {limit} are allowed.",
            tilts=directions(truth.shortest),
            answer=truth.answer,
            count=len(truth.shortest),
            limit=truth.problem.limit,
        )
    return _("The right answer is {answer}: this board can never be won.", answer=truth.answer)


def what_it_did(trial: Trial, *, is_endless: bool = False) -> str:
    if is_endless:
        return _("Your program never ends on this board.")
    if ending := trial.run.ending:
        if trial.verdict == "timeout":
            return _("Your program ran out of time: {ending}.", ending=translated(ending))
        return _("Your program crashed: {ending}.", ending=translated(ending))
    if trial.two_answers:
        return _("Your program printed two answers: first that there is no win, and then a win.")
    if trial.got is None:
        return (
            _("The program printed no number.")
            if trial.run.output.strip()
            else _("Your program printed nothing.")
        )
    if trial.failed and trial.got == trial.truth.answer:
        if not trial.got_plan:
            return _("Your program printed {got}, but no line of tilts after it.", got=trial.got)
        return _(
            "Your program printed {got} and the tilts {plan}, which are not a shortest win.",
            got=trial.got,
            plan=trial.got_plan,
        )
    if trial.noisy:
        return _("Your program's answer is {got}, as read from its output.", got=trial.got)
    return _("Your program printed {got}.", got=trial.got)


def printed_lines(trial: Trial, most: int = MOST_LINES) -> list[str]:
    """The end of its output, unless that is just the answer."""
    return last_lines(trial.run.output, most) if trial.noisy or trial.got is None else []


def error_output(trial: Trial, most: int = MOST_LINES) -> list[str]:
    """The end of what it wrote to standard error."""
    return last_lines(trial.run.errors, most)


def last_lines(text: str, most: int) -> list[str]:
    r"""
    >>> last_lines("a\nb\nc\nd\n", 2)
    ['(2 earlier lines are left out)', 'c', 'd']
    """
    lines = text.rstrip().splitlines()
    if len(lines) > most + 1:
        hidden = len(lines) - most
        note = ngettext(
            "({count:,} earlier line is left out)", "({count:,} earlier lines are left out)", hidden
        )
        lines = [note, *lines[hidden:]]
    return [line if len(line) <= MOST_COLUMNS else f"{line[:MOST_COLUMNS]}..." for line in lines]

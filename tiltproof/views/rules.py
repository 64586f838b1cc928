"""Which rules were used: in words, as JSON, and as the options that set them."""

from typing import Any

from formal.problems import Problem, problem
from solvers.testcases.variants import untested_limit
from tiltproof.locale import _, ngettext, translated


def rule_notes(posed: Problem) -> list[str]:
    """Nothing where the rules are the judge's."""
    if not posed.has_own_rules:
        return []
    values = {"number": posed.number, "size": _size(posed)}
    if posed.limit is None:
        notes = [_("Rules: problem {number}, with no move limit, on boards of up to {size}.", **values)]
    else:
        notes = [
            ngettext(
                "Rules: problem {number}, with at most {count} tilt, on boards of up to {size}.",
                "Rules: problem {number}, with at most {count} tilts, on boards of up to {size}.",
                posed.limit,
                **values,
            )
        ]
    if posed.seconds:
        notes.append(_("The time limit is {seconds:g} s for one board.", seconds=posed.seconds))
    if caveat := untested_limit(posed):
        notes.append(translated(caveat))
    return notes


def rules_record(posed: Problem) -> dict[str, Any]:
    return {
        "problem": posed.number,
        "max_moves": posed.limit,
        "max_size": _size(posed),
        "time_limit": posed.seconds,
        "untested": untested_limit(posed),
    }


def rule_words(posed: Problem) -> list[str]:
    """
    >>> from formal.problems import with_rules
    >>> rule_words(problem()), rule_words(with_rules(13459, max_moves=14))
    ([], ['--problem', '13459', '--max-moves', '14', '--max-size', '10x10'])
    """
    words = [] if posed.number == problem().number else ["--problem", str(posed.number)]
    if posed.has_own_rules:
        if posed.limit:
            words += ["--max-moves", str(posed.limit)]
        words += ["--max-size", _size(posed)]
    if posed.seconds:
        words += ["--time-limit", f"{posed.seconds:g}"]
    return words


def _size(posed: Problem) -> str:
    return "{}x{}".format(*posed.max_size)

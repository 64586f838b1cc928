"""Reads a program's output once, without knowing the answer."""

import re
from dataclasses import dataclass

from formal.messages import Message

_NUMBER = r"[-+]?[0-9]{1,18}"
_ON_ITS_OWN = re.compile(rf"^[ \t]*({_NUMBER})[ \t\r]*$(?:\s*^[ \t]*([LRUD]+)[ \t\r]*$)?", re.M)
_COUNTER, _DECIMAL = re.compile(r"([^\W\d][\w.-]*)=(.*)"), re.compile(r"[-+.0-9eE]+")
_AMONG_TEXT = re.compile(rf"(?<![0-9.-])({_NUMBER})(?![0-9]|\.[0-9])(?:\s+([LRUD]+)\b)?")


@dataclass(frozen=True, slots=True)
class Reading:
    """`earlier` holds the other numbers that stand alone on a line, before the answer."""

    number: int | None = None
    plan: str | None = None
    earlier: tuple[int, ...] = ()


def read_output(output: str) -> Reading:
    r"""The answer is the last number alone on a line or, if there is none, the last number of all.

    >>> read_output("2\nLD\ntook 15 ms"), read_output("the answer is 4").number
    (Reading(number=2, plan='LD', earlier=()), 4)
    """
    found = _ON_ITS_OWN.findall(output) or _AMONG_TEXT.findall(output[-2000:])[-1:]
    if not found:
        return Reading()
    *earlier, (number, plan) = found
    return Reading(int(number), plan or None, tuple(int(other) for other, _ in earlier))


def has_answer_line(output: str) -> bool:
    return _ON_ITS_OWN.search(output) is not None


def format_fault(output: str, wanted: str) -> Message | None:
    r"""Why the judge would not take `output` for `wanted`. It ignores only white space at the ends of lines.

    >>> format_fault("4 \r\n\n", "4"), format_fault("04", "4")
    (None, 'it writes its answer in another form than the judge does')
    """
    lines = [line.rstrip() for line in output.rstrip().split("\n")]
    if lines == wanted.split("\n"):
        return None
    if output.split() == wanted.split():
        return Message("it prints a blank line or spaces that the judge does not ignore")
    if len(output.split()) == len(wanted.split()) and re.fullmatch(_NUMBER, output.split()[0]):
        return Message("it writes its answer in another form than the judge does")
    return Message("it prints debug text, or more than the answer")


def counters_in(errors: str) -> tuple[tuple[str, str], ...]:
    r"""From the lines of stderr that hold only `name=value`, or several such numbers. The last one counts.

    >>> counters_in("expanded=1\nat x=1\nexpanded=12 depth=3\ny=2 move=L\nfrontier=many")
    (('expanded', '12'), ('depth', '3'), ('frontier', 'many'))
    """
    counters: dict[str, str] = {}
    for line in errors.splitlines():
        pairs = [_COUNTER.fullmatch(word) for word in line.split()]
        found = {pair[1]: pair[2] for pair in pairs if pair}
        if all(pairs) and (len(pairs) == 1 or all(map(_DECIMAL.fullmatch, found.values()))):
            counters |= found
    return tuple(counters.items())


def telling_lines(errors: str) -> str:
    """The few lines of a program's stderr that name the cause: Java has them first, and Python last."""
    lines = re.sub(r'File "[^"]*[/\\]build[/\\]', 'File "', errors).strip().splitlines()
    return "\n".join(line[:200] for line in (lines[:4] if "\tat " in errors else lines[-4:]))

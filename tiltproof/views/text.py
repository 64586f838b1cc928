"""Small helpers for words. This module is cheap to import."""

import re

from formal.messages import translatable
from tiltproof.locale import _

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")
_LONG_UNITS = {
    31_557_600: translatable("{number:,.1f} years"),
    86_400: translatable("{number:,.1f} days"),
    3600: translatable("{number:,.1f} hours"),
    60: translatable("{number:,.1f} min"),
}


def printable(text: str) -> str:
    r"""Users' text with its control characters spelt out, so that it cannot drive the terminal.

    >>> print(printable("a\x1b[2Jb"))
    a\x1b[2Jb
    """
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def spreadsheet_safe(text: str) -> str:
    """Users' text for a cell of CSV, behind an apostrophe if a spreadsheet would run it as a formula.

    >>> spreadsheet_safe("=1+1"), spreadsheet_safe("a=1")
    ("'=1+1", 'a=1')
    """
    text = printable(text)
    return f"'{text}" if _FORMULA.match(text) else text


def count(number: int, noun: str) -> str:
    """Always English, so only for commands that are not translated. The others use `ngettext`.

    >>> count(1, "tilt"), count(2000, "board")
    ('1 tilt', '2,000 boards')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """
    >>> duration(0.0123), duration(75), duration(3e5)
    ('12.3 ms', '75.0 s', '3.5 days')
    """
    for size, template in _LONG_UNITS.items():
        if seconds >= 2 * size:
            return _(template, number=seconds / size)
    if seconds >= 1:
        return _("{number:.1f} s", number=seconds)
    return _("{number:.3g} ms", number=seconds * 1000)

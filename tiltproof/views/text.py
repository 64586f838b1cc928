"""Small helpers for words. This module is cheap to import."""

import re

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"\s*[-=+@\uff0d\uff1d\uff0b\uff20]")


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
    """
    >>> count(1, "tilt"), count(2000, "board")
    ('1 tilt', '2,000 boards')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(seconds: float) -> str:
    """
    >>> duration(0.0123), duration(75), duration(3e5)
    ('12.3 ms', '75.0 s', '3.5 days')
    """
    for size, unit in ((31_557_600, "years"), (86_400, "days"), (3600, "hours"), (60, "min")):
        if seconds >= 2 * size:
            return f"{seconds / size:,.1f} {unit}"
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"

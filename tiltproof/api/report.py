"""What `tiltproof.check` returns."""

from typing import Self

from solvers.checking import report
from tiltproof.locale import speaking
from tiltproof.views.report.screen import plain_text


class Report(report.Report, str):
    """The report of a check. It is true only if the logic passed, and its text is the terminal's, in English.

    It is a `str`, since pytest shows any other message of an `assert` only in part.
    """

    @classmethod
    def of(cls, found: report.Report) -> Self:
        with speaking("en"):
            printable = str.__new__(cls, plain_text(found))
        vars(printable).update(vars(found))
        return printable

    def __repr__(self) -> str:
        return str(self)

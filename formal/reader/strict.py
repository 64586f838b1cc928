"""The judge's own format, which a problem setter's files must match byte for byte."""

from itertools import zip_longest

from formal.errors import InputError
from formal.problems import Problem
from formal.reader.case import Case, ReadError

NAMES = {ord("\r"): "a carriage return", ord(" "): "a space", ord("\t"): "a tab", ord("\n"): "a line break"}


def require_judge_size(case: Case) -> None:
    if not case.board.fits_judge:
        cause = f"the judge allows 3 to 10 cells a side, not {case.board.height}x{case.board.width}"
        raise ReadError(case.name, case.line, 1, cause)


def require_judge_plan(case: Case, problem: Problem) -> None:
    """An answer file holds a plan exactly where the problem prints one. JSON has no room for plans."""
    if case.answer is None or not case.name.lower().endswith(".in"):
        return
    if (wanted := problem.wants_plan and case.answer > 0) != bool(case.plan):
        has, prints = ("no plan", "one") if wanted else ("a plan", "none")
        raise InputError(
            f"{case.name}: its answer file has {has}, where problem {problem.number} prints {prints}"
        )


def require_bytes(name: str, data: bytes, wanted: str) -> None:
    for at, (found, expected) in enumerate(zip_longest(data, wanted.encode())):
        if found != expected:
            cause = f"the judge's format has {_name(expected)} here, not {_name(found)}"
            raise ReadError(name, data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at), cause)


def _name(byte: int | None) -> str:
    if byte is None:
        return "the end of the file"
    return NAMES.get(byte) or (repr(chr(byte)) if 32 < byte < 127 else f"the byte 0x{byte:02X}")

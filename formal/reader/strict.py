"""The judge's own format, which a problem setter's files must match byte for byte."""

from itertools import zip_longest

from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from formal.reader.case import Case, ReadError

NAMES = {
    None: Message("the end of the file"),
    ord("\r"): Message("a carriage return"),
    ord(" "): Message("a space"),
    ord("\t"): Message("a tab"),
    ord("\n"): Message("a line break"),
}


def require_size(case: Case, problem: Problem) -> None:
    if not problem.fits(case.board):
        cause = Message(
            "the judge allows {most} at most, not {size}; --max-size sets another limit",
            most="{}x{}".format(*problem.max_size),
            size=f"{case.board.height}x{case.board.width}",
        )
        raise ReadError(case.name, case.line, 1, cause)


def require_judge_plan(case: Case, problem: Problem) -> None:
    """An answer file holds a plan exactly where the problem prints one. JSON has no room for plans."""
    if case.answer is None or not case.name.lower().endswith(".in"):
        return
    wanted, values = problem.wants_plan and case.answer > 0, {"name": case.name, "problem": problem.number}
    if wanted and not case.plan:
        raise InputError(
            Message("{name}: its answer file has no plan, where problem {problem} prints one", **values)
        )
    if case.plan and not wanted:
        raise InputError(
            Message("{name}: its answer file has a plan, where problem {problem} prints none", **values)
        )


def require_bytes(name: str, data: bytes, wanted: str) -> None:
    for at, (found, expected) in enumerate(zip_longest(data, wanted.encode())):
        if found != expected:
            cause = Message(
                "the judge's format has {expected} here, not {found}",
                expected=_name(expected),
                found=_name(found),
            )
            raise ReadError(name, data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at), cause)


def _name(byte: int | None) -> str:
    if byte is None or byte in NAMES:
        return NAMES[byte]
    return repr(chr(byte)) if 32 < byte < 127 else Message("the byte 0x{byte:02X}", byte=byte)

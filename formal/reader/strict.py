"""The judge's own format, which a problem setter's files must match byte for byte."""

from itertools import zip_longest

from formal.reader.case import Case, ReadError

NAMES = {ord("\r"): "a carriage return", ord(" "): "a space", ord("\t"): "a tab", ord("\n"): "a line break"}


def require_judge_size(case: Case) -> None:
    if not case.board.fits_judge:
        cause = f"the judge allows 3 to 10 cells a side, not {case.board.height}x{case.board.width}"
        raise ReadError(case.name, case.line, 1, cause)


def require_judge_bytes(case: Case, data: bytes) -> None:
    """One board: its header, its rows, a line feed after each, and nothing else."""
    wanted = str(case.board).encode()
    for at, (found, expected) in enumerate(zip_longest(data, wanted)):
        if found != expected:
            cause = f"the judge's format has {_name(expected)} here, not {_name(found)}"
            raise ReadError(case.name, data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at), cause)


def _name(byte: int | None) -> str:
    if byte is None:
        return "the end of the file"
    return NAMES.get(byte) or (repr(chr(byte)) if 32 < byte < 127 else f"the byte 0x{byte:02X}")

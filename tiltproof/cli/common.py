"""The input and output that commands share."""

import glob
import json
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from formal.board import Board, check_size
from formal.errors import InputError, Undecided
from formal.files import check_writable, read_stream
from formal.messages import Message
from formal.reader import Case, Cases, from_bytes, from_paths
from formal.reader.sources import files_read
from tiltproof.locale import _, ngettext, translated
from tiltproof.views.text import printable

STDIN = Path("-")


class Status(IntEnum):
    FINE = 0
    WRONG = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    BUG = 4
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def note(message: str) -> None:
    """To stderr, translated if it is a `Message`. A note that cannot be shown changes no result."""
    try:
        print(printable(translated(message)), file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail on it again at exit."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record))


def expand(paths: Iterable[Path]) -> list[Path]:
    """Wildcards, which Windows shells leave to the program. As there, only `*` and `?` are special."""
    found: list[Path] = []
    for path in paths:
        if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
            found.append(path)
        elif matches := glob.glob(str(path).replace("[", "[[]")):
            found += map(Path, sorted(matches))
        else:
            raise InputError(Message("{path}: no file matches", path=path))
    return found


def load(paths: list[Path] | None, *, strict: bool = False, answers: bool = False) -> Cases:
    """The boards at some paths, or on stdin."""
    if paths and paths != [STDIN]:
        cases = from_paths(expand(paths), strict=strict, answers=answers)
        for name in cases.skipped:
            note(_("skipped {name}: not a file of boards", name=name))
        return cases
    if sys.stdin is None:
        raise InputError(Message("stdin is closed, and no path was given"))
    if sys.stdin.isatty():
        note(_("Paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."))
    return from_bytes(read_stream(sys.stdin.buffer, "stdin"), "stdin", strict=strict)


def choose(cases: Cases, number: int | None) -> Board:
    return choose_case(cases, number).board


def choose_case(cases: Cases, number: int | None) -> Case:
    """One board, and never silently the first of several."""
    if number is None and len(cases) > 1:
        raise InputError(
            Message(
                "the input holds {count:,} boards; choose with --board N (1 to {count})", count=len(cases)
            )
        )
    if number and number > len(cases):
        raise InputError(
            ngettext(
                "there is no board {number}: the input holds {count:,} board",
                "there is no board {number}: the input holds {count:,} boards",
                len(cases),
                number=number,
            )
        )
    return next(islice(cases, (number or 1) - 1, None))


@contextmanager
def naming(case: Case) -> Iterator[None]:
    """If the work on a board is undecided, the error says which board it was."""
    try:
        yield
    except Undecided as error:
        located = Message("{name}, line {line}: {cause}", name=case.name, line=case.line, cause=error)
        raise type(error)(located) from error


def refuse_together(options: dict[str, object]) -> None:
    """At most one of these may be given."""
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise InputError(Message("{one} and {other} cannot be used together", one=given[0], other=given[1]))


def check_output(output: Path, *inputs: Path) -> None:
    check_outputs([output], inputs)


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Refuse to write where one cannot, or over an input under any of its names."""
    taken: dict[str | None, str] = {}
    for path in expand(inputs):
        if path == STDIN:
            taken[_stdin_identity()] = Message("the file on stdin")
        else:
            taken |= {_identity(file): str(file) for file in files_read(path)}
    for output in outputs:
        check_writable(output)
        if (identity := _identity(output)) and identity in taken:
            raise InputError(_would_replace(output, taken[identity]))


def _would_replace(output: Path, known_as: str) -> Message:
    if known_as == str(output):
        return Message("{path}: writing it would replace the input; choose another name", path=output)
    return Message(
        "{path}: writing it would replace the input ({name}); choose another name", path=output, name=known_as
    )


def _identity(path: Path) -> str | None:
    """The same for all names of a file, even before it exists. A pipe or a device has none."""
    try:
        return _inode(path.stat())
    except OSError:
        return os.path.normcase(os.path.realpath(path))


def _stdin_identity() -> str | None:
    try:
        return _inode(os.fstat(sys.stdin.fileno())) if sys.stdin else None
    except OSError:
        return None


def _inode(status: os.stat_result) -> str | None:
    return f"{status.st_dev}:{status.st_ino}" if stat.S_ISREG(status.st_mode) else None


def parse_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX\u00d7*]\s*([0-9]{1,9})\s*", text)):
        raise InputError(Message("a size is HEIGHTxWIDTH, such as 7x10, not {text!r}", text=text))
    check_size(int(size[1]), int(size[2]))
    return int(size[1]), int(size[2])

"""The options, input and output that commands share."""

import json
import math
import re
import sys
from enum import IntEnum
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from formal.board import Board, check_size
from formal.errors import InputError
from formal.files import check_writable, read_stream
from formal.reader import Cases, from_bytes, from_paths
from tiltproof.views.text import count, printable


class Status(IntEnum):
    FINE = 0
    WRONG = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def _positive(value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise typer.BadParameter("must be a number of seconds above 0")
    return value


def seconds_option(text: str) -> Any:
    return typer.Option(help=text, metavar="S", callback=_positive)


def paths_argument(text: str) -> Any:
    return typer.Argument(help=text, metavar="PATH", show_default=False)


ProblemOption = Annotated[int, typer.Option("--problem", metavar="N", help="13460, 13459, 15644 or 15653.")]
MaxMoves = Annotated[int | None, typer.Option(metavar="N", help="Another move limit than the problem's.")]
MaxStates = Annotated[int, typer.Option(min=1, metavar="N", help="Give up past this many states.")]
Jobs = Annotated[
    int, typer.Option("--jobs", "-j", min=0, max=256, metavar="N", help="Cores to use; 0 for all.")
]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same boards.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
OnePath = Annotated[Path, typer.Argument(metavar="PATH", help="A file or folder of boards; - for stdin.")]
Choice = Annotated[int | None, typer.Option("--board", min=1, metavar="N", help="Which board, from 1.")]


def note(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def emit(record: dict[str, Any]) -> None:
    print(json.dumps(record))


def load(paths: list[Path] | None, *, strict: bool = False, answers: bool = False) -> Cases:
    """The boards at some paths, or on stdin."""
    if paths and paths != [Path("-")]:
        cases = from_paths(paths, strict=strict, answers=answers)
        for name in cases.skipped:
            note(f"skipped {name}: not a file of boards")
        return cases
    if sys.stdin is None:
        raise InputError("stdin is closed, and no path was given")
    if sys.stdin.isatty():
        note("Paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return from_bytes(read_stream(sys.stdin.buffer, "stdin"), "stdin", strict=strict)


def choose(cases: Cases, number: int | None, otherwise: str = "") -> Board:
    """One board, and never silently the first of several."""
    held = f"the input holds {count(len(cases), 'board')}"
    if number is None and len(cases) > 1:
        raise InputError(f"{held}; choose with --board N (1 to {len(cases)}){otherwise}")
    if number and number > len(cases):
        raise InputError(f"there is no board {number}: {held}")
    return next(islice(cases, (number or 1) - 1, None)).board


def check_output(output: Path, *inputs: Path) -> None:
    check_writable(output)
    if any(output.resolve() == path.resolve() for path in inputs):
        raise InputError(f"{output}: writing it would replace the input")


def parse_size(text: str) -> tuple[int, int]:
    if not (size := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX\u00d7*]\s*([0-9]{1,9})\s*", text)):
        raise InputError(f"a size is HEIGHTxWIDTH, such as 7x10, not {text!r}")
    check_size(int(size[1]), int(size[2]))
    return int(size[1]), int(size[2])

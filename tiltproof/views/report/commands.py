"""The commands that a report tells its reader to run."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from formal.board import Board
from solvers.checking.report import Report
from solvers.system.shell import command_line
from tiltproof.locale import language, system_language
from tiltproof.views.rules import rule_words


def own_command(*words: str, start: tuple[str, ...] = ()) -> str:
    """A command of ours as it can be typed here, or after the words `start`. It keeps the language."""
    spoken = () if language() == system_language() else ("--lang", language())
    return command_line([*(start or _start()), *words, *spoken])


def _start() -> tuple[str, ...]:
    if shutil.which("tiltproof"):
        return ("tiltproof",)
    python = Path(sys.executable)
    on_path = Path(shutil.which(python.stem) or "") == python
    return python.stem if on_path else sys.executable, "-m", "tiltproof"


def path_word(path: str | os.PathLike[str]) -> str:
    """A path that cannot be taken for an option."""
    name = os.fspath(path)
    return os.path.join(os.curdir, name) if name.startswith("-") and name != "-" else name


@dataclass(frozen=True)
class Invocation:
    """The words after `check`: those that say how the `program` runs on one board, and the `rest`."""

    program: tuple[str, ...]
    rest: tuple[str, ...] = ()
    start: tuple[str, ...] = ()  # how tiltproof is started, if not as it is here

    @classmethod
    def plain(cls, report: Report) -> "Invocation":
        """As far as the report alone tell it."""
        name = report.program
        words = (path_word(name),) if report.source or os.path.isfile(name) else ("--command", name)
        return cls((*words, *rule_words(report.problem)))

    def again(self, *more: str) -> str:
        return own_command("check", *self.program, *self.rest, *more, start=self.start)

    def on_board(self, board: Board) -> str:
        return own_command("check", *self.program, "--board", "/".join(board.rows), start=self.start)

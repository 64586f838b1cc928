"""What the reader gives back, and what it raises."""

from dataclasses import dataclass, field
from typing import Any

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message


@dataclass(frozen=True, slots=True)
class Case:
    """A board, where it came from, and the answer and plan stated with it, if any.

    `extras` holds the keys of its JSON object other than `rows`.
    """

    board: Board
    name: str
    line: int
    answer: int | None = None
    plan: str | None = None
    extras: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def source(self) -> str:
        return f"{self.name}:{self.line}"


class NoBoardFound(InputError):
    """A file, folder or text was read, and nothing in it looks like a board."""


class ReadError(InputError):
    """Input that cannot be read. Lines and columns count from 1."""

    def __init__(self, name: str, line: int, column: int, cause: str) -> None:
        super().__init__(name, line, column, cause)
        self.name, self.line, self.column, self.cause = name, line, column, cause

    @property
    def message(self) -> str:
        return Message(
            "{name}, line {line}, column {column}: {cause}",
            name=self.name,
            line=self.line,
            column=self.column,
            cause=self.cause,
        )

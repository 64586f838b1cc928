"""Compiled programs that import what the judge does not have."""

from collections.abc import Iterable

from formal.messages import Message
from solvers.languages.language import CompileError, Source


def refuse_imports(source: Source, foreign: Iterable[str]) -> None:
    """Such a program builds neither here nor there, and a compiler would advise fetching the library."""
    if names := ", ".join(dict.fromkeys(foreign)):
        raise CompileError(
            source.path, Message("it imports {names}; the judge has only the standard library", names=names)
        )

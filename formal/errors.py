"""The errors that a user can cause or meet. Each message names the cause and, if any, the place."""

from collections.abc import Iterator
from contextlib import contextmanager


class TiltproofError(Exception):
    """The base of all our errors."""


class InputError(TiltproofError, ValueError):
    """Bad input or usage."""


class Undecided(TiltproofError):
    """A limit was reached before the answer was known. This never means "no solution"."""


class TooManyStates(Undecided):
    """A search met more states than it was allowed to keep."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import of an optional dependency into advice."""
    try:
        yield
    except ImportError as error:
        advice = f'In the tiltproof folder, run: pip install ".[{extra}]"'
        raise InputError(f"this needs the extra tiltproof[{extra}] ({error}). {advice}") from error

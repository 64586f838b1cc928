"""The errors that a user can cause or meet. Each message names the cause and, if any, the place."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from formal.messages import Message

SYSTEM_REASONS: dict[int | None, Message] = {
    errno.EACCES: Message("Permission denied"),
    errno.EEXIST: Message("File exists"),
    errno.EISDIR: Message("Is a directory"),
    errno.ENAMETOOLONG: Message("File name too long"),
    errno.ENOENT: Message("No such file or directory"),
    errno.ENOSPC: Message("No space left on device"),
    errno.ENOTDIR: Message("Not a directory"),
    errno.EROFS: Message("Read-only file system"),
}


class TiltproofError(Exception):
    """The base of all our errors."""

    @property
    def message(self) -> str:
        """The same text as `str(error)`, but still a `Message` if it was made from one."""
        return self.args[0] if self.args and isinstance(self.args[0], Message) else super().__str__()

    def __str__(self) -> str:
        return str(self.message)


class InputError(TiltproofError, ValueError):
    """Bad input or usage."""


class Undecided(TiltproofError):
    """A limit was reached before the answer was known. This never means "no solution"."""


class TooManyStates(Undecided):
    """A search met more states than it was allowed to keep."""


def system_reason(error: OSError) -> str:
    """Why the operating system refused. The usual reasons can be translated."""
    return SYSTEM_REASONS.get(error.errno) or error.strerror or str(error)


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import of an optional dependency into advice."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            Message(
                "this needs the extra tiltproof[{extra}] ({cause}). "
                'In the tiltproof folder, run: pip install ".[{extra}]"',
                extra=extra,
                cause=str(error),
            )
        ) from error

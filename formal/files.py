"""Reading a file within the size limit, and writing one whole or not at all."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from formal.errors import InputError, system_reason
from formal.messages import Message

MAX_BYTES = 64 * 2**20
RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2)  # seconds
WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH

_draft_numbers = count()


class FileInUse(InputError):
    """A file cannot be replaced just now. Windows says so of any file that another program has open."""


def read_stream(stream: BinaryIO, name: str, most: int = MAX_BYTES) -> bytes:
    data = stream.read(most + 1)
    if len(data) > most:
        raise InputError(Message("{name}: past the limit of {most} MB a file", name=name, most=most // 2**20))
    return data


def read_file(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), most)
    except OSError as error:
        raise unreadable(path, error) from error


def unreadable(path: Path, error: OSError) -> InputError:
    return InputError(Message("{path}: cannot read it: {reason}", path=path, reason=system_reason(error)))


def check_writable(path: Path) -> None:
    """Fail before long work, rather than after it."""
    if str(path) == "-":
        raise InputError(Message("-: cannot write it: name a file, such as /dev/stdout"))
    if path.is_dir():
        raise InputError(Message("{path}: cannot write it: it is a folder", path=path))
    if not path.parent.is_dir():
        raise InputError(
            Message("{path}: cannot write it: there is no folder {folder}", path=path, folder=path.parent)
        )
    # Renaming a draft over a file needs no permission on the file, and root may write anything.
    if path.is_file() and not path.stat().st_mode & WRITE_BITS:
        raise InputError(Message("{path}: cannot write it: it is read-only", path=path))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once the block has ended well."""
    check_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".tiltproof-{os.getpid()}-{next(_draft_numbers)}.part")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must stay what it is
            with path.open("wb") as stream:
                yield stream
            return
        try:
            with draft.open("wb") as stream:
                yield stream
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            if not _replace(draft, target):
                raise FileInUse(
                    Message(
                        "{path}: cannot replace it: it is read-only, or open in another program", path=path
                    )
                )
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise InputError(
            Message("{path}: cannot write it: {reason}", path=path, reason=system_reason(error))
        ) from error


def _replace(draft: Path, target: Path) -> bool:
    """A virus scanner or an indexer lets go of a file in a moment, so try a few times."""
    for pause in (0, *RETRY_PAUSES):
        time.sleep(pause)
        with suppress(PermissionError):
            draft.replace(target)
            return True
    return False


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode(errors="replace"))

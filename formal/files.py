"""Reading a file within the size limit, and writing one whole or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from formal.errors import InputError

MAX_BYTES = 64 * 2**20


def read_stream(stream: BinaryIO, name: str, most: int = MAX_BYTES) -> bytes:
    data = stream.read(most + 1)
    if len(data) > most:
        raise InputError(f"{name}: past the limit of {most // 2**20} MB a file")
    return data


def read_file(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), most)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from error


def check_writable(path: Path) -> None:
    """Fail before long work, rather than after it."""
    if str(path) == "-":
        raise InputError("-: cannot write it: name a file, such as /dev/stdout")
    if path.is_dir():
        raise InputError(f"{path}: cannot write it: it is a folder")
    if not path.parent.is_dir():
        raise InputError(f"{path}: cannot write it: there is no folder {path.parent}")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only once the block has ended well."""
    check_writable(path)
    target = path.resolve()
    draft = target.with_name(f".tiltproof-{os.getpid()}.part")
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
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {error.strerror}") from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode(errors="replace"))

"""What gets in the way of a file: a full disk, or on Windows another program that has it open."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

BINARY: int = getattr(os, "O_BINARY", 0)
NEW_FILE = os.O_TRUNC if sys.platform == "win32" else os.O_EXCL  # Windows may have kept the old one
ROOM_BYTES = 2**16
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5) if sys.platform == "win32" else ()  # seconds


def patiently(action: Callable[[], T]) -> T:
    """A virus scanner, or a process that was just killed, lets go in a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def open_descriptor(path: str, flags: int) -> int:
    return patiently(lambda: os.open(path, flags | BINARY, 0o600))


def discard(path: str) -> None:
    """Remove a file or a folder. A file that cannot be removed is emptied."""
    try:
        os.unlink(path)
    except FileNotFoundError:
        pass
    except OSError:
        if os.path.isdir(path):
            shutil.rmtree(path, ignore_errors=True)
        else:
            with suppress(OSError):
                os.close(open_descriptor(path, os.O_WRONLY | os.O_TRUNC))


def require_room(folder: Path | str) -> None:
    """Raises OSError if the disk is full. A write finds that out under a quota too."""
    with tempfile.TemporaryFile(dir=folder) as file:
        file.write(bytes(ROOM_BYTES))

"""The files of a run. They are made anew for each, so nothing carries over.

stdout, stderr     what the program prints
variant            in the search for a patch, which candidate the program is to be
work/              its working folder
work/input.txt     the board, which is its stdin too: a real file, since fast readers ask for its size
"""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from solvers.languages.language import INPUT
from solvers.system.files import discard, open_descriptor

KEPT_BYTES = 2**16


class RunFiles:
    """The paths are strings, since `pathlib` would take as long as a quick program does."""

    def __init__(self, folder: Path) -> None:
        (folder / "work").mkdir(parents=True)
        self.work, self.input = str(folder / "work"), str(folder / "work" / INPUT)
        self.unseen_input, self.variant = str(folder / "stdin"), str(folder / "variant")
        self.streams = [str(folder / "stdout"), str(folder / "stderr")]
        for path in self.streams:
            _put(path, "")

    def prepare(self, stdin_path: str, text: str, variant: str | None) -> None:
        for name in self._listed():
            discard(f"{self.work}{os.sep}{name}")
        if stdin_path != self.input:
            discard(stdin_path)
        _put(stdin_path, text)
        if variant is not None:
            discard(self.variant)  # which is quicker than cutting it short
            _put(self.variant, variant)

    def take_streams(self) -> list[str]:
        """The ends of stdout and stderr, which are left empty."""
        ends = [_end_of(path) for path in self.streams]
        for path, end in zip(self.streams, ends, strict=True):
            if end != "":
                discard(path)
                _put(path, "")
        return [end or "" for end in ends]

    def written(self) -> dict[str, str]:
        """The end of each file that the program made."""
        names = sorted(set(self._listed()) - {INPUT})
        return {name: _end_of(os.path.join(self.work, name)) or "" for name in names}

    def printed_mb(self) -> float:
        return _megabytes(self.streams)

    def written_mb(self) -> float:
        return _megabytes(os.path.join(root, name) for root, _, names in os.walk(self.work) for name in names)

    def _listed(self) -> list[str]:
        try:
            return os.listdir(self.work)
        except FileNotFoundError:  # the program removed its own working folder
            os.makedirs(self.work)
            return []


def _put(path: str, text: str) -> None:
    stream = open_descriptor(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    if text:
        os.write(stream, text.encode())
    os.close(stream)


def _end_of(path: str) -> str | None:
    """None if it is no plain file. A link is not followed, since we may read more than the program may."""
    try:
        if not stat.S_ISREG((found := os.lstat(path)).st_mode):
            return None
        if not found.st_size:
            return ""
        stream = open_descriptor(path, os.O_RDONLY)
    except FileNotFoundError:
        return None
    if is_cut := found.st_size > KEPT_BYTES:
        os.lseek(stream, found.st_size - KEPT_BYTES, os.SEEK_SET)
    text = os.read(stream, min(found.st_size, KEPT_BYTES)).decode(errors="replace").replace("\r\n", "\n")
    os.close(stream)
    return "…" + text if is_cut else text


def _megabytes(paths: Iterable[str]) -> float:
    size = 0
    for path in paths:
        with suppress(OSError):
            size += os.path.getsize(path)
    return size / 2**20

"""The files of a run. They are made anew for each, so nothing carries over.

stdin              the board: a real file, since fast readers ask for its size
stdout, stderr     what the program prints
variant            in the search for a patch, which candidate the program is to be
work/              its working folder
work/input.txt     the board again, but only for a program that has failed without it
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

from solvers.languages.language import INPUT
from solvers.system.files import NEW_FILE, discard, open_descriptor

KEPT_BYTES = 2**16
BLOCK_BYTES = 4096


class RunFiles:
    """The paths are strings, since `pathlib` would take as long as a quick program does."""

    def __init__(self, folder: Path) -> None:
        (folder / "work").mkdir(parents=True)
        self.folder, self.work, self.input = str(folder), str(folder / "work"), str(folder / "work" / INPUT)
        self.stdin, self.variant = str(folder / "stdin"), str(folder / "variant")
        self.streams = [str(folder / "stdout"), str(folder / "stderr")]
        self.ours = {self.stdin, self.variant, self.input, *self.streams}
        for path in self.streams:
            _put(path, "")

    def prepare(self, text: str, variant: str | None, *, input_file: bool) -> None:
        self._empty_work()
        discard(self.stdin)
        _put(self.stdin, text)
        if input_file:
            _put(self.input, text)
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

    def printed_bytes(self) -> int:
        size = 0
        for path in self.streams:
            with suppress(OSError):
                size += os.path.getsize(path)
        return size

    def wrote_more_than(self, most_bytes: int) -> bool:
        """Each file and folder counts for a block of the disk at least."""
        size, folders = 0, [self.folder]
        for folder in folders:
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
                        size += BLOCK_BYTES
                    elif entry.path not in self.ours:
                        size += max(BLOCK_BYTES, os.lstat(entry).st_size)
                    if size > most_bytes:
                        return True
        return False

    def discard_written(self) -> None:
        self._empty_work()
        for name in os.listdir(self.folder):
            if (path := os.path.join(self.folder, name)) not in (self.work, *self.ours):
                discard(path)

    def _empty_work(self) -> None:
        for name in self._listed():
            discard(f"{self.work}{os.sep}{name}")

    def _listed(self) -> list[str]:
        try:
            return os.listdir(self.work)
        except FileNotFoundError:  # the program removed its own working folder
            os.makedirs(self.work)
            return []


def _put(path: str, text: str) -> None:
    """It must be new, or a link that a program left in its place would take our write anywhere."""
    with open(open_descriptor(path, os.O_RDWR | os.O_CREAT | NEW_FILE), "wb") as stream:
        stream.write(text.encode())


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

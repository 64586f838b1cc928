"""The files of a folder or a zip, behind one interface. Nothing is unpacked to the disk."""

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from formal.reader.decode import decode

# What a system, an editor or a build leaves behind. No student is called so.
CLUTTER = re.compile(
    r"__MACOSX|__pycache__|node_modules|site-packages|CMakeFiles|cmake-build-.*|Thumbs[.]db|desktop[.]ini"
    r"|[.](_.*|DS_Store|git|gitignore|gitkeep|hg|svn|idea|vs|vscode|venv|gradle|ipynb_checkpoints|\w+_cache)"
)
UNREADABLE = (OSError, EOFError, ValueError, NotImplementedError, BadZipFile, zlib.error)
ENCRYPTED_FLAG, UTF8_FLAG = 0x1, 0x800

Kind = Literal["file", "folder", "link", "unsafe", "encrypted"]


@dataclass(frozen=True)
class Entry:
    """`parts` is its path within what holds it, and `origin` the whole path by which the teacher finds it."""

    parts: tuple[str, ...]
    origin: str
    kind: Kind
    open: Callable[[], IO[bytes]]

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(*self.parts)

    @property
    def suffix(self) -> str:
        return "" if self.kind == "folder" else self.path.suffix.lower()

    def at(self, *parts: str) -> "Entry":
        return replace(self, parts=parts)


def on_disk(path: Path, within: Path, follow_link: bool = True) -> Iterator[Entry]:
    """The path and all below it. A link below it is the student's, and may lead anywhere."""
    waiting = [(path, follow_link)]
    while waiting:
        path, follow_link = waiting.pop()
        kind = _kind_on_disk(path, follow_link)
        parts = tuple(map(_composed, path.relative_to(within).parts))
        yield Entry(parts, str(path), kind, partial(_open, path))
        if kind == "folder" and not CLUTTER.fullmatch(path.name):
            try:
                waiting += ((child, False) for child in path.iterdir())
            except OSError:
                yield Entry(parts, str(path), "unsafe", partial(_open, path))


def in_zip(archive: ZipFile, origin: str) -> Iterator[Entry]:
    for member in archive.infolist():
        name = _composed(_name_of(member)).replace("\\", "/")
        if parts := tuple(part for part in name.split("/") if part not in ("", ".")):
            kind = _kind_in_zip(member, name)
            yield Entry(parts, f"{origin}/{'/'.join(parts)}", kind, partial(_open_member, archive, member))


def shared_folder(paths: Iterable[Path]) -> Path:
    """
    >>> shared_folder([Path("class/ann/a.py"), Path("class/bob.c")]).name
    'class'
    """
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return Path(*(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)))


def natural(path: object) -> list[str | int]:
    """An order in which letter case is nothing, and 2 comes before 10."""
    parts = re.split(r"([0-9]{1,18})", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _open_member(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    """zipfile can stop at a size limit only with the two usual methods."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadZipFile(member.filename)
    return archive.open(member)


def _kind_on_disk(path: Path, follow_link: bool) -> Kind:
    if os.path.islink(path) and not follow_link:
        return "link"
    return "folder" if os.path.isdir(path) else "file" if os.path.isfile(path) else "link"


def _kind_in_zip(member: ZipInfo, name: str) -> Kind:
    if ".." in name.split("/"):
        return "unsafe"
    if name.endswith("/"):
        return "folder"
    if stat.S_ISLNK(member.external_attr >> 16):
        return "link"
    return "encrypted" if member.flag_bits & ENCRYPTED_FLAG else "file"


def _name_of(member: ZipInfo) -> str:
    """Without the flag, zipfile reads a name as CP437, where Windows wrote CP949 and macOS UTF-8."""
    if member.flag_bits & UTF8_FLAG or member.filename.isascii():
        return member.filename
    try:
        return decode(member.filename.encode("cp437"))
    except UnicodeEncodeError:  # a newer zipfile has found the name in an extra field
        return member.filename


def _composed(name: str) -> str:
    """macOS writes a Korean syllable as its separate letters. Bytes that are no text are spelt out."""
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())

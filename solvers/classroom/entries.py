"""The files of a folder or a zip, behind one interface. Nothing is unpacked to the disk."""

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from itertools import takewhile
from lzma import LZMAError
from pathlib import Path, PurePosixPath
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

# What a system, an editor or a build leaves behind. No student is called so.
CLUTTER = re.compile(
    r"__MACOSX|__pycache__|node_modules|site-packages|CMakeFiles|cmake-build-.*|Thumbs[.]db|desktop[.]ini"
    r"|[.](_.*|DS_Store|git|gitignore|gitkeep|hg|svn|idea|vs|vscode|venv|gradle|ipynb_checkpoints|\w+_cache)"
)
UNREADABLE = (OSError, EOFError, ValueError, NotImplementedError, BadZipFile, zlib.error, LZMAError)
ENCRYPTED_FLAG = 0x1
# zipfile unpacks a whole piece at once, and a piece of bzip2 may hold gigabytes.
BOUNDED_METHODS, PIECE_BYTES = (ZIP_STORED, ZIP_DEFLATED, ZIP_LZMA), 4096

Kind = Literal["file", "folder", "link", "unsafe", "encrypted", "unusually-packed"]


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

    def origin_at(self, depth: int) -> str:
        """The whole path of one of its `parts`."""
        below = len(self.parts) - 1 - depth
        return str(Path(self.origin).parents[below - 1]) if below else self.origin

    def start(self, most: int) -> bytes:
        """One byte more than `most`, if there are more. The size that a zip declares may be a lie."""
        data = bytearray()
        with self.open() as stream:
            while len(data) <= most and (piece := stream.read(PIECE_BYTES)):
                data += piece
        return bytes(data[: most + 1])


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


def open_zip(source: Path | bytes) -> ZipFile:
    """Names that a zip does not flag as UTF-8 are so all the same from macOS, and CP949 from Windows."""
    file = source if isinstance(source, Path) else BytesIO(source)
    for encoding in ("utf-8", "cp949"):
        with suppress(UnicodeDecodeError):
            return ZipFile(file, metadata_encoding=encoding)
    return ZipFile(file)


def in_zip(archive: ZipFile, origin: str) -> Iterator[Entry]:
    for member in archive.infolist():
        name = _composed(member.filename).replace("\\", "/")
        if parts := tuple(part for part in name.split("/") if part not in ("", ".")):
            kind = _kind_in_zip(member, name)
            yield Entry(parts, f"{origin}/{'/'.join(parts)}", kind, partial(archive.open, member))


def shared_folder(paths: Iterable[Path]) -> Path:
    """
    >>> shared_folder([Path("class/ann/a.py"), Path("class/bob.c")]).name
    'class'
    """
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return Path(*(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)))


def without_shared_folder(paths: Sequence[Path]) -> list[tuple[str, ...]]:
    """The parts of each path. Some may be absolute and some not, or lie on other drives.

    >>> without_shared_folder([Path("class/ann/a.py"), Path("class/bob.c")])
    [('ann', 'a.py'), ('bob.c',)]
    """
    depth = len(shared_folder(paths).parts)
    return [path.parts[depth:] for path in paths]


def natural(path: object) -> list[str | int]:
    """An order in which letter case is nothing, and 2 comes before 10."""
    parts = re.split(r"([0-9]{1,18})", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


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
    if member.flag_bits & ENCRYPTED_FLAG:
        return "encrypted"
    return "file" if member.compress_type in BOUNDED_METHODS else "unusually-packed"


def _composed(name: str) -> str:
    """macOS writes a Korean syllable as its separate letters. Bytes that are no text are spelt out."""
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())

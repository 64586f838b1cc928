"""Many files in a folder or .zip. They appear whole or not at all, and replace nothing."""

import os
import stat
import tempfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from formal.errors import InputError
from formal.files import replacing, write_text
from formal.messages import Message

ZIP_SUFFIXES = (".zip", ".kpp")  # the second is the package format's own name for a .zip
UNIX = 3  # in a zip entry: its attributes are Unix modes
SCRIPT_NAME = "run"  # a judge starts a file of this name by itself, so it must be executable


def is_zip(path: Path) -> bool:
    return path.suffix.lower() in ZIP_SUFFIXES and not path.is_dir()


def check_unused(path: Path) -> None:
    if is_zip(path) and path.exists():
        raise InputError(
            Message("{path}: the file exists; choose a new one, so that no test is lost", path=path)
        )
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise InputError(
            Message("{path}: not an empty folder; choose a new one, so that no test is lost", path=path)
        )


def add_files(files: Mapping[str, str], folder: Path) -> None:
    """Write the files that the folder lacks. If it holds one of them with other content, write none."""
    texts = {folder / name: text for name, text in files.items()}
    folders = sorted({path.parent for path in texts})
    for path in folders:
        if os.path.lexists(path) and not path.is_dir():
            raise InputError(Message("{path}: it is a file, not a folder; choose another folder", path=path))
    missing = {path: text for path, text in texts.items() if not _holds(path, text.encode())}
    if taken := next(filter(os.path.lexists, missing), None):
        raise InputError(
            Message(
                "{path}: it exists with other content, so nothing was written; choose a new folder",
                path=taken,
            )
        )
    for path in folders:
        path.mkdir(parents=True, exist_ok=True)
    for path, text in missing.items():
        write_text(path, text)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def write_bundle(files: Mapping[str, str], path: Path) -> None:
    """`files` holds each file's text under its relative name, with `/` between folders."""
    check_unused(path)
    if is_zip(path):
        _write_zip(files, path)
    else:
        _write_folder(files, path)


def _write_zip(files: Mapping[str, str], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as stream, ZipFile(stream, "w") as archive:
        for name, text in files.items():
            entry = ZipInfo(name)  # it has no date of today, so the same files give the same bytes
            mode = 0o755 if Path(name).name == SCRIPT_NAME else 0o644
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | mode) << 16
            archive.writestr(entry, text, ZIP_DEFLATED)


def _write_folder(files: Mapping[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft:
        for name, text in files.items():
            path = Path(draft, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o777 if path.name == SCRIPT_NAME else 0o666)
            path.write_bytes(text.encode())
        for entry in list(Path(draft).iterdir()):
            entry.rename(folder / entry.name)

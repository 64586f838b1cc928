"""Many files as one new folder or .zip. They appear whole or not at all, and replace nothing."""

import stat
import tempfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from formal.errors import InputError
from formal.files import replacing

ZIP_SUFFIXES = (".zip", ".kpp")  # the second is the package format's own name for a .zip
UNIX = 3  # in a zip entry: its attributes are Unix modes


def is_zip(path: Path) -> bool:
    return path.suffix.lower() in ZIP_SUFFIXES and not path.is_dir()


def check_unused(path: Path) -> None:
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        taken = "the file exists" if is_zip(path) else "not an empty folder"
        raise InputError(f"{path}: {taken}; choose a new one, so that no test is lost")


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
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, text, ZIP_DEFLATED)


def _write_folder(files: Mapping[str, str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft:
        for name, text in files.items():
            Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
            Path(draft, name).write_bytes(text.encode())
        for entry in list(Path(draft).iterdir()):
            entry.rename(folder / entry.name)

"""A shell turns `-s class/*` into `-s class/ann class/bob`, so all but one arrive as paths of boards."""

from collections.abc import Sequence
from pathlib import Path

from formal.errors import InputError
from formal.reader import NoBoardFound, from_paths
from formal.reader.sources import files_read
from solvers.classroom.download import is_zip
from solvers.classroom.entries import on_disk
from solvers.languages import language_of


def rest_of_wildcard(first: Path, paths: Sequence[Path]) -> list[Path]:
    """A program among the paths gives that away. Those beside `first` then go with it, but for tests."""
    beside = [path for path in paths if path.parent == first.parent]
    files = [path for path in beside if is_program(path) or is_zip(path)]
    folders = [path for path in beside if path.is_dir() and _holds_a_program(path)]
    # A folder of tests may well hold a script, but hardly a student's folder a judge's tests.
    telling = [path for path in folders if not any(file.suffix == ".in" for file in files_read(path))]
    if not files and not (telling and (first.is_dir() or len(telling) > 1)):
        return []
    return [path for path in beside if path in files or path in folders or _holds_no_board(path)]


def is_program(path: Path) -> bool:
    return bool(language_of(path)) and path.is_file()


def _holds_a_program(folder: Path) -> bool:
    paths = (Path(entry.origin) for entry in on_disk(folder, folder))
    return any(is_program(path) or is_zip(path) for path in paths)


def _holds_no_board(path: Path) -> bool:
    """Boards with a mistake in them are still boards."""
    try:
        from_paths([path])
    except InputError as error:
        return isinstance(error, NoBoardFound)
    return False

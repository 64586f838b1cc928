"""Finds a class's programs: in a folder, in one folder a student, or among what a wildcard matched."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from formal.errors import InputError
from formal.reader import from_paths
from formal.reader.sources import files_read
from solvers.languages import language_of

# What an editor or a build leaves beside a student's own work.
TOOL_FOLDERS = re.compile(r"[.].*|__.*|node_modules|venv|CMakeFiles|cmake-build-.*")
TOOL_FILES = re.compile(r"[.].*|__init__[.]py|module-info[.]java|(pch|stdafx)[.]cpp")


@dataclass(frozen=True)
class Submissions:
    """Among the `programs` is the folder of any student who has none, since that student needs a row too."""

    programs: list[Path]
    skipped: list[Path]


def submissions_among(entries: Iterable[Path]) -> Submissions:
    """Every source file counts, even two in one student's folder: we do not guess which is meant."""
    visible = [path for path in sorted(entries, key=natural) if not TOOL_FOLDERS.fullmatch(path.name)]
    a_folder_each = not any(map(is_program, visible))
    programs, skipped = [], []
    for path in visible:
        if found := programs_in(path) if path.is_dir() else list(filter(is_program, [path])):
            programs += found
        elif path.is_dir() and a_folder_each:
            programs.append(path)
        else:
            skipped.append(path)
    return Submissions(programs, skipped)


def programs_in(folder: Path) -> list[Path]:
    found: list[Path] = []
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not TOOL_FOLDERS.fullmatch(name)]
        found += filter(is_program, (Path(root, name) for name in names))
    return sorted(found, key=natural)


def is_program(path: Path) -> bool:
    return bool(language_of(path)) and not TOOL_FILES.fullmatch(path.name) and path.is_file()


def rest_of_wildcard(first: Path, paths: Sequence[Path]) -> list[Path]:
    """A shell turns `-s class/*` into `-s class/ann class/bob`, so all but one arrive as paths of boards.

    A program among them gives that away. Those beside `first` then belong with it, unless they are tests.
    """
    beside = [path for path in paths if path.parent == first.parent]
    students = [path for path in beside if path.is_dir() and programs_in(path)]
    # A folder of tests may well hold a script, but hardly a student's folder a judge's tests.
    telling = [path for path in students if not any(file.suffix == ".in" for file in files_read(path))]
    if not any(map(is_program, beside)) and not (telling and (first.is_dir() or len(telling) > 1)):
        return []
    return [path for path in beside if path in students or is_program(path) or _is_clutter(path)]


def _is_clutter(path: Path) -> bool:
    """Whether it is there, and holds no board. Boards with a mistake in them are no clutter."""
    try:
        from_paths([path])
    except InputError as error:
        return path.exists() and "no board found" in str(error)
    return False


def natural(path: Path | str) -> list[str | int]:
    """An order in which letter case is nothing, and 2 comes before 10."""
    parts = re.split(r"([0-9]{1,18})", str(path).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]

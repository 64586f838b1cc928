"""Programs that come with no source: an executable, or a command."""

import shutil
from pathlib import Path

from formal.errors import InputError
from solvers.languages import LANGUAGES
from solvers.languages.language import Program
from solvers.system.shell import is_executable, split_words


def from_executable(path: Path) -> Program:
    if not path.is_file():
        raise InputError(f"{path}: {'a folder, not a program' if path.is_dir() else 'no such file'}")
    if not is_executable(path):
        names = ", ".join(language.name for language in LANGUAGES)
        raise InputError(f"{path}: neither source in {names}, nor an executable; try --command")
    return Program([str(path.absolute())], may_read_files=True)


def split_command(command: str) -> list[str]:
    try:
        return split_words(command)
    except ValueError as error:
        raise InputError(f"--command: {error}") from error


def from_command(command: str) -> Program:
    words = split_command(command)
    if not words or not (found := shutil.which(words[0])):
        raise InputError(f"--command: cannot find the program {words[0] if words else ''!r}")
    return Program([found, *words[1:]], home=Path.cwd())  # Windows would not find a .bat by itself

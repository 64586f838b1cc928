"""Programs that come with no source: an executable, or a command."""

import shutil
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from solvers.languages import LANGUAGES
from solvers.languages.language import Program
from solvers.system.shell import is_executable, split_words


def from_executable(path: Path) -> Program:
    if path.is_dir():
        raise InputError(Message("{path}: a folder, not a program", path=path))
    if not path.is_file():
        raise InputError(Message("{path}: no such file", path=path))
    if not is_executable(path):
        names = ", ".join(language.name for language in LANGUAGES)
        raise InputError(
            Message(
                "{path}: neither source in {names}, nor an executable; try --command", path=path, names=names
            )
        )
    return Program([str(path.absolute())], may_read_files=True)


def split_command(command: str) -> list[str]:
    try:
        return split_words(command)
    except ValueError as error:
        raise InputError(Message("--command: {error}", error=str(error))) from error


def from_command(command: str) -> Program:
    words = split_command(command)
    if not words or not (found := shutil.which(words[0])):
        raise InputError(
            Message("--command: cannot find the program {name!r}", name=words[0] if words else "")
        )
    return Program([found, *words[1:]], home=Path.cwd())  # Windows would not find a .bat by itself

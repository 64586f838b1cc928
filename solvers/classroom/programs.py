"""Which of a student's files are programs, and which are helpers to be built with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from formal.messages import Message
from formal.reader.decode import Decoded
from solvers.classroom.entries import shared_folder
from solvers.classroom.pasted import suffix_of
from solvers.classroom.students import ATTEMPT
from solvers.languages import has_entry_point, language_of
from solvers.languages.c import CPP, C
from solvers.languages.language import Source

HEADERS = {".h", ".hpp", ".hh", ".hxx"}
IMPORT = re.compile(
    r"""^[ \t]*(?:from|import|(?:pub\ )?mod)[ \t]+([\w., \t]+)
    | (?:\#[ \t]*include|\brequire[ ]?\(|\bfrom|\bimport)[ \t]*["']([^"'\n]+)""",
    re.MULTILINE | re.VERBOSE,
)
UNIT_TEST = re.compile(r"test_.*|.*[_.]test|.*Tests?|conftest|setup")
TEST_WORDS = re.compile(r"assert|expect|pytest|unittest|junit|testing|setuptools", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class SourceFile:
    """`path` is where it lies for a build, and `name` is what the student called it."""

    path: Path
    origin: str
    name: str
    content: Decoded
    note: Message | None = None


@dataclass(frozen=True)
class Program:
    """`origin` is the whole path by which the teacher finds it, and `name` its path within the hand-in.

    The `target` is a path only for a file that was named by itself, which may be an executable.
    """

    origin: str
    name: str
    target: Source | Path
    notes: tuple[Message, ...] = ()


def as_imported(files: Sequence[SourceFile]) -> list[SourceFile]:
    """Each under the name by which another asks for it, where a platform changed its case or its count."""
    present = {file.path.name for file in files}
    missing = {_plain_name(name): name for file in files for name in sorted(_asked_names(file) - present)}
    return [
        replace(file, path=file.path.with_name(missing.get(_plain_name(file.path.name), file.path.name)))
        for file in files
    ]


def main_files(files: Sequence[SourceFile]) -> list[SourceFile]:
    """Those that start by themselves; or, failing that, whatever comes closest.

    One that another file imports is a helper, unless it looks like a whole program too.
    """
    sources = [file for file in files if language_of(file.path)]
    own = [file for file in sources if not _is_unit_test(file)]
    imported = {name for file in own for name in imports(file.content.text) - {file.path.stem}}
    starting = [file for file in own if has_entry_point(_source(file))]
    unused = [file for file in own if file.path.stem not in imported]
    return (
        [file for file in starting if file in unused or suffix_of(file.content.text)]
        or starting
        or [file for file in sources if has_entry_point(_source(file))]
        or unused
        or sources
    )


def with_helpers(mains: list[SourceFile], files: Sequence[SourceFile]) -> list[Program]:
    own = [file for file in files if not _is_unit_test(file)]
    return [_program(main, _helpers_of(main, mains, own)) for main in mains]


def imports(text: str) -> set[str]:
    """The words of its imports, among which are the names of the files that it takes in.

    >>> sorted(imports('from moves import tilt  # not this\\n#include "lib/board.h"'))
    ['board', 'h', 'import', 'lib', 'moves', 'tilt']
    """
    return {word for match in IMPORT.finditer(text) for word in re.findall(r"[\w-]+", match[1] or match[2])}


def _asked_names(file: SourceFile) -> set[str]:
    """The names of the files that its imports may mean."""
    names = set()
    for modules, quoted in IMPORT.findall(file.content.text):
        words = re.findall(r"\w+", modules.partition(" import ")[0]) or [quoted.rpartition("/")[2]]
        names |= {word if "." in word else word + file.path.suffix.lower() for word in words}
    return {name for name in names if _plain_name(name) != _plain_name(file.path.name)}


def _plain_name(name: str) -> str:
    return ATTEMPT.sub("", name).casefold()


def _helpers_of(main: SourceFile, mains: list[SourceFile], files: list[SourceFile]) -> list[SourceFile]:
    """Where a hand-in holds several projects, a helper goes with the programs that lie nearest to it."""

    def nearness(helper: SourceFile, program: SourceFile) -> int:
        return len(shared_folder([helper.path, program.path]).parts)

    imported = imports(main.content.text) - {main.path.stem}
    kin = [other for other in mains if _family(other) == _family(main)]
    return [
        helper
        for helper in files
        if _family(helper) == _family(main)
        and helper.path != main.path
        and (helper not in mains or helper.path.stem in imported)
        and nearness(helper, main) == max(nearness(helper, other) for other in kin)
    ]


def _is_unit_test(file: SourceFile) -> bool:
    return bool(UNIT_TEST.fullmatch(file.path.stem) and TEST_WORDS.search(file.content.text))


def _family(file: SourceFile) -> str:
    language = language_of(file.path)
    return language.name if language and language is not C else CPP.name


def _program(main: SourceFile, helpers: list[SourceFile]) -> Program:
    """Paths start at the folder that holds them all, so that copies of a project are equal."""
    root = shared_folder(file.path for file in [main, *helpers])
    source = _source(main, root)
    by_path = {file.path: _source(file, root, source) for file in helpers}
    notes = tuple(file.note for file in [main, *helpers] if file.note)
    return Program(main.origin, main.name, replace(source, helpers=tuple(by_path.values())), notes)


def _source(file: SourceFile, root: Path = Path(), program: Source | None = None) -> Source:
    language = language_of(file.path) or (program.language if program else CPP)
    return Source(file.path.relative_to(root), file.content.text, language, file.content.encoding)

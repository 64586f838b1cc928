"""The languages in which a solution may be written, a file each, behind the interface in `language.py`."""

from pathlib import Path

from formal.errors import InputError
from formal.files import read_file
from formal.messages import Message
from formal.reader.decode import detect
from solvers.languages.c import CPP, C
from solvers.languages.go import GO
from solvers.languages.java import JAVA
from solvers.languages.javascript import JAVASCRIPT
from solvers.languages.kotlin import KOTLIN
from solvers.languages.language import Build, CompileError, Language, Program, Source
from solvers.languages.pasting import paste_damage
from solvers.languages.python import PYTHON
from solvers.languages.rust import RUST

LANGUAGES = (C, CPP, PYTHON, JAVA, JAVASCRIPT, KOTLIN, GO, RUST)
MOST_SOURCE = 4 * 2**20


def language_of(path: Path) -> Language | None:
    suffix = ".cpp" if path.suffix == ".C" else path.suffix.lower()  # as GCC reads it
    return next((language for language in LANGUAGES if suffix in language.suffixes), None)


def read_source(path: Path, language: Language) -> Source:
    decoded = detect(read_file(path, MOST_SOURCE))
    if not decoded.text.strip():
        raise InputError(Message("{path}: the file is empty", path=path))
    return Source(path, decoded.text, language, decoded.encoding)


def build_program(source: Source, build: Build) -> Program:
    """As its language builds it, but a compile error names its cause if that lies in copying and pasting."""
    try:
        return source.language.build(source, build)
    except CompileError as error:
        if damage := paste_damage(source, error.complaint):
            raise CompileError(error.path, error.complaint, damage) from error
        raise


def has_entry_point(source: Source) -> bool:
    """Whether it has a main function or, if it is a script, top-level code that does something."""
    return source.language.has_entry_point(source)

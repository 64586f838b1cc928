"""The files of a program, read as one text, so that an offset names a place in any of them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from formal.errors import InputError
from solvers.languages import language_of, read_source
from solvers.languages.c import HEADERS
from solvers.languages.language import Source
from solvers.languages.syntax import Change, changed

LINE_END = re.compile(r"\r\n?|\n")
_IMPORTED = re.compile(
    r"""(?:^[ \t]*(?:from|import)[ \t]+|#[ \t]*include[ \t]*"|require\(["']\./)([\w-]+)""", re.MULTILINE
)


class Line(NamedTuple):
    """`file` is the name of a helper, or empty for the main file. `number` counts from 1."""

    file: str
    number: int


class Files:
    """In `data` a lone CR has become LF, as the grammars need. The offsets are the same."""

    def __init__(self, source: Source) -> None:
        self.source, self.sources = source, (source, *source.helpers)
        self.data = b"\n".join(re.sub(rb"\r(?!\n)", b"\n", file.data) for file in self.sources)
        self.starts = list(accumulate((len(file.data) + 1 for file in self.sources), initial=0))

    def index_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def line_at(self, offset: int) -> Line:
        index = self.index_at(offset)
        number = self.data.count(b"\n", self.starts[index], offset) + 1
        return Line(self.sources[index].path.name if index else "", number)

    def changed(self, changes: Iterable[Change]) -> Source:
        """Each file keeps its own line ends."""
        texts, changes = [], list(changes)
        for index, file in enumerate(self.sources):
            own = [change for change in changes if self.index_at(change.start) == index]
            if "\n" not in file.text and "\r" in file.text:
                own = [replace(change, text=LINE_END.sub("\r", change.text)) for change in own]
            texts.append(changed(file.data, own, self.starts[index]))
        return with_texts(self.source, texts)


def with_texts(source: Source, texts: list[str]) -> Source:
    """The same program, with other texts for its main file and its helpers."""
    helpers = (replace(helper, text=text) for helper, text in zip(source.helpers, texts[1:], strict=True))
    return replace(source, text=texts[0], helpers=tuple(helpers))


def with_neighbours(source: Source) -> Source:
    """A program that was given as one file, with the files beside it that it imports or includes."""
    found = [source]
    for file in found if source.path.is_file() and not source.helpers else ():
        for name in _IMPORTED.findall(file.text):
            for path in sorted(source.path.parent.glob(f"{name}.*")):
                is_alike = language_of(path) == source.language or path.suffix in HEADERS
                if is_alike and path.name not in (known.path.name for known in found):
                    with suppress(InputError):  # such as an empty file
                        found.append(read_source(path, source.language))
    return replace(source, helpers=tuple(found[1:])) if found[1:] else source


def lines_of(source: Source, file: str = "") -> list[str]:
    """Those of the main file, or of the helper of that name."""
    named = next((helper for helper in source.helpers if helper.path.name == file), source)
    return LINE_END.split(named.text.rstrip())

"""A tested patch, and its unified diff."""

import difflib
import re
from dataclasses import dataclass

from solvers.languages.language import Source
from solvers.languages.syntax import Change

CONTEXT = 3


@dataclass(frozen=True)
class Patch:
    """`boards` were those of a default run, and `fresh_boards` played no part in the search."""

    original: Source
    mended: Source
    changes: tuple[Change, ...]
    summary: str
    boards: int
    fresh_boards: int

    @property
    def file_bytes(self) -> bytes:
        return self.mended.text.encode(self.mended.encoding)

    @property
    def diff(self) -> str:
        """Unless the file is UTF-8, context stops short of any line whose bytes a diff could not match."""
        if self.original.encoding.startswith("utf"):
            return self._diff(CONTEXT)
        return next(
            (diff for lines in range(CONTEXT, 0, -1) if (diff := self._diff(lines)).isascii()), self._diff(0)
        )

    def _diff(self, context: int) -> str:
        mark, name = "\ufeff" if self.original.encoding == "utf_8_sig" else "", self.original.path.name
        before, after = (
            re.findall(r"[^\n]*\n|[^\n]+", mark + source.text) for source in (self.original, self.mended)
        )
        # A tab ends the name, which may hold spaces.
        lines = difflib.unified_diff(before, after, f"{name}\t", f"{name}\t", n=context)
        return "".join(
            line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
        )

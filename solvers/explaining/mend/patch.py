"""A change to a program, as new files and as a diff; and what came of the search for one."""

import difflib
import os
import re
from dataclasses import dataclass

from formal.messages import Message
from solvers.languages.language import Source

CONTEXT = 3  # lines


@dataclass(frozen=True)
class Patch:
    """A whole one passed the `boards` of a default run, and `fresh_boards` that the search never saw."""

    original: Source
    patched: Source
    summary: Message
    boards: int = 0
    fresh_boards: int = 0

    @property
    def files(self) -> list[tuple[Source, Source]]:
        """Each file that it changes, before and after."""
        pairs = zip(*((source, *source.helpers) for source in (self.original, self.patched)), strict=True)
        return [(before, after) for before, after in pairs if before.text != after.text]

    @property
    def file_bytes(self) -> bytes:
        """Of the first file that it changes."""
        return self.files[0][1].encoded()

    @property
    def diff(self) -> str | None:
        """A unified diff, to be saved as UTF-8. None for a file that no diff applies to, such as UTF-16.

        For a file in another encoding, the context stops short of any line that UTF-8 spells otherwise.
        """
        if self.diff_bytes is None:
            return None
        texts = []
        for before, after in self.files:
            codec = "utf-8" if before.encoding.startswith("utf") else before.encoding
            contexts = [CONTEXT] if codec == "utf-8" else range(CONTEXT, -1, -1)
            diffs = [self._diff(before, after, context) for context in contexts]
            header, hunks = next((diff for diff in diffs if diff[1].isascii()), diffs[0])
            texts.append(os.fsdecode(header) + hunks.decode(codec))
        return "".join(texts)

    @property
    def diff_bytes(self) -> bytes | None:
        """The diff as a file, with the source's lines in the source's own encoding."""
        if any(before.encoding.startswith(("utf_16", "utf_32")) for before, _ in self.files):
            return None
        return b"".join(part for before, after in self.files for part in self._diff(before, after, CONTEXT))

    def _diff(self, before: Source, after: Source, context: int) -> tuple[bytes, bytes]:
        """The header and the hunks. A bare name suits both `git apply` and `patch`, and a tab ends it."""
        name = os.path.relpath(before.path, self.original.path.parent).replace(os.sep, "/")
        header = name.encode(errors="surrogateescape") + b"\t"
        old, new = (re.findall(rb"[^\n]*\n|[^\n]+", source.encoded()) for source in (before, after))
        lines = list(difflib.diff_bytes(difflib.unified_diff, old, new, header, header, n=context))
        ended = (
            line if line.endswith(b"\n") else line + b"\n\\ No newline at end of file\n" for line in lines[2:]
        )
        return b"".join(lines[:2]), b"".join(ended)


@dataclass(frozen=True)
class Repair:
    """`timed_out` says that the outer limit on time ended the search, and `skipped` why none was made."""

    patch: Patch | None = None
    edits_tried: int = 0
    seconds: float = 0.0
    timed_out: bool = False
    skipped: Message | None = None

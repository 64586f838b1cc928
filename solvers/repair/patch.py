"""What the search for a patch finds: a tested patch with its diff, and the lines under suspicion."""

import difflib
import re
from dataclasses import dataclass

from formal.messages import Message
from solvers.languages.language import Source
from solvers.languages.syntax import Change

CONTEXT = 3  # lines
PATCHED = Message("The patch changes this line.")


@dataclass(frozen=True)
class Patch:
    """It passed the `boards` of a default run, and `fresh_boards` that played no part in the search."""

    original: Source
    patched: Source
    changes: tuple[Change, ...]
    summary: Message
    boards: int
    fresh_boards: int

    @property
    def file_bytes(self) -> bytes:
        return self.patched.encoded()

    @property
    def diff(self) -> str | None:
        """A unified diff, to be saved as UTF-8. None for a file that no diff applies to, such as UTF-16.

        For a file in another encoding, the context stops short of any line that UTF-8 spells otherwise.
        """
        if not self._can_be_diffed:
            return None
        contexts = [CONTEXT] if self._codec == "utf-8" else range(CONTEXT, -1, -1)
        plain = next(filter(str.isascii, map(self._hunks, contexts)), None)
        return self._header + (plain or self._hunks(CONTEXT))

    @property
    def diff_bytes(self) -> bytes | None:
        """The diff as a file, with the source's lines in the source's own encoding."""
        if not self._can_be_diffed:
            return None
        return self._header.encode(errors="surrogateescape") + self._hunks(CONTEXT).encode(self._codec)

    @property
    def _can_be_diffed(self) -> bool:
        return not self.original.encoding.startswith(("utf_16", "utf_32"))

    @property
    def _codec(self) -> str:
        return "utf-8" if self.original.encoding.startswith("utf") else self.original.encoding

    @property
    def _header(self) -> str:
        """A bare name suits both `git apply` and `patch`. A tab ends it, since it may hold spaces."""
        name = self.original.path.name
        return f"--- {name}\t\n+++ {name}\t\n"

    def _hunks(self, context: int) -> str:
        mark = "\ufeff" if self.original.encoding == "utf_8_sig" else ""
        before, after = (
            re.findall(r"[^\n]*\n|[^\n]+", mark + source.text) for source in (self.original, self.patched)
        )
        lines = list(difflib.unified_diff(before, after, n=context))[2:]
        return "".join(
            line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
        )


@dataclass(frozen=True)
class Suspect:
    """`line` counts from 1, and `offset` is a place on it, in the source's UTF-8 bytes."""

    line: int
    offset: int
    evidence: Message

    @property
    def is_patched(self) -> bool:
        return self.evidence == PATCHED


@dataclass(frozen=True)
class Repair:
    """`timed_out` says that the outer limit on time ended the search, and `skipped` why none was made."""

    source: Source
    patch: Patch | None = None
    suspects: tuple[Suspect, ...] = ()
    edits_tried: int = 0
    seconds: float = 0.0
    timed_out: bool = False
    skipped: Message | None = None

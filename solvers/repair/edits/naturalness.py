"""Whether an edit makes a spot look like the rest of the file, as that of a miscopied block should."""

import re
from collections import Counter
from collections.abc import Iterator

from solvers.languages.syntax import changed
from solvers.repair.edits.edit import Edit

LENGTH = 4  # tokens in a phrase
MARGIN, MOST_SPAN = 30, 800  # bytes

_TOKEN = re.compile(r"\w+|[<>=!+-]=|&&|\|\||\+\+|--|\S")


class Phrases:
    def __init__(self, data: bytes) -> None:
        self.data = bytes(byte if byte < 128 else 63 for byte in data)  # so that any range can be decoded
        self.counts = Counter(_phrases(self.data.decode()))

    def is_natural(self, edit: Edit) -> bool:
        """It removes a phrase that stands nowhere else, and each phrase that it makes does."""
        start = max(0, min(change.start for change in edit.changes) - MARGIN)
        end = max(change.end for change in edit.changes) + MARGIN
        if end - start > MOST_SPAN:
            return False
        window = self.data[start:end]
        before, after = (
            set(_phrases(text)) for text in (window.decode(), changed(window, edit.changes, start))
        )
        made = after - before
        return (
            bool(made)
            and all(phrase in self.counts for phrase in made)
            and any(self.counts[phrase] == 1 for phrase in before - after)
        )


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    tokens = _TOKEN.findall(text)
    return zip(*(tokens[skip:] for skip in range(LENGTH)), strict=False)

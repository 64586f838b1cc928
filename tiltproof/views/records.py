"""The input's own JSON keys, carried through to a command's output."""

from collections.abc import Container
from typing import Any

from formal.reader import Case


def carried(case: Case, ours: Container[str]) -> dict[str, Any]:
    """A key that is ours too gives way, so that neither value is lost."""
    kept: dict[str, Any] = {}
    for key, value in case.extras.items():
        name = key
        while name in ours or name in kept or (name != key and name in case.extras):
            name = f"input_{name}"
        kept[name] = value
    return kept

"""The counts of a census, whole or in part, and the checkpoint file that holds them."""

import json
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from formal.board import Board
from formal.errors import InputError
from formal.files import read_file, write_text

FORMAT, VERSION = "tiltproof-census", 1


@dataclass
class Tally:
    """The solvable boards of `done` region indices, in Python's own integers, which cannot overflow."""

    height: int
    width: int
    done: int = 0
    layouts: int = 0
    histogram: Counter[int] = field(default_factory=Counter)
    example: Board | None = None

    @property
    def inner(self) -> int:
        return (self.height - 2) * (self.width - 2)

    @property
    def indices(self) -> int:
        return 1 << self.inner

    @property
    def boards(self) -> int:
        """Three pieces on different cells, and a wall or floor on each of the rest."""
        return self.inner * (self.inner - 1) * (self.inner - 2) << self.inner - 3

    @property
    def unsolvable(self) -> int:
        return self.boards - self.histogram.total()

    @property
    def deepest(self) -> int:
        return max(self.histogram, default=0)

    def add(self, following: "Tally") -> None:
        if following.deepest > self.deepest:
            self.example = following.example
        self.done, self.layouts = self.done + following.done, self.layouts + following.layouts
        self.histogram += following.histogram


def save(tally: Tally, path: Path) -> None:
    state = {"format": FORMAT, "version": VERSION, "height": tally.height, "width": tally.width}
    state |= {"done": tally.done, "layouts": tally.layouts, "histogram": sorted(tally.histogram.items())}
    state |= {"rows": tally.example and tally.example.rows}
    write_text(path, json.dumps(state | {"checksum": _checksum(state)}) + "\n")


def load(path: Path, height: int, width: int) -> Tally:
    data = read_file(path)
    try:
        state = json.loads(data)
    except (ValueError, RecursionError):
        state = None
    if not isinstance(state, dict) or state.get("format") != FORMAT:
        raise InputError(f"{path}: not a census checkpoint; name another file")
    if state.get("version") != VERSION:
        raise InputError(
            f"{path}: a checkpoint of version {state.get('version')}; this release reads {VERSION}"
        )
    if state.pop("checksum", None) != _checksum(state):
        raise InputError(f"{path}: the checkpoint is damaged: its checksum does not match")
    if (state["height"], state["width"]) != (height, width):
        raise InputError(f"{path}: a checkpoint for {state['height']}x{state['width']}, not {height}x{width}")
    histogram, example = Counter(dict(state["histogram"])), state["rows"] and Board(state["rows"])
    return Tally(height, width, state["done"], state["layouts"], histogram, example)


def _checksum(state: dict[str, Any]) -> int:
    return zlib.crc32(json.dumps(state, sort_keys=True).encode())

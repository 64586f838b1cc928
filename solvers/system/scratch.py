"""A temporary folder, and an environment that marks every process which works in it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from solvers.system.processes import MARK, kill_marked


@dataclass(frozen=True)
class Scratch:
    folder: Path
    environment: dict[str, str]

    def kill_all(self) -> None:
        kill_marked(self.environment[MARK])


@contextmanager
def scratch_space() -> Iterator[Scratch]:
    """Leaves no file or process behind."""
    with tempfile.TemporaryDirectory(prefix="tiltproof-") as name:
        scratch = Scratch(Path(name), os.environ | {MARK: Path(name).name})
        try:
            yield scratch
        finally:
            scratch.kill_all()

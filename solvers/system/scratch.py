"""A temporary folder, and the processes that work in it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from solvers.system.files import patiently
from solvers.system.processes import MARK, Launch, Tree, kill_marked


@dataclass(frozen=True)
class Scratch:
    """`environment` marks each process that is given it, so that one which strays can be found."""

    folder: Path
    environment: dict[str, str]
    trees: set[Tree] = field(default_factory=set)

    @contextmanager
    def started(self, launch: Launch) -> Iterator[Tree]:
        """Ends it, if need be, and closes its pipes."""
        self.trees.add(tree := Tree(launch))
        with tree.root:
            try:
                yield tree
            finally:
                self.trees.discard(tree)
                if tree.root.poll() is None:
                    tree.kill()
                else:
                    tree.kill_leftovers()

    def kill_all(self) -> None:
        for tree in self.trees.copy():
            tree.kill()
        kill_marked(self.environment[MARK])


@contextmanager
def scratch_space() -> Iterator[Scratch]:
    """Leaves no process behind, and no file but one that another program holds on to."""
    temporary = tempfile.TemporaryDirectory(prefix="tiltproof-")
    folder = Path(temporary.name)
    scratch = Scratch(folder, os.environ | {MARK: folder.name})
    try:
        yield scratch
    finally:
        try:
            scratch.kill_all()
        finally:
            with suppress(OSError, RecursionError):  # the latter is Python 3.11's, for a folder in use
                patiently(temporary.cleanup)
            shutil.rmtree(folder, ignore_errors=True)

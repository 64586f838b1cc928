"""A temporary folder, and the processes that work in it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from solvers.system.confinement import SCRATCH_PREFIX, Confinement, can_confine
from solvers.system.files import patiently
from solvers.system.processes import MARK, Launch, Tree, kill_marked


@dataclass(frozen=True)
class Scratch:
    """`environment` marks each process that is given it, so that one which strays can be found.

    If it is confined, `launcher` is one thread that has given up its rights, and starts every process.
    """

    folder: Path
    environment: dict[str, str]
    launcher: ThreadPoolExecutor | None = None
    trees: set[Tree] = field(default_factory=set)

    @property
    def confined(self) -> bool:
        return self.launcher is not None

    @contextmanager
    def started(self, launch: Launch) -> Iterator[Tree]:
        """Ends it, if need be, and closes its pipes."""
        tree = self.launcher.submit(self._start, launch).result() if self.launcher else self._start(launch)
        with tree.root:
            try:
                yield tree
            finally:
                self.trees.discard(tree)
                if tree.root.poll() is None:
                    tree.kill()
                else:
                    tree.kill_leftovers()

    def _start(self, launch: Launch) -> Tree:
        self.trees.add(tree := Tree(launch))
        return tree

    def kill_all(self) -> None:
        for tree in self.trees.copy():
            tree.kill()
        kill_marked(self.environment[MARK])


def _confined_settings(writable: Path) -> dict[str, str]:
    """Tools keep their files where they may, and name a refusal in the words that `denial_in` knows."""
    return {"TMPDIR": str(writable), "CCACHE_DISABLE": "1", "LANGUAGE": "en"}


@contextmanager
def scratch_space(confinement: Confinement | None = None) -> Iterator[Scratch]:
    """Leaves no process behind, and no file but one that another program holds on to.

    The confinement holds only where the system `can_confine`.
    """
    temporary = tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX)
    folder = Path(temporary.name)
    launcher = ThreadPoolExecutor(1) if confinement and can_confine() else None
    scratch = Scratch(folder, os.environ | {MARK: folder.name}, launcher)
    try:
        if confinement and launcher:
            (folder / "tmp").mkdir()
            scratch.environment.update(_confined_settings(folder / "tmp"))
            launcher.submit(confinement.restrict_thread, folder).result()
        yield scratch
    finally:
        try:
            if launcher:
                launcher.shutdown()
            scratch.kill_all()
        finally:
            with suppress(OSError, RecursionError):  # the latter is Python 3.11's, for a folder in use
                patiently(temporary.cleanup)
            shutil.rmtree(folder, ignore_errors=True)

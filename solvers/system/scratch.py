"""A temporary folder, and the processes that work in it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from solvers.system.confinement import Confinement, call_confined, can_confine
from solvers.system.files import patiently
from solvers.system.processes import MARK, Launch, Tree, kill_marked, limit_file_size

LARGEST_FILE_MB = 128  # of a confined process, which may write faster than its folder is measured
# The judge has none of these, and each would change a run or print a banner before it.
RUNTIME_OPTIONS = ("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "NODE_OPTIONS")


@dataclass(frozen=True)
class Scratch:
    """`environment` marks each process that is given it, so that one which strays can be found.

    If it is `confined`, its processes can read only what is `readable`, to which a build adds its toolchain.
    """

    folder: Path
    environment: dict[str, str]
    confined: bool = False
    readable: set[Path] = field(default_factory=set)
    trees: set[Tree] = field(default_factory=set)

    @contextmanager
    def started(self, launch: Launch, writable: Path) -> Iterator[Tree]:
        """Ends it, if need be, and closes its pipes. If confined, it can write only under `writable`."""
        if self.confined:
            tree = call_confined(lambda: self._start_confined(launch), writable, self.readable.copy())
        else:
            tree = self._start(launch)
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

    def _start(self, launch: Launch) -> Tree:
        self.trees.add(tree := Tree(launch))
        return tree

    def _start_confined(self, launch: Launch) -> Tree:
        folders = dict.fromkeys(("HOME", "TMPDIR"), str(launch.folder))
        tree = self._start(replace(launch, environment={**folders, **launch.environment}))
        limit_file_size(tree, LARGEST_FILE_MB)
        return tree


@contextmanager
def scratch_space(confinement: Confinement | None = None) -> Iterator[Scratch]:
    """Leaves no process behind, and no file but one that another program holds on to.

    The confinement holds only where the system `can_confine`.
    """
    temporary = tempfile.TemporaryDirectory(prefix="tiltproof-")
    folder = Path(temporary.name)
    if confinement and can_confine():
        scratch = Scratch(folder, confinement.environment(), True, {folder, *confinement.paths()})
        scratch.environment.pop("TMPDIR", None)
    else:
        scratch = Scratch(folder, dict(os.environ))
    scratch.environment[MARK] = folder.name
    for name in RUNTIME_OPTIONS:
        scratch.environment.pop(name, None)
    try:
        yield scratch
    finally:
        try:
            scratch.kill_all()
        finally:
            with suppress(OSError, RecursionError):  # the latter is Python 3.11's, for a folder in use
                patiently(temporary.cleanup)
            shutil.rmtree(folder, ignore_errors=True)

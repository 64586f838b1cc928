"""Linux's Landlock, which restricts the thread that asks for it and every process that the thread starts."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from landlockpy import AccessFS, AccessNet, Ruleset, Scope, abi_version, fs_for_abi

FIRST_WITH_TCP = 4  # of Landlock's versions; it came with Linux 6.7
READING = AccessFS.READ_FILE | AccessFS.READ_DIR
DEVICES = ("/dev/null", "/dev/zero", "/dev/full")
TOOLCHAIN_VARIABLES = ("JAVA_HOME", "GOROOT", "RUSTUP_HOME")


def is_available() -> bool:
    return abi_version() >= FIRST_WITH_TCP


def restrict_thread(scratch: Path, hidden: set[Path], readable: set[Path], siblings: str) -> None:
    """With anything `hidden`, so is all beside `scratch` whose name starts with `siblings`, or is made later.

    The paths hold no symbolic links.
    """
    rights = fs_for_abi(abi_version()) & ~AccessFS.EXECUTE  # to run a file, it must be readable too
    with Ruleset(
        handled_fs=rights if hidden else rights & ~READING,
        handled_net=AccessNet.BIND_TCP | AccessNet.CONNECT_TCP,
        scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET,
    ) as rules:
        rules.allow_path(scratch, rights & ~(AccessFS.MAKE_BLOCK | AccessFS.MAKE_CHAR))
        for device in filter(os.path.exists, DEVICES):
            rules.allow_path(device, AccessFS.WRITE_FILE | AccessFS.IOCTL_DEV)
        if hidden:
            closed, others = hidden | {scratch}, str(scratch.with_name(siblings))
            rest = [path for path in _all_but(closed) if not str(path).startswith(others)]
            for path in (*rest, *_toolchains(closed), *readable):
                with suppress(OSError):  # it has gone, or is closed to us too
                    rules.allow_path(path, READING if path.is_dir() else AccessFS.READ_FILE)
        rules.restrict()


def _all_but(hidden: set[Path]) -> Iterator[Path]:
    """Landlock can only allow. So allow what lies beside each hidden path and each folder above it."""
    above = {folder for path in hidden for folder in path.parents}
    for folder in above:
        if hidden.isdisjoint((folder, *folder.parents)):
            with suppress(OSError):
                beside = set(folder.iterdir()) - above - hidden
                yield from (path for path in beside if not path.is_symlink())


def _toolchains(hidden: set[Path]) -> Iterator[Path]:
    """One may lie inside a hidden folder, as a virtual environment beside the hand-ins does."""
    on_path = [Path(folder) for folder in os.get_exec_path() if os.path.isabs(folder)]
    named = [Path(os.environ[name]) for name in TOOLCHAIN_VARIABLES if os.environ.get(name)]
    ours = [Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[1]]
    installed = [folder.parent for folder in on_path if folder.name in ("bin", "shims")]
    holding_hidden = hidden.union(*(path.parents for path in hidden))
    for folder in (*on_path, *installed, *named, *ours, Path(os.path.expanduser("~/.rustup"))):
        if (real := folder.resolve()) not in holding_hidden:
            yield real

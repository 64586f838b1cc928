"""What a confined program may read, write and see of the environment, on a system that can confine."""

import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from glob import glob
from pathlib import Path
from typing import TypeVar

from formal.messages import Message, translatable

T = TypeVar("T")

# Of the folder in which a tool is installed. People keep files of their own in the rest of it.
INSTALLED_PARTS = """bin lib lib32 lib64 libexec include *-linux-* conf jmods jre release build.txt
    pyvenv.cfg"""
SYSTEM_PREFIXES = ("/", "/usr", "/usr/local")
SYSTEM_FILES = """/usr/share /nix/store /home/linuxbrew/.linuxbrew /snap /opt/rh
    /etc/ld.so.* /etc/localtime /etc/timezone /etc/locale.alias /etc/nsswitch.conf /etc/os-release
    /etc/java* /etc/crypto-policies /etc/python* /etc/clang /dev/random /dev/urandom
    /proc/cpuinfo /proc/meminfo /proc/stat /proc/sys/vm /sys/devices/system/cpu /sys/kernel/mm"""
KEPT_VARIABLES = re.compile("PATH|LANG|LC_.*|JAVA_HOME|GOROOT|LD_LIBRARY_PATH|PYTHONHOME")
# Tools then read no settings of the user's, and name a refusal in the words that `denial_in` knows.
SETTINGS = {"CCACHE_DISABLE": "1", "OPENSSL_CONF": os.devnull, "LANGUAGE": "en"}

DENIED = translatable(
    "it was denied something that a confined program may not do, such as using a file outside its own "
    "folder or the network ({complaint}); if you trust it, run it with --unconfined"
)
# The names that C's library and the runtimes give to the two errors with which Landlock refuses.
_REFUSAL = re.compile(
    r"permission denied|operation not permitted|\bEACCES\b|\bEPERM\b|AccessDeniedException", re.I
)


@dataclass(frozen=True, kw_only=True)
class Confinement:
    """A confined program writes only in its own folder.

    It reads only its build, its toolchain, the system's libraries and what is `readable`. But a changed copy
    of the user's own program `reads_all` that the user can, and has the user's environment.
    """

    readable: tuple[Path, ...] = ()
    reads_all: bool = False

    def environment(self) -> dict[str, str]:
        kept = (name for name in os.environ if self.reads_all or KEPT_VARIABLES.fullmatch(name))
        return {name: os.environ[name] for name in kept} | SETTINGS

    def paths(self) -> set[Path]:
        """What it may read, before its build and its toolchain are added."""
        return {Path("/")} if self.reads_all else {*_system_paths(), *self.readable}


def installation_of(tool: Path) -> set[Path]:
    """What is needed to run a compiler or a runtime, which may be a link to where it is installed."""
    prefixes = {path.parents[1] for path in (tool.absolute(), tool.resolve()) if path.parent.name == "bin"}
    return {tool, *_installed_in(prefixes - {Path.home()})}


def _installed_in(prefixes: Iterable[Path]) -> set[Path]:
    return {path for prefix in prefixes for part in INSTALLED_PARTS.split() for path in prefix.glob(part)}


@cache
def _system_paths() -> set[Path]:
    our_hosts_and_probes = Path(__file__).parents[1]
    files = (Path(path) for pattern in SYSTEM_FILES.split() for path in glob(pattern))
    return {our_hosts_and_probes, *files, *_installed_in(map(Path, SYSTEM_PREFIXES))}


def call_confined(action: Callable[[], T], writable: Path, readable: Iterable[Path]) -> T:
    """On a thread that gives up its rights, and then ends, so that what it starts has no way back to us."""
    if sys.platform != "linux":
        raise NotImplementedError
    from solvers.system import landlock

    with ThreadPoolExecutor(1) as thread:
        thread.submit(landlock.restrict_thread, writable, readable).result()
        return thread.submit(action).result()


@cache
def can_confine() -> bool:
    """By trying it, since a container may forbid any one of the calls."""
    if sys.platform != "linux":
        return False
    from solvers.system import landlock

    try:
        return call_confined(landlock.version, Path(tempfile.gettempdir()), ()) >= landlock.WITH_TRUNCATION
    except OSError:
        return False


def denial_in(report: str) -> Message | None:
    """The system tells only the process that it refuses, so all that we have is what that then prints.

    >>> denial_in("PermissionError: [Errno 13] Permission denied: 'a'").template == DENIED
    True
    """
    line = next(filter(_REFUSAL.search, report.splitlines()), None)
    return Message(DENIED, complaint=line.strip()[:200]) if line else None

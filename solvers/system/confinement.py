"""Keeps a program to its own scratch folder, where the system can."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Confinement:
    """A confined program writes only in its scratch folder, and opens no TCP connection.

    If anything is `hidden`, it can read neither that nor another program's scratch folder, except for what
    lies under `readable`.
    """

    hidden: tuple[Path, ...] = ()
    readable: tuple[Path, ...] = ()

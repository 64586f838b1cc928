"""Linux's Landlock, which restricts the thread that asks for it and every process that the thread starts.

The numbers and structures are those of the kernel's linux/landlock.h and linux/capability.h.
"""

import ctypes
import os
import stat
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

assert sys.platform == "linux"

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION, PATH_BENEATH, NO_NEW_PRIVILEGES = 1, 1, 38
# Landlock's versions. Before the first of these, a program could still empty any file.
WITH_TRUNCATION, WITH_TCP, WITH_SCOPES = 3, 4, 6  # Linux 6.2, 6.7 and 6.12

WRITE_FILE, READ_FILE, READ_DIR = 1 << 1, 1 << 2, 1 << 3
MAKE_DEVICES, TRUNCATE = 1 << 6 | 1 << 11, 1 << 14
ALL_RIGHTS = (1 << 15) - 2  # but for bit 0, to execute: a file that is run must be readable too
FILE_RIGHTS = WRITE_FILE | READ_FILE | TRUNCATE  # the others are for folders
BIND_AND_CONNECT_TCP = SIGNALS_AND_ABSTRACT_SOCKETS = 0b11
CAPABILITIES_VERSION, OVERRIDE_FILE_MODES = 0x20080522, 1 << 1
SINKS = ("/dev/null", "/dev/zero", "/dev/full")

_libc = ctypes.CDLL(None, use_errno=True)


def version() -> int:
    """Raises OSError where Landlock is missing, turned off or forbidden."""
    return _system_call(CREATE_RULESET, None, 0, ASK_VERSION)


def restrict_thread(writable: Path, readable: Iterable[Path]) -> None:
    """For good. Each path stands for all that lies under it."""
    known = version()
    handled = struct.pack(
        "=QQQ",
        ALL_RIGHTS,
        BIND_AND_CONNECT_TCP if known >= WITH_TCP else 0,
        SIGNALS_AND_ABSTRACT_SOCKETS if known >= WITH_SCOPES else 0,
    )
    ruleset = _system_call(CREATE_RULESET, handled, len(handled), 0)
    try:
        _allow(ruleset, writable, ALL_RIGHTS & ~MAKE_DEVICES)
        for paths, rights in (SINKS, FILE_RIGHTS), (readable, READ_FILE | READ_DIR):
            for path in paths:
                with suppress(FileNotFoundError, PermissionError):
                    _allow(ruleset, path, rights)
        _checked(_libc.prctl(NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0))))
        _drop_capabilities()
        _system_call(RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def _allow(ruleset: int, path: Path | str, rights: int) -> None:
    place = os.open(path, os.O_PATH | os.O_CLOEXEC)
    try:
        if not stat.S_ISDIR(os.fstat(place).st_mode):
            rights &= FILE_RIGHTS
        _system_call(ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", rights, place), 0)
    finally:
        os.close(place)


def _drop_capabilities() -> None:
    """Root's would let a program look into other processes. It may still enter another user's toolchain."""
    header, sets = (ctypes.c_uint32 * 2)(CAPABILITIES_VERSION, 0), (ctypes.c_uint32 * 6)()
    _checked(_libc.capget(header, sets))
    kept = sets[0] & OVERRIDE_FILE_MODES
    _checked(_libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)))


def _system_call(*arguments: int | bytes | None) -> int:
    words = (ctypes.c_long(value) if isinstance(value, int) else value for value in arguments)
    return _checked(_libc.syscall(*words))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result

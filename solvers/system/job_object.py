"""Windows's job objects: whatever a process in one starts is in it too, and ends with it."""

import ctypes
import sys
import threading
from ctypes import c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from functools import cache

KILLED = 0xC000013A  # the exit status, as after Ctrl-C
MOST_MEMBERS = 1024

_ACCOUNTS, _PROCESS_LIST, _EXTENDED_LIMITS = 1, 3, 9
_TICKS_A_SECOND = 10**7
_LIMIT_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x200, 0x400, 0x2000
_RIGHT_TO_ASSIGN = 0x101  # PROCESS_SET_QUOTA and PROCESS_TERMINATE


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("user_times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set_sizes", c_size_t * 2),
        ("active_processes", c_uint32),
        ("affinity", c_size_t),
        ("priority_and_scheduling", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


class _Accounts(ctypes.Structure):
    _fields_ = (
        ("user", c_int64),
        ("kernel", c_int64),
        ("this_period", c_int64 * 2),
        ("counts", c_uint32 * 4),
    )


class _ProcessList(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("pids", c_size_t * MOST_MEMBERS))


class JobObject:
    """Its processes end when it is closed, as it is if we are killed. Any thread may use it."""

    def __init__(self, commit_mb: int | None) -> None:
        limits = _ExtendedLimits()
        limits.basic.flags = _KILL_ON_CLOSE | _NO_CRASH_DIALOG | (_LIMIT_MEMORY if commit_mb else 0)
        limits.job_memory = (commit_mb or 0) * 2**20
        self.handle, self.lock = c_void_p(_call("CreateJobObjectW", None, None)), threading.Lock()
        size = ctypes.sizeof(limits)
        _call("SetInformationJobObject", self.handle, _EXTENDED_LIMITS, ctypes.byref(limits), size)

    def add(self, pid: int) -> None:
        process = c_void_p(_call("OpenProcess", _RIGHT_TO_ASSIGN, False, pid))
        try:
            _call("AssignProcessToJobObject", self.handle, process)
        finally:
            _call("CloseHandle", process)

    def members(self) -> list[int]:
        self._query(_PROCESS_LIST, found := _ProcessList())  # a list that is cut short will do
        return list(found.pids[: found.listed])

    def cpu_seconds(self) -> float:
        """Of all that have ever been in it."""
        self._query(_ACCOUNTS, found := _Accounts())
        return float(found.user + found.kernel) / _TICKS_A_SECOND

    def _query(self, kind: int, found: ctypes.Structure) -> None:
        with self.lock:
            if self.handle:
                query = _kernel().QueryInformationJobObject
                query(self.handle, kind, ctypes.byref(found), ctypes.sizeof(found), None)

    def close(self) -> None:
        with self.lock:
            if self.handle:
                _kernel().TerminateJobObject(self.handle, c_uint32(KILLED))
                _kernel().CloseHandle(self.handle)
                self.handle = c_void_p()


@cache
def _kernel() -> ctypes.CDLL:
    if sys.platform != "win32":
        raise NotImplementedError("only Windows has job objects")
    kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
    return kernel


def _call(name: str, *arguments: object) -> int:
    result: int = getattr(_kernel(), name)(*arguments)
    if sys.platform == "win32" and not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result

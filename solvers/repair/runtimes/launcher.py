"""Runs one candidate of a Python program.

The file ../variant holds a limit in microseconds, 1 if the lines that run are wanted, and then the source.
"""

import _thread
import os
import signal
import sys
import time
from types import FrameType


def tiltproof_launch() -> None:
    # All that is used after the candidate has run is local, since it may rebind any global name.
    write, clock, own_name, seen = os.write, time.perf_counter, __file__, set[int]()
    file = os.open("../variant", os.O_RDONLY | getattr(os, "O_BINARY", 0))
    head, _, source = os.read(file, os.fstat(file).st_size).partition(b"\n")
    os.close(file)
    microseconds, covering = map(int, head.split())
    code = compile(source.decode(), own_name, "exec", dont_inherit=True)

    def trace(frame: FrameType, event: str, _: object) -> object:
        if event == "line":
            seen.add(frame.f_lineno)
        return trace if frame.f_code.co_filename == own_name else None

    running = _thread.allocate_lock()
    running.acquire()
    if sys.platform == "win32":
        interrupt, seconds = _thread.interrupt_main, max(0.05, microseconds / 1e6)
        _thread.start_new_thread(lambda: running.acquire(timeout=seconds) or interrupt(), ())
    else:
        signal.setitimer(signal.ITIMER_PROF, microseconds / 1e6)  # whose signal ends the process
    set_trace, began = sys.settrace, clock()
    try:
        set_trace(trace if covering else None)  # type: ignore[arg-type]
        exec(code, globals())
    except Exception:
        raise SystemExit(1) from None  # a traceback is slow to print, and nobody reads it
    finally:
        set_trace(None)
        running.release()
        lines = b"".join(b"@line %d\n" % line for line in seen)
        write(2, b"\n%s@effort %d\n" % (lines, (clock() - began) * 1e6))


if __name__ == "__main__":
    tiltproof_launch()

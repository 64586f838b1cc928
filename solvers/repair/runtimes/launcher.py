"""Runs one candidate of a Python program.

The file ../variant holds a limit on its steps, 1 if the lines that run are wanted, and then the source.
"""

import itertools
import os
import sys
from types import FrameType


def tiltproof_launch() -> None:
    # All that is used after the candidate has run is local, since it may rebind any global name.
    write, set_trace, own_name, seen = os.write, sys.settrace, __file__, set[int]()
    file = os.open("../variant", os.O_RDONLY | getattr(os, "O_BINARY", 0))
    head, _, source = os.read(file, os.fstat(file).st_size).partition(b"\n")
    os.close(file)
    limit, covering = map(int, head.split())

    def trace(frame: FrameType, event: str, _: object) -> object:
        if event == "line":
            seen.add(frame.f_lineno)
        return trace if frame.f_code.co_filename == own_name else None

    def stop() -> bool:
        raise SystemExit(3)

    # Iterators written in C do the counting, which hardly slows the program down.
    allowance, compress = itertools.repeat(True, limit + 1), itertools.compress
    steps, left = itertools.chain(allowance, iter(stop, None)), allowance.__length_hint__
    globals().update(tiltproof_step=steps.__next__, tiltproof_each=lambda items: compress(items, steps))
    try:
        code = compile(source.decode(), own_name, "exec", dont_inherit=True)
        set_trace(trace if covering else None)  # type: ignore[arg-type]
        exec(code, globals())
    except Exception:
        raise SystemExit(1) from None  # a traceback is slow to print, and nobody reads it
    finally:
        set_trace(None)
        lines = b"".join(b"@line %d\n" % line for line in seen)
        write(2, b"\n%s@steps %d\n" % (lines, limit + 1 - left()))


if __name__ == "__main__":
    tiltproof_launch()

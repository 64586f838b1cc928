"""The warm host's loop with no fork for a board: every board runs in this one interpreter.

Each gets a new `__main__` and new streams, and afterwards the interpreter is put back as it was. If that
cannot be done the loop ends, and forks or fresh processes take over.
"""

import atexit
import builtins
import contextvars
import gc
import io
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

STREAMS = ("../stdin", os.O_RDONLY), ("../stdout", os.O_WRONLY), ("../stderr", os.O_WRONLY)
BINARY = getattr(os, "O_BINARY", 0)
MOST_LEFT_OPEN = 32
THREADS_GRACE_SECONDS = 0.2
HEAP_TYPE, IMMUTABLE_TYPE = 1 << 9, 1 << 8

if sys.platform == "win32":

    def _most_memory() -> int:
        return 0

else:
    import resource

    def _most_memory() -> int:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


class Snapshot:
    """What a solution can change outside its own module."""

    def __init__(self) -> None:
        self.modules, self.builtins = dict(sys.modules), dict(vars(builtins))
        spaces = [vars(module) for name, module in self.modules.items() if name != "__main__"]
        self.spaces = [(space, dict(space)) for space in spaces]
        self.path, self.arguments = list(sys.path), list(sys.argv)
        classes = {value for space in spaces for value in space.values() if _is_open_class(value)}
        self.classes = [(kind, dict(vars(kind))) for kind in classes]
        self.environment, self.folder = dict(os.environ), os.getcwd()
        self.settings: list[Callable[[], object]] = [
            partial(sys.setrecursionlimit, sys.getrecursionlimit()),
            partial(sys.set_int_max_str_digits, sys.get_int_max_str_digits()),
            partial(sys.setswitchinterval, sys.getswitchinterval()),
            partial(sys.settrace, None),
            partial(sys.setprofile, None),
            partial(threading.stack_size, 0),
            partial(gc.set_threshold, *gc.get_threshold()),
            partial(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT)),
            gc.enable,
        ]

    def restore(self) -> None:
        """A module that was not loaded before is forgotten, so the next board imports it anew."""
        builtins.__dict__.update(self.builtins)  # first, since the code below needs them
        for space, before in [*self.spaces, (sys.modules, self.modules)]:
            if space != before:
                space.update(before)
                for name in space.keys() - before.keys():
                    del space[name]
        sys.path[:], sys.argv[:] = self.path, self.arguments
        for put_back in self.settings:
            put_back()
        if os.environ != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        if os.getcwd() != self.folder:
            os.chdir(self.folder)

    def classes_are_intact(self) -> bool:
        """`copy` and `pickle` leave a note of their own on a class."""
        return all(
            name == "__slotnames__" or (name in before and before[name] is value)
            for kind, before in self.classes
            if vars(kind) != before
            for name, value in vars(kind).items()
        )


def _is_open_class(value: object) -> bool:
    return isinstance(value, type) and value.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE


class Host:
    """`solve` runs the solution, and gives its exit status."""

    def __init__(self, solve: Callable[[], int]) -> None:
        self.solve, self.solving = solve, False
        self.requests, self.reports = os.dup(0), os.dup(2)
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        self.exit_hooks: list[partial[object]] = []
        vars(atexit).update(register=self._register, unregister=self._unregister)
        signal.signal(signal.SIGINT, self._interrupt)
        self.snapshot = Snapshot()

    def serve(self) -> None:
        gc.freeze()
        os.write(self.reports, b"\n@ready\n")
        while os.read(self.requests, 1):
            began = time.process_time()
            status = self._run_board()
            microseconds = (time.process_time() - began) * 1e6
            is_clean = _other_threads_end() and self.snapshot.classes_are_intact()
            os.write(self.reports, b"\n@done %d %d %d\n" % (status, microseconds, _most_memory()))
            if not is_clean:
                break
        os._exit(0)

    def _run_board(self) -> int:
        streams = _attach_streams()
        self.solving = True
        status = contextvars.Context().run(self.solve)  # decimal keeps its precision in the context
        self.solving = False
        self._end_as_python_does()
        main = vars(sys.modules["__main__"])
        _flush([sys.stdout, sys.stderr])  # which may be objects of the solution's own
        self.snapshot.restore()
        _flush([value for value in (*main.values(), *streams) if isinstance(value, io.IOBase)])
        # A file object that lived on would close its descriptor under some later board.
        main.clear()
        streams.clear()
        gc.collect()
        os.closerange(self.nowhere + 1, self.nowhere + MOST_LEFT_OPEN)
        for number in range(len(STREAMS)):  # Windows deletes no file that is open
            os.dup2(self.nowhere, number)
        return status

    def _end_as_python_does(self) -> None:
        ours = threading.current_thread()
        while others := [
            thread for thread in threading.enumerate() if thread is not ours and not thread.daemon
        ]:
            others[0].join()
        while self.exit_hooks:
            with suppress(Exception, SystemExit):
                self.exit_hooks.pop()()

    def _register(self, hook: Callable[..., object], /, *arguments: object, **options: object) -> object:
        self.exit_hooks.append(partial(hook, *arguments, **options))
        return hook

    def _unregister(self, hook: object) -> None:
        self.exit_hooks = [kept for kept in self.exit_hooks if kept.func != hook]

    def _interrupt(self, *_: object) -> None:
        """A solution's timer may go off just after it has ended."""
        if self.solving:
            raise KeyboardInterrupt


def _attach_streams() -> list[object]:
    streams: list[object] = []
    for number, (name, (path, flags)) in enumerate(zip(("stdin", "stdout", "stderr"), STREAMS, strict=True)):
        os.dup2(file := os.open(path, flags | BINARY), number)
        os.close(file)
        mode, errors = "w" if number else "r", "backslashreplace" if name == "stderr" else "surrogateescape"
        streams.append(stream := open(number, mode, encoding="utf-8", errors=errors, closefd=False))  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    return streams


def _flush(streams: list[object]) -> None:
    for stream in streams:
        with suppress(Exception):
            stream.flush()  # type: ignore[attr-defined]


def _other_threads_end() -> bool:
    deadline = time.monotonic() + THREADS_GRACE_SECONDS
    while len(sys._current_frames()) > 1:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.0005)
    return True

"""Ctrl-C, and a time limit for a function."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

LOOK_SECONDS = 0.05  # between looks at the clock, and between interruptions: a function may swallow one


class TimeUp(BaseException):
    """Not an Exception, so that the function's own `except Exception` lets it through."""


def call_until(is_late: Callable[[], bool], function: Callable[[], T]) -> T:
    """Raises TimeUp inside the function, and so out of it, once it `is_late`."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        return _under_alarm(is_late, function)
    return _under_watchdog(is_late, function)


def _under_watchdog(is_late: Callable[[], bool], function: Callable[[], T]) -> T:
    """This works on any thread, but only between Python's instructions: a `sleep` first runs to its end."""
    # Bare locks, since TimeUp could land in the middle of the Python code of an Event.
    caller, running, watching = ctypes.c_ulong(threading.get_ident()), threading.Lock(), threading.Lock()

    def watch() -> None:
        while not running.acquire(timeout=LOOK_SECONDS):
            if is_late():
                ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(TimeUp))
        watching.release()

    running.acquire()
    watching.acquire()
    try:
        threading.Thread(target=watch, daemon=True).start()
        return function()
    finally:
        running.release()
        watching.acquire(timeout=1)  # so that a late TimeUp lands here, and not in the caller


if sys.platform == "win32":

    def result_of(future: Future[T]) -> T:
        """Windows holds Ctrl-C back for as long as a wait lasts."""
        while not future.done():
            wait([future], 0.1)
        return future.result()

    @contextmanager
    def deaf_to_ctrl_c() -> Iterator[None]:
        yield

else:

    def result_of(future: Future[T]) -> T:
        return future.result()

    @contextmanager
    def deaf_to_ctrl_c() -> Iterator[None]:
        """A process started in here inherits the block, so it prints no traceback even while it starts up."""
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def _under_alarm(is_late: Callable[[], bool], function: Callable[[], T]) -> T:
        def ring(*_: object) -> None:
            if is_late():
                raise TimeUp

        handler = signal.signal(signal.SIGALRM, ring)
        timer = signal.setitimer(signal.ITIMER_REAL, LOOK_SECONDS, LOOK_SECONDS)
        try:
            return function()
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)
            signal.signal(signal.SIGALRM, handler)

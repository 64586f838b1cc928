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

AGAIN_SECONDS = 0.1  # a function may swallow the first interruption
LONGEST_SECONDS = 1e6  # timers take no infinity


class TimeUp(BaseException):
    """Not an Exception, so that the function's own `except Exception` lets it through."""


def call_within(seconds: float, function: Callable[[], T]) -> T:
    """Raises TimeUp inside the function, and so out of it, once it has run for that long."""
    seconds = min(seconds, LONGEST_SECONDS)
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        return _under_alarm(seconds, function)
    return _under_watchdog(seconds, function)


def _under_watchdog(seconds: float, function: Callable[[], T]) -> T:
    """This works on any thread, but only between Python's instructions: a `sleep` first runs to its end."""
    # Bare locks, since TimeUp could land in the middle of the Python code of an Event.
    caller, running, watching = ctypes.c_ulong(threading.get_ident()), threading.Lock(), threading.Lock()

    def watch() -> None:
        patience = seconds
        while not running.acquire(timeout=patience):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(TimeUp))
            patience = AGAIN_SECONDS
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

    def _under_alarm(seconds: float, function: Callable[[], T]) -> T:
        def ring(*_: object) -> None:
            raise TimeUp

        handler = signal.signal(signal.SIGALRM, ring)
        timer = signal.setitimer(signal.ITIMER_REAL, seconds, AGAIN_SECONDS)
        try:
            return function()
        finally:
            signal.setitimer(signal.ITIMER_REAL, *timer)
            signal.signal(signal.SIGALRM, handler)

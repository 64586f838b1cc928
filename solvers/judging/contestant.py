"""The one interface that `check` and `compare` hold to the truth, and its forms that run in this process."""

import signal
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from formal.board import Board
from formal.budget import Budget
from formal.errors import Undecided
from formal.problems import Problem
from solvers.builtin import Solver

Trouble = Literal["crash", "timeout"]


@dataclass(frozen=True, slots=True)
class Run:
    """What was printed for one board. `detail` explains any trouble."""

    board: Board
    output: str
    seconds: float
    trouble: Trouble | None = None
    detail: str = ""


class Contestant:
    """`warm` is true while boards run by a shortcut, whose failures a plain run must confirm."""

    def __init__(self, name: str) -> None:
        self.name, self.warm, self.warnings = name, False, list[str]()

    def run_plain(self, board: Board, time_limit: float) -> Run:
        raise NotImplementedError

    def run(self, boards: Iterable[Board], time_limit: float) -> Generator[Run, None, None]:
        """Runs, in the boards' order. Close the generator to stop early."""
        return (self.run_plain(board, time_limit) for board in boards)

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)


class BuiltIn(Contestant):
    def __init__(self, name: str, solver: Solver, problem: Problem) -> None:
        super().__init__(name)
        self.solver, self.problem = solver, problem

    def run_plain(self, board: Board, time_limit: float) -> Run:
        began = time.perf_counter()
        try:
            solution = self.solver(board, self.problem, Budget(time_limit))
        except Undecided as error:
            return Run(board, "", time.perf_counter() - began, "timeout", str(error))
        return Run(board, self.problem.output(solution.plan), time.perf_counter() - began)


class Function(Contestant):
    """A callable that takes the rows as a list of strings, and returns what a program would print.

    A tuple is one line for each item, and None stands for "no win".
    """

    def __init__(self, function: Callable[[list[str]], object], problem: Problem) -> None:
        super().__init__(getattr(function, "__name__", "the function"))
        self.function, self.problem = function, problem

    def run_plain(self, board: Board, time_limit: float) -> Run:
        began = time.perf_counter()
        try:
            with _alarm(time_limit):
                value = self.function(list(board.rows))
        except _TimeUp:
            return Run(board, "", time_limit, "timeout", f"still running after {time_limit:g} s")
        except (Exception, SystemExit) as error:
            detail = "".join(traceback.format_exception(error, limit=-1)).strip()
            return Run(board, "", time.perf_counter() - began, "crash", detail)
        first, *rest = value if isinstance(value, tuple) and value else (value,)
        first = (
            self.problem.answer(None) if first is None else int(first) if isinstance(first, bool) else first
        )
        return Run(board, "\n".join(map(str, [first, *filter(None, rest)])), time.perf_counter() - began)


class _TimeUp(BaseException):
    """Not an Exception, so that the function's own `except Exception` lets it through."""


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Only the main thread of a Unix process can be interrupted; elsewhere there is no limit."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: object) -> None:
        raise _TimeUp

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)

"""The solvers of a comparison that are no program's file: built-in ones, functions and commands."""

import gc
import inspect
import os
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from importlib.util import module_from_spec, spec_from_file_location
from io import StringIO
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from solvers.builtin import SOLVERS
from solvers.judging.contestant import BuiltIn, Contestant, Function, Run
from solvers.judging.output import counters_in
from solvers.languages.commands import from_command
from solvers.system.clocks import Stopwatch

FUNCTION = re.compile(r"(?P<file>.+[.]py):(?P<function>[^/\\]*)", re.IGNORECASE)


class Named(NamedTuple):
    """The `target` is a string for a command."""

    name: str
    target: Contestant | str


class TimedFunction(Function):
    """Timed as `timeit` does it: by the wall clock, round the call alone, with the collector paused.

    What it prints is kept out of our output, and it reports counters as a program does.
    """

    def __init__(self, function: Callable[[list[str]], object], problem: Problem) -> None:
        super().__init__(self._timed, problem)
        self.name, self.timed = getattr(function, "__name__", self.name), function
        self.stopwatch = Stopwatch()

    def run_plain(self, board: Board, time_limit: float) -> Run:
        with redirect_stdout(StringIO()), redirect_stderr(errors := StringIO()):
            run = super().run_plain(board, time_limit)
        return replace(
            run,
            seconds=self.stopwatch.seconds,
            counters=() if run.trouble else counters_in(errors.getvalue()),
        )

    def _timed(self, rows: list[str]) -> object:
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            with self.stopwatch:
                return self.timed(rows)
        finally:
            if was_collecting:
                gc.enable()


def named(name: str, problem: Problem) -> Named | None:
    """A built-in solver or `FILE.py:FUNCTION`. Any other name may be a path."""
    if name in SOLVERS:
        return Named(name, BuiltIn(name, SOLVERS[name], problem))
    if (match := FUNCTION.fullmatch(name)) and not os.path.exists(name):
        return function(name, _function_in(Path(match["file"]), match["function"]), problem)
    return None


def function(name: str, solver: Callable[[list[str]], object], problem: Problem) -> Named:
    try:
        inspect.signature(solver).bind([])
    except TypeError as error:
        message = Message("{name} must take one argument, the board's rows as a list of strings", name=name)
        raise InputError(message) from error
    except ValueError:  # a compiled function need not tell its signature
        pass
    return Named(name, TimedFunction(solver, problem))


def command(line: str) -> Named:
    from_command(line)  # which refuses one that cannot be found
    return Named(line, line)


def _function_in(path: Path, name: str) -> Callable[[list[str]], object]:
    module = _imported(path)
    found: Callable[[list[str]], object] | None = getattr(module, name, None)
    if callable(found):
        return found
    own = [
        key
        for key, value in inspect.getmembers(module, inspect.isfunction)
        if value.__module__ == module.__name__
    ]
    raise InputError(
        Message(
            "{path} has no function {name!r}; it has: {known}",
            path=path,
            name=name,
            known=", ".join(own) or "-",
        )
    )


def _imported(path: Path) -> ModuleType:
    """It finds the modules beside it, and no input, so that a whole program fails rather than waits."""
    spec = spec_from_file_location(f"{path.stem}_{len(sys.modules)}", path)
    if not (path.is_file() and spec and spec.loader):
        raise InputError(Message("{path}: no such file", path=path))
    sys.modules[spec.name] = module = module_from_spec(spec)
    sys.path.append(str(path.absolute().parent))
    stdin, sys.stdin = sys.stdin, StringIO()
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        message = Message(
            "{path}: importing it raised {error}. Code that reads the input or prints the answer belongs "
            'under if __name__ == "__main__"',
            path=path,
            error=f"{type(error).__name__}: {error}",
        )
        raise InputError(message) from error
    finally:
        sys.stdin = stdin
    return module

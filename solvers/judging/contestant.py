"""The one interface that `check` and `compare` hold to the truth, and its forms that run in this process."""

import traceback
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from typing import Literal

from formal.board import Board
from formal.budget import Budget
from formal.errors import Undecided
from formal.messages import Message
from formal.problems import Problem
from solvers.builtin import Solver
from solvers.languages.language import Limits
from solvers.languages.python import PYTHON
from solvers.system.clocks import Stopwatch, ThreadClock, waiting_limit
from solvers.system.confinement import DENIED
from solvers.system.interrupts import TimeUp, call_until
from solvers.system.statuses import STACK_OVERFLOWS

Trouble = Literal["crash", "timeout"]


@dataclass(frozen=True, slots=True)
class Run:
    """What was printed for one board. `seconds` is CPU time, and `warm` says that a host ran it.

    If there was trouble, `ending` says how it crashed or why it was stopped, and `errors` holds the telling
    lines of the program's own report.
    """

    board: Board
    output: str
    seconds: float
    trouble: Trouble | None = None
    ending: Message | None = None
    errors: str = ""
    warm: bool = False
    counters: tuple[tuple[str, str], ...] = ()  # each name and value that it reported, such as expanded=123

    @property
    def may_have_overflowed_stack(self) -> bool:
        return self.ending in STACK_OVERFLOWS

    @property
    def denied(self) -> bool:
        """Whether it failed on something that its confinement forbids, which says nothing of its logic."""
        return self.ending is not None and self.ending.template == DENIED


def out_of_time(time_limit: float, *, waiting: bool) -> Message:
    if waiting:
        return Message(
            "still running after {seconds:g} s of waiting, as for a sleep or for input that never comes",
            seconds=waiting_limit(time_limit),
        )
    return Message("still running after {seconds:g} s", seconds=time_limit)


class Contestant:
    """`rejections` say why the judge would refuse it whatever its logic. They are warnings too.

    Those among the `board_rejections` are about one board, and the rest about the whole program.
    """

    def __init__(self, name: str) -> None:
        self.name, self.limits = name, Limits()
        self.warnings: list[Message] = []
        self.rejections: list[Message] = []
        self.board_rejections: set[Message] = set()

    @property
    def refused_whole(self) -> bool:
        return not self.board_rejections.issuperset(self.rejections)

    def run_plain(self, board: Board, time_limit: float) -> Run:
        """One run, with no shortcut."""
        raise NotImplementedError

    def run(self, boards: Iterable[Board], time_limit: float) -> Generator[Run, None, None]:
        """Runs, in the boards' order. Close the generator to stop early."""
        return (self.run_plain(board, time_limit) for board in boards)

    def repeat(self, board: Board, time_limit: float, times: int) -> Generator[Run, None, None]:
        """Plain runs of one board."""
        return (self.run_plain(board, time_limit) for _ in range(times))

    def second_look(self, run: Run, time_limit: float) -> Run:
        """The run that counts, given one that failed, perhaps through our own shortcut."""
        return run

    def warn(self, warning: Message) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def reject(self, reason: Message) -> None:
        if reason not in self.rejections:
            self.rejections.append(reason)
            self.warn(reason)

    def reject_on_a_board(self, reason: Message) -> None:
        self.board_rejections.add(reason)
        self.reject(reason)


class BuiltIn(Contestant):
    def __init__(self, name: str, solver: Solver, problem: Problem) -> None:
        super().__init__(name)
        self.solver, self.problem = solver, problem

    def run_plain(self, board: Board, time_limit: float) -> Run:
        budget, stopwatch = Budget(time_limit), Stopwatch()
        try:
            with stopwatch:
                solution = self.solver(board, self.problem, budget)
        except Undecided as error:
            ending = Message("stopped because {reason}", reason=error.args[0])
            return Run(board, "", stopwatch.seconds, "timeout", ending)
        counters = tuple((name, str(count)) for name, count in budget.counters.items())
        return Run(board, self.problem.output(solution.plan), stopwatch.seconds, counters=counters)


class Function(Contestant):
    """A callable that takes the rows as a list of strings, and returns what a program would print.

    A tuple is one line for each item, and None stands for "no win".
    """

    def __init__(self, function: Callable[[list[str]], object], problem: Problem) -> None:
        super().__init__(getattr(function, "__name__", "the function"))
        self.function, self.problem, self.limits = function, problem, PYTHON.limits

    def run_plain(self, board: Board, time_limit: float) -> Run:
        clock = ThreadClock()
        try:
            value = call_until(lambda: clock.is_past(time_limit), lambda: self.function(list(board.rows)))
            if clock.cpu > time_limit:
                raise TimeUp
        except TimeUp:
            return Run(
                board, "", clock.cpu, "timeout", out_of_time(time_limit, waiting=clock.cpu <= time_limit)
            )
        except (Exception, SystemExit) as error:
            ending = Message("raised {exception}", exception=type(error).__name__)
            errors = "".join(traceback.format_exception(error, limit=-1)).strip()
            return Run(board, "", clock.cpu, "crash", ending, errors)
        first, *rest = value if isinstance(value, tuple) and value else (value,)
        if first is None:
            first = self.problem.answer(None)
        elif isinstance(first, bool):
            first = int(first)
        return Run(board, "\n".join(map(str, [first, *filter(None, rest)])), clock.cpu)

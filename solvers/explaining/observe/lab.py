"""Runs copies of a program with edits and probes switched on, confined, and counts the work."""

import os
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from formal.board import Board
from formal.budget import Budget
from formal.problems import Problem, Solution
from solvers.judging.runner import Runner, launched
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode, Source
from solvers.languages.syntax import Change
from solvers.source.code import Code
from solvers.source.copy import Copy
from solvers.source.dialect import Pace
from solvers.source.edit import Edit
from solvers.source.harmless import unknown_name
from solvers.source.limits import LimitNumbers, Lowering
from solvers.source.probes import Probe, probes_of
from solvers.source.scopes import Variable
from solvers.system.scratch import scratch_space

# A loop that counts no steps is left to a limit on CPU time, far above what the steps allow.
LEAST_SECONDS, SECONDS_PER_NOMINAL_MS = 1.0, 0.03
MOST_COPIES = 2  # that are kept running
STEPS_OF_AN_EVENT = 100

Values = Mapping[Variable, str]  # as JSON


class OutOfTime(Exception):
    pass


class Work:
    """Builds, runs and steps, weighed by the language's pace in nominal milliseconds.

    They are counted, and not timed, so that a search goes the same way on any machine.
    """

    def __init__(self, pace: Pace) -> None:
        self.pace, self.done, self.clock = pace, 0.0, Budget()
        self.progress: Callable[[float], None] = lambda done: None

    def spend(self, *, builds: int = 0, runs: int = 0, steps: int = 0) -> None:
        self.done += builds * self.pace.build + runs * self.pace.run + steps * self.pace.step
        self.progress(self.done)
        if self.clock.spent:
            raise OutOfTime

    def steps_in(self, milliseconds: float) -> int:
        return int(milliseconds / self.pace.step)


@dataclass(frozen=True, eq=False)
class Case:
    """A board, with its truth under the limit on tilts that the `lowering` leaves."""

    board: Board
    truth: Solution
    lowering: Lowering = field(default_factory=Lowering)


@dataclass(eq=False, slots=True)
class Event:
    """A probe's `nth` pass, in the `visit` that began at that pass of the anchor. A test has a `result`.

    Visits to the same values at the same depth of recursion share a key. At the anchor, `new_key` is that of
    the visit which begins.
    """

    probe: Probe
    nth: int
    visit: int
    key: int
    new_key: int
    values: Values
    result: bool | None = None


@dataclass(frozen=True, eq=False)
class Orders:
    """What a run is to log, as `source/runtime.py` says. The test of the event `flip` is turned round."""

    watched: Mapping[Probe, Collection[Variable]] = field(default_factory=dict)
    anchor: Probe | None = None
    window: int = 0
    quota: int = 0
    distinct: bool = False
    first_step: int = 0
    flip: Event | None = None


class Request(NamedTuple):
    edit: Edit
    case: Case
    steps: int
    orders: Orders = Orders()


class Trace(NamedTuple):
    """A run that is `cut_off` had used up its steps."""

    trial: Trial
    steps: int
    cut_off: bool
    events: list[Event]


class _Running(NamedTuple):
    copy: Copy
    runner: Runner
    stack: ExitStack


class Lab:
    """Edits with the same fixed changes can share a copy. `mode` says how the next copy is to be built.

    An `unknown_name` in an unconfined program might do harm. Its copies may then be watched, but not steered.
    """

    def __init__(self, source: Source, original: Runner, problem: Problem) -> None:
        self.code, self.original, self.problem = Code(source), original, problem
        self.probes, self.numbers = probes_of(self.code), LimitNumbers(self.code, problem.limit)
        self.work, self.mode = Work(self.code.dialect.pace), Mode.UNOPTIMISED
        self._running: dict[frozenset[Change], _Running] = {}
        self._logs = count(1)
        self.unknown_name = None if original.setup.confinement else unknown_name(source)

    def holds(self, edit: Edit) -> bool:
        running = self._running.get(frozenset(edit.fixed))
        return running is not None and running.copy.holds(edit)

    def can_run(self, edit: Edit) -> bool:
        return self.holds(edit) and self._running[frozenset(edit.fixed)].copy.compiles(edit)

    def load(self, base: Edit, others: Iterable[Edit] = ()) -> None:
        """Builds a copy for the `base` with any of the `others` on top. Raises CompileError if it cannot."""
        fixed, setup = frozenset(base.fixed), self.original.setup
        copy = Copy(self.code, self.probes, self.numbers, [base, *others], fixed)
        with ExitStack() as stack:
            scratch = stack.enter_context(scratch_space(setup.confinement))
            try:
                program = copy.build(
                    Build(scratch, setup.memory_mb, self.mode, self.original.program.standard)
                )
            finally:
                self.work.spend(builds=copy.builds)
            runner = stack.enter_context(launched(self.original.name, program, scratch, setup))
            for old in [
                key for key in self._running if key == fixed or (key and len(self._running) == MOST_COPIES)
            ]:
                self._running.pop(old).stack.close()
            self._running[fixed] = _Running(copy, runner, stack.pop_all())

    def run(self, requests: Iterable[Request]) -> Generator[Trace, None, None]:
        """In their order. They must share a copy, which is built for the first of them if there is none."""
        if not (wanted := list(requests)):
            return
        if not self.holds(wanted[0].edit):
            self.load(wanted[0].edit)
        copy, runner, _ = self._running[frozenset(wanted[0].edit.fixed)]
        logs = [next(self._logs) for _ in wanted]
        jobs = (self._job(copy, request, log) for request, log in zip(wanted, logs, strict=True))
        with closing(runner.run_jobs(jobs)) as executions:
            for request, log, execution in zip(wanted, logs, executions, strict=True):
                trial = judge(runner.to_run(request.case.board, execution), request.case.truth)
                steps, events = self._read(_taken_log(runner, log), request.orders)
                if trial.verdict == "timeout":
                    steps = max(
                        request.steps + 1, self.work.steps_in(1000 * self._seconds_for(request.steps))
                    )
                self.work.spend(runs=1, steps=steps + STEPS_OF_AN_EVENT * len(events))
                yield Trace(trial, steps, steps > request.steps and bool(trial.run.trouble), events)

    def trace(self, edit: Edit, case: Case, steps: int, orders: Orders) -> Trace:
        (trace,) = self.run([Request(edit, case, steps, orders)])
        return trace

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].stack.close()

    def _job(self, copy: Copy, request: Request, log: int) -> Job:
        edit, case, steps, orders = request
        switches = copy.switches(edit, case.lowering)
        for probe, variables in orders.watched.items():
            switches[probe.number] = 1 + sum(
                2 << bit for bit, shown in enumerate(probe.shown) if shown in variables
            )
        flip = (orders.flip.probe.number, orders.flip.nth) if orders.flip else (-1, 0)
        anchor = orders.anchor.number if orders.anchor else -1
        numbers = [
            log,
            steps,
            orders.first_step,
            orders.quota,
            int(orders.distinct),
            anchor,
            orders.window,
            *flip,
        ]
        if orders.flip:
            switches.setdefault(orders.flip.probe.number, 1)
        numbers += [number for pair in switches.items() for number in pair]
        return Job(str(case.board), self._seconds_for(steps), " ".join(map(str, numbers)) + "\n")

    def _seconds_for(self, steps: int) -> float:
        return LEAST_SECONDS + SECONDS_PER_NOMINAL_MS * steps * self.work.pace.step

    def _read(self, lines: Iterable[str], orders: Orders) -> tuple[int, list[Event]]:
        steps, events, latest = 0, list[Event](), dict[int, Event]()
        shown: dict[Probe, list[Variable]] = {}
        for line in lines:
            head, *texts = line.split("\t")
            with suppress(ValueError, LookupError):  # a program that overruns an array can damage the runtime
                match head.split():
                    case ["+", number]:
                        steps = int(number)
                    case ["=", number, result]:
                        latest[int(number)].result = result == "1"
                    case words:
                        index, nth, visit, key, new_key = map(int, words)
                        if (probe := self.probes[index]) not in shown:
                            shown[probe] = [
                                one for one in probe.shown if one in orders.watched.get(probe, ())
                            ]
                        values = {
                            variable: text
                            for variable, text in zip(shown[probe], texts, strict=False)
                            if text
                        }
                        latest[index] = Event(probe, nth, visit, key, new_key, values)
                        events.append(latest[index])
        return steps, events


def _taken_log(runner: Runner, number: int) -> Iterator[str]:
    """Its whole lines. It lies beside the orders, in the folder of whichever worker made the run."""
    for worker in runner.workers:
        path = Path(worker.files.variant).with_name(f"trace-{number}")
        with suppress(FileNotFoundError):
            text = path.read_bytes().decode(errors="replace").replace("\r", "")
            os.unlink(path)
            return iter(text.split("\n")[:-1])
    return iter(())

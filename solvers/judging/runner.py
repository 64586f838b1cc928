"""A user's program as a contestant: built, and run in a warm host for as long as that can be trusted."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from formal.board import Board
from formal.messages import Message
from solvers.judging.contestant import Contestant, Run, Trouble
from solvers.judging.output import counters_in, format_fault, read_output, telling_lines
from solvers.judging.pool import WorkerPool
from solvers.judging.worker import Execution, Job, Worker
from solvers.languages import build_program, language_of, read_source
from solvers.languages.commands import from_command, from_executable
from solvers.languages.language import Build, Program, Source
from solvers.system.confinement import Confinement, can_confine
from solvers.system.scratch import Scratch, scratch_space
from solvers.system.stack import JUDGE_STACK_MB, STACK_IS_INHERITED, large_stack

PROBE_SECONDS = 2.0
SPOT_CHECKS = {4**power for power in range(2, 16)}  # which runs in a host are repeated afresh
SOLVABLE, UNSOLVABLE = Board(["#####", "#RO.#", "###B#", "#####"]), Board(["#####", "#RBO#", "#####"])
READS_A_FILE = Message("it reads the board from a file; the judge gives it on standard input")
WRITES_A_FILE = Message("it writes its answer to a file; the judge reads only standard output")


@dataclass(frozen=True)
class Setup:
    """How a program is run. `plain` forbids a warm host.

    `confinement` is what changed copies of the program must run under. It is None if they run unconfined.
    `input_file` says that it needs the board in a file. `answer_file` is where it writes, if not to stdout.
    """

    jobs: int
    memory_mb: int
    plain: bool = False
    confinement: Confinement | None = None
    input_file: bool = False
    answer_file: str = ""


@contextmanager
def running(
    target: Path | str | Source,
    jobs: int,
    memory_mb: int | None = None,
    *,
    plain: bool = False,
    confinement: Confinement | None = None,
    unconfined: bool = False,
) -> Iterator["Runner"]:
    """Build a source or what is at a path, or take a command given as a string, and learn its habits.

    The memory is the judge's for its language, unless it is given. No file or process is left behind.
    It is built and run under `confinement`, if one is given. `unconfined` frees it and its changed copies.
    """
    if isinstance(target, Path) and (language := language_of(target)):
        target = read_source(target, language)
    for_copies = (confinement or Confinement(reads_all=True)) if can_confine() and not unconfined else None
    with scratch_space(None if unconfined else confinement) as scratch:
        if isinstance(target, Source):
            build = Build(scratch, memory_mb or target.language.limits.memory_mb)
            name, program = str(target.path), build_program(target, build)
        else:
            name, program = (
                str(target),
                from_command(target) if isinstance(target, str) else from_executable(target),
            )
        setup = Setup(jobs, memory_mb or program.limits.memory_mb, plain, for_copies)
        with launched(name, program, scratch, setup) as runner:
            runner.probe_files()
            yield runner


@contextmanager
def launched(name: str, program: Program, scratch: Scratch, setup: Setup) -> Iterator["Runner"]:
    """Run what is already built."""
    with large_stack() as granted, closing(Runner(name, program, scratch, setup)) as runner:
        if granted < JUDGE_STACK_MB and not program.own_stack:
            runner.small_stack = Message(
                "this system grants a stack of {granted} MB, where the judge gives {judges}",
                granted=granted,
                judges=JUDGE_STACK_MB,
            )
            if STACK_IS_INHERITED:  # elsewhere it is always so, and worth saying only after a crash
                runner.warn(runner.small_stack)
        yield runner


class Runner(Contestant):
    """`warm` is true while boards run in a warm host.

    `host_differed` says that a fresh process contradicted the host, whose earlier runs then prove nothing.
    """

    def __init__(self, name: str, program: Program, scratch: Scratch, setup: Setup) -> None:
        super().__init__(name)
        self.program, self.setup, self.limits = program, setup, program.limits
        self.rejections, self.warnings = list(program.rejections), [*program.rejections, *program.warnings]
        self.warm, self.host_trusted = program.host is not None and not setup.plain, False
        self.small_stack: Message | None = None
        self.host_differed, self.warm_runs = False, count(1)
        self.kinds_checked: set[tuple[bool, bool]] = set()
        self.reads_counters = False
        self.workers = [
            Worker(scratch.folder / str(number), program, scratch, setup.memory_mb)
            for number in range(setup.jobs)
        ]
        self.pool = WorkerPool(self.workers)
        self._supply_input_file(setup.input_file)

    def prepare_to_be_measured(self) -> None:
        """From now on its counters are read, and it runs only while we wait for it."""
        self.reads_counters, self.pool.most_queued = True, 1

    def run(self, boards: Iterable[Board], time_limit: float) -> Generator[Run, None, None]:
        sent = deque[Board]()

        def jobs() -> Iterator[Job]:
            for board in boards:
                sent.append(board)
                yield Job(str(board), time_limit)

        with closing(self.pool.run_all(self._run_spot_checked, jobs())) as executions:
            for execution in executions:
                yield self.to_run(sent.popleft(), execution)

    def run_jobs(self, jobs: Iterable[Job], *, fresh: bool = False) -> Generator[Execution, None, None]:
        """Executions in the jobs' order, from all workers. Close the generator to stop early."""
        return self.pool.run_all(Worker.run_fresh if fresh else self._run_warm, jobs)

    def run_plain(self, board: Board, time_limit: float) -> Run:
        return self.to_run(board, self.probe(Job(str(board), time_limit)))

    def repeat(self, board: Board, time_limit: float, times: int) -> Generator[Run, None, None]:
        with closing(self.run_jobs([Job(str(board), time_limit)] * times, fresh=True)) as executions:
            yield from (self.to_run(board, execution) for execution in executions)

    def probe(self, job: Job, *, fresh: bool = True) -> Execution:
        return self.pool.run_one(Worker.run_fresh if fresh else self._run_warm, job)

    def to_run(self, board: Board, execution: Execution) -> Run:
        output, warm = self._output_of(execution), execution.warm
        errors = telling_lines(execution.errors) if execution.trouble else ""
        counters = counters_in(execution.errors) if self.reads_counters and not execution.trouble else ()
        return Run(
            board, output, execution.seconds, execution.trouble, execution.ending, errors, warm, counters
        )

    def second_look(self, run: Run, time_limit: float) -> Run:
        """A host that fails twice where a fresh process does otherwise is at fault, and is used no more.

        For an unforked host once is enough: what one board left behind need not be there again.
        """
        if not run.warm or (self.warm and self.host_trusted):
            return run
        brief = min(time_limit, PROBE_SECONDS) if run.trouble == "timeout" else time_limit
        fresh, result = self.run_plain(run.board, brief), _result(run.trouble, run.output)
        if _result(fresh.trouble, fresh.output) == result:
            self.host_trusted = True
            return run
        if self.warm and not self.program.unforked_host:
            again = self.probe(Job(str(run.board), brief), fresh=False)
            if self._result_of(again) != result:
                return run  # the program itself does not repeat
        self.warm, self.host_differed = False, True
        return fresh

    def probe_files(self) -> None:
        """It runs as on the judge first, since many a program uses a file only if that is there."""
        if not self.program.may_read_files:
            return
        execution = self.probe(Job(str(SOLVABLE), PROBE_SECONDS, through_pipe=True))
        if execution.input_unread:
            self._try_input_file()
        if execution.input_unread or execution.trouble:
            execution = self.probe(Job(str(SOLVABLE), self.limits.seconds))
        if written := {name: text for name, text in execution.files.items() if text.strip()}:
            shortest = min(written, key=lambda name: len(written[name]))  # a log is longer
            self.setup = replace(self.setup, answer_file=shortest)
            self.reject(WRITES_A_FILE)

    def close(self) -> None:
        self.pool.close()

    def _try_input_file(self) -> None:
        """It keeps the file unless it can tell two boards apart without, as by asking for stdin's size."""

        def runs(time_limit: float) -> list[Execution]:
            return [self.probe(Job(str(board), time_limit)) for board in (SOLVABLE, UNSOLVABLE)]

        self._supply_input_file(True)
        helped = runs(self.limits.seconds)
        self._supply_input_file(False)
        as_judged = runs(1 + 3 * max(run.seconds for run in helped))
        first, second = map(_behaviour, as_judged)
        if first == second or any(run.trouble for run in as_judged):
            self._supply_input_file(True)
            if [first, second] != [*map(_behaviour, helped)]:
                self.reject(READS_A_FILE)

    def _supply_input_file(self, supplied: bool) -> None:
        self.setup = replace(self.setup, input_file=supplied)
        for worker in self.workers:
            worker.input_file = supplied

    def _output_of(self, execution: Execution) -> str:
        return execution.files.get(self.setup.answer_file, execution.output)

    def _result_of(self, execution: Execution) -> "Result":
        return _result(execution.trouble, self._output_of(execution))

    def _run_spot_checked(self, worker: Worker, job: Job) -> Execution:
        """A fresh process repeats the host's first answer of each kind, and ever fewer of the later ones."""
        execution = self._run_warm(worker, job)
        if not execution.warm or execution.trouble:
            return execution
        result = self._result_of(execution)
        kind = ((result.number or 0) > 0, result.is_bare)
        if next(self.warm_runs) not in SPOT_CHECKS and kind in self.kinds_checked:
            return execution
        fresh = worker.run_fresh(replace(job, time_limit=job.time_limit + PROBE_SECONDS))
        if fresh.trouble == "timeout":
            return execution
        if self._result_of(fresh) == result:
            self.kinds_checked.add(kind)
            return execution
        self.warm, self.host_differed = False, True
        return fresh

    def _run_warm(self, worker: Worker, job: Job) -> Execution:
        if self.warm:
            if execution := worker.run_warm(job):
                return execution
            self.warm = job.variant is not None  # a candidate patch may well bring a sound host down
        return worker.run_fresh(job)


def _behaviour(run: Execution) -> object:
    return (
        (run.trouble, telling_lines(run.errors))
        if run.trouble
        else (read_output(run.output).number, run.files)
    )


class Result(NamedTuple):
    """What two runs of a board must agree on. Debug text, such as a time, may differ."""

    trouble: Trouble | None
    number: int | None = None
    plan: str | None = None
    is_bare: bool = False  # it printed the answer and nothing else


def _result(trouble: Trouble | None, output: str) -> Result:
    reading = read_output(output)
    if trouble or reading.number is None:
        return Result(trouble)
    answer = f"{reading.number}\n{reading.plan or ''}".rstrip()
    return Result(None, reading.number, reading.plan, not format_fault(output, answer))

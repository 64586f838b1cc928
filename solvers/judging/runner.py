"""A user's program as a contestant: built, and run in a warm host for as long as that can be trusted."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from formal.board import Board
from formal.messages import Message
from solvers.judging.contestant import Contestant, Run
from solvers.judging.output import read_output, telling_lines
from solvers.judging.pool import WorkerPool
from solvers.judging.worker import Execution, Job, Worker
from solvers.languages import build_program, language_of, read_source
from solvers.languages.commands import from_command, from_executable
from solvers.languages.language import Build, Program, Source
from solvers.system.confinement import Confinement, can_confine
from solvers.system.scratch import Scratch, scratch_space
from solvers.system.stack import JUDGE_STACK_MB, STACK_IS_INHERITED, large_stack

PROBE_SECONDS = 2.0
SPOT_CHECKS = {4**power for power in range(2, 16)}  # which runs of an unforked host are repeated afresh
SOLVABLE, UNSOLVABLE = Board(["#####", "#RO.#", "###B#", "#####"]), Board(["#####", "#RBO#", "#####"])
READS_A_FILE = Message("it reads the board from a file; the judge gives it on standard input")
WRITES_A_FILE = Message("it writes its answer to a file; the judge reads only standard output")


@dataclass(frozen=True)
class Setup:
    """How a program is run. `plain` forbids a warm host.

    `confinement` is what changed copies of the program must run under. It is None if they run unconfined.
    """

    jobs: int
    memory_mb: int
    plain: bool = False
    confinement: Confinement | None = None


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
    for_copies = (confinement or Confinement()) if can_confine() and not unconfined else None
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
    """`warm` is true while boards run in a warm host. `answer_file` is where it writes, if not to stdout."""

    def __init__(self, name: str, program: Program, scratch: Scratch, setup: Setup) -> None:
        super().__init__(name)
        self.program, self.setup, self.limits = program, setup, program.limits
        self.rejections, self.warnings = list(program.rejections), [*program.rejections, *program.warnings]
        self.warm, self.host_trusted = program.host is not None and not setup.plain, False
        self.answer_file = ""
        self.small_stack: Message | None = None
        self.warm_runs = 0
        self.workers = [
            Worker(scratch.folder / str(number), program, scratch, setup.memory_mb)
            for number in range(setup.jobs)
        ]
        self.pool = WorkerPool(self.workers)

    def run(self, boards: Iterable[Board], time_limit: float) -> Generator[Run, None, None]:
        sent = deque[Board]()

        def jobs() -> Iterator[Job]:
            for board in boards:
                sent.append(board)
                yield Job(str(board), time_limit)

        warm = self.warm
        with closing(self.run_jobs(jobs())) as executions:
            for execution in executions:
                yield self._spot_checked(self.to_run(sent.popleft(), execution, warm), time_limit)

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

    def to_run(self, board: Board, execution: Execution, warm: bool = False) -> Run:
        output = execution.files.get(self.answer_file, execution.output)
        errors = telling_lines(execution.errors) if execution.trouble else ""
        return Run(board, output, execution.seconds, execution.trouble, execution.ending, errors, warm)

    def second_look(self, run: Run, time_limit: float) -> Run:
        """A host that fails twice where a fresh process does otherwise is at fault, and is used no more.

        For an unforked host once is enough: what one board left behind need not be there again.
        """
        if not run.warm or (self.warm and self.host_trusted):
            return run
        brief = min(time_limit, PROBE_SECONDS) if run.trouble == "timeout" else time_limit
        fresh = self.run_plain(run.board, brief)
        if _alike(fresh, run):
            self.host_trusted = True
            return run
        if self.warm and not self.program.unforked_host:
            again = self.to_run(run.board, self.probe(Job(str(run.board), brief), fresh=False))
            if not _alike(again, run):
                return run  # the program itself does not repeat
        self.warm = False
        return fresh

    def probe_files(self) -> None:
        """Only a run can tell whether it needs its files: the code may be guarded by ONLINE_JUDGE."""
        for board in (SOLVABLE, UNSOLVABLE) if self.program.may_read_files else ():
            job = Job(str(board), self.limits.seconds)
            usual = self.probe(job)
            if usual.trouble:
                continue
            if written := [name for name, text in usual.files.items() if text.strip() and board is SOLVABLE]:
                self.answer_file = min(written, key=lambda name: len(usual.files[name]))  # a log is longer
                self.reject(WRITES_A_FILE)
            as_judged = self.probe(replace(job, time_limit=1 + 3 * usual.seconds, without_file=True))
            if _read_number(self.to_run(board, as_judged)) != _read_number(self.to_run(board, usual)):
                self.reject(READS_A_FILE)
                return

    def close(self) -> None:
        self.pool.close()

    def _spot_checked(self, run: Run, time_limit: float) -> Run:
        """What one board leaves behind in an unforked host could also hide a failure on another."""
        if not (self.warm and self.program.unforked_host) or run.trouble:
            return run
        self.warm_runs += 1
        if self.warm_runs not in SPOT_CHECKS:
            return run
        fresh = self.run_plain(run.board, time_limit + PROBE_SECONDS)
        if _alike(fresh, run) or fresh.trouble == "timeout":
            return run
        self.warm = False
        self.warn(
            Message(
                "it answers otherwise in a fresh process than in the one that ran its first {boards:,} "
                "boards; --plain gives each board a fresh one",
                boards=self.warm_runs,
            )
        )
        return fresh

    def _run_warm(self, worker: Worker, job: Job) -> Execution:
        if self.warm:
            if execution := worker.run_warm(job):
                return execution
            self.warm = job.variant is not None  # a candidate patch may well bring a sound host down
        return worker.run_fresh(job)


def _alike(first: Run, second: Run) -> bool:
    """Debug text, such as a time, may differ."""
    return first.trouble == second.trouble and _read_number(first) == _read_number(second)


def _read_number(run: Run) -> int | None:
    return None if run.trouble else read_output(run.output).number

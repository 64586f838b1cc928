"""A place where one run goes on at a time, in the files that `run_files.py` describes.

A warm host starts in `work/` and writes the line `@ready` to its stderr. It runs a board for each byte on its
stdin, and then writes `@done STATUS`, with the run's CPU microseconds and `ru_maxrss` if it knows them.
"""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from formal.errors import InputError, system_reason
from formal.messages import Message
from solvers.judging.contestant import Trouble
from solvers.judging.output import has_answer_line
from solvers.judging.run_files import BLOCK_BYTES, KEPT_BYTES, RunFiles
from solvers.judging.watch import WROTE_TOO_MUCH, Breach, Watch
from solvers.languages.language import Program
from solvers.system.clocks import TreeClock
from solvers.system.confinement import denial_in
from solvers.system.files import open_descriptor, require_room
from solvers.system.processes import Launch, Streams, Tree, maxrss_mb
from solvers.system.scratch import Scratch
from solvers.system.statuses import ending_of

SAMPLE_SECONDS = 0.002
START_SECONDS = 60
TICK_SECONDS = 1 / 64  # the coarsest that a system counts CPU time
RUNS_WORTH_A_HOST = 16
SETTINGS = {
    "PYTHONHASHSEED": "0",
    "PYTHONUNBUFFERED": "",
    "PYTHONOPTIMIZE": "",
    "OPENBLAS_NUM_THREADS": "1",
    "RUST_BACKTRACE": "0",
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:color=never",
    "UBSAN_OPTIONS": "print_stacktrace=1:color=never",
}


@dataclass(frozen=True, slots=True)
class Job:
    """What to feed a program. The flags make it a probe, which only a fresh process can run."""

    text: str
    time_limit: float
    variant: str | None = None
    through_pipe: bool = False  # which shows whether it is read
    sample_memory: bool = False


@dataclass(frozen=True, slots=True)
class Execution:
    """`files` holds the end of each file that it wrote, if it printed nothing. `errors` is its stderr."""

    output: str
    errors: str
    seconds: float
    peak_mb: float
    files: dict[str, str]
    trouble: Trouble | None = None
    ending: Message | None = None
    input_unread: bool = False
    warm: bool = False


class Worker:
    """`input_file` says whether the program finds the board in its working folder too."""

    def __init__(self, folder: Path, program: Program, scratch: Scratch, memory_mb: int) -> None:
        self.folder, self.input_file = folder, False
        self.program, self.scratch, self.memory_mb = program, scratch, memory_mb
        self.files, self.environment = RunFiles(folder), scratch.environment | SETTINGS
        self.host: Tree | None = None
        self.hosting, self.host_runs, self.host_cpu = ExitStack(), 0, 0.0
        self.watch: Watch | None = None
        self.lock = threading.Lock()

    def run_fresh(self, job: Job) -> Execution:
        self.files.prepare(job.text, job.variant, input_file=self.input_file)
        with ExitStack() as stack:
            if job.through_pipe:
                stdin, feed = os.pipe()
                os.write(feed, job.text.encode())
                os.close(feed)
            else:
                stdin = open_descriptor(self.files.stdin, os.O_RDWR)
            streams = [stdin, *(open_descriptor(path, os.O_RDWR) for path in self.files.streams)]
            for stream in streams:
                stack.callback(os.close, stream)
            with (
                self._started(self.program.command, self.program.home, Streams(*streams)) as tree,
                self._watched(
                    TreeClock(tree), tree.began, job.time_limit, self.program.startup_seconds
                ) as watch,
            ):
                while job.sample_memory and not tree.has_ended():
                    watch.peak_mb = max(watch.peak_mb, tree.usage().memory_mb)
                    time.sleep(SAMPLE_SECONDS)
                status, cpu = tree.wait()
            watch.finish(cpu or min(watch.elapsed, TICK_SECONDS))
            unread = job.through_pipe and os.read(stdin, KEPT_BYTES) == job.text.encode()
        return replace(self._collect(watch, status), input_unread=unread)

    def run_warm(self, job: Job) -> Execution | None:
        """None if the host died by itself, which says nothing about the solution."""
        self.files.prepare(job.text, job.variant, input_file=self.input_file)
        host, report = self.host or self._start_host(), list[int]()
        assert host.root.stdin
        leeway = 0.0 if self.host_runs else self.program.startup_seconds
        clock = TreeClock(host, cpu_before=None)
        with self._watched(clock, clock.read_at, job.time_limit, leeway) as watch, suppress(OSError):
            os.write(host.root.stdin.fileno(), b".")  # which fails if the host has gone
            report = _report(host, b"@done ")
        if not report or watch.breach:
            self.close()
            execution = self._collect(watch, 0)  # which also empties the streams for the next run
            if watch.breach:
                return replace(execution, warm=True)
            return self.run_warm(job) if self.host_runs >= RUNS_WORTH_A_HOST else None
        self.host_runs += 1
        status, *used = report
        if used:
            watch.finish(used[0] / 1e6 or min(watch.elapsed, TICK_SECONDS), maxrss_mb(used[1]))
        else:
            before, self.host_cpu = self.host_cpu, host.cpu_seconds()
            clock.cpu = 0.0  # the host's compilers and collectors have run beside the program
            watch.finish(min(watch.elapsed, self.host_cpu - before + TICK_SECONDS))
        if watch.breach:
            self.close()
        return replace(self._collect(watch, status), warm=True)

    def inspect(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.inspect()

    def abort(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.stop(Breach("timeout", Message("stopped because its answer was no longer needed")))

    def close(self) -> None:
        self.hosting.close()
        self.host = None

    def _start_host(self) -> Tree:
        assert self.program.host
        pipes = Streams(subprocess.PIPE, subprocess.DEVNULL, subprocess.PIPE)
        self.host = host = self.hosting.enter_context(self._started(self.program.host, None, pipes))
        with self._watched(TreeClock(host), host.began, START_SECONDS):
            _report(host, b"@ready")
        self.host_runs, self.host_cpu = 0, host.cpu_seconds()
        return host

    @contextmanager
    def _started(self, command: list[str], home: Path | None, streams: Streams) -> Iterator[Tree]:
        launch = Launch(command, home or self.files.work, self.environment, streams, self.memory_mb)
        with ExitStack() as stack:
            try:
                tree = stack.enter_context(self.scratch.started(launch, self.folder))
            except OSError as error:
                message = Message(
                    "{path}: cannot run it: {reason}", path=command[0], reason=system_reason(error)
                )
                raise InputError(message) from error
            yield tree

    @contextmanager
    def _watched(self, clock: TreeClock, began: float, limit: float, leeway: float = 0.0) -> Iterator[Watch]:
        self.watch = Watch(clock, self.files, began, limit, self.memory_mb, leeway)
        try:
            yield self.watch
        finally:
            with self.lock:
                self.watch = None

    def _collect(self, watch: Watch, status: int) -> Execution:
        seconds, peak_mb = watch.seconds, watch.peak_mb
        if watch.breach is WROTE_TOO_MUCH:
            self.files.discard_written()
        output, errors = self.files.take_streams()
        failed = watch.breach or status or not has_answer_line(output)
        if failed or len(output) >= BLOCK_BYTES:
            require_room(self.folder)  # or what it printed may have been lost
        if failed and self.scratch.confined and (denial := denial_in(f"{errors}\n{output}")):
            return Execution(output, errors, seconds, peak_mb, {}, "crash", denial)
        if watch.breach:
            return Execution(
                output[-200:], "", seconds, peak_mb, {}, watch.breach.trouble, watch.breach.ending
            )
        if status:
            return Execution(output, errors, seconds, peak_mb, {}, "crash", ending_of(status))
        return Execution(output, errors, seconds, peak_mb, {} if output.strip() else self.files.written())


def _report(host: Tree, mark: bytes) -> list[int]:
    """The numbers on the host's next line that starts so. There are none if the host ends first."""
    assert host.root.stderr
    return next((list(map(int, line.split()[1:])) for line in host.root.stderr if line.startswith(mark)), [])

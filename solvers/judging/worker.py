"""A place where one run goes on at a time. Its files are made anew for each, so nothing carries over.

    stdout, stderr     what the program prints
    variant            in the search for a patch, which candidate the program is to be
    work/              its working folder
    work/input.txt     the board, which is its stdin too: a real file, since fast readers ask for its size

A warm host starts in `work/`, runs a board for each byte on its stdin, and then writes a line to its own
stderr: `@done STATUS`, followed by the run's `ru_maxrss` if it knows that. An unforked host
first writes `@ready`.
"""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from formal.errors import InputError
from formal.messages import Message
from solvers.judging.contestant import Trouble
from solvers.judging.watch import Breach, Watch, too_much_memory
from solvers.languages.language import INPUT, Program
from solvers.notice import Notice
from solvers.system.files import discard, open_descriptor
from solvers.system.processes import Launch, Streams, Tree, maxrss_mb
from solvers.system.scratch import Scratch
from solvers.system.statuses import ending_of

KEPT_BYTES = 2**16
SAMPLE_SECONDS = 0.002
START_SECONDS = 60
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
    without_file: bool = False  # as on the judge, there is no input file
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
    ending: Notice | None = None
    input_unread: bool = False


class Worker:
    def __init__(self, folder: Path, program: Program, scratch: Scratch, memory_mb: int) -> None:
        (folder / "work").mkdir(parents=True)
        self.program, self.scratch, self.memory_mb = program, scratch, memory_mb
        self.environment = scratch.environment | SETTINGS
        self.folder, self.work, self.input = str(folder), str(folder / "work"), str(folder / "work" / INPUT)
        self.streams = [str(folder / "stdout"), str(folder / "stderr")]
        self.host: Tree | None = None
        self.hosting = ExitStack()
        self.watch: Watch | None = None
        self.lock = threading.Lock()

    def run_fresh(self, job: Job, grace: float = 0.0) -> Execution:
        stdin_path = os.path.join(self.folder, "stdin") if job.without_file else self.input
        self._prepare(job, stdin_path)
        with ExitStack() as stack:
            if job.through_pipe:
                stdin, feed = os.pipe()
                os.write(feed, job.text.encode())
                os.close(feed)
            else:
                stdin = open_descriptor(stdin_path, os.O_RDWR)
            streams = [stdin, *(open_descriptor(path, os.O_RDWR) for path in self.streams)]
            for stream in streams:
                stack.callback(os.close, stream)
            with (
                self._started(self.program.command, self.program.home, Streams(*streams)) as tree,
                self._watched(tree, tree.began, job.time_limit, grace) as watch,
            ):
                while job.sample_memory and tree.root.poll() is None:
                    watch.sample_memory()
                    time.sleep(SAMPLE_SECONDS)
                status = tree.root.wait()
            unread = job.through_pipe and os.read(stdin, KEPT_BYTES) == job.text.encode()
        return replace(self._collect(watch, status), input_unread=unread)

    def run_warm(self, job: Job) -> Execution | None:
        """None if the host died by itself, which says nothing about the solution."""
        self._prepare(job, self.input)
        host, report = self.host or self._start_host(), list[bytes]()
        assert host.root.stdin and host.root.stderr
        began = time.perf_counter()
        with self._watched(host, began, job.time_limit) as watch, suppress(OSError):  # a closed pipe
            os.write(host.root.stdin.fileno(), b".")
            report = next((line.split()[1:] for line in host.root.stderr if line.startswith(b"@done ")), [])
        if not report or watch.breach:
            self.close()
            execution = self._collect(watch, 0)  # which also empties the streams for the next run
            return execution if watch.breach else None
        watch.peak_mb = maxrss_mb(int(report[1])) if report[1:] else 0
        return self._collect(watch, int(report[0]))

    def inspect(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.inspect()

    def abort(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.stop(Breach("timeout", Notice("abandoned")))

    def close(self) -> None:
        self.hosting.close()
        self.host = None

    def _start_host(self) -> Tree:
        assert self.program.host
        pipes = Streams(subprocess.PIPE, subprocess.DEVNULL, subprocess.PIPE)
        self.host = host = self.hosting.enter_context(self._started(self.program.host, None, pipes))
        if self.program.unforked_host:
            assert host.root.stderr
            with self._watched(host, time.perf_counter(), START_SECONDS):
                next((line for line in host.root.stderr if line.startswith(b"@ready")), None)
        return host

    def _prepare(self, job: Job, stdin_path: str) -> None:
        for name in os.listdir(self.work):
            discard(os.path.join(self.work, name))
        _put(stdin_path, job.text)
        if job.variant is not None:
            discard(os.path.join(self.folder, "variant"))  # which is quicker than cutting it short
            _put(os.path.join(self.folder, "variant"), job.variant)
        for path in self.streams:
            if not os.path.exists(path):
                _put(path, "")

    @contextmanager
    def _started(self, command: list[str], home: Path | None, streams: Streams) -> Iterator[Tree]:
        launch = Launch(command, home or self.work, self.environment, streams, self.memory_mb)
        with ExitStack() as stack:
            try:
                tree = stack.enter_context(self.scratch.started(launch))
            except OSError as error:
                message = Message("{path}: cannot run it: {reason}", path=command[0], reason=error.strerror)
                raise InputError(message) from error
            yield tree

    @contextmanager
    def _watched(self, tree: Tree, began: float, limit: float, grace: float = 0.0) -> Iterator[Watch]:
        self.watch = Watch(tree, began, limit, self.memory_mb, self.streams, self.work, grace)
        try:
            yield self.watch
        finally:
            with self.lock:
                self.watch = None

    def _collect(self, watch: Watch, status: int) -> Execution:
        seconds, breach, files = watch.elapsed, watch.breach, {}
        output, errors = map(_take, self.streams)
        if not breach and watch.peak_mb > self.memory_mb:
            breach = too_much_memory(self.memory_mb)
        if breach:
            return Execution(output[-200:], "", seconds, watch.peak_mb, {}, breach.trouble, breach.ending)
        if status:
            return Execution(output, errors, seconds, watch.peak_mb, {}, "crash", ending_of(status))
        if not output.strip():
            names = sorted(set(os.listdir(self.work)) - {INPUT})
            files = {name: _take(os.path.join(self.work, name)) for name in names}
        return Execution(output, errors, seconds, watch.peak_mb, files)


def _put(path: str, text: str) -> None:
    stream = open_descriptor(path, os.O_RDWR | os.O_CREAT | os.O_TRUNC)
    os.write(stream, text.encode())
    os.close(stream)


def _take(path: str) -> str:
    """The end of a file, which is removed unless it is empty."""
    try:
        if not (size := os.path.getsize(path)) or os.path.isdir(path):
            return ""
        with open(open_descriptor(path, os.O_RDONLY), "rb", buffering=0) as file:
            file.seek(max(0, size - KEPT_BYTES))
            text = file.read(KEPT_BYTES).decode(errors="replace").replace("\r\n", "\n")
    except FileNotFoundError:
        return ""
    discard(path)
    return text if size <= KEPT_BYTES else "…" + text

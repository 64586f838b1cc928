"""A place where one run goes on at a time. Its files are made anew for each, so nothing carries over.

    stdout, stderr     what the program prints
    variant            in the search for a patch, which candidate the program is to be
    work/              its working folder
    work/input.txt     the board, which is its stdin too: a real file, since fast readers ask for its size

A warm host starts in `work/`, runs a board for each byte on its stdin, and then writes a line to its own
stderr: `@done STATUS`, followed by the run's peak memory in kilobytes if it knows that.
"""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from formal.errors import InputError
from solvers.judging.contestant import Trouble
from solvers.judging.watch import Breach, Watch, too_much_memory
from solvers.languages.language import INPUT, Program
from solvers.system.processes import kill_group, kill_tree

KEPT_BYTES = 2**16
SAMPLE_SECONDS = 0.002

_CREATE = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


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
class Outcome:
    """`files` holds the end of each file that it wrote, if it printed nothing."""

    output: str
    errors: str
    seconds: float
    peak_mb: float
    files: dict[str, str]
    trouble: Trouble | None = None
    detail: str = ""
    input_unread: bool = False


class Worker:
    def __init__(self, folder: Path, program: Program, environment: dict[str, str], memory_mb: int) -> None:
        (folder / "work").mkdir(parents=True)
        self.program, self.environment, self.memory_mb = program, environment, memory_mb
        self.folder, self.work, self.input = str(folder), str(folder / "work"), str(folder / "work" / INPUT)
        self.streams = [str(folder / "stdout"), str(folder / "stderr")]
        self.host: subprocess.Popen[bytes] | None = None
        self.watch: Watch | None = None
        self.lock = threading.Lock()

    def run_fresh(self, job: Job) -> Outcome:
        stdin_path = os.path.join(self.folder, "stdin") if job.without_file else self.input
        self._prepare(job, stdin_path)
        with ExitStack() as stack:
            if job.through_pipe:
                stdin, feed = os.pipe()
                os.write(feed, job.text.encode())
                os.close(feed)
            else:
                stdin = os.open(stdin_path, os.O_RDWR)
            streams = [stdin, *(os.open(path, os.O_RDWR) for path in self.streams)]
            for stream in streams:
                stack.callback(os.close, stream)
            process = self._start(self.program.command, self.program.home, *streams)
            with self._watched(process.pid, job.time_limit) as watch:
                while job.sample_memory and process.poll() is None:
                    watch.sample_memory()
                    time.sleep(SAMPLE_SECONDS)
                status = process.wait()
                kill_group(process.pid)
            unread = job.through_pipe and os.read(stdin, KEPT_BYTES) == job.text.encode()
        return replace(self._collect(watch, status), input_unread=unread)

    def run_warm(self, job: Job) -> Outcome | None:
        """None if the host died by itself, which says nothing about the solution."""
        self._prepare(job, self.input)
        if self.host is None:
            assert self.program.host
            self.host = self._start(
                self.program.host, None, subprocess.PIPE, subprocess.DEVNULL, subprocess.PIPE
            )
        host, report = self.host, list[bytes]()
        assert host.stdin and host.stderr
        with self._watched(host.pid, job.time_limit) as watch, suppress(BrokenPipeError):
            os.write(host.stdin.fileno(), b".")
            report = next((line.split()[1:] for line in host.stderr if line.startswith(b"@done ")), [])
        if not report or watch.breach:
            self.close()
            return self._collect(watch, 0) if watch.breach else None
        watch.peak_mb = int(report[1]) / 1024 if report[1:] else 0
        return self._collect(watch, int(report[0]))

    def inspect(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.inspect()

    def abort(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.stop(Breach("timeout", "abandoned"))

    def close(self) -> None:
        if self.host:
            with self.host:
                kill_tree(self.host.pid)
            self.host = None

    def _prepare(self, job: Job, stdin_path: str) -> None:
        for name in os.listdir(self.work):
            try:
                os.unlink(path := os.path.join(self.work, name))
            except OSError:
                shutil.rmtree(path, ignore_errors=True)
        _put(stdin_path, job.text)
        if job.variant is not None:
            with suppress(FileNotFoundError):
                os.unlink(os.path.join(self.folder, "variant"))  # which is quicker than cutting it short
            _put(os.path.join(self.folder, "variant"), job.variant)
        for path in self.streams:
            if not os.path.exists(path):
                _put(path, "")

    def _start(self, command: list[str], home: Path | None, *streams: int) -> subprocess.Popen[bytes]:
        stdin, stdout, stderr = streams
        try:
            return subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=home or self.work,
                env=self.environment,
                start_new_session=True,
            )
        except OSError as error:
            raise InputError(f"{command[0]}: cannot run it: {error.strerror}") from error

    @contextmanager
    def _watched(self, pid: int, limit: float) -> Iterator[Watch]:
        self.watch = Watch(pid, limit, self.memory_mb, self.streams, self.work)
        try:
            yield self.watch
        finally:
            with self.lock:
                self.watch = None

    def _collect(self, watch: Watch, status: int) -> Outcome:
        seconds, breach, files = watch.elapsed, watch.breach, {}
        output, errors = map(_take, self.streams)
        if not breach and watch.peak_mb > self.memory_mb:
            breach = too_much_memory(self.memory_mb)
        if breach:
            return Outcome(output[-200:], "", seconds, watch.peak_mb, {}, breach.trouble, breach.detail)
        if status:
            return Outcome(output, errors, seconds, watch.peak_mb, {}, "crash", _describe(status, errors))
        if not output.strip():
            names = sorted(set(os.listdir(self.work)) - {INPUT})
            files = {name: _take(os.path.join(self.work, name)) for name in names}
        return Outcome(output, errors, seconds, watch.peak_mb, files)


def _put(path: str, text: str) -> None:
    stream = os.open(path, _CREATE, 0o600)
    os.write(stream, text.encode())
    os.close(stream)


def _take(path: str) -> str:
    """The end of a file, which is removed unless it is empty."""
    try:
        if not (size := os.path.getsize(path)):
            return ""
        with open(path, "rb", buffering=0) as file:
            file.seek(max(0, size - KEPT_BYTES))
            text = file.read(KEPT_BYTES).decode(errors="replace")
        os.unlink(path)
    except (FileNotFoundError, IsADirectoryError):
        return ""
    return text if size <= KEPT_BYTES else "…" + text


def _describe(status: int, errors: str) -> str:
    ending = f"exit status {status}" if status > 0 else f"killed by signal {-status}"
    with suppress(ValueError):
        ending += f" ({signal.Signals(-status).name})"
    lines = re.sub(r'File "[^"]*[/\\]build[/\\]', 'File "', errors).strip().splitlines()
    shown = lines[:4] if "\tat " in errors else lines[-4:]  # Java names the cause first, and Python last
    return "\n".join([ending, *(line[:200] for line in shown)])

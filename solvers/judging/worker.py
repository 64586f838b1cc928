"""A place where one board runs at a time. Its files are made anew for each, so nothing carries over.

    stdout, stderr     what the program prints
    work/              its working folder
    work/input.txt     the board, which is its stdin too: a real file, since fast readers ask for its size

A resident host starts in `work/`, runs a board for each byte on its stdin, and then writes the line
`@done STATUS` to its own stderr.
"""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from formal.board import Board
from formal.errors import InputError
from solvers.judging.contestant import Run
from solvers.judging.guard import Watch, kill_group, kill_tree

INPUT, OUTPUT = "input.txt", "output.txt"
KEPT_BYTES = 2**16
USES_OUTPUT_FILE = "it writes its answer to a file; the judge reads only standard output"

_CREATE = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)


class Worker:
    def __init__(self, folder: Path, environment: dict[str, str], memory_mb: int) -> None:
        (folder / "work").mkdir(parents=True)
        self.work, self.environment, self.memory_mb = str(folder / "work"), environment, memory_mb
        self.paths = [os.path.join(self.work, INPUT), str(folder / "stdout"), str(folder / "stderr")]
        self.host: subprocess.Popen[bytes] | None = None
        self.watch: Watch | None = None
        self.lock = threading.Lock()

    def run_plain(
        self, command: list[str], home: Path | None, board: Board, limit: float, in_file: Board | None = None
    ) -> Run:
        """One fresh process. `in_file` puts another board in input.txt than the one on stdin."""
        self._lay(board)
        streams = [os.open(path, os.O_RDWR) for path in self.paths]
        try:
            if in_file and os.name == "posix":
                os.unlink(self.paths[0])
                Path(self.paths[0]).write_text(str(in_file))
            process = self._start(command, home, *streams)
        finally:
            for stream in streams:
                os.close(stream)
        with self._watched(process.pid, limit) as watch:
            status = process.wait()
            kill_group(process.pid)
        return self._collect(board, watch, status)

    def run_resident(self, command: list[str], board: Board, limit: float) -> Run | None:
        """None if the host died by itself, which says nothing about the solution."""
        self._lay(board)
        if self.host is None:
            self.host = self._start(command, None, subprocess.PIPE, subprocess.DEVNULL, subprocess.PIPE)
        host, status = self.host, None
        assert host.stdin and host.stderr
        with self._watched(host.pid, limit) as watch, suppress(BrokenPipeError):
            os.write(host.stdin.fileno(), b".")
            status = next((int(line[6:]) for line in host.stderr if line.startswith(b"@done ")), None)
        if status is None or watch.stopped:
            self.close()
        return None if status is None and not watch.stopped else self._collect(board, watch, status or 0)

    def inspect(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.inspect()

    def abort(self) -> None:
        with self.lock:
            if self.watch:
                self.watch.stop("timeout", "abandoned")

    def close(self) -> None:
        if self.host:
            with self.host:
                kill_tree(self.host.pid)
            self.host = None

    def _lay(self, board: Board) -> None:
        for name in os.listdir(self.work):
            try:
                os.unlink(path := os.path.join(self.work, name))
            except OSError:
                shutil.rmtree(path, ignore_errors=True)
        for path, content in zip(self.paths, (str(board).encode(), b"", b""), strict=True):
            if content or not os.path.exists(path):
                stream = os.open(path, _CREATE, 0o600)
                os.write(stream, content)
                os.close(stream)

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
        outputs = [*self.paths[1:], os.path.join(self.work, OUTPUT)]
        self.watch = Watch(pid, limit, self.memory_mb, outputs, time.perf_counter())
        try:
            yield self.watch
        finally:
            with self.lock:
                self.watch = None

    def _collect(self, board: Board, watch: Watch, status: int) -> Run:
        seconds, output, errors = time.perf_counter() - watch.began, *map(_take, self.paths[1:])
        if watch.stopped:
            return Run(board, output[-200:], seconds, *watch.stopped)
        if status:
            return Run(board, output, seconds, "crash", _describe(status, errors))
        if not output.strip() and (written := _take(os.path.join(self.work, OUTPUT))):
            return Run(board, written, seconds, detail=USES_OUTPUT_FILE)
        return Run(board, output, seconds)


def _take(path: str) -> str:
    """The end of a file, which is removed unless it is empty."""
    try:
        if not (size := os.path.getsize(path)):
            return ""
        with open(path, "rb", buffering=0) as file:
            file.seek(max(0, size - KEPT_BYTES))
            text = file.read(KEPT_BYTES).decode(errors="replace")
        os.unlink(path)
    except FileNotFoundError:
        return ""
    return text


def _describe(status: int, errors: str) -> str:
    ending = f"exit status {status}" if status > 0 else f"killed by signal {-status}"
    with suppress(ValueError):
        ending += f" ({signal.Signals(-status).name})"
    lines = re.sub(r'File "[^"]*[/\\]build[/\\]', 'File "', errors).strip().splitlines()
    shown = lines[:4] if "\tat " in errors else lines[-4:]  # Java names the cause first, and Python last
    return "\n".join([ending, *(line[:200] for line in shown)])

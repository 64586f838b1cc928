"""The one interface of a language: what it recognises, how it builds, and the judge's limits for it."""

import re
import shutil
import subprocess
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from pathlib import Path

from tree_sitter import Node

from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from formal.reader.decode import decode
from solvers.languages.syntax import parse
from solvers.system.clocks import TreeClock
from solvers.system.confinement import DENIED, denial_in
from solvers.system.processes import Launch, Streams, Tree
from solvers.system.scratch import Scratch
from solvers.system.statuses import ended_by_force

HOSTS = Path(__file__).with_name("hosts")
INPUT = "input.txt"  # in a program's working folder, this file holds the board
COMPILE_SECONDS = 120


class CompileError(InputError):
    """The message holds the start of the compiler's `complaint`. `cause` is what we know beyond that.

    A complaint of our own is a `Message`.
    """

    def __init__(self, path: Path, complaint: str, cause: Message | None = None) -> None:
        super().__init__(path, complaint, cause)
        self.path, self.complaint, self.cause = path, complaint, cause

    @property
    def denied(self) -> bool:
        """Whether its confinement stopped the build, which says nothing of the source."""
        return self.cause is not None and self.cause.template == DENIED

    def __str__(self) -> str:
        lines = [line[:200] for line in self.complaint.splitlines()[:20]]
        return "\n".join([f"{self.path}: compile error", *lines])


@dataclass(frozen=True)
class Limits:
    """What the judge allows for one board. `confirmed` is false where it does not publish them."""

    seconds: float = 2
    memory_mb: int = 512
    confirmed: bool = True

    def under(self, problem: Problem) -> "Limits":
        """With the teacher's time, if the problem has one."""
        return Limits(problem.seconds, self.memory_mb) if problem.seconds else self


@dataclass(frozen=True)
class Language:
    """`grammar` is the module of its tree-sitter grammar, if we read its source.

    `has_entry_point` tells a program from a file that only defines things for one.
    """

    name: str
    suffixes: tuple[str, ...]
    limits: Limits
    build: Callable[["Source", "Build"], "Program"]
    has_entry_point: Callable[["Source"], bool]
    grammar: str = ""
    has_sanitizers: bool = False


@dataclass(frozen=True)
class Source:
    """A program's text, with the line ends of its file. `helpers` are the other files that belong to it."""

    path: Path
    text: str
    language: Language
    encoding: str = "utf-8"
    helpers: tuple["Source", ...] = ()

    def encoded(self) -> bytes:
        """As its file holds it, with any byte-order mark."""
        return self.text.encode(self.encoding)

    @cached_property
    def data(self) -> bytes:
        """The bytes to which the offsets of `tree` refer."""
        return self.text.encode(errors="replace")

    @cached_property
    def _data_by_lines(self) -> bytes:
        """The grammars take no lone CR for the end of a line, as the compilers do."""
        return re.sub(rb"\r(?!\n)", b"\n", self.data)

    @cached_property
    def tree(self) -> Node:
        return parse(self.language.grammar, self._data_by_lines)

    def __reduce__(self) -> tuple[object, ...]:
        """A syntax tree cannot be sent to another process."""
        return Source, (self.path, self.text, self.language, self.encoding, self.helpers)

    def line_at(self, offset: int) -> int:
        return self._data_by_lines.count(b"\n", 0, offset) + 1


@dataclass(frozen=True)
class Program:
    """Something to run. `host` starts a warm process that runs many boards, as `judging/worker.py` says.

    `rejections` are reasons why the judge would refuse it whatever its answers. `home` is a working folder
    to use in place of ours. `flags` is how it was compiled, for people, and `standard` which version of its
    language it needed. `own_stack` says that it does not depend on the stack that it inherits.
    `unforked_host` says that boards share an interpreter which only its own tidying keeps clean.
    `startup_seconds` is CPU time that its runtime may take to start, and that is not held against it.
    """

    command: list[str]
    host: list[str] | None = None
    source: Source | None = None
    home: Path | None = None
    may_read_files: bool = False
    rejections: tuple[Message, ...] = ()
    warnings: tuple[Message, ...] = ()
    flags: str = ""
    standard: str = ""
    own_stack: bool = False
    unforked_host: bool = False
    startup_seconds: float = 0.0

    @property
    def limits(self) -> Limits:
        return self.source.language.limits if self.source else Limits(memory_mb=1024)


class Mode(Enum):
    """Why a program is built. A language that makes no difference builds as for the judge."""

    JUDGE = auto()
    UNOPTIMISED = auto()
    LIGHTLY_OPTIMISED = auto()
    SANITIZED = auto()


@dataclass(frozen=True)
class Build:
    """Where and how to build. Nothing is written beside the source. `standard` spares trying the others."""

    scratch: Scratch
    memory_mb: int
    mode: Mode = Mode.JUDGE
    standard: str = ""

    @property
    def folder(self) -> Path:
        return self.scratch.folder / "build"

    def write(self, name: str, text: str) -> Path:
        (target := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(text.encode(errors="replace"))
        return target

    def compile(self, source: Source, *attempts: list[str]) -> int:
        """The index of the first command that works. If none does, the first one's complaint is the error."""
        environment = self.scratch.environment | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.folder))
        streams, complaints = Streams(subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT), []
        for index, command in enumerate(attempts):
            with self.scratch.started(Launch(command, self.folder, environment, streams)) as compiler:
                complaints.append(_output_of(compiler, source))
            if compiler.root.returncode == 0:
                return index
            if ended_by_force(compiler.root.returncode):
                break  # which no other flags would change
        # By the line: on Windows a compiler speaks in the code page, but quotes the source in UTF-8.
        complaint = "".join(f"{decode(line)}\n" for line in complaints[0].splitlines())
        raise CompileError(source.path, complaint, denial_in(complaint) if self.scratch.confined else None)


def _output_of(compiler: Tree, source: Source) -> bytes:
    clock = TreeClock(compiler)
    while clock.cpu + clock.waited < COMPILE_SECONDS:
        with suppress(subprocess.TimeoutExpired):
            return compiler.root.communicate(timeout=1)[0]
        clock.read()
    raise CompileError(source.path, Message("still compiling after {seconds} s", seconds=COMPILE_SECONDS))


def find_tool(source: Source, *names: str, install: Message) -> str:
    """The path of the first of these programs that is there. `install` says what brings it."""
    for name in names:
        if found := shutil.which(name):
            return found
    raise InputError(
        Message(
            "{path}: {tool} is not installed, or not on PATH. {advice}",
            path=source.path,
            tool=names[0],
            advice=install,
        )
    )


class OutputNames(dict[str, str]):
    """For each way in which a source names a file that it writes, a name inside the working folder."""

    def __missing__(self, written: str) -> str:
        self[written] = f"output-{len(self) + 1}.txt"
        return self[written]

"""The one interface of a language: what it recognises, how it builds, and the judge's limits for it."""

import os
import re
import shutil
import subprocess
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from pathlib import Path

from tree_sitter import Node

from formal.errors import InputError
from formal.messages import Message
from formal.problems import Problem
from formal.reader.decode import decode
from solvers.languages.syntax import parse
from solvers.system.clocks import TreeClock
from solvers.system.confinement import denial_in, installation_of
from solvers.system.files import require_room
from solvers.system.processes import Launch, Streams, Tree
from solvers.system.scratch import Scratch
from solvers.system.statuses import ended_by_force, ending_of

HOSTS = Path(__file__).with_name("hosts")
INPUT = "input.txt"  # in its working folder, this holds the board for a program that needs a file
COMPILE_SECONDS = 120
_SHORTAGE = re.compile(
    "no space left|not enough space|quota exceeded|file size limit|file too large|cannot allocate memory"
    "|memory exhausted|out of memory|OutOfMemoryError|killed signal|cannot fork|resource temporarily",
    re.I,
)


class CompileError(InputError):
    """The message holds the start of the compiler's `complaint`. `cause` is what we know beyond that.

    A complaint of our own is a `Message`. The error is `undecided` if its cause lies in this machine, so that
    the judge might build the source all the same.
    """

    def __init__(
        self, path: Path, complaint: str, cause: Message | None = None, undecided: bool = False
    ) -> None:
        super().__init__(path, complaint, cause, undecided)
        self.path, self.complaint, self.cause, self.undecided = path, complaint, cause, undecided

    def reworded(self, complaint: str) -> "CompileError":
        return CompileError(self.path, complaint, self.cause, self.undecided)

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

    `has_entry_point` tells a program from a file that only defines things for one. `sample` is a program that
    any working toolchain takes, and that prints the first number of its input. `needs_newer` says why a
    source may crash on this machine's runtime and not on the judge's.
    """

    name: str
    suffixes: tuple[str, ...]
    limits: Limits
    build: Callable[["Source", "Build"], "Program"]
    has_entry_point: Callable[["Source"], bool]
    grammar: str
    sample: str
    needs_newer: Callable[["Source"], Message | None] | None = None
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
    `newer_runtime` is what must be said of a pass, where it cannot be built for the judge's version.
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
    newer_runtime: Message | None = None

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

    def find_tool(self, source: Source, *names: str, install: Message) -> str:
        """The path of the first of these programs that is there. `install` says what brings it."""
        if found := next(filter(None, map(shutil.which, names)), None):
            return self.allow_tool(found)
        raise InputError(
            Message(
                "{path}: {tool} is not installed, or not on PATH. {advice}",
                path=source.path,
                tool=names[0],
                advice=install,
            )
        )

    def allow_tool(self, tool: str | Path) -> str:
        """A confined build can run no other tool than these and the system's."""
        if self.scratch.confined:
            self.scratch.readable.update(installation_of(Path(tool)))
        return str(tool)

    def compile(self, source: Source, *attempts: list[str]) -> int:
        """The index of the first command that works. If none does, the first one's complaint is the error."""
        environment = self.scratch.environment | dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(self.folder))
        streams, complaints = Streams(subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT), []
        for index, command in enumerate(attempts):
            launch = Launch(command, self.folder, environment, streams)
            with self.scratch.started(launch, self.folder) as compiler:
                complaints.append(_output_of(compiler, source))
            if compiler.root.returncode == 0:
                return index
            if ended_by_force(compiler.root.returncode):
                break  # which no other flags would change
        require_room(self.folder)
        # By the line: on Windows a compiler speaks in the code page, but quotes the source in UTF-8.
        complaint = "".join(f"{decode(line)}\n" for line in complaints[0].splitlines())
        cause = denial_in(complaint) if self.scratch.confined else None
        if ended_by_force(status := compiler.root.returncode):
            cause = Message("the compiler itself failed on this machine: {ending}", ending=ending_of(status))
        elif shortage := _SHORTAGE.search(complaint):
            cause = Message("the compiler ran short of disk space or memory ({words})", words=shortage[0])
        raise CompileError(source.path, complaint, cause, undecided=cause is not None)


def _output_of(compiler: Tree, source: Source) -> bytes:
    clock = TreeClock(compiler)
    while clock.cpu + clock.waited < COMPILE_SECONDS:
        with suppress(subprocess.TimeoutExpired):
            return compiler.root.communicate(timeout=1)[0]
        clock.read()
    raise CompileError(source.path, Message("still compiling after {seconds} s", seconds=COMPILE_SECONDS))


@cache
def ask_tool(*command: str) -> str:
    """What a tool says of itself. It is not confined, so it runs where no hand-in can have left settings."""
    try:
        said = subprocess.run(command, cwd=HOSTS, input=b"", capture_output=True, timeout=COMPILE_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return "" if said.returncode else os.fsdecode(said.stdout or said.stderr).strip()


def older_toolchain(name: str) -> Message:
    return Message(
        "{name} on this machine is older than the judge's, which may accept the program: install a newer one",
        name=name,
    )


def newer_runtime(name: str, ours: object, judges: object) -> Message:
    return Message(
        "it ran on {name} {ours} here, and the judge has {judges}: only the best-known differences were "
        "looked for",
        name=name,
        ours=ours,
        judges=judges,
    )


def refuse_imports(source: Source, foreign: Iterable[str]) -> None:
    """Such a program builds neither here nor there, and a compiler would advise fetching the library."""
    if names := ", ".join(dict.fromkeys(foreign)):
        raise CompileError(
            source.path, Message("it imports {names}; the judge has only the standard library", names=names)
        )


class OutputNames(dict[str, str]):
    """For each way in which a source names a file that it writes, a name inside the working folder."""

    def __missing__(self, written: str) -> str:
        self[written] = f"output-{len(self) + 1}.txt"
        return self[written]

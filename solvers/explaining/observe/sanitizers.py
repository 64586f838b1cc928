"""Faults of C and C++ that no answer need show: runs under the address and undefined-behaviour sanitizers."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from solvers.judging.contestant import Run
from solvers.judging.runner import Runner, launched
from solvers.judging.session import MOST_CUT_OFF
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode, Program, Source
from solvers.system.confinement import Confinement
from solvers.system.scratch import Scratch, scratch_space

BOARD_SECONDS = 1.0
SANITIZER_MEMORY_MB = 1024  # beyond the program's own

_ERROR = re.compile(
    r"runtime error: (?P<undefined>.+)|(?P<assertion>Assertion '.+' failed)"
    r"|ERROR: AddressSanitizer: (?P<address>[\w-]+)"
)


@dataclass(frozen=True)
class SanitizerError:
    """`error` is in the sanitizer's own words. `line` counts from 1. `flags` builds a program to show it."""

    error: str
    line: int
    board: Board
    flags: str

    @property
    def warning(self) -> Message:
        return Message(
            "the sanitizers report {error} at line {line}, on the board {rows}",
            error=self.error,
            line=self.line,
            rows="/".join(self.board.rows),
        )

    def __str__(self) -> str:
        return self.warning


@dataclass(frozen=True)
class SanitizedRun:
    runs: list[Run]
    error: SanitizerError | None = None


@dataclass(frozen=True)
class SanitizedBuild:
    source: Source
    scratch: Scratch
    program: Future[Program]

    def run(self, original: Runner, boards: Sequence[Board]) -> SanitizedRun | None:
        """Until the first error, or a few boards that take too long. None if there are no sanitizers."""
        try:
            program = self.program.result()
        except InputError:
            return None
        setup = replace(original.setup, memory_mb=original.setup.memory_mb + SANITIZER_MEMORY_MB)
        with launched(original.name, program, self.scratch, setup) as runner:
            runs = list[Run]()
            with closing(runner.run_jobs(Job(str(board), BOARD_SECONDS) for board in boards)) as executions:
                for board, execution in zip(boards, executions, strict=True):
                    runs.append(runner.to_run(board, execution))
                    if found := self._read(execution.errors, board, program.flags):
                        return SanitizedRun(runs, found)
                    if sum(run.trouble == "timeout" for run in runs) == MOST_CUT_OFF:
                        break
        return SanitizedRun(runs)

    def _read(self, errors: str, board: Board, flags: str) -> SanitizerError | None:
        error = _ERROR.search(errors)
        place = error and re.search(rf"(?:^|[\s/]){re.escape(self.source.path.name)}:(\d+)", errors)
        if not error or not place:
            return None
        text = error["undefined"] or error["address"] or error["assertion"]
        return SanitizerError(re.sub(r" ?0x[0-9a-f]+", "", text), int(place[1]), board, flags)


@contextmanager
def sanitized_build(
    source: Source, confinement: Confinement | None, standard: str = ""
) -> Iterator[SanitizedBuild]:
    """Builds in the background, so that the usual build can be made and tested meanwhile."""
    with scratch_space(confinement) as scratch, ThreadPoolExecutor(1) as background:
        build = Build(scratch, source.language.limits.memory_mb, Mode.SANITIZED, standard)
        program = background.submit(source.language.build, source, build)
        try:
            yield SanitizedBuild(source, scratch, program)
        finally:
            scratch.kill_all()


def sanitizer_error(source: Source, runner: Runner, boards: Sequence[Board]) -> SanitizerError | None:
    """The first error of a changed copy of the runner's program, if its language has sanitizers."""
    if not source.language.has_sanitizers:
        return None
    with sanitized_build(source, runner.setup.confinement, runner.program.standard) as build:
        found = build.run(runner, boards)
    return found.error if found else None


def unoptimised_flags(
    runner: Runner, failure: Trial, time_limit: float, confinement: Confinement | None
) -> str | None:
    """The flags of a build without optimisation, if that gets the board right."""
    source = runner.program.source
    assert source
    with scratch_space(confinement) as scratch:
        build = Build(scratch, runner.setup.memory_mb, Mode.UNOPTIMISED, runner.program.standard)
        program = source.language.build(source, build)
        with launched(runner.name, program, scratch, runner.setup) as other:
            passes = not judge(other.run_plain(failure.board, time_limit), failure.truth).failed
    return program.flags if passes else None

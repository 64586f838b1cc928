"""Faults of C and C++ that no answer need show: runs under the address and undefined-behaviour sanitizers."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import takewhile

from formal.board import Board
from formal.budget import Budget
from formal.errors import InputError
from solvers.judging.contestant import Run
from solvers.judging.runner import Runner, launched
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode, Program, Source
from solvers.system.scratch import Scratch, scratch_space

MOST_BOARDS = 400
SECONDS = 1.0
SANITIZER_MEMORY_MB = 1024  # beyond the program's own

_ERROR = re.compile(
    r"runtime error: (?P<undefined>.+)|Assertion '(?P<assertion>.+)' failed"
    r"|ERROR: AddressSanitizer: (?P<address>[\w-]+)"
)


@dataclass(frozen=True)
class SanitizerError:
    """`line` counts from 1. `flags` builds a program that stops at this error."""

    error: str
    line: int
    board: Board
    flags: str

    def __str__(self) -> str:
        return f"{self.error} at line {self.line}, on the board {'/'.join(self.board.rows)}"


@dataclass(frozen=True)
class SanitizedRun:
    runs: list[Run]
    error: SanitizerError | None = None


@dataclass(frozen=True)
class SanitizedBuild:
    runner: Runner
    source: Source
    scratch: Scratch
    program: Future[Program]

    def run(self, boards: Sequence[Board]) -> SanitizedRun | None:
        """Until the first error. None if the compiler has no sanitizers."""
        try:
            program = self.program.result()
        except InputError:
            return None
        setup = replace(self.runner.setup, memory_mb=self.runner.setup.memory_mb + SANITIZER_MEMORY_MB)
        with launched(self.runner.name, program, self.scratch, setup) as runner:
            runner.answer_file, budget, runs = self.runner.answer_file, Budget(SECONDS), []
            in_time = takewhile(lambda _: not budget.spent, boards[:MOST_BOARDS])
            with closing(runner.run_jobs(Job(str(board), SECONDS) for board in in_time)) as outcomes:
                for board, outcome in zip(boards, outcomes, strict=False):
                    runs.append(runner.to_run(board, outcome))
                    if found := self._read(outcome.errors, board, program.flags):
                        return SanitizedRun(runs, found)
        return SanitizedRun(runs)

    def _read(self, errors: str, board: Board, flags: str) -> SanitizerError | None:
        error = _ERROR.search(errors)
        place = error and re.search(rf"(?:^|[\s/]){re.escape(self.source.path.name)}:(\d+)", errors)
        if not error or not place:
            return None
        text = error["undefined"] or error["address"] or f"the library's check {error['assertion']} failed"
        return SanitizerError(re.sub(r" ?0x[0-9a-f]+", "", text), int(place[1]), board, flags)


@contextmanager
def sanitized_build(runner: Runner) -> Iterator[SanitizedBuild | None]:
    """Builds in the background, while the usual build is being tested. None for other languages."""
    source = runner.program.source
    if not source or not source.language.has_sanitizers:
        yield None
        return
    with scratch_space() as scratch, ThreadPoolExecutor(1) as background:
        build = Build(scratch, runner.setup.memory_mb, Mode.SANITIZED, runner.program.standard)
        program = background.submit(source.language.build, source, build)
        try:
            yield SanitizedBuild(runner, source, scratch, program)
        finally:
            scratch.kill_all()


def unoptimised_flags(runner: Runner, failure: Trial, time_limit: float) -> str | None:
    """The flags of a build without optimisation, if that gets the board right."""
    source = runner.program.source
    assert source
    with scratch_space() as scratch:
        build = Build(scratch, runner.setup.memory_mb, Mode.UNOPTIMISED, runner.program.standard)
        program = source.language.build(source, build)
        with launched(runner.name, program, scratch, runner.setup) as other:
            other.answer_file = runner.answer_file
            passes = not judge(other.run_plain(failure.board, time_limit), failure.truth).failed
    return program.flags if passes else None

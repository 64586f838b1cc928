"""What a patch must pass before it is shown: the default run on a fresh build, and new boards."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random

from formal.board import Board
from solvers.explaining.observe.sanitizers import sanitizer_error
from solvers.judging.runner import Runner, running
from solvers.judging.session import Session
from solvers.languages.language import CompileError, Source
from solvers.repair.boards import spread, unseen
from solvers.repair.work import Work
from solvers.testcases.suite import default_run

LEAST_BOARDS = 40  # the default run begins with boards for every catalogued fault
LEAST_FRESH = 10
MOST_WORK = 30_000  # nominal milliseconds, for the boards of a slow program
SANITIZED_SHARE = 5  # one board in so many


@dataclass(frozen=True)
class Validation:
    """Even with no `failure`, a patch may not build, be too slow, or be rejected for its output."""

    passed: bool
    failure: Board | None = None
    boards: int = 0
    fresh_boards: int = 0


@dataclass(frozen=True)
class Validator:
    session: Session
    runner: Runner
    work: Work
    seed: int

    def affordable(self, steps: float) -> int:
        """How many boards of so many steps."""
        return int(MOST_WORK / (self.work.pace.run + steps * self.work.pace.step))

    def validate(
        self, patched: Source, known: list[Board], fresh: int, steps: float, *, may_hang: bool = False
    ) -> Validation:
        """The `known` boards have failed the original or a candidate, and run first.

        `steps` is what the patched program takes on a usual board. A slow one gets fewer boards.
        One that `may_hang` has not run before, and is first held to a short limit.
        """
        original, setup = self.session, self.runner.setup
        default = default_run(original.problem)
        affordable = self.affordable(steps)
        if affordable < len(default) + fresh:
            fresh = max(LEAST_FRESH, affordable - len(default), affordable // 5)
            default, known = (
                default[: max(LEAST_BOARDS, affordable - fresh)],
                known[: max(1, affordable // 10)],
            )
        self.work.spend(builds=1)
        try:
            with (
                running(
                    patched, setup.jobs, setup.memory_mb, plain=setup.plain, confinement=setup.confinement
                ) as built,
                ThreadPoolExecutor(1) as background,
            ):
                session = Session(built, original.problem, original.time_limit)
                first_failure = partial(self._first_failure, session, int(steps))
                if failure := first_failure(known, original.patch_limit if may_hang else None):
                    return Validation(False, failure)
                sanitizing = background.submit(self._adds_sanitizer_error, patched, known, default)
                if failure := first_failure(default):
                    return Validation(False, failure)
                new = unseen(known, original.problem, fresh, Random(f"{self.seed} {patched.text}"))
                if failure := first_failure(new):
                    return Validation(False, failure)
                in_time = session.slowest <= max(built.limits.seconds, 2 * original.slowest)
                is_sound = (
                    in_time and session.format_faults <= original.format_faults and not sanitizing.result()
                )
        except CompileError:
            return Validation(False)
        return Validation(is_sound, None, len(default), len(new))

    def _first_failure(
        self, session: Session, steps: int, boards: list[Board], limit: float | None = None
    ) -> Board | None:
        with closing(session.trials(boards, limit)) as trials:
            for trial in trials:
                self.work.spend(runs=1, steps=steps)
                if trial.failed:
                    return trial.board
        return None

    def _adds_sanitizer_error(self, patched: Source, known: list[Board], default: list[Board]) -> bool:
        """An error that the original has too is none of the patch's doing."""
        boards = spread(known + default, (len(known) + len(default)) // SANITIZED_SHARE)
        if not (error := sanitizer_error(patched, self.runner, boards)):
            return False
        assert self.runner.program.source
        own = sanitizer_error(self.runner.program.source, self.runner, [error.board, *boards])
        return own is None or own.error.split()[0] != error.error.split()[0]

"""What a patch must pass before it is shown: the default run on a fresh build, and new boards."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean

from formal.board import Board
from formal.problems import Problem
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.visited import memo_tests
from solvers.explaining.observe.cases import case_of, nearer_the_win, spread
from solvers.explaining.observe.lab import Case, Orders, Request
from solvers.explaining.observe.sanitizers import sanitizer_error
from solvers.explaining.observe.subject import Subject, Version
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.judging.trial import truth_of
from solvers.languages.language import CompileError, Source
from solvers.source import nodes
from solvers.source.code import Code
from solvers.testcases.layouts import mutated, random_board
from solvers.testcases.suite import default_run

KNOWN_FAILURES, TURNED = 20, 4  # boards
FRESH, MORE_FRESH = 200, 1800  # boards, for a plain patch and for any other
LEAST_BOARDS, LEAST_FRESH = (
    40,
    10,
)  # for a slow program; a default run begins with boards for every known fault
LONGEST_RUN, WIDER_WORK, MOST_WORK = 500, 4000, 12_000  # nominal milliseconds
SANITIZED_SHARE = 5  # one board in so many
MUCH_SLOWER = 15  # times the original's steps
SPEED_OF_A_BUILD = 5  # times that of the copy, where there is a compiler
MOST_WALLS = 0.4


@dataclass(frozen=True)
class Validation:
    """Even with no `failure`, a patch may not build, be too slow, or be rejected for its output."""

    passed: bool
    failure: Case | None = None
    boards: int = 0
    fresh_boards: int = 0


class Validator:
    """`killers` are the boards on which an earlier patch has failed."""

    def __init__(self, subject: Subject, seed: int) -> None:
        self.subject, self.lab, self.seed = subject, subject.lab, seed
        self.killers: list[Board] = []

    def validate(self, original: Version, version: Version) -> Validation:
        """By ever dearer trials."""
        patched = self.lab.code.files.changed(version.edit.changes)
        if not self._keeps_the_algorithm(original, version, patched):
            return Validation(False)
        steps = self._usual_steps(version)
        failure = self._wider_look(version, steps)
        validation = Validation(False, failure) if failure else self._afresh(version, patched, steps)
        if validation.failure:
            self.killers.insert(0, validation.failure.board)
        return validation

    def _keeps_the_algorithm(self, original: Version, version: Version, patched: Source) -> bool:
        """A visited set or a memo must still be looked at, and still save work."""
        if not (tests := memo_tests(self.lab.code)):
            return True
        if not memo_tests(Code(patched)):
            return False
        both = [
            (seen, version.observations[case])
            for case, seen in original.observations.items()
            if case in version.observations
        ]
        before, after = (sum(pair[side].steps + 100 for pair in both if not pair[0].error) for side in (0, 1))
        if after > MUCH_SLOWER * before > 0 and not self.lab.code.recursive:
            return False
        branches = [
            nodes.then_branch(holder) for test in tests if (holder := nodes.enclosing(test, nodes.IFS))
        ]
        guarded = {
            probe: () for probe in self.lab.probes if any(probe.is_within(one) for one in branches if one)
        }

        def is_taken(tried: Version) -> bool:
            requests = (
                Request(tried.edit, case, tried.steps_for(case), Orders(guarded, quota=1))
                for case in self.subject.cases[::-1]
            )
            with closing(self.lab.run(requests)) as traces:
                return any(trace.events for trace in traces)

        return not guarded or is_taken(version) or not is_taken(original)

    def _usual_steps(self, version: Version) -> float:
        """On a board of the default run, under the real limit. They count for less in the judge's build."""
        speed = SPEED_OF_A_BUILD if self.lab.code.dialect.compiled else 1
        if not self.subject.lowering.by:
            return fmean(seen.steps for seen in list(version.observations.values())[-KNOWN_FAILURES:]) / speed
        most, boards = self.lab.work.steps_in(LONGEST_RUN), spread(default_run(self.lab.problem), 3)
        traces = self.lab.run(Request(version.edit, self.subject.real_case(board), most) for board in boards)
        return fmean(trace.steps * (4 if trace.cut_off else 1) for trace in traces) / speed

    def _affordable(self, steps: float) -> int:
        return int(MOST_WORK / (self.lab.work.pace.run + steps * self.lab.work.pace.step))

    def _wider_look(self, version: Version, steps: float) -> Case | None:
        """More boards in the copy, for a part of the price of a build.

        If the real limit will allow only a few boards, it takes the whole default run under the lowered one.
        """
        lab, lowering, default = self.lab, self.subject.lowering, default_run(self.lab.problem)
        is_last_chance = self._affordable(steps) < len(default) + FRESH
        count = len(default) if is_last_chance else int(lab.work.pace.build / lab.work.pace.run / 10)
        near = islice(_nearby(self.subject.failures, Random(self.seed)), count // 2)
        boards = (
            nearer_the_win(board, lab, lowering.by)
            for board in (*self.killers, *spread(default, count), *near)
        )
        cases = [case_of(lab, board, lowering) for board in boards if lab.problem.fits(board)]
        enough, most = lab.work.done + WIDER_WORK, lab.work.steps_in(LONGEST_RUN)
        with closing(lab.run(Request(version.edit, case, most) for case in cases)) as traces:
            for case, trace in zip(cases, traces, strict=True):
                if trace.trial.failed:
                    return case
                if lab.work.done > enough:
                    break
        return None

    def _afresh(self, version: Version, patched: Source, steps: float) -> Validation:
        original, problem, setup = self.subject.session, self.lab.problem, self.lab.original.setup
        known, fresh = self._known_and_fresh(version)
        default, affordable = default_run(problem), self._affordable(steps)
        if affordable < len(default) + fresh:
            fresh = max(LEAST_FRESH, affordable - len(default), affordable // 5)
            default, known = (
                default[: max(LEAST_BOARDS, affordable - fresh)],
                known[: max(1, affordable // 10)],
            )
        new = _unseen(known, problem, fresh, Random(f"{self.seed} {patched.text}"))
        self.lab.work.spend(builds=1)
        try:
            with (
                running(
                    patched, setup.jobs, setup.memory_mb, plain=setup.plain, confinement=setup.confinement
                ) as built,
                ThreadPoolExecutor(1) as background,
            ):
                session = Session(built, problem, original.time_limit)
                if failure := self._first_failure(session, known, steps):
                    return Validation(False, failure)
                sanitizing = background.submit(self._adds_sanitizer_error, version, patched, known + default)
                if failure := self._first_failure(session, default + new, steps):
                    return Validation(False, failure)
                in_time = session.slowest <= max(built.limits.seconds, 2 * original.slowest)
                has_answered = any(not trial.failed for trial in original.evidence.values())
                is_as_clean = not (has_answered and session.format_faults) or bool(original.format_faults)
                return Validation(
                    in_time and is_as_clean and not sanitizing.result(), None, len(default), len(new)
                )
        except CompileError:
            return Validation(False)

    def _known_and_fresh(self, version: Version) -> tuple[list[Board], int]:
        """An edit can hide a rare fault by luck. The same boards turned, or more new ones, show it again."""
        problem, failures = self.lab.problem, spread(self.subject.failures, KNOWN_FAILURES)
        needed = (len(truth_of(board, problem).shortest or "") for board in failures)
        at_the_limit = version.edit.cost <= costs.OBVIOUS and all(
            not problem.allows(tilts + 1) for tilts in needed
        )
        is_rare = len(self.subject.failures) <= KNOWN_FAILURES and not at_the_limit
        turned = [
            one
            for board in (failures if is_rare else spread(failures, TURNED))
            for one in board.orientations()
        ]
        is_plain = version.edit.cost <= costs.PLAIN and not (is_rare or self.killers)
        known = dict.fromkeys(
            [self.subject.failures[0], *self.killers, *failures, *filter(problem.fits, turned)]
        )
        return list(known), FRESH if is_plain else MORE_FRESH

    def _first_failure(self, session: Session, boards: list[Board], steps: float) -> Case | None:
        with closing(session.trials(boards)) as trials:
            for trial in trials:
                self.lab.work.spend(steps=int(steps))
                if trial.failed:
                    return self.subject.real_case(trial.board)
        return None

    def _adds_sanitizer_error(self, version: Version, patched: Source, boards: list[Board]) -> bool:
        """An error that the original has too is none of the patch's doing."""
        boards, runner = spread(boards, len(boards) // SANITIZED_SHARE), self.lab.original
        if not (error := sanitizer_error(patched, runner, boards)):
            return False
        own = sanitizer_error(self.lab.code.files.source, runner, [error.board, *boards])
        return own is None or own.error.split()[0] != error.error.split()[0]


def _nearby(boards: Sequence[Board], rng: Random) -> Iterator[Board]:
    """Small changes of boards that fail. A patch that only hides its fault tends to fail on these."""
    while True:
        board = rng.choice(rng.choice(boards).orientations()) if rng.random() < 0.3 else rng.choice(boards)
        grid = mutated(rng, board.grid, board.width)
        while rng.random() < 0.5:
            grid = mutated(rng, grid, board.width)
        yield Board.from_grid(grid, board.width)


def _stretched(boards: Sequence[Board], problem: Problem, rng: Random) -> Iterator[Board]:
    """Nearby boards with rows or columns repeated. A threshold that was only moved is then passed again."""
    for board in _nearby(boards, rng):
        rows = list(board.rows)
        for most in problem.max_size:
            for _ in range(rng.randint(0, max(0, most - len(rows)))):
                at = rng.randrange(1, len(rows) - 1)
                rows.insert(at + rng.randrange(2), re.sub("[RBO]", ".", rows[at]))
            rows = list(map("".join, zip(*rows, strict=True)))
        yield Board(rows)


def _random(problem: Problem, rng: Random) -> Iterator[Board]:
    while True:
        height, width = (rng.randint(3, most) for most in problem.max_size)
        if (height - 2) * (width - 2) >= 3:
            yield random_board(rng, height, width, rng.uniform(0, MOST_WALLS))


def _unseen(failing: Sequence[Board], problem: Problem, count: int, rng: Random) -> list[Board]:
    """In equal parts: near the failing boards, larger ones, near the default run, and at random."""
    default, found = default_run(problem), dict[Board, None]()
    known = {*failing, *default}
    sources = (
        _nearby(failing, rng),
        _stretched(failing, problem, rng),
        _nearby(default, rng),
        _random(problem, rng),
    )
    for boards in islice(zip(*sources, strict=True), 2 * count):  # small sizes may not have so many
        found |= dict.fromkeys(board for board in boards if board not in known and problem.fits(board))
        if len(found) >= count:
            break
    return list(found)[:count]

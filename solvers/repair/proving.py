"""From a candidate that passes the cases to a tested patch, by ever dearer trials."""

from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from statistics import fmean

from formal.board import Board
from formal.problems import LIMIT
from solvers.judging.trial import truth_of
from solvers.languages.language import Source
from solvers.languages.syntax import changed
from solvers.repair.boards import nearby, spread
from solvers.repair.cases import Cases
from solvers.repair.edits import costs
from solvers.repair.edits.edit import Edit
from solvers.repair.exhaustive import PROBES, steps_at_the_real_limit
from solvers.repair.screening import Candidate, screen
from solvers.repair.validation import Validation, Validator
from solvers.testcases.suite import default_run

KNOWN_FAILURES, TURNED = 20, 4  # boards
FRESH, MORE_FRESH = 200, 1800  # boards, for a plain patch and for any other
WIDER_RUN, WIDER_WORK = 1000, 6000  # nominal milliseconds, for one board of a wider look and for all of them
LEAST_AFFORDABLE = 200  # boards


@dataclass(frozen=True)
class Found:
    edit: Edit
    patched: Source
    validation: Validation


class Prover:
    """`failures` are the boards that the original gets wrong, and `killers` those that a candidate did."""

    def __init__(self, source: Source, validator: Validator, failures: list[Board]) -> None:
        self.source, self.validator, self.failures = source, validator, failures
        self.killers: list[Board] = []

    def proved(self, cases: Cases, candidate: Candidate, *, may_be_slow: bool) -> Found | None:
        """Unless it `may_be_slow`, it is refused if it tries every sequence, as with no visited set."""
        candidate, known = _without_needless_parts(cases, candidate), len(self.killers)

        def is_too_slow(steps: float) -> bool:
            return not may_be_slow and self.validator.affordable(steps) < LEAST_AFFORDABLE

        estimate = steps_at_the_real_limit(cases, candidate.edit) if cases.lowering.by else 0
        if is_too_slow(estimate):
            return None
        steps = self._wider_look(cases, candidate.edit, estimate)
        if steps and is_too_slow(steps):
            return None
        found = None if steps is None else self.validated(candidate.edit, steps)
        if len(self.killers) > known:
            case, original_fails = cases.learn(self.killers[0])
            (candidate.uncured if original_fails else candidate.broken).append(case)
        return found

    def validated(self, edit: Edit, steps: float, *, may_hang: bool = False) -> Found | None:
        patched = replace(self.source, text=changed(self.source.data, edit.changes))
        # An edit can hide a rare fault by luck. The same boards turned, or new ones, show it again.
        is_rare = len(self.failures) <= KNOWN_FAILURES and not self._is_at_the_limit(edit)
        failures = spread(self.failures, KNOWN_FAILURES)
        turned = [
            each
            for board in (failures if is_rare else spread(failures, TURNED))
            for each in board.orientations()
        ]
        known = list(dict.fromkeys([self.failures[0], *self.killers, *failures, *turned]))
        is_plain = edit.cost <= costs.PLAIN and not (is_rare or self.killers)
        validation = self.validator.validate(
            patched, known, FRESH if is_plain else MORE_FRESH, steps, may_hang=may_hang
        )
        if validation.failure and not (may_hang and validation.failure in self.failures):
            self.killers.insert(0, validation.failure)
        return Found(edit, patched, validation) if validation.passed else None

    def _is_at_the_limit(self, edit: Edit) -> bool:
        """An obvious slip that shows only at the limit on tilts, where the default run has many boards."""
        problem = self.validator.session.problem
        needed = (len(truth_of(board, problem).shortest or "") for board in self.failures)
        return edit.cost <= costs.OBVIOUS and all(tilts >= LIMIT for tilts in needed)

    def _wider_look(self, cases: Cases, edit: Edit, estimate: float) -> float | None:
        """More boards, for a part of the price of a build. If it passes, its steps on a usual board.

        If the real limit will allow only a few boards, it takes the default run under the lowered one.
        """
        work, default = cases.harness.work, default_run(cases.session.problem)
        is_last_chance = self.validator.affordable(estimate) < len(default) + FRESH
        count = len(default) if is_last_chance else max(PROBES, int(work.pace.build / work.pace.run / 5))
        near = islice(nearby(self.failures, Random(self.validator.seed)), count // 2)
        boards = [*self.killers, *spread(self.failures, count // 4), *near, *spread(default, count)]
        boards = list(dict.fromkeys([*self.killers, *cases.scaled(boards), *spread(boards, count // 4)]))
        enough, steps = work.done + WIDER_WORK, list[int]()
        with closing(cases.harness.run((edit, cases.case(board, WIDER_RUN)) for board in boards)) as results:
            for result in results:
                if cases.is_wrong(result.trial):
                    self.killers.insert(0, result.trial.board)
                    return None
                steps.append(result.steps)
                if work.done > enough:
                    break
        return max(1, estimate, fmean(steps))


def _without_needless_parts(cases: Cases, candidate: Candidate) -> Candidate:
    parts = candidate.parts
    fewer = [Candidate.of(*parts[:index], *parts[index + 1 :]) for index in range(len(parts) - 1)]
    passing = [each for each in screen(cases, fewer, cases.failing[:1], 0) if not each.wrong]
    return _without_needless_parts(cases, passing[0]) if passing else candidate

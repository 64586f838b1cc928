"""Runs candidates on boards: confined, and under a limit on their steps that soon ends an endless loop."""

import re
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import dataclass

from formal.board import Board
from formal.problems import Solution
from solvers.judging.runner import Runner, launched
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode
from solvers.repair.edits.code import Code
from solvers.repair.edits.edit import Edit
from solvers.repair.lowering import LimitNumbers, Lowering
from solvers.repair.schemata import RUNTIME_OF, Schema
from solvers.repair.scripts import Scripts
from solvers.repair.work import Work
from solvers.system.scratch import scratch_space

# A loop that counts no steps is left to a limit on CPU time, far above what the steps allow.
LEAST_SECONDS, SECONDS_PER_NOMINAL_MS = 1.0, 0.02

_REPORT = re.compile(r"^@(steps|site|line) (\d+)\r?$", re.M)


@dataclass(frozen=True)
class Case:
    """A board, the steps that a candidate may take on it, and the limit on tilts that goes with its truth."""

    board: Board
    truth: Solution
    steps: int
    lowering: Lowering


@dataclass(frozen=True)
class Result:
    """`sites` are those that ran, if that was asked for. A run that is `cut_off` had used up its steps."""

    trial: Trial
    steps: int
    cut_off: bool
    sites: frozenset[int]


class Harness:
    """It has one build at a time, which holds a batch of edits."""

    def __init__(self, code: Code, original: Runner, work: Work) -> None:
        self.code, self.original, self.work = code, original, work
        self.numbers, self.mode = LimitNumbers(code), Mode.UNOPTIMISED
        self.is_built_for_edits = code.dialect.family in RUNTIME_OF
        self._loaded: tuple[Schema | Scripts, Runner] | None = None
        self._stack = ExitStack()

    def can_run(self, edit: Edit) -> bool:
        """Or else it needs a build of its own."""
        return edit.effects is not None or not self.is_built_for_edits

    def load(self, edits: list[Edit]) -> list[Edit]:
        """Those of them that compile. Raises CompileError if they cannot be built together."""
        if not self._loaded or not all(map(self._loaded[0].holds, edits)):
            self.close()
            self._loaded = self._built(edits)
        return list(filter(self._loaded[0].compiles, edits))

    def run(
        self, pairs: Iterable[tuple[Edit, Case]], *, covering: bool = False
    ) -> Generator[Result, None, None]:
        assert self._loaded
        (variants, runner), wanted = self._loaded, list(pairs)
        jobs = (
            Job(
                str(case.board),
                LEAST_SECONDS + SECONDS_PER_NOMINAL_MS * case.steps * self.work.pace.step,
                f"{case.steps} {int(covering)}\n{variants.variant(edit, case.lowering)}",
            )
            for edit, case in wanted
        )
        with closing(runner.run_jobs(jobs)) as executions:
            for (_, case), execution in zip(wanted, executions, strict=True):
                reports: dict[str, list[int]] = {"steps": [0], "site": [], "line": []}
                for kind, number in _REPORT.findall(execution.errors):
                    reports[kind].append(int(number))
                trial, steps = judge(runner.to_run(case.board, execution), case.truth), reports["steps"][-1]
                if trial.verdict == "timeout":
                    steps = max(case.steps + 1, self.work.steps_in(1000 * LEAST_SECONDS))
                self.work.spend(runs=1, steps=steps)
                sites = frozenset(reports["site"]) | self._sites_on(set(reports["line"]))
                yield Result(trial, steps, steps > case.steps and bool(trial.run.trouble), sites)

    def close(self) -> None:
        self._loaded = None
        self._stack.close()

    def _built(self, edits: list[Edit]) -> tuple[Schema | Scripts, Runner]:
        setup, code = self.original.setup, self.code
        variants = (
            Schema(code, self.numbers, edits) if self.is_built_for_edits else Scripts(code, self.numbers)
        )
        scratch = self._stack.enter_context(scratch_space(setup.confinement))
        try:
            program = variants.build(
                Build(scratch, setup.memory_mb, self.mode, self.original.program.standard)
            )
        finally:
            self.work.spend(builds=variants.builds)
        runner = self._stack.enter_context(launched(self.original.name, program, scratch, setup))
        runner.answer_file = self.original.answer_file
        return variants, runner

    def _sites_on(self, lines: set[int]) -> set[int]:
        sites = enumerate(self.code.sites) if lines else ()
        spans = (
            (index, range(site.node.start_point.row + 1, site.node.end_point.row + 2))
            for index, site in sites
        )
        return {index for index, span in spans if not lines.isdisjoint(span)}

"""Runs candidate patches on boards, under the program's own limits and a much tighter one on effort.

*Effort* is steps in a schema, and microseconds in Python. It ends an endless loop within moments.
"""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from formal.board import Board
from formal.problems import Solution
from solvers.judging.runner import Runner, launched
from solvers.judging.trial import Trial, judge
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode
from solvers.languages.python import imported
from solvers.languages.syntax import changed
from solvers.repair.code import Code
from solvers.repair.edits import Edit
from solvers.repair.schemata import RUNTIME_OF, RUNTIMES, Schema
from solvers.system.scratch import scratch_space

LANGUAGES = {"Python", *RUNTIME_OF}

_REPORT = re.compile(r"^@(effort|site|line) (\d+)\r?$", re.M)


@dataclass(frozen=True)
class Test:
    """A board, with the effort and the time that a candidate may spend on it."""

    board: Board
    truth: Solution
    effort: int
    seconds: float


@dataclass(frozen=True)
class Result:
    """`sites` are those that ran, if that was asked for."""

    trial: Trial
    effort: int
    sites: frozenset[int]


@dataclass(frozen=True)
class Bench:
    """`variant` gives the text that selects an edit, or None if the edit does not compile."""

    code: Code
    runner: Runner
    variant: Callable[[Edit], str | None]

    def run(
        self, edits: Iterable[Edit], tests: Iterable[Test], *, covering: bool = False
    ) -> Generator[Result, None, None]:
        """Each edit on the test beside it."""
        pairs = list(zip(edits, tests, strict=False))
        jobs = (
            Job(str(test.board), test.seconds, f"{test.effort} {int(covering)}\n{self.variant(edit)}")
            for edit, test in pairs
        )
        with closing(self.runner.run_jobs(jobs)) as outcomes:
            for (_, test), outcome in zip(pairs, outcomes, strict=True):
                numbers: dict[str, list[int]] = {"effort": [0], "site": [], "line": []}
                for kind, number in _REPORT.findall(outcome.errors):
                    numbers[kind].append(int(number))
                trial = judge(self.runner.to_run(test.board, outcome), test.truth)
                yield Result(
                    trial,
                    numbers["effort"][-1],
                    frozenset(slot for slot in numbers["site"] if slot < len(self.code.sites))
                    | self._sites_on(set(numbers["line"])),
                )

    def _sites_on(self, lines: set[int]) -> set[int]:
        if not lines:
            return set()
        line_at = self.code.source.line_at
        spans = (
            range(line_at(site.node.start_byte), line_at(site.node.end_byte) + 1) for site in self.code.sites
        )
        return {index for index, span in enumerate(spans) if not lines.isdisjoint(span)}


@contextmanager
def bench_for(code: Code, edits: list[Edit], original: Runner, mode: Mode) -> Iterator[Bench]:
    """Raises CompileError if the edits cannot be built together."""
    source = code.source
    with scratch_space(original.setup.confinement) as scratch:
        build = Build(scratch, original.setup.memory_mb, mode, original.program.standard)
        if code.is_python:
            # Naming the program's imports has the warm host load them.
            preload = "".join(
                f"if False: import {name}\n"
                for name, _ in imported(code.root)
                if name[0] != "." and name != "__future__"
            )
            launcher = (RUNTIMES / "launcher.py").read_text() + preload
            program = source.language.build(replace(source, text=launcher), build)

            def variant(edit: Edit) -> str | None:
                return changed(source.data, edit.changes)
        else:
            schema = Schema(code, edits)
            program, variant = schema.build(build), schema.variant
        with launched(original.name, program, scratch, original.setup) as runner:
            runner.answer_file = original.answer_file
            yield Bench(code, runner, variant)

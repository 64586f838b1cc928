"""The outcome of `check`."""

from dataclasses import dataclass, field
from typing import Literal

from solvers.diagnosis.matching import Diagnosis
from solvers.diagnosis.sanitizers import SanitizerError
from solvers.diagnosis.worst_case import WorstCase
from solvers.diagnosis.wrong_tilt import WrongTilt
from solvers.judging.trial import Trial, Verdict
from solvers.languages.language import Source
from solvers.repair.mend import Repair

UNNAMED = "It matches no fault in the catalogue."


@dataclass(repr=False)
class Report:
    """The verdict is on the logic; `rejected_for` lists why the judge would refuse the program even so.

    `first_failure` counts from 1. `confirmed` says that fresh runs all failed in the same way. `misfit` says
    that it does another task than the judge's, and `undecided` why a run proves nothing.
    `sanitized_boards` is None for a language with no sanitizers, and 0 for a compiler with none.
    """

    verdict: Verdict | Literal["incomplete"] = "incomplete"
    boards_run: int = 0
    boards_planned: int = 0
    run_seconds: float = 0.0
    first_failure: int | None = None
    counterexample: Trial | None = None
    confirmed: bool = False
    diagnosis: Diagnosis | None = None
    shared: list[str] = field(default_factory=list)
    failures: int = 0
    warnings: list[str] = field(default_factory=list)
    program: str = ""
    source: Source | None = None
    rejected_for: list[str] = field(default_factory=list)
    misfit: str | None = None
    undecided: str | None = None
    exhaustive: str | None = None
    shrink_timed_out: bool = False
    wrong_tilt: WrongTilt | None = None
    sanitized_boards: int | None = None
    sanitizer: SanitizerError | None = None
    build_dependence: str | None = None
    worst_case: WorstCase | None = None
    repair: Repair | None = None

    @property
    def patch(self) -> str | None:
        """A unified diff that was tested, if one was found."""
        return self.repair.patch.diff if self.repair and self.repair.patch else None

    @property
    def suspect_lines(self) -> list[int]:
        """From 1, the likeliest first."""
        lines = [suspect.line for suspect in self.repair.suspects] if self.repair else []
        if self.sanitizer:
            lines.insert(len(lines) if self.patch else 0, self.sanitizer.line)
        return list(dict.fromkeys(lines))

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def accepted(self) -> bool:
        """The logic passed, and we know of nothing else for which the judge would reject it."""
        return self.passed and not self.rejected_for

    def __bool__(self) -> bool:
        return self.passed

    @property
    def headline(self) -> str:
        if self.first_failure:
            return f"{self.verdict} on board {self.first_failure:,}"
        if self.undecided:
            return f"incomplete: {self.undecided}"
        boards = "1 board" if self.boards_run == 1 else f"{self.boards_run:,} boards"
        took = f"in {self.run_seconds:.1f} s"
        if not self.passed:
            return f"incomplete: only {boards} {took}, with no wrong answer; that is too few to pass it"
        line = (
            f"passed on all {boards} up to {self.exhaustive} {took}"
            if self.exhaustive
            else f"passed on {boards} {took}"
        )
        if self.boards_run < self.boards_planned:
            line += f" (time ran out before all {self.boards_planned:,})"
        if self.rejected_for:
            return f"the logic {line}, but the judge would reject it"
        if self.warnings:
            warnings = "1 warning" if len(self.warnings) == 1 else f"{len(self.warnings)} warnings"
            return f"{line}, but with {warnings}"
        return line

    @property
    def explanation(self) -> str:
        if self.misfit or self.diagnosis:
            return "\n".join(str(part) for part in (self.misfit, self.diagnosis) if part)
        if self.shared:
            lines = [f"{UNNAMED} All {self.failures:,} boards that fail in this way:"]
            return "\n".join(lines + [f"  - {trait}" for trait in self.shared])
        return UNNAMED if self.verdict == "wrong-answer" else ""

    def __repr__(self) -> str:
        """All of it as plain text. pytest shows only its two ends, so the fault is named first."""
        lines = [f"{self.headline}: {', '.join(self.diagnosis.faults)}" if self.diagnosis else self.headline]
        if trial := self.counterexample:
            facts = (
                trial.reason if trial.run.trouble else f"expected {trial.truth.answer}, but it {trial.reason}"
            )
            lines.append(f"{trial.board}{facts}")
        return "\n".join([*lines, *self.rejected_for, self.explanation, self.patch or ""]).rstrip()

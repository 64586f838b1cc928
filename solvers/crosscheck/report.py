"""The outcome of `check`."""

from dataclasses import dataclass, field
from typing import Literal

from solvers.diagnosis.matching import Diagnosis
from solvers.judging.trial import Trial, Verdict

UNNAMED = "We cannot name the fault."


@dataclass(repr=False)
class Report:
    """`first_failure` counts from 1. `confirmed` says that a plain fresh run failed in the same way."""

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

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    def __bool__(self) -> bool:
        return self.passed

    @property
    def headline(self) -> str:
        if self.first_failure:
            return f"{self.verdict} on board {self.first_failure:,}"
        ran = f"{self.boards_run:,} board{'s' * (self.boards_run != 1)} in {self.run_seconds:.1f} s"
        if not self.passed:
            return f"incomplete: only {ran}, with no wrong answer; that is too few to pass it"
        cut = f" (time ran out before all {self.boards_planned:,})" * (self.boards_run < self.boards_planned)
        caveat = f", but with {len(self.warnings)} warning{'s' * (len(self.warnings) > 1)}"
        return f"passed on {ran}{cut}{caveat * bool(self.warnings)}"

    @property
    def explanation(self) -> str:
        if self.diagnosis:
            return str(self.diagnosis)
        if self.shared:
            lines = [f"{UNNAMED} All {self.failures:,} boards that fail in this way:"]
            return "\n".join(lines + [f"  - {trait}" for trait in self.shared])
        return UNNAMED if self.verdict == "wrong-answer" else ""

    def __repr__(self) -> str:
        """All of it as plain text, which is what a failed `assert` shows."""
        if not (trial := self.counterexample):
            return self.headline
        facts = (
            f"expected {trial.truth.answer}, but it {trial.reason}" if not trial.run.trouble else trial.reason
        )
        return f"{self.headline}\n{trial.board}{facts}\n{self.explanation}".rstrip()

"""What `tiltproof.check` returns."""

from dataclasses import dataclass, field
from typing import Literal, Self

from solvers.checking.findings import Findings
from solvers.diagnosis.worst_case import WorstCase
from solvers.judging.trial import Verdict
from solvers.languages.language import Source
from solvers.tracing.divergence import Divergence
from tiltproof.api.results import Diagnosis, Repair, SanitizerError, Trial, WrongTilt, english
from tiltproof.locale import speaking
from tiltproof.views.report.divergence import divergence_scene
from tiltproof.views.text import count

UNNAMED = "It matches no fault in the catalogue."
BUILD_DEPENDENCE = "It fails when built with `{}`, as on the judge, but not with `{}`."


@dataclass(repr=False)
class Report:
    """The verdict is on the logic; `rejected_for` lists why the judge would refuse the program even so.

    `first_failure` counts from 1. `confirmed` says that fresh runs all failed in the same way. `misfit` says
    that it does another task than the judge's, and `undecided` why a run proves nothing.
    `sanitized_boards` is None for a language with no sanitizers, and 0 for a compiler with none.
    `confined` says that changed copies of the program are kept from your files and the network.
    `timeout` is a board on which it ran out of time, where the verdict is another failure.
    """

    verdict: Verdict | Literal["incomplete", "compile-error"] = "incomplete"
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
    suspect_lines: list[int] = field(default_factory=list)  # from 1, the likeliest first
    divergence: Divergence | None = None
    confined: bool = False
    timeout: Trial | None = None
    seconds_needed: float | None = None  # for the boards that were left when time ran out

    @classmethod
    def of(cls, found: Findings) -> Self:
        return cls(
            verdict=found.verdict,
            boards_run=found.score.decided,
            boards_planned=found.score.boards,
            run_seconds=found.score.seconds,
            first_failure=found.first_failure,
            counterexample=Trial.of(found.counterexample) if found.counterexample else None,
            confirmed=found.confirmed,
            diagnosis=Diagnosis(**vars(found.diagnosis)) if found.diagnosis else None,
            shared=list(map(english, found.shared)),
            failures=found.failures,
            warnings=list(map(english, found.warnings)),
            program=found.program,
            source=found.source,
            rejected_for=list(map(english, found.rejections)),
            misfit=english(found.misfit) if found.misfit else None,
            undecided=english(found.undecided) if found.undecided else None,
            exhaustive="{}x{}".format(*found.exhaustive) if found.exhaustive else None,
            shrink_timed_out=found.shrink_timed_out,
            wrong_tilt=WrongTilt.of(found.wrong_tilt) if found.wrong_tilt else None,
            sanitized_boards=found.sanitized_boards,
            sanitizer=SanitizerError(**vars(found.sanitizer)) if found.sanitizer else None,
            build_dependence=BUILD_DEPENDENCE.format(*found.build_dependence)
            if found.build_dependence
            else None,
            worst_case=found.worst_case,
            repair=Repair.of(found.repair) if found.repair else None,
            suspect_lines=found.suspect_lines,
            divergence=found.divergence,
            confined=found.confined,
            timeout=Trial.of(found.timeout) if found.timeout else None,
            seconds_needed=found.seconds_needed,
        )

    @property
    def patch(self) -> str | None:
        """A unified diff that was tested, if one was found."""
        return self.repair.patch.diff if self.repair and self.repair.patch else None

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
        boards, took = count(self.boards_run, "board"), f"in {self.run_seconds:.1f} s"
        if not self.passed:
            return f"incomplete: only {boards} {took}, with no wrong answer; that is too few to pass it"
        line = (
            f"passed on all {boards} up to {self.exhaustive} {took}"
            if self.exhaustive
            else f"passed on {boards} {took}"
        )
        if self.rejected_for:
            return f"the logic {line}, but the judge would reject it"
        return f"{line}, but with {count(len(self.warnings), 'warning')}" if self.warnings else line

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
            if self.divergence:
                with speaking("en"):
                    lines.append(divergence_scene(self.divergence, trial.board).text)
        return "\n".join([*lines, *self.rejected_for, self.explanation, self.patch or ""]).rstrip()

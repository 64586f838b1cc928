"""One solver's row in a comparison. It keeps nothing for each board, so that a large class stays small."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from formal.errors import TiltproofError, system_reason
from formal.files import read_file
from formal.messages import Message
from formal.problems import Problem
from solvers.builtin import SOLVERS
from solvers.checking.findings import Findings
from solvers.checking.pipeline import check
from solvers.checking.plan import CheckPlan
from solvers.checking.progress import Progress, no_progress
from solvers.checking.score import Outcome, Score
from solvers.classroom.programs import Program
from solvers.classroom.terms import Terms
from solvers.judging.contestant import BuiltIn
from solvers.judging.runner import SOLVABLE
from solvers.languages import MOST_SOURCE, language_of
from solvers.languages.language import CompileError, Source
from solvers.notice import Notice
from solvers.system.confinement import can_confine


@dataclass(frozen=True)
class Row:
    """`solver` is a program's whole path, or a built-in name. `outcomes` are those on the recorded boards.

    A program has not `started` if it could not be built or run at all.
    """

    solver: str
    findings: Findings
    outcomes: tuple[Outcome, ...] = ()
    median_seconds: float | None = None
    worst_seconds: float | None = None
    started: bool = True

    @classmethod
    def of(cls, solver: str, findings: Findings, terms: Terms) -> "Row":
        score = findings.score
        times = [timing.seconds for timing in score.times]
        worst = max(times, default=None)
        if findings.worst_case:
            worst = max(worst or 0, findings.worst_case.seconds)
        counts = replace(score, outcomes={}, times=score.times if terms.with_times else [])
        return cls(
            solver,
            replace(findings, score=counts, confined=bool(terms.plan.confinement) and can_confine()),
            tuple(score.outcomes.get(board, "undecided") for board in terms.recorded),
            median(times) if times else None,
            worst,
            started=not findings.error,
        )

    @classmethod
    def untested(cls, solver: str, why: Notice, terms: Terms) -> "Row":
        boards = terms.plan.boards
        findings = Findings(Path(solver).name, boards.problem, score=Score(len(boards)), undecided=why)
        return replace(cls.of(solver, findings, terms), started=False)

    @property
    def standing(self) -> str:
        """The verdict, or `rejected` where only the logic passed."""
        return "rejected" if self.findings.passed and self.findings.rejections else self.findings.verdict


def ready_solver(name: str, problem: Problem) -> BuiltIn:
    """One that cannot run is refused now, ahead of long work. Its imports stay out of its times."""
    solver = BuiltIn(name, SOLVERS[name], problem)
    solver.run_plain(SOLVABLE, 1)
    return solver


def built_in_row(solver: BuiltIn, terms: Terms, progress: Callable[[int, int, str], None]) -> Row:
    findings = check(solver, terms.plan, lambda step: progress(step.done, step.total, solver.name))
    return Row.of(solver.name, findings, terms)


def program_row(program: Program, terms: Terms, progress: Progress = no_progress) -> Row:
    """Whatever is wrong with this program goes into its row, and stops no other."""
    try:
        return Row.of(program.origin, _checked(program.target, terms.plan_for(program), progress), terms)
    except TiltproofError as error:
        why = Notice("not-started", cause=error.message)
    except BrokenPipeError:
        raise
    except OSError as error:
        why = Notice("not-started", cause=system_reason(error))
    except Exception as error:
        why = Notice("our-bug", error=repr(error))
    return Row.untested(program.origin, why, terms)


def _checked(target: Source | Path, plan: CheckPlan, progress: Progress) -> Findings:
    if _is_empty(target):
        path = target.path if isinstance(target, Source) else target
        error = CompileError(path, Message("the file is empty"))
        return Findings(
            str(path), plan.boards.problem, "compile-error", error=error, score=Score(len(plan.boards))
        )
    findings = check(target, plan, progress)
    if findings.verdict == "compile-error" and isinstance(target, Source) and target.helpers:
        # What we took for a helper may be an abandoned draft.
        alone = _checked(replace(target, helpers=()), plan, progress)
        return findings if alone.verdict == "compile-error" else alone
    return findings


def _is_empty(target: Source | Path) -> bool:
    if isinstance(target, Source):
        return not target.text.strip()
    return bool(language_of(target)) and not read_file(target, MOST_SOURCE).strip()

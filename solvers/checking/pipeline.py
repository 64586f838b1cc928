"""One list of stages over one session. `check`, a class and the API all come through here."""

from collections import deque
from collections.abc import Callable, Generator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from solvers.checking.counterexample import confirm_failure, shrink_failure
from solvers.checking.explanation import diagnose_failure, repair_source, trace_states
from solvers.checking.findings import Findings
from solvers.checking.hidden_faults import measure_worst_case, run_sanitizers, unless_stack_refused
from solvers.checking.plan import CheckPlan, Stage
from solvers.checking.progress import Progress, Step, no_progress
from solvers.checking.run import run_boards
from solvers.checking.score import Score
from solvers.checking.session import CheckSession
from solvers.diagnosis.sanitizers import sanitized_build
from solvers.judging.contestant import Contestant
from solvers.judging.runner import running
from solvers.languages import language_of, read_source
from solvers.languages.language import CompileError, Source

Target = Path | str | Source | Contestant  # a string is a command

STAGES: dict[Stage, Callable[[CheckSession, Findings], Findings]] = {
    Stage.RUN: run_boards,
    Stage.WORST_CASE: measure_worst_case,
    Stage.SHRINK: shrink_failure,
    Stage.CONFIRM: confirm_failure,
    Stage.DIAGNOSE: diagnose_failure,
    Stage.SANITIZE: lambda session, findings: unless_stack_refused(
        session, run_sanitizers(session, findings)
    ),
    Stage.TRACE: trace_states,
    Stage.REPAIR: repair_source,
}


def check(target: Target, plan: CheckPlan, progress: Progress = no_progress) -> Findings:
    return deque(stages(target, plan, progress), maxlen=1).pop()


def stages(
    target: Target, plan: CheckPlan, progress: Progress = no_progress
) -> Generator[Findings, None, None]:
    """The findings at the start and after each stage, so that an interrupted check has something whole."""
    pending = [stage for stage in STAGES if stage in plan.stages or stage is Stage.RUN]
    if plan.fix_seconds == 0 and Stage.REPAIR in pending:
        pending.remove(Stage.REPAIR)
    findings = Findings(
        _name_of(target),
        plan.boards.problem,
        pending=(Stage.BUILD, *pending),
        score=Score(len(plan.boards)),
        exhaustive=plan.boards.size if plan.boards.exhaustive else None,
    )
    yield findings
    progress(Step(Stage.BUILD, 0, 1))
    with ExitStack() as stack:
        try:
            session = _session(target, plan, progress, stack)
        except CompileError as error:
            if error.cause and error.cause.kind == "denied":
                yield replace(findings, undecided=error.cause, confined=True, pending=())
            else:
                yield replace(findings, verdict="compile-error", error=error, pending=())
            return
        confined = bool(session.runner and session.runner.setup.confinement)
        findings = replace(findings, source=session.source, confined=confined)
        while True:
            warnings, rejections = tuple(session.contestant.warnings), tuple(session.contestant.rejections)
            yield (
                findings := replace(
                    findings, pending=tuple(pending), warnings=warnings, rejections=rejections
                )
            )
            if not pending:
                return
            findings = STAGES[pending.pop(0)](session, findings)


def _name_of(target: Target) -> str:
    if isinstance(target, Contestant):
        return target.name
    return str(target.path if isinstance(target, Source) else target)


def _session(target: Target, plan: CheckPlan, progress: Progress, stack: ExitStack) -> CheckSession:
    """A build with sanitizers is slow, so a whole check begins it first, on a core that would be idle."""
    if isinstance(target, Contestant):
        return CheckSession(target, plan, progress, None)
    if isinstance(target, Path) and (language := language_of(target)):
        target = read_source(target, language)
    sanitized, wanted = None, Stage.SANITIZE in plan.stages and not plan.brief
    if isinstance(target, Source) and target.language.has_sanitizers and wanted:
        sanitized = stack.enter_context(sanitized_build(target, plan.confinement))
    program = running(
        target,
        plan.jobs,
        plan.memory_mb,
        plain=plan.plain,
        confinement=plan.confinement,
        unconfined=plan.unconfined,
    )
    return CheckSession(stack.enter_context(program), plan, progress, sanitized)

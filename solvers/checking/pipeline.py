"""One list of stages over one session. `check`, a class and the API all come through here."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from solvers.checking.counterexample import confirm_failure, shrink_failure
from solvers.checking.explanation import diagnose_failure, locate_mistake, mend_mistakes
from solvers.checking.hidden_faults import measure_worst_case, run_sanitizers, unless_stack_refused
from solvers.checking.progress import Progress, Step, no_progress
from solvers.checking.report import Report
from solvers.checking.run import run_boards
from solvers.checking.score import Score
from solvers.checking.session import CheckSession
from solvers.checking.settings import Settings, Stage
from solvers.explaining.observe.sanitizers import sanitized_build
from solvers.judging.contestant import Contestant
from solvers.judging.runner import running
from solvers.judging.toolchains import doubt_about_build
from solvers.languages import language_of, read_source
from solvers.languages.language import CompileError, Source

Target = Path | str | Source | Contestant  # a string is a command

STAGES: dict[Stage, Callable[[CheckSession, Report], Report | Iterator[Report]]] = {
    Stage.RUN: run_boards,
    Stage.WORST_CASE: measure_worst_case,
    Stage.SHRINK: shrink_failure,
    Stage.CONFIRM: confirm_failure,
    Stage.DIAGNOSE: diagnose_failure,
    Stage.SANITIZE: lambda session, report: unless_stack_refused(session, run_sanitizers(session, report)),
    Stage.TRACE: locate_mistake,
    Stage.REPAIR: mend_mistakes,
}


def check(target: Target, settings: Settings, progress: Progress = no_progress) -> Report:
    return deque(stages(target, settings, progress), maxlen=1).pop()


def stages(
    target: Target, settings: Settings, progress: Progress = no_progress
) -> Generator[Report, None, None]:
    """The report at the start, after each stage and with each mistake. Each of them is whole."""
    pending = [stage for stage in STAGES if stage in settings.stages or stage is Stage.RUN]
    if settings.fix_seconds == 0 and Stage.REPAIR in pending:
        pending.remove(Stage.REPAIR)
    report = Report(
        _name_of(target),
        settings.boards.problem,
        pending=(Stage.BUILD, *pending),
        score=Score(len(settings.boards)),
        exhaustive=settings.boards.size if settings.boards.exhaustive else None,
    )
    yield report
    progress(Step(Stage.BUILD, 0, 1))
    with ExitStack() as stack:
        try:
            session = _session(target, settings, progress, stack)
        except CompileError as error:
            yield not_built(report, error, settings)
            return
        stack.enter_context(session.stack)
        confined = bool(session.runner and session.runner.setup.confinement)
        report = replace(report, source=session.source, confined=confined)
        while True:
            report = replace(
                report,
                pending=tuple(pending),
                warnings=session.contestant.warnings.copy(),
                rejected_for=session.contestant.rejections.copy(),
                refused_whole=session.contestant.refused_whole,
            )
            yield report
            if not pending:
                return
            found = STAGES[pending.pop(0)](session, report)
            for report in [found] if isinstance(found, Report) else found:
                if report is not found and not report.repair:
                    yield report


def not_built(report: Report, error: CompileError, settings: Settings) -> Report:
    if doubt := doubt_about_build(error, settings.confinement):
        error = CompileError(error.path, error.complaint, doubt, undecided=True)
        return replace(report, error=error, undecided=doubt, pending=())
    return replace(report, verdict="compile-error", error=error, pending=())


def _name_of(target: Target) -> str:
    if isinstance(target, Contestant):
        return target.name
    return str(target.path if isinstance(target, Source) else target)


def _session(target: Target, settings: Settings, progress: Progress, stack: ExitStack) -> CheckSession:
    """A build with sanitizers is slow, so a whole check begins it first, on a core that would be idle."""
    if isinstance(target, Contestant):
        return CheckSession(target, settings, progress, None)
    if isinstance(target, Path) and (language := language_of(target)):
        target = read_source(target, language)
    sanitized, wanted = None, Stage.SANITIZE in settings.stages and not settings.brief
    if isinstance(target, Source) and target.language.has_sanitizers and wanted:
        sanitized = stack.enter_context(sanitized_build(target, settings.confinement))
    program = running(
        target,
        settings.jobs,
        settings.memory_mb,
        plain=settings.plain,
        confinement=settings.confinement,
        unconfined=settings.unconfined,
    )
    return CheckSession(stack.enter_context(program), settings, progress, sanitized)

"""The stages that look for what no answer shows: too much time, and errors in the use of memory."""

from dataclasses import replace

from formal.board import Board
from solvers.checking.findings import BuildDependence, Findings
from solvers.checking.session import CheckSession
from solvers.diagnosis.sanitizers import SanitizedRun, sanitized_build, unoptimised_flags
from solvers.diagnosis.worst_case import find_worst_case
from solvers.judging.trial import Trial
from solvers.notice import Notice

LARGEST_SANITIZED, MOST_SANITIZED = 10, 100  # boards


def measure_worst_case(session: CheckSession, findings: Findings) -> Findings:
    runner, allowed = session.runner, session.contestant.limits.seconds
    if runner and findings.passed and (session.is_slow or not session.plan.brief):
        worst = find_worst_case(session, runner)
        if worst.seconds > allowed:
            runner.reject(Notice("too-slow", seconds=worst.seconds, allowed=allowed))
        return replace(findings, worst_case=worst)
    if session.slowest > allowed:
        session.contestant.warn(Notice("too-slow", seconds=session.slowest, allowed=allowed))
    return findings


def run_sanitizers(session: CheckSession, findings: Findings) -> Findings:
    runner, source, failure = session.runner, session.source, findings.counterexample
    wanted = findings.verdict == "crash" or session.is_slow or not session.plan.brief
    if not (runner and source and source.language.has_sanitizers and wanted) or findings.undecided:
        return findings
    if session.sanitized:
        found = session.sanitized.run(runner, _boards_to_sanitize(session, failure))
    else:
        with sanitized_build(source, session.plan.confinement, runner.program.standard) as build:
            found = build.run(runner, _boards_to_sanitize(session, failure))
    if not found:
        return replace(findings, sanitized_boards=0)
    if error := found.error:
        rows = "/".join(error.board.rows)
        runner.warn(Notice("sanitizer-error", error=error.error, line=error.line, rows=rows))
    return replace(
        findings,
        sanitized_boards=sum(run.trouble != "timeout" for run in found.runs),
        sanitizer=error,
        build_dependence=_build_dependence(session, failure, found) if failure else None,
    )


def _boards_to_sanitize(session: CheckSession, failure: Trial | None) -> list[Board]:
    """The counterexample comes first. The fullest boards come next, since they overrun arrays."""
    tried = list(session.evidence)
    largest = sorted(tried, key=lambda board: -board.cells)[:LARGEST_SANITIZED]
    if failure:
        return [failure.board, *largest]
    return [*largest, *tried[:: 1 + len(tried) // MOST_SANITIZED]]


def _build_dependence(session: CheckSession, failure: Trial, found: SanitizedRun) -> BuildDependence | None:
    """The sanitized build is not optimised. If it answers as the judge's build does, no flag is the cause."""
    assert session.runner
    run = found.runs[0]
    if run.trouble == "timeout" or (run.trouble, run.output) == (failure.run.trouble, failure.run.output):
        return None
    flags = unoptimised_flags(session.runner, failure, 3 * session.short_limit, session.plan.confinement)
    return BuildDependence(session.runner.program.flags, flags) if flags else None


def unless_stack_refused(session: CheckSession, findings: Findings) -> Findings:
    """A segmentation fault may come of too small a stack, unless the sanitizers show another cause."""
    small = session.runner and session.runner.small_stack
    crashed = findings.counterexample and findings.counterexample.run.may_have_overflowed_stack
    explained = findings.sanitizer and findings.sanitizer.error not in ("stack-overflow", "SEGV")
    if not (small and crashed) or explained:
        return findings
    why = Notice("crashed-on-small-stack", stack=small)
    return Findings(
        findings.program,
        findings.problem,
        score=findings.score,
        source=findings.source,
        confined=findings.confined,
        undecided=why,
    )

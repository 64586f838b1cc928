"""The stages that look for what no answer shows: too much time, and errors in the use of memory."""

from dataclasses import replace

from formal.board import Board
from formal.messages import Message
from formal.problems import JUDGE_SIZE, Problem
from solvers.checking.report import BuildDependence, Report
from solvers.checking.session import CheckSession
from solvers.checking.worst_case import find_worst_case
from solvers.explaining.observe.sanitizers import SanitizedRun, sanitized_build, unoptimised_flags
from solvers.judging.trial import Trial

LARGEST_SANITIZED, MOST_SANITIZED = 10, 100  # boards


def measure_worst_case(session: CheckSession, report: Report) -> Report:
    runner, allowed = session.runner, session.contestant.limits.seconds
    if runner and report.passed and (session.is_slow or not session.settings.brief):
        worst = find_worst_case(session, runner)
        if worst.seconds > allowed:
            runner.reject_on_a_board(
                Message(
                    "one board took {seconds:.1f} s here; the judge allows {allowed:g} s",
                    seconds=worst.seconds,
                    allowed=allowed,
                )
            )
        return replace(report, worst_case=worst)
    if session.slowest > allowed:
        session.contestant.warn(
            Message(
                "one board took {seconds:.1f} s here; the judge allows {allowed:g} s",
                seconds=session.slowest,
                allowed=allowed,
            )
        )
    return report


def run_sanitizers(session: CheckSession, report: Report) -> Report:
    runner, source, failure = session.runner, session.source, report.counterexample
    is_enlarged = report.passed and max(session.problem.max_size) > max(JUDGE_SIZE)
    wanted = report.verdict == "crash" or is_enlarged or session.is_slow or not session.settings.brief
    if not (runner and source and source.language.has_sanitizers and wanted) or report.undecided:
        return report
    if session.sanitized:
        found = session.sanitized.run(runner, _boards_to_sanitize(session, failure))
    else:
        with sanitized_build(source, session.settings.confinement, runner.program.standard) as build:
            found = build.run(runner, _boards_to_sanitize(session, failure))
    if not found:
        return replace(report, sanitized_boards=0)
    if error := found.error:
        runner.warn(error.warning)
        if report.passed and _is_between_sizes(error.board, session.problem):
            size = f"{error.board.height}x{error.board.width}"
            runner.reject_on_a_board(
                Message(
                    "on a board of {size}, which the rules allow, "
                    "the sanitizers report {error} at line {line}",
                    size=size,
                    error=error.error,
                    line=error.line,
                )
            )
    return replace(
        report,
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
    boards = [*largest, *tried[:: 1 + len(tried) // MOST_SANITIZED]]
    return sorted(
        boards, key=lambda board: (not board.fits_judge, not _is_between_sizes(board, session.problem))
    )


def _is_between_sizes(board: Board, problem: Problem) -> bool:
    """Larger than the judge's, and smaller than a teacher's.

    An error that first shows here comes of arrays made for 10x10, which can overflow and still give right
    answers. One that shows only at the full size is most often a string's last byte, which judges let pass.
    """
    return not board.fits_judge and problem.allows_size(board.height + 1, board.width + 1)


def _build_dependence(session: CheckSession, failure: Trial, found: SanitizedRun) -> BuildDependence | None:
    """The sanitized build is not optimised. If it answers as the judge's build does, no flag is the cause."""
    assert session.runner
    run = found.runs[0]
    if run.trouble == "timeout" or (run.trouble, run.output) == (failure.run.trouble, failure.run.output):
        return None
    flags = unoptimised_flags(session.runner, failure, 3 * session.short_limit, session.settings.confinement)
    return BuildDependence(session.runner.program.flags, flags) if flags else None


def unless_stack_refused(session: CheckSession, report: Report) -> Report:
    """A segmentation fault may come of too small a stack, unless the sanitizers show another cause."""
    small = session.runner and session.runner.small_stack
    crashed = report.counterexample and report.counterexample.run.may_have_overflowed_stack
    explained = report.sanitizer and report.sanitizer.error not in ("stack-overflow", "SEGV")
    if not (small and crashed) or explained:
        return report
    why = Message("it crashed, perhaps only because {stack}", stack=small)
    return Report(
        report.program,
        report.problem,
        score=report.score,
        source=report.source,
        confined=report.confined,
        undecided=why,
    )

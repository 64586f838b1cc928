"""The stages that say why a program is wrong: from its answers, from its states, and by a patch."""

from dataclasses import replace

from formal.board import Board
from formal.messages import Message
from solvers.checking.progress import Step
from solvers.checking.report import Report
from solvers.checking.session import CheckSession
from solvers.checking.settings import Stage
from solvers.explaining.locate.matching import Diagnosis, diagnose, tie_breaker
from solvers.explaining.observe import misfits
from solvers.explaining.observe.crashes import crash_line
from solvers.explaining.observe.traits import shared_traits
from solvers.explaining.observe.wrong_tilt import find_wrong_tilt
from solvers.testcases.cost import walks
from solvers.testcases.suite import default_run, most_telling

EVIDENCE_BOARDS = 120  # the first of a default run, which expose every catalogued fault
TELLING_BOARDS = 30
TIE_BREAKS = 12


def diagnose_failure(session: CheckSession, report: Report) -> Report:
    failure = report.counterexample
    if failure and failure.verdict != "timeout":
        report = replace(report, misfit=misfits.input_misfit(session))
    if failure and failure.verdict == "crash" and session.source:
        report = replace(report, crash_line=crash_line(session.source, failure.run.errors))
    if failure and failure.verdict != "timeout" and report.confirmed and not report.misfit:
        _gather_evidence(session, default_run(session.problem)[:EVIDENCE_BOARDS])
        if session.source and misfits.is_unfinished(session.source, list(session.evidence.values())):
            return replace(report, misfit=misfits.UNFINISHED)
        report = replace(report, diagnosis=_diagnosis(session), wrong_tilt=find_wrong_tilt(session, failure))
    if failure:
        evidence = list(session.evidence.values())
        failures = sum(trial.verdict == failure.verdict for trial in evidence)
        report = replace(report, failures=failures, shared=list(shared_traits(evidence, failure.verdict)))
    if report.misfit or not (number := misfits.sister_problem(session)):
        return report
    shared = (
        [
            *report.shared,
            Message(
                "get the answer to problem {number}, as the others do: is --problem {number} meant?",
                number=number,
            ),
        ]
        if failure
        else []
    )
    return replace(report, misfit=Message(misfits.SISTER_PROBLEM, number=number), shared=shared)


def _gather_evidence(session: CheckSession, boards: list[Board]) -> None:
    tried = session.evidence.keys() | session.cut_off
    untried = sorted((board for board in boards if board not in tried), key=walks)
    for done, _ in enumerate(session.sample(untried), 1):
        session.progress(Step(Stage.DIAGNOSE, done, len(untried)))


def _diagnosis(session: CheckSession) -> Diagnosis | None:
    """A match must hold on the most telling boards too. While several faults match, a board parts them."""
    evidence, problem = session.evidence, session.problem
    has_cause = session.source and misfits.mistypes_the_hole(session.source)
    if misfits.has_one_answer(list(evidence.values())) and not has_cause:
        return None
    if not diagnose(list(evidence.values()), problem):
        return None
    _gather_evidence(session, most_telling(problem)[:TELLING_BOARDS])
    for _ in range(TIE_BREAKS):
        diagnosis = diagnose(list(evidence.values()), problem)
        untried = (board for board in most_telling(problem) if board not in evidence)
        board = diagnosis and tie_breaker(diagnosis, untried, problem)
        if not board or not list(session.sample([board])):
            break
    return diagnosis


def trace_states(session: CheckSession, report: Report) -> Report:
    if not (session.runner and report.counterexample and _is_own_fault(report)):
        return report
    from solvers.tracing.trace import find_divergence

    session.progress(Step(Stage.TRACE, 0, 1))
    divergence = find_divergence(session, session.runner, report.counterexample)
    return replace(report, divergence=divergence, wrong_tilt=None if divergence else report.wrong_tilt)


def repair_source(session: CheckSession, report: Report) -> Report:
    runner, failure = session.runner, report.counterexample
    if not (runner and failure and _is_own_fault(report)):
        return report
    from solvers.repair.search import can_patch, search_patch

    if not can_patch(runner):
        return report
    repair = search_patch(
        session,
        runner,
        failure,
        divergence=report.divergence,
        seconds=session.settings.fix_seconds,
        seed=session.settings.boards.seed,
        progress=lambda done, total: session.progress(Step(Stage.REPAIR, done, total)),
    )
    return replace(report, repair=repair)


def _is_own_fault(report: Report) -> bool:
    """A solution of a sister problem is one edit away, so it is worth a search too."""
    return report.confirmed and (not report.misfit or report.misfit.template == misfits.SISTER_PROBLEM)

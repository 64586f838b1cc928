"""The stages that say why a program is wrong: from its answers, from its states, and by a patch."""

from dataclasses import replace

from formal.board import Board
from solvers.checking.findings import Findings
from solvers.checking.plan import Stage
from solvers.checking.progress import Step
from solvers.checking.session import CheckSession
from solvers.diagnosis import misfits
from solvers.diagnosis.crashes import crash_line
from solvers.diagnosis.matching import Diagnosis, diagnose, tie_breaker
from solvers.diagnosis.traits import shared_traits
from solvers.diagnosis.wrong_tilt import find_wrong_tilt
from solvers.notice import Notice
from solvers.testcases.cost import walks
from solvers.testcases.suite import default_run, most_telling

EVIDENCE_BOARDS = 120  # the first of a default run, which expose every catalogued fault
TELLING_BOARDS = 30
TIE_BREAKS = 12
ONE_EDIT_AWAY = "sister-problem"  # the one misfit whose states and patch are still worth looking for


def diagnose_failure(session: CheckSession, findings: Findings) -> Findings:
    failure = findings.counterexample
    if failure and failure.verdict != "timeout":
        findings = replace(findings, misfit=misfits.input_misfit(session))
    if failure and failure.verdict == "crash" and session.source:
        findings = replace(findings, crash_line=crash_line(session.source, failure.run.errors))
    if failure and failure.verdict != "timeout" and findings.confirmed and not findings.misfit:
        _gather_evidence(session, default_run(session.problem)[:EVIDENCE_BOARDS])
        if session.source and misfits.is_unfinished(session.source, list(session.evidence.values())):
            return replace(findings, misfit=Notice("unfinished"))
        findings = replace(
            findings, diagnosis=_diagnosis(session), wrong_tilt=find_wrong_tilt(session, failure)
        )
    if failure:
        evidence = list(session.evidence.values())
        failures = sum(trial.verdict == failure.verdict for trial in evidence)
        findings = replace(
            findings, failures=failures, shared=tuple(shared_traits(evidence, failure.verdict))
        )
    if findings.misfit or not (number := misfits.sister_problem(session)):
        return findings
    shared = (*findings.shared, Notice("all-answer-a-sister", number=number)) if failure else ()
    return replace(findings, misfit=Notice("sister-problem", number=number), shared=shared)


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


def trace_states(session: CheckSession, findings: Findings) -> Findings:
    if not (session.runner and findings.counterexample and _is_own_fault(findings)):
        return findings
    from solvers.tracing.trace import find_divergence

    session.progress(Step(Stage.TRACE, 0, 1))
    divergence = find_divergence(session, session.runner, findings.counterexample)
    return replace(findings, divergence=divergence, wrong_tilt=None if divergence else findings.wrong_tilt)


def repair_source(session: CheckSession, findings: Findings) -> Findings:
    runner, failure = session.runner, findings.counterexample
    if not (runner and failure and _is_own_fault(findings)):
        return findings
    from solvers.repair.search import can_patch, search_patch

    if not can_patch(runner):
        return findings
    repair = search_patch(
        session,
        runner,
        failure,
        divergence=findings.divergence,
        seconds=session.plan.fix_seconds,
        seed=session.plan.boards.seed,
        progress=lambda done, total: session.progress(Step(Stage.REPAIR, done, total)),
    )
    return replace(findings, repair=repair)


def _is_own_fault(findings: Findings) -> bool:
    return findings.confirmed and (not findings.misfit or findings.misfit.kind == ONE_EDIT_AWAY)

"""The stages that say why a program is wrong: from its answers, and then from its source."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from formal.board import Board
from formal.messages import Message
from solvers.checking.progress import Step
from solvers.checking.report import Report
from solvers.checking.session import CheckSession
from solvers.checking.settings import Stage
from solvers.explaining.locate.matching import Diagnosis, diagnose, is_borne_out, tie_breaker
from solvers.explaining.mend.patch import Repair
from solvers.explaining.mistakes import Mistake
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
    """A program that `is_dear` to run is not given the many boards that a known fault needs."""
    failure = report.counterexample
    if failure and failure.verdict != "timeout":
        report = replace(report, misfit=misfits.input_misfit(session))
    if failure and failure.verdict != "timeout" and report.confirmed and not report.misfit:
        if not session.is_dear:
            _gather_evidence(session, default_run(session.problem)[:EVIDENCE_BOARDS])
        if session.source and misfits.is_unfinished(session.source, list(session.evidence.values())):
            return replace(report, misfit=misfits.UNFINISHED)
        diagnosis = None if session.is_dear else _diagnosis(session)
        report = replace(report, diagnosis=diagnosis, wrong_tilt=find_wrong_tilt(session, failure))
    if failure:
        line = (
            session.source and failure.verdict == "crash" and crash_line(session.source, failure.run.errors)
        )
        shared = shared_traits(list(session.evidence.values()), failure.verdict)
        report = replace(report, shared=shared, mistakes=[Mistake(failure, (line,) if line else ())])
    if report.misfit or not (number := misfits.sister_problem(session)):
        return report
    return replace(report, misfit=Message(misfits.SISTER_PROBLEM, number=number))


def _gather_evidence(session: CheckSession, boards: list[Board]) -> None:
    tried = session.evidence.keys() | session.cut_off
    untried = sorted((board for board in boards if board not in tried), key=walks)
    with closing(session.sample(untried)) as trials:
        for done, _ in enumerate(trials, 1):
            session.progress(Step(Stage.DIAGNOSE, done, len(untried)))
            if session.is_dear:
                break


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


def locate_mistake(session: CheckSession, report: Report) -> Report:
    if not _start_engine(session, report) or not session.engine:
        return report
    if not (mistake := session.engine.locate(will_mend=Stage.REPAIR in report.pending)):
        session.engine = None
        return report
    divergence, diagnosis = mistake.divergence, report.diagnosis
    return replace(
        report,
        studied=session.engine.source,
        mistakes=[mistake],
        divergence=divergence,
        wrong_tilt=None if divergence else report.wrong_tilt,
        diagnosis=diagnosis if diagnosis and is_borne_out(diagnosis, divergence, report.problem) else None,
    )


def mend_mistakes(session: CheckSession, report: Report) -> Iterator[Report]:
    """A report for each mistake that is found, and then the last one."""
    if Stage.TRACE not in session.settings.stages:
        report = locate_mistake(session, report)
    if not (engine := session.engine):
        return
    if refusal := engine.refusal:
        yield replace(report, repair=Repair(skipped=refusal))
    else:
        seconds, seed = session.settings.fix_seconds, session.settings.boards.seed
        for mistakes, repair in engine.mend(
            seconds, seed, lambda *work: session.progress(Step(Stage.REPAIR, *work))
        ):
            divergence = report.divergence
            if divergence and repair:
                alike = (one for one in mistakes if one.divergence and one.board == divergence.board)
                divergence = replace(divergence, line=next(alike, mistakes[0]).lines[0].number)
            if mistakes:
                yield replace(
                    report, mistakes=mistakes, suspects=engine.suspects, repair=repair, divergence=divergence
                )


def _start_engine(session: CheckSession, report: Report) -> bool:
    """A solution of a sister problem is one edit away, so it is worth a search too."""
    is_own_fault = not report.misfit or report.misfit.template == misfits.SISTER_PROBLEM
    if not (
        session.runner and session.source and report.counterexample and report.confirmed and is_own_fault
    ):
        return False
    from solvers.explaining.engine import Engine, can_study

    if can_study(session.source):
        session.progress(Step(Stage.TRACE, 0, 1))
        engine = Engine(session, session.runner, report.counterexample, report.sanitizer)
        session.engine = session.stack.enter_context(closing(engine))
    return session.engine is not None

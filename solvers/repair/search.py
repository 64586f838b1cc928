"""From a failure to a tested patch or, failing that, to the lines under suspicion."""

from collections.abc import Iterator
from contextlib import closing, suppress

from formal.board import Board
from formal.messages import Message
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import Source
from solvers.repair.aiming import Aim
from solvers.repair.boards import by_size
from solvers.repair.edits import costs
from solvers.repair.edits.candidates import Candidates
from solvers.repair.edits.code import Code
from solvers.repair.harness import Harness
from solvers.repair.patch import PATCHED, Patch, Repair, Suspect
from solvers.repair.proving import Found, Prover
from solvers.repair.rounds import Rounds
from solvers.repair.screening import Candidate
from solvers.repair.validation import Validator
from solvers.repair.work import OutOfTime, OutOfWork, Progress, Work
from solvers.source.dialect import DIALECTS
from solvers.source.harmless import unknown_name
from solvers.tracing.divergence import Divergence
from solvers.tracing.trace import has_only_true_states

MOST_SOURCE = 64 * 1024
WORK = 45_000  # nominal milliseconds
FOR_A_BETTER_PATCH = 6000  # of those, once there is a patch that leaves a false state
USUAL_SECONDS = 900.0
MOST_SUSPECTS, LEAST_SHARE_CURED = 3, 0.5


def can_patch(runner: Runner) -> bool:
    source = runner.program.source
    return source is not None and source.language.name in DIALECTS and len(source.data) <= MOST_SOURCE


def search_patch(
    session: Session,
    runner: Runner,
    failure: Trial,
    *,
    divergence: Divergence | None,
    seconds: float | None,
    seed: int,
    progress: Progress,
) -> Repair:
    """It ends by the work done. `seconds` is an outer limit, or None for the usual one."""
    source = runner.program.source
    assert source and source.language.name in DIALECTS
    if runner.setup.confinement is None and (name := unknown_name(source)):
        return Repair(
            source,
            skipped=Message(
                "No patch was looked for. That means running changed copies of the program, nothing "
                "here keeps those away from your files, and the program uses `{name}`, which is not "
                "known to be harmless.",
                name=name,
            ),
        )
    work = Work(
        DIALECTS[source.language.name].pace, WORK, USUAL_SECONDS if seconds is None else seconds, progress
    )
    code, failures = Code(source), _failures(session, failure, divergence)
    candidates = Candidates(code, _may_go_too_deep(session, failure))
    if runner.setup.confinement is None:
        candidates.keep_harmless()
    prover, found, timed_out = Prover(source, Validator(session, runner, work, seed), failures), None, False
    with closing(Harness(code, runner, work)) as harness, suppress(OutOfWork):
        rounds = Rounds(harness, prover, candidates, Aim(code, divergence))
        try:
            for each in rounds.patches():
                if _has_true_states(each, runner, divergence):
                    found = each
                    break
                found = found or each
                work.allowed = min(work.allowed, work.done + FOR_A_BETTER_PATCH)
        except OutOfTime:
            timed_out = True
    suspects = _suspects(source, _patched_places(found) if found else _helpful_places(rounds.leads))
    patch = _patch(source, found) if found else None
    return Repair(
        source,
        patch,
        suspects if found else suspects[:MOST_SUSPECTS],
        rounds.tried,
        work.clock.used,
        timed_out,
    )


def _failures(session: Session, failure: Trial, divergence: Divergence | None) -> list[Board]:
    """In an order that does not depend on when each was met."""
    others = sorted((trial.board for trial in session.evidence.values() if trial.failed), key=by_size)
    return list(dict.fromkeys([*([divergence.board] if divergence else []), failure.board, *others]))


def _may_go_too_deep(session: Session, failure: Trial) -> bool:
    failures = (trial for trial in (failure, *session.evidence.values()) if trial.failed)
    return any(trial.truth.status == "over-limit" or trial.run.trouble for trial in failures)


def _has_true_states(found: Found, runner: Runner, divergence: Divergence | None) -> bool:
    """Right answers can come of false states, as when a fallen marble is pushed into a wall."""
    if not divergence or found.edit.cost <= costs.OBVIOUS:
        return True
    return has_only_true_states(found.patched, runner, divergence) is not False


def _patch(source: Source, found: Found) -> Patch:
    edit, tested = found.edit, found.validation
    return Patch(source, found.patched, edit.changes, edit.summary, tested.boards, tested.fresh_boards)


def _patched_places(found: Found) -> Iterator[tuple[int, Message]]:
    return ((place, PATCHED) for place in found.edit.places)


def _helpful_places(leads: list[Candidate]) -> Iterator[tuple[int, Message]]:
    """Where one edit cures most of the failing boards that were tried, and no other edit does better."""
    single = sorted(
        (lead for lead in leads if len(lead.parts) == 1 and not lead.broken), key=lambda lead: lead.rank
    )
    best = max((lead.merit for lead in single), default=0)
    for lead in single:
        cured, failing = len(lead.cured), len(lead.cured) + len(lead.uncured)
        if cured > 1 and lead.merit == best >= LEAST_SHARE_CURED:
            yield (
                lead.edit.places[0],
                Message(
                    "We tried {failing} boards that the program gets wrong, and one small change here put "
                    "{cured} of them right.",
                    cured=cured,
                    failing=failing,
                ),
            )


def _suspects(source: Source, places: Iterator[tuple[int, Message]]) -> tuple[Suspect, ...]:
    suspects: dict[int, Suspect] = {}
    for place, evidence in places:
        line = source.line_at(place)
        suspects.setdefault(line, Suspect(line, place, evidence))
    return tuple(suspects.values())

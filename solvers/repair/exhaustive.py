"""Finds out, by running it, whether a program tries every sequence of tilts, and how to lower its limit."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.judging.session import Session
from solvers.repair.boards import by_size, spread
from solvers.repair.cases import Cases
from solvers.repair.edits.edit import Edit
from solvers.repair.harness import Harness, Result
from solvers.repair.lowering import Lowering
from solvers.testcases.suite import default_run

SHALLOW, DEEPER = 4, 6  # tilts; some faults need more than the first to show
PROBES = 8  # boards of each kind
SLOW, LONGEST = 8, 1000  # nominal milliseconds
LEAST_SAVING = 15  # a breadth-first search with a visited set saves far less by a lower limit


def helpful_lowerings(harness: Harness, session: Session) -> Iterator[Lowering]:
    """None for a program whose steps hardly depend on the limit."""
    limit = session.problem.limit or 0
    if limit <= DEEPER or not harness.numbers.sites:
        return
    full = _probed(harness, session, Lowering(), SLOW)

    def helps(lowering: Lowering) -> bool:
        is_slow = sum(result.cut_off for result in full) > PROBES / 4
        return is_slow or _steps(full) > LEAST_SAVING * _steps(_probed(harness, session, lowering, SLOW))

    if (
        helps(Lowering(limit - SHALLOW))
        and (shallow := working_lowering(harness, session))
        and helps(shallow)
    ):
        yield shallow
        yield replace(shallow, by=limit - DEEPER)


def working_lowering(harness: Harness, session: Session) -> Lowering | None:
    """One under which the program ends soon, and is still right where it was, away from the limit."""
    limit = session.problem.limit or 0
    passed = sorted(
        (each for each in session.evidence.values() if not each.failed), key=lambda each: by_size(each.board)
    )
    wins = [trial.board for trial in reversed(passed) if (trial.truth.moves or SHALLOW) < SHALLOW]
    losses = [trial.board for trial in reversed(passed) if trial.truth.shortest is None]
    right = [*spread(wins, PROBES), *spread(losses, PROBES)]
    boards = right + spread(default_run(session.problem), PROBES)
    best, fewest = None, len(right) // 4 + 1
    for lowering in harness.numbers.choices(limit - SHALLOW) if limit > DEEPER else ():
        cases, misses = Cases(harness, session, lowering), 0
        for result in harness.run((Edit(), cases.case(board)) for board in boards):
            misses += result.trial.failed and (result.trial.board in right or bool(result.trial.run.trouble))
            if misses >= fewest:
                break
        else:
            best, fewest = lowering, misses
        if not fewest:
            break
    return best


def steps_at_the_real_limit(cases: Cases, edit: Edit) -> float:
    """On a usual board. It is estimated from how they grow with the limit."""
    by = (cases.session.problem.limit or 0) - DEEPER
    low, high = (
        _steps(_probed(cases.harness, cases.session, replace(cases.lowering, by=amount), LONGEST, edit))
        for amount in (by, by - 1)
    )
    return high / PROBES * max(1, high / low) ** (by - 1)


def _probed(
    harness: Harness, session: Session, lowering: Lowering, milliseconds: float, edit: Edit | None = None
) -> list[Result]:
    cases, boards = Cases(harness, session, lowering), spread(default_run(session.problem), PROBES)
    return list(harness.run((edit or Edit(), cases.case(board, milliseconds)) for board in boards))


def _steps(results: list[Result]) -> int:
    return sum(result.steps + 1 for result in results)

"""From a failure to a tested patch or, failing that, to the lines under suspicion."""

from dataclasses import dataclass

from formal.budget import Budget
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import Source
from solvers.repair.bench import LANGUAGES
from solvers.repair.patch import Patch
from solvers.repair.search import Found, Search
from solvers.repair.tests import usual_seconds
from solvers.testcases.sweep import Progress

LEAST_SECONDS, MOST_SECONDS = 20.0, 120.0  # between them, the time of RUNS usual runs
RUNS = 2500
MOST_SOURCE = 64 * 1024
PATCHED = "the patch changes it"
MOST_SUSPECTS = 5
LEAST_MERIT = 0.2
MOST_PASSING_SHARE = 0.5


@dataclass(frozen=True)
class Suspect:
    """`line` counts from 1, and `offset` is a place on it, in the source's UTF-8 bytes."""

    line: int
    offset: int
    evidence: str

    @property
    def is_patched(self) -> bool:
        return self.evidence == PATCHED


@dataclass(frozen=True)
class Repair:
    source: Source
    patch: Patch | None
    suspects: tuple[Suspect, ...]
    edits_tried: int
    seconds: float
    timed_out: bool


def can_mend(runner: Runner) -> bool:
    source = runner.program.source
    return source is not None and source.language.name in LANGUAGES and len(source.data) <= MOST_SOURCE


def mend(
    session: Session, runner: Runner, failure: Trial, seconds: float | None, seed: int, progress: Progress
) -> Repair:
    budget = Budget(seconds or min(MOST_SECONDS, max(LEAST_SECONDS, RUNS * usual_seconds(session))))
    search = Search(session, runner, failure, budget, seed, progress)
    found, source = search.run(), search.code.source
    patch = None
    if found:
        tested = found.validation
        patch = Patch(
            source, found.patched, found.edit.changes, found.edit.what, tested.boards, tested.fresh_boards
        )
    return Repair(
        source, patch, _suspects(search, found), search.tried, budget.used, not found and budget.spent
    )


def _suspects(search: Search, found: Found | None) -> tuple[Suspect, ...]:
    """The patch's lines, then those where an edit mends most, then those that mostly failures run."""
    places = [(place, PATCHED) for place in found.edit.places] if found else []
    for lead in sorted(search.leads, key=lambda lead: lead.rank / 10 - lead.merit):
        if lead.merit >= LEAST_MERIT and not (found and lead.wrong):
            total = len(lead.mended) + len(lead.unmended)
            broken = f", but breaks {len(lead.broken)} that passed" if lead.broken else ""
            evidence = f"an edit here mends {len(lead.mended)} of {total} failing boards{broken}"
            places += [(part.places[0], evidence) for part in lead.parts]
    if not found and (tests := search.tests):
        for site in sorted(tests.suspicion, key=tests.suspicion.__getitem__, reverse=True):
            failing, passing = (
                [site in tests.results[test.board].sites for test in kind if test.board in tests.results]
                for kind in (tests.failing, tests.passing)
            )
            if all(failing) and sum(passing) < MOST_PASSING_SHARE * len(passing):
                evidence = (
                    f"all {len(failing)} failing boards run it, and {sum(passing)} of {len(passing)} others"
                )
                places.append((search.code.sites[site].node.start_byte, evidence))
    suspects: dict[int, Suspect] = {}
    for place, evidence in places:
        line = search.code.source.line_at(place)
        suspects.setdefault(line, Suspect(line, place, evidence))
    return tuple(suspects.values())[: max(MOST_SUSPECTS, len(found.edit.places) if found else 0)]

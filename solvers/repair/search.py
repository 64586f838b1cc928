"""The search for a patch: single edits by cost, then more edits on top of one that mends some failures."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import islice, repeat
from random import Random

from formal.board import Board
from formal.budget import Budget
from solvers.judging.runner import Runner
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.languages.language import CompileError, Mode, Source
from solvers.languages.syntax import changed
from solvers.notice import Notice
from solvers.repair.bench import Bench, bench_for
from solvers.repair.candidates import candidates
from solvers.repair.code import Code
from solvers.repair.edits import Edit
from solvers.repair.patch import PATCHED, Patch, Repair, Suspect
from solvers.repair.screening import Candidate, goals_among, screen
from solvers.repair.tests import Tests, measured, quicken, usual_seconds
from solvers.repair.validation import Validation, nearby, validate
from solvers.testcases.suite import designed
from solvers.tracing.divergence import Divergence

Progress = Callable[[int, int], None]
MOST_SOURCE, MOST_SUSPECTS, LEAST_MERIT = 64 * 1024, 5, 0.2

BATCH = 1100
SMALLER_BATCH = {
    "Java": 600,  # it limits the size of a method
    "Python": 500,  # a batch costs no build, so pairs of likely edits can come before unlikely single ones
}
LEAST_CHUNK, MOST_CHUNK, CHUNK_SECONDS = 4, 200, 0.7
MOST_PARTS = 3
MOST_SLOW_LEADS = 2
STRONG_MERIT = 0.15
WIDER_BOARDS, WIDER_SECONDS = 300, 1.0
EARLY_BUILD_SECONDS = 3.0
SLOW_SECONDS = 0.008  # a program that usually takes longer is worth optimising


@dataclass(frozen=True)
class Found:
    edit: Edit
    patched: Source
    validation: Validation


class Search:
    """`leads` gathers every candidate that mended something, as evidence of where the fault is."""

    def __init__(
        self, session: Session, runner: Runner, failure: Trial, budget: Budget, seed: int, progress: Progress
    ) -> None:
        assert runner.program.source
        self.session, self.runner, self.failure = session, runner, failure
        self.budget, self.seed, self.progress = budget, seed, progress
        self.code = Code(runner.program.source)
        self.tests: Tests | None = None
        self.leads: list[Candidate] = []
        self.tried = 0
        self.killers: list[Board] = []
        self.failing_boards = [trial.board for trial in session.evidence.values() if trial.failed] or [
            failure.board
        ]

    def run(self) -> Found | None:
        quicken(self.session, Budget(self.budget.seconds / 10), Random(self.seed))
        failures = (trial for trial in self.session.evidence.values() if trial.failed)
        edits = candidates(
            self.code, any(trial.truth.status == "over-limit" or trial.run.trouble for trial in failures)
        )
        own_builds = iter([] if self.code.is_python else [edit for edit in edits if edit.effects is None])
        waiting = [edit for edit in edits if self.code.is_python or edit.effects is not None]
        usual = usual_seconds(self.session)
        mode, size = (
            Mode.LIGHTLY_OPTIMISED if usual > SLOW_SECONDS else Mode.UNOPTIMISED,
            SMALLER_BATCH.get(self.code.language, BATCH),
        )
        found = None
        while waiting and size > 30 and not (found or self.budget.spent):
            self._show("building candidates")
            batch = waiting[:size]
            carried = [part for lead in self._partial_leads(0)[:3] for part in lead.parts]
            try:
                with bench_for(self.code, batch + carried, self.runner, mode) as bench:
                    self.tests = self.tests or measured(bench, self.session, self.failure)
                    if not self.tests.failing:  # the failure depends on the build
                        if mode is Mode.JUDGE or not self.code.source.language.has_sanitizers:
                            break
                        mode, self.tests = Mode.JUDGE, None
                        continue
                    found = self._on_bench(bench, self.tests, batch)
            except CompileError:
                size //= 4
                continue
            waiting = self._by_promise(waiting[size:], self.tests)
            found = found or self._built_alone(own_builds, Budget(EARLY_BUILD_SECONDS))
        return found or self._built_alone(own_builds, self.budget)

    def _on_bench(self, bench: Bench, tests: Tests, batch: list[Edit]) -> Found | None:
        edits = [edit for edit in self._by_promise(batch, tests) if bench.variant(edit) is not None]
        if found := self._extend(bench, tests, edits, Candidate((), Edit(), unmended=list(tests.failing))):
            return found
        slow = (lead for lead in self._partial_leads(0) if lead.may_only_be_slow and lead.edit in edits)
        for lead in islice(slow, MOST_SLOW_LEADS):
            if not self.budget.spent and (found := self._validated(lead.edit)):
                return found
        usable = (
            lead for lead in self._partial_leads(STRONG_MERIT) if len(lead.parts) == 1 and _is_on(bench, lead)
        )
        for lead in list(islice(usable, 2)):
            base: Candidate | None = lead
            while base and len(base.parts) < MOST_PARTS and not self.budget.spent:
                if found := self._extend(bench, tests, edits, base):
                    return found
                better = (
                    each for each in self._partial_leads(base.merit + 0.01) if each.parts[:-1] == base.parts
                )
                base = next(better, None)
        return None

    def _extend(self, bench: Bench, tests: Tests, edits: list[Edit], base: Candidate) -> Found | None:
        """Try each edit on top of `base`. Once one passes, try only those that could rank better."""
        waiting = [each for edit in edits if (each := Candidate.of(*base.parts, edit)).edit.is_consistent]
        goals, passing = goals_among(tests, base.wrong), list[Candidate]()
        size = 2 * LEAST_CHUNK
        while (waiting or passing) and not (self.budget.spent and not passing):
            bar = min((each.rank for each in passing), default=None)
            chunk = [each for each in waiting if bar is None or each.edit.cost < bar][:size]
            if chunk and not self.budget.spent:
                taken, began = set(chunk), self.budget.used
                waiting = [each for each in waiting if each not in taken]
                survivors = screen(bench, tests, chunk, goals, self.budget)
                affordable = int(len(chunk) * CHUNK_SECONDS / (self.budget.used - began + 0.001))
                size = max(LEAST_CHUNK, min(MOST_CHUNK, 3 * size, affordable))
                self.tried += len(chunk)
                self.leads += survivors
                passing += [each for each in survivors if not each.wrong]
                self._show(f"{self.tried:,} edits tried")
                continue
            least = min(each.slowdown for each in passing)  # the loss of a false shortcut slows them all
            passing.sort(key=lambda each: each.rank_beside(least))
            best = self._without_needless_parts(bench, tests, passing.pop(0))
            if self._passes_more_boards(bench, tests, best) and (found := self._validated(best.edit, best)):
                return found
            if self.budget.used > 2 * self.budget.seconds:
                break
        return None

    def _without_needless_parts(self, bench: Bench, tests: Tests, candidate: Candidate) -> Candidate:
        parts = candidate.parts
        fewer = [Candidate.of(*parts[:index], *parts[index + 1 :]) for index in range(len(parts) - 1)]
        passing = [
            each for each in screen(bench, tests, fewer, tests.failing[:1], Budget()) if not each.wrong
        ]
        return self._without_needless_parts(bench, tests, passing[0]) if passing else candidate

    def _passes_more_boards(self, bench: Bench, tests: Tests, candidate: Candidate) -> bool:
        """A wider look, which is far cheaper than a build of its own."""
        near = islice(nearby(self.failing_boards, Random(self.seed)), WIDER_BOARDS // 3)
        boards = [
            *self.killers,
            *self.failing_boards[:40],
            *near,
            *designed(self.session.problem)[:WIDER_BOARDS],
        ]
        budget = Budget(WIDER_SECONDS)
        with closing(bench.run(repeat(candidate.edit), map(tests.generous, boards))) as results:
            for result in results:
                if tests.is_wrong(result.trial):
                    self._learn(result.trial.board, candidate)
                    return False
                if budget.spent:
                    break
        return True

    def _validated(self, edit: Edit, candidate: Candidate | None = None) -> Found | None:
        source = self.code.source
        patched = replace(source, text=changed(source.data, edit.changes))
        known = list(dict.fromkeys([self.failure.board, *self.killers, *self.failing_boards[:20]]))

        validation = validate(patched, self.session, known, self.failing_boards, self.seed)
        if validation.failure and candidate:
            self._learn(validation.failure.board, candidate)
        return Found(edit, patched, validation) if validation.passed else None

    def _learn(self, board: Board, candidate: Candidate) -> None:
        """A board on which a promising candidate fails joins the tests."""
        assert self.tests
        test, is_new = self.tests.generous(board), board not in self.killers
        failed_before = self.session.trials_of([board])[0].failed
        (candidate.unmended if failed_before else candidate.broken).append(test)
        if is_new:
            self.killers.insert(0, board)
            (self.tests.failing if failed_before else self.tests.passing).append(test)
            self.tests.kills[board] += 1000

    def _built_alone(self, edits: Iterator[Edit], budget: Budget) -> Found | None:
        while not (budget.spent or self.budget.spent) and (edit := next(edits, None)):
            self.tried += 1
            self._show(f"{self.tried:,} edits tried")
            if found := self._validated(edit):
                return found
        return None

    def _partial_leads(self, least: float) -> list[Candidate]:
        leads = (lead for lead in self.leads if lead.wrong and lead.merit >= least)
        return sorted(leads, key=lambda lead: lead.rank / 10 - lead.merit)

    def _by_promise(self, edits: list[Edit], tests: Tests) -> list[Edit]:
        """Without those that no failing board runs, and sooner if mostly failing boards do."""

        def suspicion(edit: Edit) -> float:
            sites = [self.code.site_from(effect.node.start_byte) for effect in edit.effects or ()]
            return max((tests.suspicion.get(site, 0) for site in sites if site is not None), default=0.5)

        return sorted(filter(suspicion, edits), key=lambda edit: edit.cost - suspicion(edit))

    def _show(self, detail: str) -> None:
        self.progress(self.tried, max(self.tried, 3000))


def _is_on(bench: Bench, candidate: Candidate) -> bool:
    with suppress(KeyError):
        return bench.variant(candidate.edit) is not None
    return False


def can_patch(runner: Runner) -> bool:
    source = runner.program.source
    return source is not None and source.language.dialect is not None and len(source.data) <= MOST_SOURCE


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
    budget = Budget(seconds or 120)
    search = Search(session, runner, failure, budget, seed, progress)
    found, source = search.run(), search.code.source
    patch = None
    if found:
        tested, summary = found.validation, Notice("edit", what=found.edit.what)
        patch = Patch(source, found.patched, found.edit.changes, summary, tested.boards, tested.fresh_boards)
    return Repair(
        source, patch, _suspects(search, found), search.tried, budget.used, not found and budget.spent
    )


def _suspects(search: Search, found: Found | None) -> tuple[Suspect, ...]:
    """The patch's lines, then those where an edit mends most, then those that mostly failures run."""
    places = [(place, PATCHED) for place in found.edit.places] if found else []
    for lead in sorted(search.leads, key=lambda lead: lead.rank / 10 - lead.merit):
        if lead.merit >= LEAST_MERIT and not (found and lead.wrong):
            total = len(lead.mended) + len(lead.unmended)
            evidence = Notice("edit-helps", cured=len(lead.mended), failing=total)
            places += [(part.places[0], evidence) for part in lead.parts]
    suspects: dict[int, Suspect] = {}
    for place, evidence in places:
        line = search.code.source.line_at(place)
        suspects.setdefault(line, Suspect(line, place, evidence))
    return tuple(suspects.values())[: max(MOST_SUSPECTS, len(found.edit.places) if found else 0)]

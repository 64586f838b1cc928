"""The rounds of a search: single edits by promise, and more edits on top of one that cures some failures."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count, islice, zip_longest
from random import Random

from solvers.languages.language import CompileError, Mode
from solvers.repair.aiming import Aim
from solvers.repair.boards import spread
from solvers.repair.cases import Cases
from solvers.repair.edits import costs
from solvers.repair.edits.candidates import Candidates
from solvers.repair.edits.edit import Edit
from solvers.repair.exhaustive import helpful_lowerings, steps_at_the_real_limit, working_lowering
from solvers.repair.harness import Case, Harness
from solvers.repair.lowering import Lowering
from solvers.repair.proving import Found, Prover
from solvers.repair.screening import Candidate, screen

FIRST_BATCH, LEAST_BATCH = 600, 30  # edits
FIRST_CHUNK, MOST_CHUNK = 24, 120  # candidates that are screened together
ON_A_LEAD, LIKE_A_LEAD = 500, 80  # edits
OWN_BUILDS = 3000  # nominal milliseconds in each round, for edits that each need a build
MOST_CUT_OFF = 120  # candidates that get a second try under a lowered limit
OTHER_GOALS, ON_OTHER_GOALS = 2, 1000  # boards, and nominal milliseconds for each
MOST_PARTS, MOST_BROKEN = 3, 2
LEAST_MERIT, STRONG_MERIT = 0.15, 0.5


class Rounds:
    """`leads` gathers every candidate that cured something, as evidence of where the fault is."""

    def __init__(self, harness: Harness, prover: Prover, candidates: Candidates, aim: Aim) -> None:
        self.harness, self.prover, self.candidates, self.aim = harness, prover, candidates, aim
        self.session, self.work = prover.validator.session, harness.work
        self.cases = Cases(harness, self.session, Lowering())
        self.leads: list[Candidate] = []
        self.tried = 0
        self._cut_off: list[Edit] = []
        self._followed: list[Candidate] = []

    def patches(self) -> Iterator[Found]:
        """Each that passes its validation, until the edits run out. Raises when the work or the time does."""
        edits = list(filter(self.harness.can_run, self.candidates.likely))
        alone = self._built_alone([edit for edit in self.candidates.likely if not self.harness.can_run(edit)])
        batch = self.aim.ordered(edits)[:FIRST_BATCH]
        if self._choose_cases(batch):
            yield from self._first_round(batch)
            edits += filter(self.harness.can_run, self.candidates.further())
            taken = set(map(id, batch))
            for number in count(2):
                yield from chain.from_iterable(islice(alone, int(OWN_BUILDS / self.work.pace.build)))
                batch = self.aim.ordered([edit for edit in edits if id(edit) not in taken])[
                    : self.work.pace.batch
                ]
                if not batch:
                    break
                thorough = number == 2
                yield from self._try(
                    self.cases, batch, self.cases.goals(self.cases.failing)[: 1 + thorough], thorough=thorough
                )
                taken |= set(map(id, batch))
                yield from self._follow_a_lead(edits, ON_A_LEAD)
                if thorough:
                    yield from self._retry_cut_off()
        yield from chain.from_iterable(alone)

    def partial_leads(self) -> list[Candidate]:
        """The best first."""
        leads = (lead for lead in self.leads if lead.wrong and lead.merit >= LEAST_MERIT)
        return sorted(
            leads, key=lambda lead: (-lead.merit, lead.rank + costs.HIDES_CODE * lead.edit.deletes_code)
        )

    def _first_round(self, batch: list[Edit]) -> Iterator[Found]:
        """If nothing helps much, the goals may each show two faults at once, so other boards are tried."""
        goals = self.cases.goals(self.cases.failing)
        yield from self._try(self.cases, batch, goals)
        others = spread([case for case in self.cases.failing if case not in goals], OTHER_GOALS)
        if others and all(lead.merit < STRONG_MERIT for lead in self.partial_leads()):
            known = {id(lead.parts[0]) for lead in self.leads}
            again = [edit for edit in self.aim.ordered(batch) if id(edit) not in known]
            yield from self._try(self.cases, again[: int(ON_OTHER_GOALS / self.work.pace.run)], others)
        yield from self._follow_a_lead(batch, LIKE_A_LEAD)
        self._followed.clear()

    def _choose_cases(self, batch: list[Edit]) -> bool:
        """Whether the program can be made to fail here. That may depend on the build, or on the limit."""
        has_modes = self.harness.code.source.language.has_sanitizers
        for mode in (Mode.UNOPTIMISED, Mode.JUDGE)[: 1 + has_modes]:
            self.harness.close()
            self.harness.mode = mode
            if not self._loaded(batch):
                return False
            for lowering in chain(helpful_lowerings(self.harness, self.session), [Lowering()]):
                self.cases = Cases(self.harness, self.session, lowering)
                self.cases.choose(self.prover.failures, Random(self.prover.validator.seed))
                if self.cases.failing:
                    self.aim.suspicion = self.cases.suspicion
                    return True
        return False

    def _loaded(self, edits: list[Edit]) -> list[Edit]:
        """Those that compile. If they cannot be built together, the less promising half is given up."""
        while True:
            with suppress(CompileError):
                return self.harness.load(edits)
            if len(edits) < LEAST_BATCH:
                return []
            self.work.check()
            del edits[len(edits) // 2 :]

    def _try(
        self,
        cases: Cases,
        edits: list[Edit],
        goals: list[Case],
        lead: tuple[Edit, ...] = (),
        *,
        thorough: bool = True,
    ) -> Iterator[Found]:
        """Each edit, alone or on top of a `lead`. One that slows the program down waits for the others.

        A `thorough` try also finds the edits that cure some boards while they break a few.
        """
        self.work.check()
        loaded = self._loaded([*lead, *edits])
        if loaded[: len(lead)] != list(lead):
            return
        waiting = [Candidate.of(*lead, edit) for edit in self.aim.ordered(loaded[len(lead) :], lead)]
        waiting, passing = [each for each in waiting if each.edit.is_consistent], list[Candidate]()
        size = FIRST_CHUNK
        # A search by recursion may rightly come to try every sequence. One with a queue should not.
        may_be_slow = bool(self.cases.lowering.by) or self.harness.code.recurses
        while waiting:
            chunk, waiting, size = waiting[:size], waiting[size:], min(MOST_CHUNK, 2 * size)
            survivors = screen(cases, chunk, goals, MOST_BROKEN * thorough)
            self.tried += len(chunk)
            self.leads += survivors if cases is self.cases else []
            self.aim.helpful |= {id(each.parts[-1]) for each in survivors if each.merit > 0}
            self._cut_off += [each.edit for each in chunk if each.cut_off and not lead]
            passing = sorted(
                passing + [each for each in survivors if not each.wrong], key=lambda each: each.rank
            )
            is_last = not waiting or self.work.done >= self.work.allowed
            while passing and (is_last or not passing[0].is_much_slower):
                if found := self.prover.proved(cases, passing.pop(0), may_be_slow=may_be_slow):
                    yield found
                elif not is_last:
                    self.work.check()
            self.work.check()

    def _follow_a_lead(self, edits: list[Edit], most: int) -> Iterator[Found]:
        """A second edit on top of the best partial cure, and a third if the second cures more."""
        cures = [{case.board for case in lead.cured} for lead in self._followed]
        new = (
            lead
            for lead in self.partial_leads()
            if len(lead.parts) == 1
            and lead not in self._followed
            and cures.count({case.board for case in lead.cured}) < 2
        )
        base = next(new, None)
        self._followed += [base] if base else []
        while base and len(base.parts) < MOST_PARTS:
            likeliest = self.aim.ordered(edits, base.parts)[:most]
            yield from self._try(self.cases, likeliest, self.cases.goals(base.wrong), base.parts)
            parts, merit = base.parts, base.merit
            base = next(
                (each for each in self.partial_leads() if each.parts[:-1] == parts and each.merit > merit),
                None,
            )

    def _retry_cut_off(self) -> Iterator[Found]:
        """The right program may try every sequence of tilts, though the wrong one gives up early."""
        edits = sorted(self._cut_off, key=lambda edit: edit.cost)[:MOST_CUT_OFF]
        if self.cases.lowering.by or not edits or not self._loaded(edits):
            return
        if lowering := working_lowering(self.harness, self.session):
            cases = Cases(self.harness, self.session, lowering)
            cases.choose(self.prover.failures, Random(self.prover.validator.seed))
            if cases.failing:
                yield from self._try(cases, edits, cases.goals(cases.failing)[:1], thorough=False)

    def _built_alone(self, edits: list[Edit]) -> Iterator[list[Found]]:
        steps = (
            steps_at_the_real_limit(self.cases, Edit())
            if edits and self.cases.lowering.by and self._loaded([Edit()])
            else 0
        )
        by_rule = defaultdict(list)  # few get their turn, so each rule's best goes before any rule's second
        for edit in self.aim.ordered(edits):
            by_rule[edit.rule].append(edit)
        for edit in filter(None, chain.from_iterable(zip_longest(*by_rule.values()))):
            self.work.check()
            self.tried += 1
            found = self.prover.validated(edit, steps, may_hang=True)
            yield [found] if found else []

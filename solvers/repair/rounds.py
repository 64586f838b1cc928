"""The rounds of a search: single edits by promise, and more edits on top of one that cures some failures."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from random import Random

from solvers.languages.language import CompileError, Mode
from solvers.repair.aiming import Aim
from solvers.repair.cases import SHALLOW, Cases, is_slow, working_lowering
from solvers.repair.edits.candidates import Candidates
from solvers.repair.edits.edit import Edit
from solvers.repair.harness import Harness
from solvers.repair.lowering import Lowering
from solvers.repair.proving import Found, Prover
from solvers.repair.screening import Candidate, screen

FIRST_BATCH, LEAST_BATCH = 600, 30  # edits
FIRST_CHUNK, MOST_CHUNK = 24, 120  # candidates that are screened together
ON_A_LEAD, LIKE_A_LEAD = 500, 80  # edits
OWN_BUILDS = 3000  # nominal milliseconds in each round, for edits that each need a build
MOST_CUT_OFF = 120  # candidates that get a second try under a lowered limit
THOROUGH_ROUNDS = 2  # which look for partial cures as well as whole ones
MOST_PARTS, MOST_BROKEN, LEAST_MERIT = 3, 2, 0.15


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
        likely = [edit for edit in self.candidates.likely if self.harness.can_run(edit)]
        alone = self._built_alone([edit for edit in self.candidates.likely if not self.harness.can_run(edit)])
        batch = self.aim.ordered(likely)[:FIRST_BATCH]
        if self._choose_cases(batch):
            waiting, number = likely, 0
            while batch:
                number += 1
                taken = set(map(id, batch))
                waiting = [edit for edit in waiting if id(edit) not in taken]
                yield from self._try(self.cases, batch, thorough=number <= THOROUGH_ROUNDS)
                if number == 1:
                    yield from self._follow_a_lead(batch, LIKE_A_LEAD)
                    self._followed.clear()
                    waiting += filter(self.harness.can_run, self.candidates.further())
                for _ in range(int(OWN_BUILDS / self.work.pace.build)):
                    yield from next(alone, ())
                if number > 1:
                    yield from self._follow_a_lead(likely, ON_A_LEAD)
                if number == THOROUGH_ROUNDS:
                    yield from self._retry_cut_off()
                batch = self.aim.ordered(waiting)[: self.work.pace.batch]
        for found in alone:
            yield from found

    def partial_leads(self) -> list[Candidate]:
        leads = (lead for lead in self.leads if lead.wrong and lead.merit >= LEAST_MERIT)
        return sorted(leads, key=lambda lead: lead.rank / 10 - lead.merit)

    def _choose_cases(self, batch: list[Edit]) -> bool:
        """Whether the program can be made to fail here. That may depend on the build, or on the limit."""
        has_modes = self.harness.code.source.language.has_sanitizers
        for mode in (Mode.UNOPTIMISED, Mode.JUDGE)[: 1 + has_modes]:
            self.harness.close()
            self.harness.mode = mode
            if not self._loaded(batch):
                return False
            slow = is_slow(self.harness, self.session, self.prover.failures[0])
            lowerings = (
                working_lowering(self.harness, self.session, tilts)
                for tilts in (SHALLOW, SHALLOW + 2)
                if slow
            )
            for lowering in chain(filter(None, lowerings), [Lowering()]):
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
        self, cases: Cases, edits: list[Edit], base: Candidate | None = None, *, thorough: bool
    ) -> Iterator[Found]:
        """Each edit, alone or on top of `base`. One that slows the program down waits for the others."""
        self.work.check()
        lead = base.parts if base else ()
        loaded = self._loaded([*lead, *edits])
        if loaded[: len(lead)] != list(lead):
            return
        waiting = [Candidate.of(*lead, edit) for edit in self.aim.ordered(loaded[len(lead) :], lead)]
        waiting, passing = [each for each in waiting if each.edit.is_consistent], list[Candidate]()
        goals, size = cases.goals(base.wrong if base else cases.failing), FIRST_CHUNK
        while waiting:
            chunk, waiting, size = waiting[:size], waiting[size:], min(MOST_CHUNK, 2 * size)
            survivors = screen(cases, chunk, goals if thorough else goals[:1], MOST_BROKEN * thorough)
            self.tried += len(chunk)
            self.leads += survivors if cases is self.cases else []
            self._cut_off += [each.edit for each in chunk if each.cut_off and not base]
            passing = sorted(
                passing + [each for each in survivors if not each.wrong], key=lambda each: each.rank
            )
            is_last = not waiting or self.work.done >= self.work.allowed
            while passing and (is_last or not passing[0].is_much_slower):
                if found := self.prover.proved(cases, passing.pop(0)):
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
            yield from self._try(self.cases, self.aim.ordered(edits, base.parts)[:most], base, thorough=True)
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
                yield from self._try(cases, edits, thorough=False)

    def _built_alone(self, edits: list[Edit]) -> Iterator[list[Found]]:
        for edit in self.aim.ordered(edits):
            self.work.check()
            self.tried += 1
            found = self.prover.validated(edit)
            yield [found] if found else []

"""A best-first search over versions of the program, each one edit from its parent."""

from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import chain, islice, takewhile
from math import log2
from typing import NamedTuple

from solvers.explaining.locate.suspects import COVERED, Evidence, coverage, examine_goals, rank
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.candidates import Candidates
from solvers.explaining.mend.screening import Candidate, Screen
from solvers.explaining.mend.validation import Validation, Validator
from solvers.explaining.observe.cases import spread
from solvers.explaining.observe.lab import Case, Request
from solvers.explaining.observe.subject import Subject, Version
from solvers.languages.language import CompileError
from solvers.source.edit import Edit
from solvers.source.probes import Probe

WORK, FOR_EACH_CURE, FOR_ALL_THE_ERROR, MOST_WORK = 16_000, 5_000, 20_000, 40_000  # nominal milliseconds
FIRST_CHUNK, MOST_CHUNK = 40, 200  # tries that are screened together
BEFORE_A_CURE, BEFORE_A_GUESS, BEFORE_FURTHER = 250, 450, 400  # tries at the root, before each is taken up
AT_THE_ROOT = 0.4  # of the work, after which a slow program goes on with fewer tries
OWN_BUILDS = 0.25  # of the work, for edits that each need a build
LEAST_CURED, MOST_UNCOVERED = 0.2, 0.1  # of the failing cases, and of the gain
MOST_LEFT = 0.3  # of the failing cases, after a cure that is shown at once
LAST_LOOKS = 4  # versions that are still run to the end, when the work is done
MOST_RIVALS, NEARBY = 20, 150  # edits, and bytes
LEAST_BATCH = 30  # edits in a copy
MOST_EDITS, MOST_LESSONS, MOST_PROMISING = 8, 4, 8
# What puts a version further back in the queue, where the original's whole error counts 1:
PER_COST, PER_DELETION, PER_DOUBLING, PER_TWIN, FALSE_STATES = 0.05, 0.15, 0.3, 0.35, 1.2
# What puts an edit further back or forward, in units of cost:
PER_GOAL, PER_OWN_BUILD = 0.7, 0.3
NEAR_A_HELP = 0.4  # of suspicion, where another edit has done some good
FAVOURITES, SPARE_GOALS = 24, 4  # edits that are also tried on further failing cases, and those cases


class Try(NamedTuple):
    """The lower its `price`, the sooner the edit is tried on the goal."""

    price: float
    edit: Edit
    goal: Case


@dataclass(eq=False)
class Branch:
    """`twins` did just the same before it. It `is_sure` if each of its edits is a cure in its own right.

    Until its turn comes, it is still a `candidate` that has run on only some of the cases.
    """

    version: Version
    parent: "Branch | None" = None
    candidate: Candidate | None = None
    is_sure: bool = True
    twins: int = 0
    tried: int = 0
    evidence: list[Evidence] = field(default_factory=list)
    suspicion: dict[Probe, float] = field(default_factory=dict)
    waiting: list[Try] | None = None
    offered: set[Edit] = field(default_factory=set)
    helped: set[Edit] = field(default_factory=set)
    has_further: bool = False

    def plus(self, edit: Edit) -> Version:
        """An edit that is not sure gives way to a rival for the same place."""
        kept = (own for own in self.version.edits if self.is_sure or (own + edit).is_consistent)
        return Version((*kept, edit))


class Mender:
    """`gains` holds, for each edit that has helped, the greatest share of the error that it took away."""

    def __init__(self, subject: Subject, root: Branch, candidates: Candidates, validator: Validator) -> None:
        self.subject, self.lab, self.root = subject, subject.lab, root
        self.candidates, self.validator, self.screen = candidates, validator, Screen(subject)
        self.branches, self.gains = [root], dict[Edit, float]()
        self.whole: tuple[Version, Validation] | None = None
        self.allowed, self.tried, self._lessons = self.lab.work.done + WORK, 0, 0
        self._behaviours, self._done, self._promising = Counter[object](), set[Branch](), list[Edit]()
        self._began, self._built_alone = self.lab.work.done, 0

    def search(self) -> Iterator[Branch]:
        """Yields each sure branch that leaves few failures, or has led to a further cure."""
        deepest, most = 0, self._began + MOST_WORK
        while self.lab.work.done < self.allowed and (branch := self._next()):
            if (
                branch.is_sure
                and branch.parent
                and branch.version.failing
                and len(branch.version.edits) > deepest
            ):
                deepest, self.allowed = len(branch.version.edits), min(most, self.allowed + FOR_EACH_CURE)
                is_clear = len(branch.version.failing) <= MOST_LEFT * len(branch.parent.version.failing)
                yield branch if is_clear else branch.parent
            # Faults that hide one another allow no sure cure, but their edits still take error away.
            mended = 1 - branch.version.error / max(1, self.root.version.error)
            self.allowed = max(self.allowed, self._began + WORK + round(mended * FOR_ALL_THE_ERROR))
            if not branch.version.failing:
                if self._prove(branch):
                    return
            elif len(branch.version.edits) == MOST_EDITS or not self._extend(branch):
                self._done.add(branch)

        for branch in sorted(self.branches, key=self._standing)[:LAST_LOOKS]:
            if branch.candidate:
                self._finish(branch)
            if not branch.version.failing and branch not in self._done and self._prove(branch):
                return

    @property
    def best_partial(self) -> Branch:
        """The sure branch that has got furthest, short of a whole patch."""
        partial = (branch for branch in self.branches if branch.is_sure and branch.version.failing)
        return min(partial, key=self._standing, default=self.root)

    def gains_at(self, without: Container[Edit]) -> dict[Probe, float]:
        """The greatest gain of any other edit, at each place that has had one."""
        gains = dict[Probe, float]()
        for edit, gain in self.gains.items():
            for probe in self.candidates.probes_of(edit) if edit not in without and gain > 0 else ():
                gains[probe] = max(gain, gains.get(probe, 0))
        return gains

    def _standing(self, branch: Branch) -> float:
        error, edits = branch.version.error, branch.version.edits
        if branch.candidate and branch.parent:
            error = branch.parent.version.error * (1 - branch.candidate.share(branch.parent.version))
        hides_code = branch.version.failing and any(edit.rule in costs.DELETIONS for edit in edits)
        return (
            error / max(1, self.root.version.error)
            + PER_COST * branch.version.edit.cost
            + PER_DELETION * bool(hides_code)
        )

    def _priority(self, branch: Branch) -> float:
        """Right answers can come of false states, such as a fallen marble in a wall. Those wait."""
        if not branch.version.failing:
            is_false = any(seen.invented for seen in branch.version.observations.values())
            return self._standing(branch) + (FALSE_STATES if is_false else -1)
        due = BEFORE_A_CURE if branch.is_sure or branch.candidate else BEFORE_A_GUESS
        is_early = branch.parent and self.root.tried < due and self.root not in self._done
        is_early = is_early and self.lab.work.done - self._began < AT_THE_ROOT * WORK
        effort = PER_DOUBLING * log2(1 + branch.tried / MOST_CHUNK)
        return self._standing(branch) + effort + PER_TWIN * branch.twins + bool(is_early)

    def _next(self) -> Branch | None:
        while branch := min(
            (one for one in self.branches if one not in self._done), key=self._priority, default=None
        ):
            if not branch.candidate:
                self.subject.complete(branch.version, (branch.parent or branch).version)
                return branch
            self._finish(branch)
        return None

    def _finish(self, branch: Branch) -> None:
        candidate, parent, anchor = branch.candidate, branch.parent, self.subject.roles.anchor
        assert candidate and parent
        self.screen.finish(parent.version, candidate)
        self.gains[branch.version.edits[-1]] = candidate.share(parent.version)
        branch.is_sure = parent.is_sure and _is_a_cure(
            parent.version, candidate, bool(anchor and anchor.is_sound)
        )
        branch.is_sure = branch.is_sure and not self._shuts_out_code(parent.version, branch.version)
        branch.candidate, branch.twins = None, self._behaviours[candidate.behaviour]
        self._behaviours[candidate.behaviour] += 1
        if not candidate.helps:
            self._done.add(branch)

    def _shuts_out_code(self, before: Version, after: Version) -> bool:
        """Whether statements that ran no longer do, which comes to deleting them."""
        cases = spread(self.subject.cases, 2 * COVERED)
        ran, runs = (
            frozenset[Probe]().union(*coverage(self.subject, version, cases)) for version in (before, after)
        )
        return sum(not probe.is_test for probe in ran - runs) > 2

    def _prove(self, branch: Branch) -> bool:
        """A board on which it fails becomes a case, and the version may still be built upon."""
        version = self._plainest(branch.version)
        validation = self.validator.validate(self.root.version, version)
        if not (validation.passed or validation.failure or version is branch.version):
            validation = self.validator.validate(self.root.version, version := branch.version)
        if validation.passed:
            self.whole = version, validation
        elif validation.failure:
            self.subject.cases.append(validation.failure)
            self.screen.kills[validation.failure] = max(self.screen.kills.values(), default=0) + 1
            self.subject.complete(branch.version, branch.version)
            if version is not branch.version and self.subject.version(version.edits, version).failing:
                return False  # only the plainer one has failed
        if not branch.version.failing:
            self._done.add(branch)
        return validation.passed

    def _plainest(self, version: Version) -> Version:
        """An edit chosen while other faults remained may now be needless, or have a cheaper rival."""
        for edit in version.edits if version.edits[1:] else ():
            fewer = self.subject.version([other for other in version.edits if other is not edit], version)
            if not fewer.failing:
                return self._plainest(fewer)
            for rival in islice(self._rivals(version, edit), MOST_RIVALS):
                goal = fewer.failing[0]
                (seen,) = self.subject.observe([Request(rival.edit, goal, version.steps_for(goal))])
                if not seen.trial.failed:
                    self.subject.complete(rival, version)
                    if not rival.failing and rival.error <= version.error:
                        return self._plainest(rival)
        return version

    def _rivals(self, version: Version, edit: Edit) -> Iterator[Version]:
        """With a cheaper edit nearby in its stead, for which nothing need be built."""
        for other in takewhile(lambda other: other.cost < edit.cost, self.candidates.likely):
            if other.rule not in costs.DELETIONS and abs(other.places[0] - edit.places[0]) <= NEARBY:
                rival = Version(tuple(other if own is edit else own for own in version.edits))
                if rival.edit.is_consistent and self.lab.holds(rival.edit):
                    yield rival

    def _extend(self, branch: Branch) -> bool:
        """Screens one chunk of edits on top of it. False if there are none left."""
        if branch.waiting is None:
            self._open(branch)
        if not branch.has_further and (branch.tried >= BEFORE_FURTHER or not branch.waiting):
            branch.has_further = True
            self._offer(branch, self.candidates.further)
        for tries in chain([self._together(branch)], self._one_by_one(branch)):
            branch.tried += len(tries)
            self.tried += len(tries)
            for candidate in sorted(
                self.screen.helpful(branch.version, tries), key=lambda one: one.version.edit.cost
            ):
                self._add(branch, candidate)
        return bool(branch.waiting) or not branch.has_further

    def _open(self, branch: Branch) -> None:
        """Observes again: a cure may have brought the program far enough to show its states."""
        anchor, version = self.subject.roles.anchor, branch.version
        if branch.parent and not (anchor and anchor.is_sound) and self._lessons < MOST_LESSONS:
            self._lessons += 1
            if self.subject.learn(version.edit):
                self._start_afresh(branch)
        branch.evidence = branch.evidence or examine_goals(self.subject, version)
        branch.suspicion = branch.suspicion or rank(self.subject, version, branch.evidence)
        branch.waiting, branch.offered = [], set(branch.version.edits)
        self._promising = nlargest(MOST_PROMISING, self.gains, key=self.gains.__getitem__)
        self._offer(branch, [*self._promising, *self.candidates.likely])
        best_of_each_rule = {one.edit.rule: one for one in reversed(branch.waiting) if not one.edit.fixed}
        for price, edit, _ in sorted(best_of_each_rule.values(), key=lambda one: one.price)[:FAVOURITES]:
            branch.waiting += [Try(price + PER_GOAL, edit, case) for case in _spare_goals(branch)]
        branch.waiting.sort(key=lambda one: one.price)

    def _start_afresh(self, branch: Branch) -> None:
        """What was observed in the old way cannot be compared with the new. Only its forebears stay."""
        self.candidates, self.branches = self.candidates.with_roles(self.subject.roles), [branch]
        while parent := self.branches[0].parent:
            self.branches.insert(0, parent)
        for kept in self.branches:
            kept.version.observations.clear()
            self.subject.complete(kept.version, Version())
            kept.waiting, kept.evidence, kept.suspicion, kept.has_further = None, [], {}, False

    def _offer(self, branch: Branch, edits: list[Edit]) -> None:
        """An edit is tried on a goal only if that runs the code which it changes."""
        assert branch.waiting is not None
        rules, builds = {edit.rule for edit in branch.version.edits}, Counter[object]()
        gains = self.gains_at(without=branch.version.edits if branch.is_sure else ())
        for edit in (edit for edit in dict.fromkeys(edits) if edit not in branch.offered):
            branch.offered.add(edit)
            probes = self.candidates.probes_of(edit)
            suspicion = max(
                (branch.suspicion.get(probe, 0) + NEAR_A_HELP * (probe in gains) for probe in probes),
                default=1 / 2,
            )
            price = (
                edit.cost - costs.SUSPECTED * suspicion - costs.LIKE_AN_EARLIER_EDIT * (edit.rule in rules)
            )
            price -= costs.HAS_HELPED * (edit in self._promising)
            if edit.fixed:
                price += PER_OWN_BUILD * builds[edit.rule]
                builds[edit.rule] += 1
            for number, evidence in enumerate(branch.evidence[:1] if edit.fixed else branch.evidence):
                if not probes or not evidence.ran.isdisjoint(probes):
                    branch.waiting.append(Try(price, edit, evidence.case))
                    price += PER_GOAL * (1 + number)
        branch.waiting.sort(key=lambda one: one.price)

    def _together(self, branch: Branch) -> list[tuple[Version, Case]]:
        """The cheapest tries that one copy can run."""
        shared = [one for one in branch.waiting or () if not one.edit.fixed and one.edit not in branch.helped]
        return self._taken(
            branch, self._in_one_copy(branch, shared, min(MOST_CHUNK, max(FIRST_CHUNK, branch.tried)))
        )

    def _one_by_one(self, branch: Branch) -> Iterator[list[tuple[Version, Case]]]:
        """Those that need a copy of their own, while they are the cheapest and within their share."""
        work = self.lab.work
        while branch.waiting and (one := branch.waiting[0]).edit.fixed:
            is_due = self._built_alone * work.pace.build <= OWN_BUILDS * (work.done - self._began)
            is_due = (
                is_due
                or one.edit.cost < costs.OBVIOUS / 2
                or all(other.edit.fixed for other in branch.waiting)
            )
            is_found = any(not other.version.failing for other in self.branches if other not in self._done)
            if is_found or not is_due or work.done > self.allowed:
                return
            if (edit := branch.plus(one.edit).edit).is_consistent:
                self._built_alone += 1
                with suppress(CompileError):
                    self.lab.load(edit)
            goals = [*(evidence.case for evidence in branch.evidence), *_spare_goals(branch)]
            yield self._taken(branch, [one._replace(goal=goal) for goal in goals])

    def _taken(self, branch: Branch, tries: list[Try]) -> list[tuple[Version, Case]]:
        """Takes them off its list. Those that can run are given as versions."""
        gone = set(tries)
        branch.waiting = [
            one for one in branch.waiting or () if one not in gone and one.edit not in branch.helped
        ]
        versions = {one.edit: branch.plus(one.edit) for one in tries}
        usable = {
            edit
            for edit, version in versions.items()
            if version.edit.is_consistent and self.lab.can_run(version.edit)
        }
        return [(versions[one.edit], one.goal) for one in tries if one.edit in usable]

    def _in_one_copy(self, branch: Branch, tries: list[Try], size: int) -> list[Try]:
        """A new copy is built only when the present one lacks most of the promising edits."""
        base = branch.version.edit
        held = [one for one in tries[:size] if self.lab.holds(branch.plus(one.edit).edit)]
        if 2 * len(held) >= min(size, len(tries)):
            return held
        edits = list(dict.fromkeys(one.edit for one in tries))[: self.lab.work.pace.batch]
        kept = [*(one.version.edit for one in self.branches), *self.gains]
        while edits:  # if they cannot be built together, the less promising half is given up
            with suppress(CompileError):
                self.lab.load(
                    base, [*kept, *edits, *(branch.plus(edit).edit for edit in edits if base.effects)]
                )
                return tries[:size]
            edits = edits[: len(edits) // 2] if len(edits) >= LEAST_BATCH else []
        return tries

    def _add(self, parent: Branch, candidate: Candidate) -> None:
        version, edit = candidate.version, candidate.version.edits[-1]
        parent.helped.add(edit)
        self.gains.setdefault(edit, candidate.share(parent.version))
        if not any(set(branch.version.edits) == set(version.edits) for branch in self.branches):
            self.branches.append(Branch(version, parent, candidate, is_sure=False))


def _spare_goals(branch: Branch) -> list[Case]:
    """On the smallest boards, one fault can hide the cure of another."""
    goals, observations = {evidence.case for evidence in branch.evidence}, branch.version.observations
    others = [case for case in branch.version.failing if case not in goals and not observations[case].cut_off]
    return spread(others, SPARE_GOALS)


def _is_a_cure(parent: Version, candidate: Candidate, sees_states: bool) -> bool:
    """It puts a class of boards wholly right, and spoils next to none: a cure can uncover another fault.

    To delete faulty code is no cure, and nor is a far guess. Unless its states are seen, only wins count.
    """
    edit, observations = candidate.version.edits[-1], candidate.version.observations
    cured = [
        case for case in parent.failing if not observations[case].error and (sees_states or case.truth.moves)
    ]
    is_plain = edit.cost <= costs.PLAIN + costs.IN_EVERY_COPY and edit.rule not in costs.DELETIONS
    before, gone = (
        Counter(parent.observations[case].symptom for case in cases) for cases in (parent.failing, cured)
    )
    is_a_class = len(cured) >= max(2, LEAST_CURED * len(parent.failing)) and any(
        2 * gone[symptom] >= before[symptom] for symptom in gone
    )
    return is_plain and is_a_class and candidate.spoilt <= MOST_UNCOVERED * candidate.gain

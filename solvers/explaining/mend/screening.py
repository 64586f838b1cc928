"""Tries edits on top of a version, so that most are dropped after one run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from solvers.explaining.observe.lab import Case, Request
from solvers.explaining.observe.observation import Observation
from solvers.explaining.observe.subject import Subject, Version
from solvers.source.edit import Edit

SECOND_CHANCE = 30  # times the usual limit on steps
MOST_SPOILT, LEAST_GAIN = 1.1, 0.2  # in units of a wrong answer
LUCKY = 0.25  # the worth of an answer that was right by luck
NARROWING = {4: 16, 10: 8, 20: 5}  # after so many cases, so many candidates go on
STRIDE = 7


@dataclass(eq=False)
class Candidate:
    """`gain` is the error that its last edit takes away, and `spoilt` the error that it adds elsewhere."""

    version: Version
    gain: float = 0.0
    spoilt: float = 0.0

    @property
    def helps(self) -> bool:
        return self.gain - 1.5 * self.spoilt >= LEAST_GAIN

    def share(self, parent: Version) -> float:
        """Of the parent's error on the cases so far, the part that it takes away."""
        before = sum(
            parent.observations[case].error
            for case in self.version.observations
            if case in parent.observations
        )
        return (self.gain - self.spoilt) / max(1, before)

    @property
    def behaviour(self) -> frozenset[tuple[Case, int | None, float]]:
        return frozenset(
            (case, seen.trial.got, seen.error) for case, seen in self.version.observations.items()
        )


class Screen:
    """`kills` counts the candidates that each case has spoilt. Those cases run first."""

    def __init__(self, subject: Subject) -> None:
        self.subject, self.kills = subject, Counter[Case]()

    def helpful(self, parent: Version, tries: Sequence[tuple[Version, Case]]) -> list[Candidate]:
        """Those that do better on their goal, and on a sample of the other cases."""
        requests = (Request(version.edit, goal, parent.steps_for(goal)) for version, goal in tries)
        alive: dict[Edit, Candidate] = {}
        for (version, goal), seen in zip(tries, list(self.subject.observe(requests)), strict=True):
            before = parent.observations[goal]
            if seen.cut_off and seen.reached > before.reached and not (seen.invented or before.cut_off):
                seen = self._at_more_length(parent, version, goal)
            if _is_better(seen, before) and before.error - seen.error >= LEAST_GAIN / 2:
                self._note(alive.setdefault(version.edits[-1], Candidate(version)), parent, goal, seen)
        candidates = list(alive.values())
        for number, case in enumerate(self._in_order(parent)[: max(NARROWING)], 1):
            self._run(
                parent,
                [candidate for candidate in candidates if case not in candidate.version.observations],
                case,
            )
            candidates = [one for one in candidates if one.spoilt <= MOST_SPOILT + one.gain / 2]
            if number in NARROWING:
                candidates = _best(candidates, NARROWING[number])
        return [candidate for candidate in candidates if candidate.helps]

    def finish(self, parent: Version, candidate: Candidate) -> None:
        """Runs it on the rest of the cases."""
        known = set(candidate.version.observations)
        self.subject.complete(candidate.version, parent)
        for case, seen in list(candidate.version.observations.items()):
            if case not in known and case in parent.observations:
                self._note(candidate, parent, case, seen)

    def _in_order(self, parent: Version) -> list[Case]:
        """In turn one on which there is something to spoil, and one on which there is something to gain.

        Neighbours in the list of cases are much alike, so they are taken far apart.
        """
        cases = list(parent.observations)
        mixed = [case for start in range(STRIDE) for case in cases[start::STRIDE]]
        mixed.sort(key=lambda case: (-self.kills[case], case.truth.moves is None))
        right = [case for case in mixed if not parent.observations[case].error]
        wrong = [case for case in mixed if parent.observations[case].error]
        return list(filter(None, chain.from_iterable(zip_longest(wrong, right))))

    def _run(self, parent: Version, candidates: list[Candidate], case: Case) -> None:
        requests = (Request(one.version.edit, case, parent.steps_for(case)) for one in candidates)
        for candidate, seen in zip(candidates, list(self.subject.observe(requests)), strict=True):
            if seen.cut_off and not (parent.observations[case].cut_off or candidate.spoilt):
                seen = self._at_more_length(parent, candidate.version, case)
            self._note(candidate, parent, case, seen)

    def _at_more_length(self, parent: Version, version: Version, case: Case) -> Observation:
        """A right search can take far more steps than the wrong one, as when it takes its marks back."""
        steps = parent.steps_for(case)
        longer = max(steps, min(SECOND_CHANCE * steps, self.subject.ample))
        (seen,) = self.subject.observe([Request(version.edit, case, longer)])
        return seen

    def _note(self, candidate: Candidate, parent: Version, case: Case, after: Observation) -> None:
        before = parent.observations[case]
        candidate.version.observations[case] = after
        change = after.error - before.error + self._spoils_output(after)
        if change < 0 and _is_better(after, before):
            candidate.gain -= change
        elif change > 0:
            was_lucky = before.state_error > after.state_error or (
                not case.truth.moves and _never_wins(parent)
            )
            candidate.spoilt += change * (LUCKY if was_lucky and not after.trial.run.trouble else 1)
            self.kills[case] += 1

    def _spoils_output(self, seen: Observation) -> bool:
        """A new fault of format, such as printing the answer twice."""
        faults = self.subject.session.format_faults
        return (
            seen.trial.noisy
            and not faults
            and any(not trial.failed for trial in self.subject.session.evidence.values())
        )


def _is_better(after: Observation, before: Observation) -> bool:
    """To lose true states is no cure, nor is it one to stop before the place of a crash."""
    has_crashed = before.trial.verdict == "crash" and not before.cut_off
    is_truer = after.error < before.error and (after.reached >= before.reached or not after.error)
    return is_truer and not (has_crashed and after.trial.failed and after.steps < before.steps)


def _never_wins(version: Version) -> bool:
    return all(seen.trial.failed for case, seen in version.observations.items() if case.truth.moves)


def _best(candidates: list[Candidate], most: int) -> list[Candidate]:
    """Those that are right on every case so far get more room, since only further cases can part them."""
    ranked = sorted(candidates, key=lambda one: (round(one.spoilt - one.gain, 3), one.version.edit.cost))
    return [one for place, one in enumerate(ranked) if place < (most if one.version.failing else 2 * most)]

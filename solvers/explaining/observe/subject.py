"""The program under study: its cases and its roles, and what each version of it does on the cases."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median_high

from formal.board import Board
from solvers.explaining.observe.cases import AMPLE, FEW_STEPS, by_size, case_of, choose_cases, find_lowering
from solvers.explaining.observe.lab import Case, Event, Lab, Orders, Request
from solvers.explaining.observe.observation import Observation, observation_of
from solvers.explaining.observe.roles import Roles, learn_roles
from solvers.explaining.observe.tilts import Tilting, learn_tilting
from solvers.judging.session import Session
from solvers.judging.trial import Trial
from solvers.source.edit import Edit
from solvers.source.limits import Lowering

LEAST_STEPS, HEADROOM = 2000, 5  # a right search may take so many times the steps of one that gives up early
MOST_GOALS = 3
MOST_ENDLESS = 2  # runs that use up ample steps, after which no more runs are given them


@dataclass(eq=False)
class Version:
    """The program after some edits."""

    edits: tuple[Edit, ...] = ()
    observations: dict[Case, Observation] = field(default_factory=dict)

    @cached_property
    def edit(self) -> Edit:
        return sum(self.edits, Edit())

    @property
    def error(self) -> float:
        return sum(observation.error for observation in self.observations.values())

    @property
    def failing(self) -> list[Case]:
        return [case for case, observation in self.observations.items() if observation.trial.failed]

    @cached_property
    def whole_search(self) -> int:
        """Its usual steps on a board that cannot be won."""
        ended = (
            seen
            for case, seen in self.observations.items()
            if not (seen.trial.run.trouble or case.truth.moves)
        )
        return median_high([observation.steps for observation in ended] or [FEW_STEPS // HEADROOM])

    def steps_for(self, case: Case) -> int:
        """What a further edit may take."""
        seen = self.observations.get(case)
        own = FEW_STEPS if seen is None else 0 if seen.cut_off else seen.steps
        return LEAST_STEPS + HEADROOM * max(own, self.whole_search)

    def goals(self) -> list[Case]:
        """The cheapest case of each symptom, and then others. A small board seldom shows two faults at once.

        One that can be won comes first, since an edit that wrecks the search is right on all the others.
        """

        def price(case: Case) -> tuple[object, ...]:
            seen = self.observations[case]
            steps = 0 if seen.cut_off else seen.steps // LEAST_STEPS
            return not seen.trial.failed, steps.bit_length(), case.truth.moves is None, case.board.cells

        wrong = sorted(
            (case for case, seen in self.observations.items() if seen.trial.failed or seen.invented),
            key=price,
        )
        firsts = {self.observations[case].symptom: case for case in reversed(wrong)}
        others = self.failing[len(self.failing) // 2 :][:1]
        return list(dict.fromkeys([*sorted(firsts.values(), key=price), *others]))[:MOST_GOALS]


class Subject:
    """`failures` are the boards on which the original is known to fail, the counterexample first."""

    def __init__(self, lab: Lab, session: Session, failure: Trial) -> None:
        self.lab, self.session = lab, session
        others = sorted((trial.board for trial in session.evidence.values() if trial.failed), key=by_size)
        self.failures = list(dict.fromkeys([failure.board, *others]))
        self.ample = lab.work.steps_in(AMPLE)
        self.lowering, self.roles, self.cases = Lowering(), Roles(), list[Case]()
        self._learnt_from, self._tilting = Edit(), list[Tilting]()

    def learn(self, edit: Edit) -> bool:
        """Whether this version shows more of its ways. If so, earlier observations are out of date."""
        passed = (trial for trial in self.session.evidence.values() if not trial.failed)
        is_settled = self.lowering.by or self.lab.unknown_name
        lowering = self.lowering if is_settled else find_lowering(self.lab, edit, passed)
        roles, known = learn_roles(self.lab, edit, lowering), self.roles.anchor
        is_better = roles.anchor is not None and (known is None or roles.anchor.true > known.true)
        if is_new := not self.cases or lowering != self.lowering:
            self.lowering, self.cases = lowering, choose_cases(self.lab, self.failures, lowering)
        if is_better or not self.roles.names:
            self.roles, self._learnt_from, self._tilting = roles, edit, []
        return is_better or is_new

    @property
    def tilting(self) -> Tilting | None:
        """None unless the program's states are known for certain."""
        anchor = self.roles.anchor
        if anchor and anchor.is_sound and not self._tilting:
            self._tilting.append(learn_tilting(self.lab, self._learnt_from, self.lowering, anchor))
        return next(iter(self._tilting), None)

    def real_case(self, board: Board) -> Case:
        """Under the limit that the problem has."""
        return case_of(self.lab, board, Lowering())

    def version(self, edits: Sequence[Edit], parent: Version | None = None) -> Version:
        version = Version(tuple(edits))
        self.complete(version, parent or Version())
        return version

    def original(self) -> Version:
        """The odd case that it takes very long over is dropped: a right version might take as long."""
        version = self.version([])
        long = [case for case in version.failing if version.observations[case].cut_off]
        if len(long) <= MOST_ENDLESS < len(version.failing) - len(long):
            for case in (case for case in long if case.board != self.failures[0]):
                self.cases.remove(case)
                del version.observations[case]
        return version

    def complete(self, version: Version, parent: Version) -> None:
        """Observes it on the cases on which it has not run."""
        cases, endless = [case for case in self.cases if case not in version.observations], 0
        steps = [parent.steps_for(case) if parent.observations else FEW_STEPS for case in cases]
        first = list(self.observe(Request(version.edit, *pair) for pair in zip(cases, steps, strict=True)))
        for case, seen in zip(cases, first, strict=True):
            if seen.cut_off and endless < MOST_ENDLESS:
                (seen,) = self.observe([Request(version.edit, case, self.ample)])
                endless += seen.cut_off
            version.observations[case] = seen

    def observe(self, requests: Iterable[Request]) -> Generator[Observation, None, None]:
        anchor, wanted = self.roles.anchor, list(requests)
        orders = anchor.orders if anchor else Orders()
        with closing(
            self.lab.run(_under(request, orders, request.orders.flip) for request in wanted)
        ) as traces:
            for request, trace in zip(wanted, traces, strict=True):
                yield observation_of(trace, request.case, anchor)


def _under(request: Request, orders: Orders, flip: Event | None) -> Request:
    return request._replace(orders=replace(orders, flip=flip) if flip else orders)

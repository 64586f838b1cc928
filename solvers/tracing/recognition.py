"""All that is learnt of a program's ways, from a few boards, before a failure is looked at."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from formal.board import Board
from formal.problems import MOVES, Problem
from solvers.languages.syntax import field_text, find
from solvers.source import nodes
from solvers.source.dialect import DIALECTS
from solvers.tracing.anchor import Survey, find_anchors
from solvers.tracing.decisions import Decision
from solvers.tracing.detail import Window, windows_of
from solvers.tracing.following import Follower, find_follower
from solvers.tracing.outline import Node, Outline, Structure, outline_of
from solvers.tracing.physics import moves_between
from solvers.tracing.recorder import Recorder
from solvers.tracing.scopes import Variable
from solvers.tracing.sites import Kind, Site
from solvers.tracing.structure import find_structure
from solvers.tracing.tilts import Signpost, Tilt, find_signposts, true_tilts
from solvers.tracing.wins import Branches, find_branches

MOST_ANCHORS = 6


@dataclass(frozen=True)
class Budgets:
    """How much of a run is watched. A survey counts probes, and later runs count visits."""

    survey: int
    patient_survey: int  # for a program that skips a great many sequences before it plays one
    readings: int  # of the state, at each site that may be the anchor
    learning: int
    failure: int


INTERPRETED = Budgets(30_000, 1_000_000, readings=400, learning=700, failure=1_500_000)
COMPILED = Budgets(200_000, 10_000_000, readings=2_000, learning=2_000, failure=12_000_000)


@dataclass(frozen=True)
class Recognition:
    """`rooms` are its searches of the boards on which it was recognised."""

    recorder: Recorder
    problem: Problem
    budgets: Budgets
    structure: Structure
    rooms: list[Outline]

    @cached_property
    def branches(self) -> Branches:
        return find_branches(self.recorder, self.structure, self.problem, self.budgets.learning)

    @cached_property
    def right_tilts(self) -> list[Tilt]:
        tilts: list[Tilt] = []
        for room in self.rooms:
            windows = windows_of(
                self.recorder, self.structure, room.board, self.budgets.learning, _varied(room)
            )
            tilts += [tilt for window in windows.values() for tilt in true_tilts(window)]
        return tilts

    @cached_property
    def signposts(self) -> dict[Site, Signpost]:
        return find_signposts(self.right_tilts, self.structure.anchor.site)

    @cached_property
    def follower(self) -> Follower:
        anchor = self.structure.anchor
        return find_follower(self.right_tilts, anchor.site, anchor.reader)

    @cached_property
    def loops(self) -> list[Site]:
        return [site for site in self.recorder.sites if site.kind is Kind.LOOP]

    @cached_property
    def direction_loop(self) -> Site | None:
        told = [site for site, signpost in self.signposts.items() if signpost.clues]
        return next(
            (loop for loop in self.loops[::-1] if any(site.is_within(loop.node) for site in told)), None
        )

    @cached_property
    def recursive_calls(self) -> list[Site]:
        anchor = self.structure.anchor.site
        own = [site for site in self.recorder.sites if site.function == anchor.function]
        head = field_text(own[0].node, "name") or field_text(own[0].node, "declarator").partition("(")[0]
        return [
            site
            for site in own
            if self.structure.recurses and site.is_statement
            if any(
                nodes.callee_of(call).rpartition(".")[2] == head.strip()
                for call in find(site.node, *nodes.CALLS)
            )
        ]

    def is_in_roll(self, site: Site) -> bool:
        """Whether it is in a loop within the loop over the directions."""
        outer = self.direction_loop
        return bool(
            outer and site.is_within(outer.node) and nodes.enclosing(site.node, nodes.LOOPS) != outer.node
        )

    def dead_tests(self, decisions: list[Decision]) -> list[Site]:
        """The tests of the `if`s under which nothing ran, there or on any other board. Latest first."""
        found = []
        for decision in reversed(decisions):
            branch = nodes.then_branch(decision.statement)
            under = {
                site
                for site in self.recorder.sites
                if branch and site.is_statement and site.is_within(branch)
            }
            if (
                under
                and under <= self.branches.dead
                and under.isdisjoint(each.site for each in decision.taken)
            ):
                found.append(decision.site)
        return list(dict.fromkeys(found))

    def outline(self, board: Board, budget: int) -> Outline:
        """With its wins, and a visit for each tilt of each node."""
        signs = {site: [clue.variable for clue in each.clues] for site, each in self.signposts.items()}
        also = {site: list[Variable]() for site in self.branches.wins} | signs
        return outline_of(self.recorder, self.structure, board, budget, also)

    def windows(self, outline: Outline, nodes: Collection[Node]) -> dict[Node, list[Window]]:
        """Where the anchor is passed for each tilt, an outline knows only the first of a node's visits."""
        span = len(MOVES) if self.structure.pushes and not self.structure.anchor.moves_on else 1
        visits = {
            node: sorted({first + more for first in outline.visits.get(node, ()) for more in range(span)})
            for node in nodes
        }
        wanted = {visit for numbers in visits.values() for visit in numbers}
        followed = self.follower.variables | self.structure.anchor.reader.variables
        found = windows_of(
            self.recorder, self.structure, outline.board, self.budgets.failure, wanted, followed
        )
        return {
            node: [
                found[each]
                for each in numbers
                if each in found and (span == 1 or found[each].state == node.state)
            ]
            for node, numbers in visits.items()
        }


def recognise(recorder: Recorder, problem: Problem) -> Recognition | None:
    dialect = DIALECTS[recorder.source.language.name]
    budgets = COMPILED if dialect and dialect.compiled else INTERPRETED
    for budget in (budgets.survey, budgets.patient_survey):
        survey = Survey.of(recorder, budget)
        anchors = find_anchors(recorder, survey, budget, budgets.readings)
        for anchor in anchors[:MOST_ANCHORS]:
            if found := find_structure(recorder, anchor, survey.bulky, budgets.learning):
                return Recognition(recorder, problem, budgets, *found)
        if anchors or not survey.was_cut:
            break
    return None


def _varied(room: Outline) -> set[int]:
    """Visits that have, between them, two true tilts in each direction."""
    visits: dict[str, list[int]] = {}
    for before, after, visit in room.edges:
        moves = moves_between(room.board, before.state, after.state)
        if len(moves) == 1 and before.state != after.state:
            visits.setdefault(moves[0], []).append(visit)
    return {visit for found in visits.values() for visit in sorted(set(found))[:2]}

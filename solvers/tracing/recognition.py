"""All that is learnt of a program's ways, from a few boards, before a failure is looked at."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from formal.board import Board
from formal.problems import MOVES, Problem
from solvers.tracing.anchor import find_anchors
from solvers.tracing.detail import Window, windows_of
from solvers.tracing.outline import Node, Outline, Structure, outline_of
from solvers.tracing.physics import moves_between
from solvers.tracing.recorder import Recorder
from solvers.tracing.scopes import Variable
from solvers.tracing.sites import Site
from solvers.tracing.structure import find_structure
from solvers.tracing.tilts import Follower, Signpost, Tilt, find_follower, find_signposts, true_tilts
from solvers.tracing.wins import Branches, find_branches

MOST_ANCHORS = 4


@dataclass(frozen=True)
class Budgets:
    """How many probes a run may pass: to learn from it, to get past a long filter, and to explain a failure.

    `quota` is how often the state is read at each site that may be the anchor.
    """

    learning: int
    patient: int
    failure: int
    quota: int


INTERPRETED = Budgets(learning=4_000, patient=1_000_000, failure=3_000_000, quota=500)
COMPILED = Budgets(learning=20_000, patient=10_000_000, failure=40_000_000, quota=3_000)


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

    def outline(self, board: Board, budget: int) -> Outline:
        """With its wins, and a visit for each tilt of each node."""
        signs = {site: [clue.variable for clue in each.clues] for site, each in self.signposts.items()}
        also = dict.fromkeys(self.branches.wins, list[Variable]()) | signs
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
    dialect = recorder.source.language.dialect
    budgets = COMPILED if dialect and dialect.compiled else INTERPRETED
    for budget in (10 * budgets.learning, budgets.patient):
        anchors, was_cut = find_anchors(recorder, budget, budgets.quota)
        for anchor in anchors[:MOST_ANCHORS]:
            if found := find_structure(recorder, anchor, budgets.learning):
                return Recognition(recorder, problem, budgets, *found)
        if anchors or not was_cut:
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

"""The search that a program made on one board, as a graph of its states."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from formal.board import Board
from formal.rules import State
from solvers.judging.contestant import Run
from solvers.tracing.anchor import Anchor
from solvers.tracing.physics import moves_between, start_of
from solvers.tracing.readers import StateReader
from solvers.tracing.recorder import Event, Orders, Recorder, Recording
from solvers.tracing.scopes import Variable
from solvers.tracing.sites import Site


@dataclass(frozen=True)
class Structure:
    """How one state leads to the next: by a call, by a pass of the loop that `reset` starts, or by a push.

    The `bulky` variables are too large to report.
    """

    anchor: Anchor
    bulky: frozenset[Variable]
    reset: Site
    pushes: Mapping[Site, StateReader] = field(default_factory=dict)

    @property
    def readers(self) -> dict[Site, StateReader]:
        return {**self.pushes, self.anchor.site: self.anchor.reader}

    @property
    def replays(self) -> bool:
        return self.reset is not self.anchor.site

    @property
    def recurses(self) -> bool:
        return not self.replays and not self.pushes


class Node(NamedTuple):
    """A state, as the program had it after so many tilts."""

    state: State
    tilts: int


class Edge(NamedTuple):
    """`visit` is the number of the visit to `before` in which the program first made `after`."""

    before: Node
    after: Node
    visit: int


@dataclass
class Outline:
    """`passed` holds the watched sites that ran at each node, and `visits` the numbers of some visits to it.

    It `is_whole` if every state could be read, and came from a known one.
    """

    board: Board
    run: Run | None
    edges: list[Edge] = field(default_factory=list)
    visits: dict[Node, list[int]] = field(default_factory=dict)
    passed: dict[Node, dict[Site, int]] = field(default_factory=dict)
    is_whole: bool = True

    @property
    def root(self) -> Node:
        return Node(start_of(self.board), 0)

    def is_true(self, edge: Edge) -> bool:
        return bool(moves_between(self.board, edge.before.state, edge.after.state))

    def true_paths(self) -> dict[Node, str]:
        """The nodes that it reached by true tilts alone, with those tilts."""
        paths = {self.root: ""}
        for before, after, _ in sorted(self.edges, key=lambda edge: edge.before.tilts):
            if before in paths and (moves := moves_between(self.board, before.state, after.state)):
                paths.setdefault(after, paths[before] + moves[0])
        return paths


def outline_of(
    recorder: Recorder,
    structure: Structure,
    board: Board,
    budget: int,
    also: Mapping[Site, Collection[Variable]],
) -> Outline:
    """`also` holds more sites to watch, with their variables."""
    anchor = structure.anchor
    watched = {structure.reset: set[Variable](), **{site: set(each) for site, each in also.items()}}
    for site, reader in structure.readers.items():
        watched[site] = watched.get(site, set()) | reader.variables
    orders = Orders(watched, budget, anchor.site, structure.reset)
    return _read(recorder.record(board, orders), structure)


def _read(recording: Recording, structure: Structure) -> Outline:
    board, anchor = recording.board, structure.anchor
    outline = Outline(board, recording.run)
    queued = _queued_tilts(recording, structure)
    nodes: dict[int, Node] = {}
    for event in recording.events:
        parent = nodes.get(event.parent_key)
        if event.site is anchor.site:
            state = anchor.reader.state(event.values, board)
            if state is None or (structure.pushes and state not in queued):
                outline.is_whole = False
            elif structure.pushes:
                nodes[event.key] = Node(state, queued[state])
            elif parent:
                nodes[event.key] = Node(state, parent.tilts + 1)
                outline.edges.append(Edge(parent, nodes[event.key], event.parent))
            elif not event.parent:  # whatever it holds, it takes this for the start
                nodes[event.key] = outline.root
            if event.key in nodes:
                outline.visits.setdefault(nodes[event.key], []).append(event.hit)
        elif parent:
            outline.passed.setdefault(parent, {}).setdefault(event.site, event.parent)
            if (state := _pushed(event, structure, board)) is not None:
                outline.edges.append(Edge(parent, Node(state, parent.tilts + 1), event.parent))
        if parent and not (structure.pushes and event.site is anchor.site):
            outline.visits[parent].append(event.parent)
    return outline


def _pushed(event: Event, structure: Structure, board: Board) -> State | None:
    reader = structure.pushes.get(event.site)
    return reader.state(event.values, board) if reader else None


def _queued_tilts(recording: Recording, structure: Structure) -> dict[State, int]:
    """The fewest tilts after which each state was put into the queue."""
    board, anchor = recording.board, structure.anchor
    taken: dict[int, State | None] = {}
    children: dict[State | None, list[State]] = {}
    for event in recording.events if structure.pushes else ():
        if event.site is anchor.site:
            taken[event.key] = anchor.reader.state(event.values, board)
        elif (state := _pushed(event, structure, board)) is not None:
            children.setdefault(taken.get(event.parent_key), []).append(state)
    tilts = {start_of(board): 0}
    for state in (queue := [start_of(board)]):
        for child in children.get(state, ()):
            if child not in tilts:
                tilts[child] = tilts[state] + 1
                queue.append(child)
    return tilts

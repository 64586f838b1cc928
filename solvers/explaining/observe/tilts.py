"""Learns where a program hands on the result of a tilt, and how the direction of a tilt can be told."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from formal.board import Board
from formal.problems import MOVES
from formal.rules import State
from solvers.explaining.observe.cases import AMPLE, ROOMS, case_of
from solvers.explaining.observe.lab import Case, Event, Lab, Orders, Trace
from solvers.explaining.observe.physics import moves_between, start_of, successors
from solvers.explaining.observe.readers import Example, StateReader, fit_states
from solvers.explaining.observe.roles import Anchor, on_the_rooms
from solvers.explaining.observe.values import leaves
from solvers.source import nodes
from solvers.source.edit import Edit
from solvers.source.limits import Lowering
from solvers.source.probes import Probe
from solvers.source.scopes import Variable, parameters_of

LEARNING_PASSES = 12  # of each probe, in a visit to the start
LEAST_CHAINED = 0.85
LONG_STEP = 5  # a step between cells that is so long is a row, whose length depends on the board

Stretch = tuple[str, Sequence[Event]]  # a move, and the events that led to its true result


class Clue(NamedTuple):
    """A variable that tells the direction, by its value or, if that `is_step` between cells, by its signs."""

    variable: Variable
    is_step: bool

    def of(self, event: Event) -> object:
        text = event.values.get(self.variable, "null")
        numbers = (leaf for leaf in leaves(text).values() if isinstance(leaf, int))
        return tuple(max(-LONG_STEP, min(LONG_STEP, number)) for number in numbers) if self.is_step else text


@dataclass(frozen=True)
class Tilting:
    """If its visits are `chained`, each state comes from the visit under way, as in a recursion or a replay.

    The probes in `results` hand on what a tilt has made. `signs` give the move for a probe and the values of
    the `clues` there. With no clues, each of those probes belongs to one of four copied blocks.
    """

    anchor: Anchor
    chained: bool
    results: Mapping[Probe, StateReader]
    clues: tuple[Clue, ...] = ()
    signs: Mapping[tuple[object, ...], str] | None = None

    @property
    def makers(self) -> Mapping[Probe, StateReader]:
        return {self.anchor.probe: self.anchor.reader} if self.chained else self.results

    def made(self, event: Event, board: Board) -> State | None:
        reader = self.makers.get(event.probe)
        return reader.state(event.values, board) if reader else None

    def split(self, visit: Sequence[Event]) -> Iterator[Stretch]:
        """The tilts of a visit. If one move never came out right, any unknown sign is that one's."""
        signs, starts = self.signs or {}, list[tuple[int, str]]()
        unsigned = [move for move in MOVES if self.clues and move not in signs.values()]
        posts = {sign[0] for sign in signs}
        for index, event in enumerate(visit):
            if event.probe in posts and (event.probe is not self.anchor.probe or not index):
                move = signs.get((event.probe, *(clue.of(event) for clue in self.clues)))
                move = move or (unsigned[0] if len(unsigned) == 1 else "")
                if not starts or starts[-1][1] != move:
                    starts.append((index, move))
        for (start, move), (end, _) in zip(starts, [*starts[1:], (len(visit), "")], strict=False):
            if move:
                yield move, visit[start:end]


def watch_visit(
    lab: Lab, edit: Edit, case: Case, steps: int, anchor: Probe, visit: int, quota: int = 0
) -> Trace:
    """All that happens in the visit that begins at this pass of the anchor."""
    return lab.trace(
        edit, case, steps, Orders({probe: probe.shown for probe in lab.probes}, anchor, visit, quota)
    )


def learn_tilting(lab: Lab, edit: Edit, lowering: Lowering, anchor: Anchor) -> Tilting:
    outlines = on_the_rooms(lab, edit, lowering, anchor.orders)
    chained, visits = _is_chained(anchor, outlines), list[tuple[Board, list[Event]]]()
    for room, outline in zip(ROOMS, outlines, strict=True):
        first = [event.visit for event in outline.events if event.key == outline.events[0].new_key]
        numbers = first if chained else range(1, 2 if anchor.moves_on else len(MOVES) + 1)
        for number in list(dict.fromkeys(numbers))[: len(MOVES)]:
            case, steps = case_of(lab, room, lowering), lab.work.steps_in(AMPLE)
            events = watch_visit(lab, edit, case, steps, anchor.probe, number, LEARNING_PASSES).events
            if events and anchor.reader.state(events[0].values, room) == start_of(room):
                visits.append((room, events))
    tilting = Tilting(anchor, chained, _results(visits))
    stretches = [stretch for room, events in visits for stretch in _true_tilts(tilting, room, events)]
    clues, signs = _signs(lab, anchor, stretches)
    return replace(tilting, clues=clues, signs=signs)


def _is_chained(anchor: Anchor, outlines: Sequence[Trace]) -> bool:
    true = list[bool]()
    for room, outline in zip(ROOMS, outlines, strict=True):
        states = {event.new_key: anchor.reader.state(event.values, room) for event in outline.events}
        pairs = {(states.get(event.key), states[event.new_key]) for event in outline.events}
        true += [
            bool(moves_between(room, before, after))
            for before, after in pairs
            if before and after and after not in (before, start_of(room))
        ]
    return bool(true) and sum(true) >= LEAST_CHAINED * len(true)


def _results(visits: Sequence[tuple[Board, list[Event]]]) -> dict[Probe, StateReader]:
    """For each successor of the start, the last statement that hands it on by name."""
    examples = defaultdict[Probe, list[Example]](list)
    for room, events in visits:
        states = frozenset(successors(room, start_of(room)).values())
        for event in (event for event in events[1:] if event.probe.hands_on):
            values = {
                variable: text for variable, text in event.values.items() if variable in event.probe.reads
            }
            examples[event.probe].append(Example(values, room, states))
    readers = {
        probe: reader
        for probe, found in examples.items()
        if len(ROOMS) <= len(found) <= len(MOVES) * len(ROOMS) and (reader := next(fit_states(found), None))
    }
    last = {
        (room, readers[event.probe].state(event.values, room)): event.probe
        for room, events in visits
        for event in events[1:]
        if event.probe in readers
    }
    return {probe: readers[probe] for probe in last.values()}


def _true_tilts(tilting: Tilting, room: Board, visit: list[Event]) -> Iterator[Stretch]:
    start, last = 0, None
    for end, event in enumerate(visit[1:], 1):
        if made := tilting.made(event, room):
            if made != last and len(moves := moves_between(room, start_of(room), made)) == 1:
                yield moves[0], visit[start:end]
            start, last = end + 1, made


def _signs(
    lab: Lab, anchor: Anchor, stretches: Sequence[Stretch]
) -> tuple[tuple[Clue, ...], dict[tuple[object, ...], str]]:
    """The earliest station at which loop variables or parameters tell the move; or the copied blocks."""
    lasts = [(move, {event.probe: event for event in events}) for move, events in stretches]
    moves = {move for move, _ in stretches}
    told = {variable for probe in lab.probes if probe.node.type in nodes.LOOPS for variable in probe.writes}
    if len(moves) < len(MOVES) - 1:
        return (), {}
    for probe in lasts[0][1]:
        if not (probe.is_station and all(probe in last for _, last in lasts)):
            continue
        clues, given = list[Clue](), list(parameters_of(probe.function)) if probe.function else []
        for variable in (one for one in probe.shown if one in told or one.identifier in given):
            for clue in (Clue(variable, is_step=False), Clue(variable, is_step=True)):
                pairs = {(move, clue.of(last[probe])) for move, last in lasts}
                if len(pairs) == len(moves) and len({value for _, value in pairs}) > 1:
                    clues.append(clue)
                    break
            signs = {(probe, *(clue.of(last[probe]) for clue in clues)): move for move, last in lasts}
            if len(signs) == len(moves):  # as few as will do, since more may agree by chance
                return tuple(clues), signs
    owners = defaultdict[Probe, list[str]](list)
    for move, last in lasts:
        for probe in last:
            owners[probe].append(move)
    return (), {
        (probe,): found[0]
        for probe, found in owners.items()
        if found == [move for move, _ in lasts if move == found[0]] and probe is not anchor.probe
    }

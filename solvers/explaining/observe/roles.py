"""Learns the roles of a program's variables from their values on the ROOMS, and not from their names."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Literal, NamedTuple

from formal.board import Board
from solvers.explaining.observe.cases import AMPLE, ROOMS, case_of
from solvers.explaining.observe.lab import Event, Lab, Orders, Request, Trace
from solvers.explaining.observe.physics import BLUE, RED, shortest_paths, start_of, successors
from solvers.explaining.observe.readers import Example, StateReader, fit_readers, fit_states
from solvers.explaining.observe.values import Path, leaves
from solvers.source import nodes
from solvers.source.edit import Edit
from solvers.source.limits import Lowering
from solvers.source.probes import Probe
from solvers.source.scopes import Variable

SURVEYED, FOLLOWED = 8, 300  # passes of each station
READERS_A_STATION = 8
FEWEST_STATES = 2 * len(ROOMS)
NEARLY, LEAST_PURITY, ROUNDABOUT = 0.9, 0.66, 1.25
REACH = 2  # cells from the middle of a room to its walls


class Role(NamedTuple):
    """Whose place a name holds, and which part of that. The row and column of the `board` are its size."""

    owner: Literal["red", "blue", "hole", "board"] | None
    axis: Literal["row", "column", "cell"] | None


@dataclass(frozen=True)
class Anchor:
    """The station at which the program takes up a state.

    On the ROOMS it read so many distinct `true` states, which were the share `purity` of all that it read.
    `near` of them are one tilt from the start, and it needed so many `passes` to come to them all.
    One that `moves_on` has another state at its second pass. If not, it may be passed for each tilt.
    """

    probe: Probe
    reader: StateReader
    true: int
    purity: float
    near: int
    passes: int
    moves_on: bool

    @property
    def is_sound(self) -> bool:
        """Or else it may hold a marble in mid-roll. It can then guide a search, but nothing is said of it."""
        return self.true >= FEWEST_STATES and self.purity >= LEAST_PURITY

    @property
    def orders(self) -> Orders:
        return Orders({self.probe: self.reader.variables}, self.probe, distinct=True)


@dataclass(frozen=True)
class Roles:
    """`names` are those of variables and of members."""

    names: Mapping[str, Role] = field(default_factory=dict)
    anchor: Anchor | None = None


def learn_roles(lab: Lab, edit: Edit, lowering: Lowering) -> Roles:
    stations = {probe: probe.shown for probe in lab.probes if probe.is_station}
    survey = on_the_rooms(lab, edit, lowering, Orders(stations, quota=SURVEYED))
    starts = _starts(survey)
    watched = {
        probe: {variable for reader in (*red, *blue) for variable in reader.variables}
        for probe, examples in starts.items()
        if (red := fit_readers(examples, RED)) and (blue := fit_readers(examples, BLUE))
    }
    traces = (
        on_the_rooms(lab, edit, lowering, Orders(watched, quota=FOLLOWED, distinct=True)) if watched else []
    )
    anchors = [anchor for probe in watched for anchor in _anchors_at(probe, starts[probe], traces)]
    tilting = {
        probe.function
        for probe in lab.probes
        if probe.statement.type in nodes.LOOPS or probe.calls & lab.code.functions
    }  # and not one that only stores a state
    searching = [anchor for anchor in anchors if anchor.is_sound and anchor.probe.function in tilting]
    return Roles(_roles_of_names(survey), _best(searching or anchors))


def on_the_rooms(lab: Lab, edit: Edit, lowering: Lowering, orders: Orders) -> list[Trace]:
    steps = lab.work.steps_in(AMPLE / 2)
    return list(lab.run(Request(edit, case_of(lab, room, lowering), steps, orders) for room in ROOMS))


def _starts(survey: Sequence[Trace]) -> dict[Probe, list[Example]]:
    """What each station held at its first pass."""
    examples = defaultdict[Probe, list[Example]](list)
    for room, trace in zip(ROOMS, survey, strict=True):
        for event in (event for event in trace.events if event.nth == 1):
            examples[event.probe].append(Example(event.values, room, frozenset([start_of(room)])))
    in_order = sorted(examples, key=lambda probe: probe.number)
    return {probe: examples[probe] for probe in in_order if len(examples[probe]) == len(ROOMS)}


def _anchors_at(probe: Probe, starts: list[Example], traces: Sequence[Trace]) -> Iterator[Anchor]:
    """Many variables hold the start, but those that never change are no state."""
    passes = [[event for event in trace.events if event.probe is probe] for trace in traces]
    changing = {variable for events in passes for variable in probe.shown if _changes(variable, events)}
    examples = [
        example._replace(
            values={variable: text for variable, text in example.values.items() if variable in changing}
        )
        for example in starts
    ]
    for reader in islice(fit_states(examples), READERS_A_STATION):
        true = total = near = needed = moved_on = 0
        for room, events in zip(ROOMS, passes, strict=True):
            states = {event.nth: reader.state(event.values, room) for event in events}
            true += len(shortest_paths(room).keys() & states.values())
            total += len(set(states.values()))
            near += len({*successors(room, start_of(room)).values()} & {*states.values()})
            needed += max({state: nth for nth, state in reversed(states.items())}.values(), default=0)
            moved_on += states.get(2, states.get(1)) != states.get(1)
        if total >= FEWEST_STATES:
            yield Anchor(probe, reader, true, true / total, near, needed, 2 * moved_on > len(ROOMS))


def _changes(variable: Variable, events: list[Event]) -> bool:
    return len({event.values.get(variable) for event in events}) > 1


def _best(anchors: list[Anchor]) -> Anchor | None:
    """Of those that are about as good, the earliest. A function that gets every new state has more passes."""
    if sound := [anchor for anchor in anchors if anchor.is_sound]:
        true, near = max(anchor.true for anchor in sound), max(anchor.near for anchor in sound)
        full = [
            anchor for anchor in sound if 2 * anchor.true >= true and anchor.near >= NEARLY * near
        ] or sound
        anchors = [anchor for anchor in full if anchor.purity >= NEARLY * max(other.purity for other in full)]
        fewest = min(anchor.passes / anchor.true for anchor in anchors)
        direct = {
            anchor.probe.function for anchor in anchors if anchor.passes / anchor.true <= ROUNDABOUT * fewest
        }
        anchors = [anchor for anchor in anchors if anchor.probe.function in direct]
    return min(
        anchors, key=lambda anchor: (not anchor.moves_on, anchor.probe.number, -anchor.true), default=None
    )


def _roles_of_names(survey: Sequence[Trace]) -> dict[str, Role]:
    """A name has what the roles of all the numbers under it share: in `red.y`, `red` is red and `y` a row."""
    taken = defaultdict[tuple[Variable, Path], dict[Board, Counter[int]]](dict)
    for room, trace in zip(ROOMS, survey, strict=True):
        for variable, text in dict.fromkeys(pair for event in trace.events for pair in event.values.items()):
            for path, leaf in leaves(text).items():
                if isinstance(leaf, int) and leaf > 0:
                    taken[variable, path].setdefault(room, Counter())[leaf] += 1
    found = defaultdict[str, set[Role]](set)
    for (variable, path), numbers in taken.items():
        if role := _role_of(numbers):
            for name in (variable.name, *(step for step in path if isinstance(step, str))):
                found[name].add(role)
    shared = {}
    for name, roles in found.items():
        owners, axes = {role.owner for role in roles}, {role.axis for role in roles}
        shared[name] = Role(
            owners.pop() if len(owners) == 1 else None, axes.pop() if len(axes) == 1 else None
        )
    return shared


def _role_of(numbers: Mapping[Board, Counter[int]]) -> Role | None:
    """The first whose range holds nearly all of the values, in each room."""
    if len(numbers) < len(ROOMS) or len({frozenset(values) for values in numbers.values()}) == 1:
        return None
    for role in _ranges(ROOMS[0]):
        inside = (
            sum(values[one] for one in _ranges(room)[role]) / values.total()
            for room, values in numbers.items()
        )
        if min(inside) >= LEAST_PURITY:
            return role
    return None


@cache
def _ranges(room: Board) -> dict[Role, Sequence[int]]:
    ranges: dict[Role, Sequence[int]] = {
        Role("board", "row"): [room.height],
        Role("board", "column"): [room.width],
        Role("board", "cell"): [room.cells],
    }
    owners: dict[Literal["red", "blue", "hole"], int] = {
        "hole": room.hole,
        "red": room.red,
        "blue": room.blue,
    }
    for owner, cell in owners.items():
        near = range(-REACH, REACH + 1) if owner != "hole" else [0]
        ranges[Role(owner, "row")] = [cell // room.width + offset for offset in near]
        ranges[Role(owner, "column")] = [cell % room.width + offset for offset in near]
        ranges[Role(owner, "cell")] = [cell + down * room.width + across for down in near for across in near]
    return ranges

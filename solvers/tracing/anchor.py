"""Finds the site at which a program takes up a state, and the variables that hold it there."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from solvers.tracing.boards import ROOMS
from solvers.tracing.fitting import Example, fit_readers, fit_states
from solvers.tracing.physics import BLUE, RED, shortest_paths, start_of
from solvers.tracing.readers import StateReader
from solvers.tracing.recorder import Event, Orders, Recorder, Recording
from solvers.tracing.scopes import NEWEST, Variable
from solvers.tracing.sites import Site

READERS_A_SITE = 8
FEWEST_STATES = 2 * len(ROOMS)
NEARLY_AS_PURE = 0.2


@dataclass(frozen=True)
class Anchor:
    """On the ROOMS it read so many distinct `true` states, which were this `share` of all that it read.

    One that `moves_on` has another state at its second visit. If not, it may be passed for each tilt.
    """

    site: Site
    reader: StateReader
    true: int
    share: float
    moves_on: bool


@dataclass(frozen=True)
class Survey:
    """What each station held when it was first passed, on each of the ROOMS."""

    recordings: list[Recording]

    @classmethod
    def of(cls, recorder: Recorder, budget: int) -> "Survey":
        stations = {site: site.variables for site in recorder.sites if site.is_station}
        return cls([recorder.record(board, Orders(stations, budget, quota=1)) for board in ROOMS])

    @property
    def was_cut(self) -> bool:
        return any(recording.run is None for recording in self.recordings)

    @property
    def bulky(self) -> frozenset[Variable]:
        """The variables that never had a value small enough to report, such as a table of visited states."""
        values = [pair for each in self.recordings for event in each.events for pair in event.values.items()]
        return frozenset(name for name, _ in values) - {name for name, text in values if text != "null"}

    def starts(self) -> dict[Site, list[Example]]:
        examples: dict[Site, list[Example]] = defaultdict(list)
        for recording in self.recordings:
            start = frozenset([start_of(recording.board)])
            for event in recording.events:
                values = {each: text for each, text in event.values.items() if each.owner != NEWEST}
                examples[event.site].append(Example(values, recording.board, start))
        return {site: found for site, found in examples.items() if len(found) == len(ROOMS)}


def find_anchors(recorder: Recorder, survey: Survey, budget: int, quota: int) -> list[Anchor]:
    """The sites that hold the start when they are first passed, and later other true states. Best first."""
    starts, watched = survey.starts(), {}
    for site, examples in starts.items():
        red, blue = fit_readers(examples, RED), fit_readers(examples, BLUE)
        if red and blue:
            watched[site] = {variable for reader in (*red, *blue) for variable in reader.variables}
    recordings = [recorder.record(board, Orders(watched, budget, quota=quota)) for board in ROOMS if watched]
    queues = {each.name for site in recorder.sites for each in site.variables if each.owner == NEWEST}
    anchors = [
        anchor
        for site in watched
        for anchor in _anchors_at(site, starts[site], recordings)
        if anchor.true >= FEWEST_STATES
        if not any(field.path and field.variable.name in queues for field in anchor.reader.red.fields)
    ]
    return _ranked(anchors)


def _anchors_at(site: Site, starts: list[Example], recordings: list[Recording]) -> Iterator[Anchor]:
    """Many variables hold the start, but those that never change are no state."""
    passes = [[event for event in recording.events if event.site is site] for recording in recordings]
    changing = {name for events in passes for name in site.variables if _changes(name, events)}
    examples = [
        each._replace(values={name: text for name, text in each.values.items() if name in changing})
        for each in starts
    ]
    for reader in islice(fit_states(examples), READERS_A_SITE):
        true = total = moved_on = 0
        for board, events in zip(ROOMS, passes, strict=True):
            states = {event.hit: reader.state(event.values, board) for event in events}
            true += len(shortest_paths(board).keys() & states.values())
            total += len(set(states.values()))
            moved_on += states.get(2, states.get(1)) != states.get(1)
        yield Anchor(site, reader, true, true / total, 2 * moved_on > len(ROOMS))


def _changes(variable: Variable, events: list[Event]) -> bool:
    return len({event.values.get(variable) for event in events}) > 1


def _ranked(anchors: list[Anchor]) -> list[Anchor]:
    """Of those that are about as good, the earliest comes first. One function does not crowd out the rest."""
    most = max((each.true for each in anchors), default=0)
    purest = max((each.share for each in anchors if 2 * each.true >= most), default=0)

    def flaws(anchor: Anchor) -> tuple[bool, bool, bool]:
        return 2 * anchor.true < most, anchor.share < purest - NEARLY_AS_PURE, not anchor.moves_on

    best: dict[Site, Anchor] = {}
    for anchor in anchors:
        if anchor.site not in best or anchor.true > best[anchor.site].true:
            best[anchor.site] = anchor
    ranked, counts, places = sorted(best.values(), key=flaws), Counter[int](), {}
    for anchor in ranked:
        places[anchor.site] = counts[anchor.site.function]
        counts[anchor.site.function] += 1
    return sorted(ranked, key=lambda anchor: places[anchor.site])

"""Finds the site at which a program takes up a state, and the variables that hold it there."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice

from solvers.tracing.boards import ROOMS
from solvers.tracing.physics import reachable
from solvers.tracing.readers import Example, StateReader, fit_states
from solvers.tracing.recorder import Event, Orders, Recorder
from solvers.tracing.scopes import NEWEST, Variable
from solvers.tracing.sites import Site

READERS_A_SITE = 8
FEWEST_STATES = 2 * len(ROOMS)


@dataclass(frozen=True)
class Anchor:
    """`bulky` are the variables that are too large to report, such as a table of visited states.

    An anchor that `moves_on` has another state at its second visit. If not, it may be passed for each tilt.
    """

    site: Site
    reader: StateReader
    moves_on: bool
    bulky: frozenset[Variable]


@dataclass(frozen=True)
class _Candidate:
    """Of the distinct states that it read, so many were true. It `moves_on` if its second is not its first."""

    site: Site
    reader: StateReader
    true: int
    share: float
    moves_on: bool


def find_anchors(recorder: Recorder, budget: int, quota: int) -> tuple[list[Anchor], bool]:
    """The sites that hold the start when they are first passed, and later other true states. Best first.

    Also whether the budget cut any run short.
    """
    stations = {site: site.variables for site in recorder.sites if site.is_station}
    firsts: dict[Site, list[Example]] = defaultdict(list)
    bulky: set[Variable] = set()
    recordings = [recorder.record(board, Orders(stations, budget, quota=1)) for board in ROOMS]
    for board, recording in zip(ROOMS, recordings, strict=True):
        for event in recording.events:
            values = {each: text for each, text in event.values.items() if each.owner != NEWEST}
            bulky |= {each for each, text in values.items() if text == "null" and not _is_own(each, event)}
            firsts[event.site].append(Example(values, board, frozenset([(board.red, board.blue)])))
    readers = {
        site: found
        for site, examples in firsts.items()
        if len(examples) == len(ROOMS)
        if (found := list(islice(fit_states(examples), READERS_A_SITE)))
    }
    candidates = [
        each for each in _candidates(recorder, readers, budget, quota) if each.true >= FEWEST_STATES
    ]
    most = max((each.true for each in candidates), default=0)
    purest = max((each.share for each in candidates if 2 * each.true >= most), default=0)
    candidates.sort(key=lambda each: (2 * each.true < most, each.share < purest - 0.2, not each.moves_on))
    anchors: dict[Site, Anchor] = {}
    for each in candidates:  # of those that are alike, the earliest comes first
        anchors.setdefault(each.site, Anchor(each.site, each.reader, each.moves_on, frozenset(bulky)))
    return list(anchors.values()), any(recording.run is None for recording in recordings)


def _is_own(variable: Variable, event: Event) -> bool:
    """A local variable may be null for now."""
    return variable.owner == event.site.function >= 0


def _candidates(
    recorder: Recorder, readers: dict[Site, list[StateReader]], budget: int, quota: int
) -> list[_Candidate]:
    watched = {
        site: {each for reader in found for each in reader.variables} for site, found in readers.items()
    }
    orders = Orders(watched, budget, quota=quota)
    recordings = [recorder.record(board, orders) for board in ROOMS] if watched else []
    candidates = []
    for site, found in readers.items():
        for reader in found:
            true = total = moved_on = 0
            for recording in recordings:
                board = recording.board
                states = {
                    each.hit: reader.state(each.values, board)
                    for each in recording.events
                    if each.site is site
                }
                true += len(reachable(board).intersection(states.values()))
                total += len(set(states.values()))
                moved_on += states.get(2, states.get(1)) != states.get(1)
            candidates.append(_Candidate(site, reader, true, true / max(total, 1), moved_on > len(ROOMS) / 2))
    return candidates

"""Everything that a program did in a visit to one state."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from formal.board import Board
from formal.rules import State
from solvers.tracing.outline import Structure
from solvers.tracing.recorder import Orders, Recorder, Values
from solvers.tracing.scopes import Variable
from solvers.tracing.sites import Site


class Moment(NamedTuple):
    """`values` holds the last known value of every variable, and `written` those that were just set.

    `made` is the state that the program has just queued, recursed on or moved on to.
    """

    site: Site
    depth: int
    truth: bool
    values: Values
    written: frozenset[Variable]
    made: State | None


@dataclass(frozen=True)
class Window:
    board: Board
    state: State | None
    moments: list[Moment]
    is_one_tilt: bool


def windows_of(
    recorder: Recorder,
    structure: Structure,
    board: Board,
    budget: int,
    visits: Collection[int],
    followed: Collection[Variable] = (),
) -> dict[int, Window]:
    """By the number of the visit. The `followed` variables are reported wherever they can be."""
    anchor = structure.anchor
    watched = {site: (site.changes - structure.bulky).union(followed) for site in recorder.sites}
    watched[anchor.site] = frozenset(anchor.site.variables) - structure.bulky
    readers = structure.readers
    for site in readers:
        watched[site] |= readers[site].variables
    orders = Orders(watched, budget, anchor.site, structure.reset, visits)
    windows: dict[int, Window] = {}
    for site, hit, depth, truth, _, parent, _, values in (
        recorder.record(board, orders).events if visits else ()
    ):
        state = readers[site].state(values, board) if site in readers else None
        if parent in windows:
            moments = windows[parent].moments
            known = moments[-1].values
            new = (
                {} if site is anchor.site and not structure.replays else values
            )  # or else they are the child's
            written = frozenset(
                each for each, text in new.items() if each in site.changes or known.get(each, text) != text
            )
            moments.append(Moment(site, depth, truth, {**known, **new} if new else known, written, state))
        if site is anchor.site and hit in visits:
            first = Moment(site, depth, truth, values, frozenset(), None)
            windows[hit] = Window(board, state, [first], structure.replays)
    return windows

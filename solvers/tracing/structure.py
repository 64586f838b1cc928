"""Learns how a program gets from one state to the next: by recursion, through a queue, or in a loop."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from solvers.languages.syntax import text_of
from solvers.source import nodes
from solvers.tracing.anchor import Anchor
from solvers.tracing.boards import ROOMS
from solvers.tracing.detail import windows_of
from solvers.tracing.fitting import Example, fit_states
from solvers.tracing.outline import Outline, Structure, outline_of
from solvers.tracing.physics import start_of, successors
from solvers.tracing.readers import StateReader
from solvers.tracing.recorder import Recorder
from solvers.tracing.scopes import NEWEST, Variable
from solvers.tracing.sites import Kind, Site

FIRST_VISITS = range(1, 5)  # enough for four tilts of the start, even at one a visit
LEAST_TRUTH = 0.66
QUEUEING = ("append", "push", "offer", "emplace", "enq")


def find_structure(
    recorder: Recorder, anchor: Anchor, bulky: frozenset[Variable], budget: int
) -> tuple[Structure, list[Outline]] | None:
    """With its searches of the ROOMS, in which most tilts are true ones."""
    for structure in _structures(recorder, Structure(anchor, bulky, anchor.site), budget):
        outlines = [outline_of(recorder, structure, board, budget, {}) for board in ROOMS]
        is_sound = 2 * sum(map(_is_sound, outlines)) >= len(ROOMS)
        if is_sound and (not structure.replays or all(map(_comes_back, outlines))):
            return structure, outlines
    return None


def _structures(recorder: Recorder, calls: Structure, budget: int) -> Iterator[Structure]:
    yield calls
    if pushes := _find_pushes(recorder, calls, budget):
        yield replace(calls, pushes=pushes)
    loop = _loop_at(calls.anchor.site)
    yield from (
        replace(calls, reset=site) for site in recorder.sites if site.kind is Kind.LOOP and site.node == loop
    )


def _loop_at(site: Site) -> Node | None:
    return site.node if site.kind is Kind.PASS else nodes.enclosing(site.node, nodes.LOOPS)


def _comes_back(outline: Outline) -> bool:
    """A replay meets a state again and again. A queue whose pushes were missed yields each only once."""
    return len({node.state for node in outline.visits}) < len(outline.visits)


def _is_sound(outline: Outline) -> bool:
    moved = {(edge.before.state, edge.after.state): outline.is_true(edge) for edge in outline.edges}
    true = [is_true for (before, after), is_true in moved.items() if before != after]
    return outline.is_whole and len(true) > 1 and sum(true) > LEAST_TRUTH * len(true)


def _find_pushes(recorder: Recorder, calls: Structure, budget: int) -> dict[Site, StateReader]:
    """The statements that store the successors of the start, and any others that add to that container."""
    examples: dict[Site, list[Example]] = defaultdict(list)
    for board in ROOMS:
        windows = windows_of(recorder, calls, board, budget, FIRST_VISITS)
        later = {window.state for window in windows.values() if window.state}
        states = frozenset(later.union(successors(board, start_of(board)).values()) - {start_of(board)})
        for window in windows.values():
            for moment in window.moments[1:] if window.state == start_of(board) else ():
                if moment.site.store:
                    values = {
                        each: moment.values[each] for each in moment.site.variables if each in moment.values
                    }
                    examples[moment.site].append(Example(values, board, states))
    containers: dict[str, dict[Site, StateReader]] = defaultdict(dict)
    for site, found in examples.items():
        if len(ROOMS) <= len(found) <= 4 * len(ROOMS) and (reader := _reader_of_push(found)):
            containers[site.store][site] = reader
    stored = {
        name: {
            reader.state(each.values, each.board)
            for site, reader in pushes.items()
            for each in examples[site]
        }
        for name, pushes in containers.items()
    }
    names = [name for name in reversed(containers) if len(stored[name]) > 2 * len(ROOMS)]
    if not names:
        return {}
    name = max(names, key=lambda name: _likeness_to_a_queue(next(iter(containers[name])), calls.anchor.site))
    return {
        site: reader
        for site in recorder.sites
        if site.store == name and site is not calls.anchor.site
        for reader in (*containers[name].values(), *filter(None, [containers[name].get(site)]))
        if reader.variables <= set(site.variables)
    }


def _reader_of_push(examples: list[Example]) -> StateReader | None:
    """The entry of the queue itself, if that can be read, and otherwise the variables at hand."""
    newest = [
        each._replace(values={name: text for name, text in each.values.items() if name.owner == NEWEST})
        for each in examples
    ]
    return next(fit_states(newest), None) or next(fit_states(examples), None)


def _likeness_to_a_queue(push: Site, anchor: Site) -> tuple[bool, bool]:
    """A table of visited states is given the same states, but the loop takes none from there."""
    loop = _loop_at(anchor)
    end = loop.child_by_field_name("body") if loop and anchor.kind is Kind.PASS else None
    taking = [
        text_of(node)
        for node in (nodes.inside(loop) if loop else ())
        if node.end_byte <= (end.start_byte if end else anchor.node.end_byte)
    ]
    return push.store in taking, any(f".{word}" in text_of(push.node) for word in QUEUEING)

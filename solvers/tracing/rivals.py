"""Finds the earlier state for which a table of visited states took a new one."""

from collections.abc import Iterator, Sequence

from formal.messages import Message
from solvers.languages.syntax import Change, changed, find
from solvers.source import nodes
from solvers.tracing.decisions import Decision, shown_value
from solvers.tracing.detail import Moment
from solvers.tracing.operands import keys_of
from solvers.tracing.outline import Node, Outline
from solvers.tracing.recognition import Recognition
from solvers.tracing.sites import Kind, Site
from solvers.tracing.tilts import tilts_in

MOST_EARLIER_NODES = 60


def find_rival(
    program: Recognition, outline: Outline, test: Decision, lost: Node
) -> tuple[Moment, Node] | None:
    """The look-up of the test, and a state that went on after the same look-up had come out the other way."""
    lookups = [atom for atom in reversed(test.atoms) if _keys(atom) and not atom.site.has_letters]
    tries = list(_tries(program, outline)) if lookups else []
    for atom in lookups:
        markers = {node for node, moments in tries if any(_is_opposite(each, atom) for each in moments)}
        if len(markers) == 1:  # or else it is no mark of one visit, but a count, say
            (node,) = markers
            if node.state != lost.state or node.tilts > lost.tilts:
                return atom, node
    return None


def lookup_message(test: Decision, atom: Moment) -> Message:
    """An entry of a table is spelled with the values of its keys, as `seen[2][3]`."""
    entry = next(find(atom.site.node, *nodes.SUBSCRIPTS), None)
    keys = list(zip(keys_of(atom.site.node), atom.site.keys, strict=True))
    if entry is None or not all(entry.start_byte < key.start_byte < entry.end_byte for key, _ in keys):
        return test.message()
    changes = (Change.of(key, shown_value(atom, variable) or variable.name) for key, variable in keys)
    return Message(
        "`{entry}` was already set",
        entry=" ".join(changed(entry.text or b"", changes, entry.start_byte).split()),
    )


def _tries(program: Recognition, outline: Outline) -> Iterator[tuple[Node, Sequence[Moment]]]:
    """Each state that went on, with the moments at which it may have been looked up."""
    for node, windows in program.windows(outline, list(outline.visits)[:MOST_EARLIER_NODES]).items():
        for window in windows:
            tilts = tilts_in(window, node.state, program.signposts)
            yield from ((node, tilt.earlier) for tilt in tilts[:1])
            yield from ((Node(tilt.made[0], node.tilts + 1), tilt.moments) for tilt in tilts if tilt.made)


def _is_opposite(moment: Moment, atom: Moment) -> bool:
    is_alike = moment.site.kind is Kind.TEST and moment.truth != atom.truth and _keys(moment) == _keys(atom)
    return is_alike and _without_keys(moment.site) == _without_keys(atom.site)


def _keys(atom: Moment) -> list[str]:
    return [atom.values[key] for key in atom.site.keys if atom.values.get(key, "null") != "null"]


def _without_keys(site: Site) -> str:
    """Which is the same in copied blocks."""
    node = site.node
    return changed(node.text or b"", (Change.of(key, "") for key in keys_of(node)), node.start_byte)

"""Students copy a block for each direction and each marble, slip and all. That is one edit, not several."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import text_of, walk
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code
from solvers.repair.edits.edit import Edit
from solvers.source import nodes

MOST_COPIES = 8  # two marbles in four directions
MOST_COST = 2.9
WHOLES = {*nodes.SUBSCRIPTS, "tuple", "argument_list", "arguments", "initializer_list"}


def groups_of_copies(code: Code, edits: list[Edit]) -> list[list[Edit]]:
    """Edits of one rule at the same spot of copies, which have the same text or just the same shape."""
    groups, shape_of = defaultdict[object, list[Edit]](list), cache(nodes.shape_of)

    @cache
    def token_starts(node: Node) -> list[int]:
        return [each.start_byte for each in walk(node) if not each.child_count]

    for edit in edits:
        if not edit.effects or edit.cost > MOST_COST:
            continue
        (role, node, text), change = edit.effects[0], edit.changes[0]
        head = nodes.condition_of(node) or node
        spot = sum(start < change.start for start in token_starts(node)) if role == "replace" else 0
        alike = edit.rule, edit.cost, role, len(edit.effects), shape_of(head), spot
        keys: list[object] = [alike, (alike, change.text.strip()), (alike, text_of(head), text)]
        if role == "replace" and len(edit.changes) == 1:
            keys += _same_expression(code, edit)
        for key in keys:
            groups[key].append(edit)
    distinct = {tuple(map(id, group)): group for group in groups.values() if 1 < len(group) <= MOST_COPIES}
    return list(distinct.values())


def in_every_copy(groups: list[list[Edit]]) -> Iterator[Edit]:
    return (_together(group, costs.IN_EVERY_COPY) for group in groups)


def in_two_copies(groups: list[list[Edit]]) -> Iterator[Edit]:
    """As in the two vertical directions, or for both marbles in one direction."""
    for group in groups:
        if len(group) > 2 and group[0].cost <= costs.PLAIN:
            ordered = sorted(group, key=lambda edit: edit.places)
            for pair in combinations(ordered, 2) if len(group) <= MOST_COPIES / 2 else pairwise(ordered):
                yield _together(list(pair), costs.IN_TWO_COPIES)


def _same_expression(code: Code, edit: Edit) -> list[object]:
    """The same key or the same wrong letter may stand in statements that are otherwise unlike."""
    change = edit.changes[0]
    node = code.root.descendant_for_byte_range(change.start, change.end)
    if not node or node.type in nodes.STRINGS:
        return [(edit.rule, text_of(node), change.text)]
    while node.parent and node.parent.type in {*WHOLES, *nodes.MEMBERS, "subscript_argument_list"}:
        node = node.parent
    return [(edit.rule, text_of(node), change.start - node.start_byte, change.text)] * (node.type in WHOLES)


def _together(group: list[Edit], extra: float) -> Edit:
    edit = sum(sorted(group, key=lambda edit: edit.places), Edit()).costing(group[0].cost + extra)
    if len(set(edit.titles)) <= 2:
        return edit
    return replace(
        edit,
        titles=(
            Message(
                "{edit}, and likewise in each copy of that code ({places} places in all)",
                edit=edit.titles[0],
                places=len(group),
            ),
        ),
    )

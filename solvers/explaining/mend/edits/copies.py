"""Students copy a block for each direction and each marble, slip and all. That is one edit, not several."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.languages.syntax import changed, text_of, walk
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Edit

MOST_COPIES = 8  # two marbles in four directions
MOST_COST = 2.9
PHRASE = 4  # tokens
MARGIN, MOST_SPAN = 30, 800  # bytes
_TOKEN = re.compile(r"\w+|[<>=!+-]=|&&|\|\||\+\+|--|\S")
WHOLES = {*nodes.SUBSCRIPTS, "tuple", "argument_list", "arguments", "initializer_list"}


def groups_of_copies(code: Code, edits: list[Edit]) -> list[list[Edit]]:
    """Edits of one rule at the same spot of copies, which have the same text or just the same shape."""
    groups, shape_of = defaultdict[object, list[Edit]](list), cache(nodes.shape_of)

    @cache
    def token_starts(node: Node) -> list[int]:
        return [token.start_byte for token in walk(node) if not token.child_count]

    for edit in edits:
        if edit.fixed or edit.cost > MOST_COST:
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
    return (
        [(edit.rule, text_of(node), change.start - node.start_byte, change.text)]
        if node.type in WHOLES
        else []
    )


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


class Phrases:
    """Tells whether an edit makes a spot look like the rest of the file, as a mended copy should."""

    def __init__(self, data: bytes) -> None:
        self.data = bytes(byte if byte < 128 else 63 for byte in data)  # so that any range can be decoded
        self.counts = Counter(_phrases(self.data.decode()))

    def is_natural(self, edit: Edit) -> bool:
        """It removes a phrase that stands nowhere else, and each phrase that it makes does."""
        start = max(0, min(change.start for change in edit.changes) - MARGIN)
        end = max(change.end for change in edit.changes) + MARGIN
        if end - start > MOST_SPAN:
            return False
        window = self.data[start:end]
        before, after = (
            set(_phrases(text)) for text in (window.decode(), changed(window, edit.changes, start))
        )
        made = after - before
        return (
            bool(made)
            and all(phrase in self.counts for phrase in made)
            and any(self.counts[phrase] == 1 for phrase in before - after)
        )


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    tokens = _TOKEN.findall(text)
    return zip(*(tokens[skip:] for skip in range(PHRASE)), strict=False)

"""Edits that put one name for another: in one place, in one statement, or throughout a block."""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import AXES, MARBLES, SIDES, is_alike, mirrored_role
from solvers.explaining.mend.edits.vocabulary import Vocabulary
from solvers.languages.syntax import Change, find, parts, text_of
from solvers.source import nodes
from solvers.source.edit import Edit, Rule

RULES = {AXES: costs.OTHER_AXIS, MARBLES: costs.OTHER_MARBLE, SIDES: costs.OTHER_SIDE}

MOST_IN_A_BLOCK = 6  # uses of one name
NEIGHBOURS = 3  # sites on each side


def renaming_edits(editor: Editor) -> Iterator[Edit]:
    for statement in find(editor.code.root, "import_from_statement"):
        for node in statement.children_by_field_name("name"):
            unset = (name for name in editor.names.used if name not in editor.names.variables)
            for other in (name for name in unset if name != text_of(node) and is_alike(name, text_of(node))):
                yield editor.replace(node, other).by(costs.UNDEFINED_NAME)
    sites = [site.node for site in editor.code.sites]
    for index, site in enumerate(sites):
        for node in nodes.inside(site):
            if node.type in nodes.NAMES:
                for other, rule in _likely_names(editor, node).items():
                    yield from _renamed(editor, node, other, rule)
            elif node == site or nodes.operator_text(node) in nodes.COMPARISONS:
                for mirror in (AXES, MARBLES):
                    text = editor.names.mirrored(text_of(node), mirror)
                    yield from _renamed(editor, node, text, costs.MIRRORED_TEST)
        yield from _throughout(editor, site, costs.SECOND_CHOICE)
        yield from _other_places(editor, [site])
        yield from _other_places(editor, sites[index : index + 2])
        yield from _like_a_neighbour(editor, site, sites[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1])


def far_renaming_edits(editor: Editor, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Any variable in scope for any other, or for a member such as `start.y`; and the other way round."""
    code, names = editor.code, editor.names
    for site in code.sites:
        for node in nodes.inside(site.node):
            name, at = text_of(node), node.start_byte
            if node.type in nodes.MEMBERS:
                member = text_of(parts(node)[-1])
                for other in names.variables:
                    if is_alike(other, member) and names.variable(other, at):
                        yield editor.replace(node, other).by(costs.SIMILAR_NAME)
            elif node.type == "identifier" and name in names.variables and not nodes.is_member(node):
                for other in names.of_same_type(name, at):
                    extra = min(vocabulary.remoteness(other, at), costs.UNLIKELY)
                    yield from _renamed(editor, node, other, costs.ANY_NAME, extra)
                for other in vocabulary.members:
                    if is_alike(name, other.rpartition(".")[2]) and names.can_use(other, at):
                        yield editor.replace(node, other).by(costs.SIMILAR_NAME, costs.UNUSUAL)
    for block in code.nodes:
        if block.type in nodes.BLOCKS | nodes.CASES | nodes.LOOPS:
            yield from _throughout(editor, block, costs.UNUSUAL)


def _likely_names(editor: Editor, node: Node) -> dict[str, Rule]:
    names, name = editor.names, text_of(node)
    if nodes.is_member(node):
        others = {other: costs.SIMILAR_NAME for other in names.members if is_alike(name, other)}
    elif name in names.variables:
        alike = (other for other in names.of_same_type(name, node.start_byte) if is_alike(name, other))
        others = dict.fromkeys(alike, costs.SIMILAR_NAME)
    else:
        alike = (other for other in names.used if names.used[name] == 1 and is_alike(name, other))
        others = dict.fromkeys(alike, costs.SIMILAR_NAME if editor.dialect.compiled else costs.UNDEFINED_NAME)
    if (role := names.roles.get(name)) and all(role) and name not in names.images[MARBLES]:
        others |= {
            other: costs.OTHER_MARBLE
            for other in names.of_same_type(name, node.start_byte)
            if names.roles.get(other) == mirrored_role(role, MARBLES) != role
        }
    if both := names.images[AXES].get(names.images[MARBLES].get(name, "")):
        others[both] = costs.OTHER_AXIS_AND_MARBLE
    others |= {image: rule for mirror, rule in RULES.items() if (image := names.images[mirror].get(name))}
    methods = (meant for written, meant in editor.dialect.wrong_ends if written == name)
    return others | dict.fromkeys(methods, costs.OTHER_METHOD)


def _renamed(editor: Editor, node: Node, text: str, rule: Rule, extra: float = 0) -> Iterator[Edit]:
    names, old = editor.names, text_of(node)
    if text != old and (nodes.is_member(node) or names.can_use(text, node.start_byte, old)):
        is_unused = text in names.variables and names.used[text] == 1
        yield editor.replace(node, text).by(rule, extra - costs.UNUSED_NAME * is_unused)


def _throughout(editor: Editor, whole: Node, extra: float) -> Iterator[Edit]:
    """The other axis or marble for each use of one name, or for all the names of a block."""
    code, uses = editor.code, defaultdict(list)
    for node in nodes.inside(whole):
        if node.type in nodes.NAMES and code.site_at(node.start_byte, node.end_byte) is not None:
            uses[text_of(node)].append(node)
    for mirror in (AXES, MARBLES):
        changes = {
            name: [Change.of(node, image) for node in found]
            for name, found in uses.items()
            if (image := editor.names.images[mirror].get(name))
            and (
                all(
                    nodes.is_member(node) or editor.names.can_use(image, node.start_byte, name)
                    for node in found
                )
            )
        }
        for name, found in changes.items():
            if 1 < len(found) <= MOST_IN_A_BLOCK:
                title = Message(
                    "change `{old}` to `{new}` in {places} places",
                    old=name,
                    new=found[0].text,
                    places=len(found),
                )
                yield editor.rewrite(*found).by(RULES[mirror], extra, title)
        every = sorted(change for found in changes.values() for change in found)
        if len(changes) > 1 and len(every) <= 2 * MOST_IN_A_BLOCK:
            title = (
                Message("exchange rows and columns in this block")
                if mirror is AXES
                else Message("exchange red and blue in this block")
            )
            yield editor.rewrite(*every).by(costs.MIRRORED_BLOCK, title=title)


def _other_places(editor: Editor, sites: list[Node]) -> Iterator[Edit]:
    """Another row and column for a row and its column: the other marble's, or the new place for the old one.

    If there are two sites, the row is in the first and the column in the second.
    """
    names, axes, uses = editor.names, editor.names.images[AXES], defaultdict[str, list[Node]](list)
    for node in (node for site in sites for node in nodes.inside(site)):
        if text_of(node) in axes and not nodes.is_member(node):
            uses[text_of(node)].append(node)
    for name, rows in uses.items():
        columns, at, role = uses.get(axes[name], []), rows[0].start_byte, names.roles.get(name)
        if not columns or not at < columns[0].start_byte >= sites[-1].start_byte or at >= sites[0].end_byte:
            continue
        for other in names.of_same_type(name, at):
            is_near = (
                other == names.images[MARBLES].get(name)
                or is_alike(name, other)
                or (role and role == names.roles.get(other))
            )
            if is_near and other in axes and other != axes[name] and names.can_use(axes[other], at):
                title = Message(
                    "change `{old}` to `{new}`", old=f"{name}, {axes[name]}", new=f"{other}, {axes[other]}"
                )
                for count in {1, len(rows)}:
                    changes = [Change.of(node, other) for node in rows[:count]]
                    changes += [Change.of(node, axes[other]) for node in columns[:count]]
                    yield editor.rewrite(*changes).by(
                        costs.OTHER_PLACE, -costs.UNUSED_NAME * (names.used[name] == 1), title
                    )


def _like_a_neighbour(editor: Editor, site: Node, neighbours: list[Node]) -> Iterator[Edit]:
    """What is done for one axis or marble may be right, and be wanted for the other too."""
    first = nodes.tokens_of(site)[:1]
    for other in neighbours:
        for mirror in (AXES, MARBLES) if other != site and other.type == site.type else ():
            text = editor.names.mirrored(text_of(other), mirror)
            is_new = text not in (text_of(other), text_of(site)) and text.startswith(tuple(first))
            if is_new and editor.names.can_use(text, site.start_byte, text_of(other)):
                yield editor.replace(site, text).by(costs.MIRRORED_NEIGHBOUR)

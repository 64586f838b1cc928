"""Edits for a visited set of the wrong shape, as when it knows of one marble and a state has both."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import MARBLES
from solvers.explaining.mend.edits.numbers import sizes_of
from solvers.explaining.mend.edits.tokens import letters_of
from solvers.explaining.mend.edits.values import ARITHMETIC
from solvers.languages.syntax import Change, ancestors, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code, function_name
from solvers.source.edit import Edit

SET_METHODS = {
    "add",
    "append",
    "insert",
    "push",
    "has",
    "contains",
    "count",
    "find",
    "includes",
    "remove",
    "erase",
}
TUPLES = {"tuple", "list", "initializer_list"}

Key = list[Node]  # the indices of an array, or the one item of a set


def visited_edits(editor: Editor) -> Iterator[Edit]:
    """The other marble's key is the mirror image of a key, or else the key of a second table."""
    tables = _tables(editor)
    for name, keys in tables.items():
        others = [[editor.names.mirrored(text_of(node), MARBLES) for node in key] for key in keys]
        if all(
            editor.names.can_use(" ".join(other), key[0].start_byte)
            for key, other in zip(keys, others, strict=True)
        ):
            for changes in _widened(editor, name, keys, others):
                yield editor.rewrite(*changes).by(
                    costs.BOTH_MARBLES_SEEN,
                    title=Message("record the places of both marbles together in `{name}`", name=name),
                )
    for (first, own), (second, theirs) in combinations(tables.items(), 2):
        if list(map(len, own)) == list(map(len, theirs)):
            removals = [_without_use(editor, key[0], own) for key in theirs]
            for changes in _widened(editor, first, own, [list(map(text_of, key)) for key in theirs]):
                edit = sum(filter(None, removals), editor.rewrite(*changes))
                title = Message(
                    "record the places of both marbles together in `{first}`, and stop using `{second}`",
                    first=first,
                    second=second,
                )
                yield edit.by(costs.BOTH_MARBLES_SEEN, -costs.SECOND_CHOICE, title)


def memo_tests(code: Code) -> list[Node]:
    """The look-ups, within conditions, in a table that the program also fills and that is not the grid."""
    tables = _uses(code)
    return [node for test in code.conditions for node in nodes.inside(test) if _use(node)[0] in tables]


def _without_use(editor: Editor, key: Node, kept: list[Key]) -> Edit | None:
    """Takes out the clause, the assignment or the statement in which a table is used."""
    for node in ancestors(key):
        parent = node.parent or node
        if any(node.start_byte <= own[0].start_byte < node.end_byte for own in kept):
            break
        if node in editor.code.statement_set:
            is_alone = len(nodes.siblings_of(node)) == 1
            return None if is_alone else editor.delete(node)
        if nodes.operator_text(parent) in nodes.AND + nodes.OR or parent.type == "comma_expression":
            left, right = parts(parent)[0], parts(parent)[-1]
            if node == left:
                return editor.rewrite(Change(left.start_byte, right.start_byte, ""))
            return editor.rewrite(Change(left.end_byte, right.end_byte, ""))
        if node.type in nodes.ASSIGNMENTS and parent.type in nodes.ASSIGNMENTS:
            return editor.rewrite(Change(node.start_byte, parts(node)[-1].start_byte, ""))
    return None


def _uses(code: Code) -> dict[str, list[Key]]:
    """The keys of each container that is both tested and changed, and is not the grid."""
    keys, tested, grids = defaultdict[str, list[Key]](list), set[str](), set[str]()
    changed = {
        text_of(nodes.indexing(target)[0])
        for target, _ in code.assignments
        if target.type in nodes.SUBSCRIPTS
    }
    for site in code.sites:
        for node in nodes.inside(site.node):
            name, key = _use(node)
            if key:
                keys[name].append(key)
                tested |= {name} if site.role == "condition" else set()
                changed |= {name} if node.type in nodes.CALLS else set()
                grids |= {name} if any(map(letters_of, parts(node.parent))) else set()
    return {name: found for name, found in keys.items() if name in (tested & changed) - grids}


def _tables(editor: Editor) -> dict[str, list[Key]]:
    """Each key as it is made, which may be in a variable or by a function. It has two parts at most."""
    code, values, keys = editor.code, defaultdict(list), defaultdict[str, list[Key]](list)
    for target, value in code.assignments:
        values[text_of(target)].append(value)
    for name, found in _uses(code).items():
        for key in (key for key in found if len(key) <= 2):
            own = values.get(text_of(key[0]), []) if len(key) == 1 else []
            is_made_apart = len(own) == 1 and text_of(key[0]) not in editor.names.images[MARBLES]
            if (key := _returned(code, own if is_made_apart else key)) not in keys[name]:
                keys[name].append(key)
    for name, found in keys.items():
        firsts = [value for value in values[name] if value.type in ("set", "list") and len(parts(value)) == 1]
        # A first key that names no marble, such as a slice, can stay: it matches no wider key.
        found[:0] = [
            key
            for first in firsts
            if editor.names.mirrored(text_of(first), MARBLES) != text_of(first)
            and (key := _returned(code, parts(first))) not in found
        ]
    return keys


def _returned(code: Code, key: Key) -> Key:
    """The key itself or, if a function of the program makes it, the value that this returns."""
    callee = (
        nodes.callee_of(key[0]).rpartition(".")[2] if key[0].type in nodes.CALLS and not key[1:] else None
    )
    for function in code.nodes if callee in code.functions else ():
        if function.type in nodes.FUNCTIONS and function_name(function) == callee:
            returns = list(find(function, "return_statement"))
            return parts(returns[0])[:1] or key if len(returns) == 1 else key
    return key


def _use(node: Node) -> tuple[str, Key]:
    if node.type in nodes.SUBSCRIPTS and node.parent and node.parent.type not in nodes.SUBSCRIPTS:
        table, indices = nodes.indexing(node)
        return text_of(table), indices
    if nodes.operator_text(node) in ("in", "not in"):
        return text_of(parts(node)[1]), parts(node)[:1]
    if node.type in nodes.CALLS and len(arguments := nodes.arguments_of(node)) == 1:
        table_name, _, method = nodes.callee_of(node).rpartition(".")
        return table_name, arguments if method in SET_METHODS else []
    return "", []


def _widened(editor: Editor, name: str, keys: list[Key], others: list[list[str]]) -> Iterator[list[Change]]:
    """Each way to take the other marble into every key. An array grows to hold them."""
    pairs = [pair for key, other in zip(keys, others, strict=True) for pair in zip(key, other, strict=True)]
    images, words = (
        editor.names.images[MARBLES],
        set(re.findall(r"\w+", " ".join(map(text_of, keys[-1])))),
    )
    if any(images.get(word) in words for word in words) or any(
        text_of(node) == other for node, other in pairs
    ):
        return  # it holds both marbles already, or neither
    if all(node.type in TUPLES for node, _ in pairs) and not editor.dialect.compiled:
        yield [Change.of(node, f"{text_of(node)[:-1]}, {other[1:]}") for node, other in pairs]
    elif all(node.type in TUPLES for node, _ in pairs):
        yield [
            Change.of(item, _combined(editor, item, other_item.strip(), editor.side))
            for node, other in pairs
            for item, other_item in zip(parts(node), other[1:-1].split(","), strict=False)
        ]
    elif sizes := sizes_of(editor.code, name):
        stride = editor.side**2 if len(keys[0]) == 1 else editor.side
        changes = [Change.of(node, _combined(editor, node, other, stride)) for node, other in pairs]
        yield changes + [Change.of(size, str(stride * stride)) for size in sizes]
    else:
        for pairing in editor.dialect.pairings:
            yield [
                Change.of(node, pairing.format(editor.operand(node, ARITHMETIC), other, cells=editor.side**2))
                for node, other in pairs
            ]


def _combined(editor: Editor, index: Node, other: str, stride: int) -> str:
    return editor.binary(editor.binary(editor.operand(index, ARITHMETIC), "*", str(stride)), "+", other)

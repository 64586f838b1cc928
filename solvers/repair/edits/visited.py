"""Edits for a visited set of the wrong shape, as when it knows of one marble and a state has both."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from tree_sitter import Node

from formal.messages import Message
from solvers.languages.syntax import Change, ancestors, field_text, find, parts, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code, function_name
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.repair.edits.mirrors import MARBLES
from solvers.repair.edits.tokens import MOST_CELLS, letters_of
from solvers.repair.edits.values import ARITHMETIC
from solvers.source import nodes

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
MOST_SIDE = 10

Key = list[Node]  # the indices of an array, or the one item of a set


def visited_edits(editor: Editor) -> Iterator[Edit]:
    """The other marble's key is the mirror image of a key, or else the key of a second table."""
    code, tables = editor.code, _tables(editor.code)
    for name, keys in tables.items():
        others = [[code.names.mirrored(text_of(node), MARBLES) for node in key] for key in keys]
        if all(
            code.names.can_use(" ".join(other), key[0].start_byte)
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
                edit = editor.rewrite(*changes, *filter(None, removals))
                title = Message(
                    "record the places of both marbles together in `{first}`, and stop using `{second}`",
                    first=first,
                    second=second,
                )
                yield edit.by(costs.BOTH_MARBLES_SEEN, -costs.SECOND_CHOICE, title)


def size_edits(editor: Editor) -> Iterator[Edit]:
    """Two neighbouring sizes of an array of many dimensions, each in the other's place."""
    for name in dict.fromkeys(text_of(target) for target, _ in editor.code.assignments):
        sizes = _sizes(editor.code, name)
        for one, other in pairwise(sorted(sizes, key=lambda size: size.start_byte)) if sizes[2:] else ():
            if text_of(one) != text_of(other):
                title = Message("exchange `{one}` and `{other}`", one=text_of(one), other=text_of(other))
                edit = editor.rewrite(Change.of(one, text_of(other)), Change.of(other, text_of(one)))
                yield edit.by(costs.EXCHANGE, title=title)


def _without_use(editor: Editor, key: Node, kept: list[Key]) -> Change | None:
    """Takes out the clause, the assignment or the statement in which a table is used."""
    for node in ancestors(key):
        parent = node.parent or node
        if any(node.start_byte <= each[0].start_byte < node.end_byte for each in kept):
            break
        if node in editor.code.statement_set:
            is_alone = len(nodes.siblings_of(node)) == 1
            return None if is_alone else editor.removal(node)
        if nodes.operator_text(parent) in nodes.AND + nodes.OR or parent.type == "comma_expression":
            left, right = parts(parent)[0], parts(parent)[-1]
            if node == left:
                return Change(left.start_byte, right.start_byte, "")
            return Change(left.end_byte, right.end_byte, "")
        if node.type in nodes.ASSIGNMENTS and parent.type in nodes.ASSIGNMENTS:
            return Change(node.start_byte, parts(node)[-1].start_byte, "")
    return None


def _tables(code: Code) -> dict[str, list[Key]]:
    """The keys of each container that is both tested and changed, and is not the grid."""
    keys, tested, changed, grids = defaultdict[str, list[Key]](list), set[str](), set[str](), set[str]()
    values = defaultdict(list)
    for target, value in code.assignments:
        values[text_of(target)].append(value)
        changed.add(text_of(nodes.indexing(target)[0]) if target.type in nodes.SUBSCRIPTS else "")
    for site in code.sites:
        for node in nodes.inside(site.node):
            name, key = _use(node)
            if key:
                own = values.get(text_of(key[0]), []) if len(key) == 1 else []
                is_made_apart = len(own) == 1 and text_of(key[0]) not in code.names.images[MARBLES]
                if (key := _returned(code, own if is_made_apart else key)) not in keys[name]:
                    keys[name].append(key)
                tested |= {name} if site.role == "condition" else set()
                changed |= {name} if node.type in nodes.CALLS else set()
                grids |= {name} if any(map(letters_of, parts(node.parent))) else set()
    for name, found in keys.items():
        firsts = [value for value in values[name] if value.type in ("set", "list") and len(parts(value)) == 1]
        # A first key that names no marble, such as a slice, can stay: it matches no wider key.
        found[:0] = [
            key
            for first in firsts
            if code.names.mirrored(text_of(first), MARBLES) != text_of(first)
            and (key := _returned(code, parts(first))) not in found
        ]
    return {name: found for name, found in keys.items() if name in (tested & changed) - grids}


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
        return text_of(table), indices if len(indices) <= 2 else []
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
        editor.code.names.images[MARBLES],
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
            Change.of(item, _combined(editor, item, other_item.strip(), MOST_SIDE))
            for node, other in pairs
            for item, other_item in zip(parts(node), other[1:-1].split(","), strict=False)
        ]
    elif sizes := _sizes(editor.code, name):
        stride = MOST_CELLS if len(keys[0]) == 1 else MOST_SIDE
        changes = [Change.of(node, _combined(editor, node, other, stride)) for node, other in pairs]
        yield changes + [Change.of(size, str(stride * stride)) for size in sizes]
    else:
        for pairing in editor.dialect.pairings:
            yield [
                Change.of(node, pairing.format(editor.operand(node, ARITHMETIC), other))
                for node, other in pairs
            ]


def _combined(editor: Editor, index: Node, other: str, stride: int) -> str:
    return editor.binary(editor.binary(editor.operand(index, ARITHMETIC), "*", str(stride)), "+", other)


def _sizes(code: Code, name: str) -> list[Node]:
    """The numbers or names that say how large an array is, wherever it is made."""
    made = [value for target, value in code.assignments if text_of(target) == name]
    sizes = [
        size
        for node in code.nodes
        if node.type == "array_declarator" and text_of(node).partition("[")[0].strip() == name
        for size in node.children_by_field_name("size")
    ]
    for node in (inner for value in made for inner in nodes.inside(value)):
        if node.type == "dimensions_expr" or (node.type == "pair" and field_text(node, "key") == "length"):
            sizes.append(parts(node)[-1])
        elif nodes.operator_text(node) == "*" and parts(node)[0].type == "list":
            sizes.append(parts(node)[1])
        elif node.type in ("argument_list", "arguments") and node.prev_named_sibling:
            maker = text_of(node.prev_named_sibling)
            is_sized = maker == "range" or maker.endswith(("Array", ">")) or node in made
            sizes += parts(node)[:1] if is_sized else []
    return sizes

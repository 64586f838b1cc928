"""The parts of a condition whose values a probe can read a second time, without changing anything."""

from collections.abc import Iterator

from tree_sitter import Node

from solvers.languages.syntax import find, parts, text_of, walk
from solvers.source import nodes

PURE = {
    *nodes.ATOMS - nodes.CALLS,
    *nodes.STRINGS,
    *("binary_expression", "binary_operator", "unary_expression", "unary_operator", "pointer_expression"),
    *("subscript_argument_list", "tuple", "list", "this"),
}
UNWRAPPABLE = (*nodes.FUNCTIONS, "instanceof_expression", "declaration", "ERROR")
GROUPS = ("initializer_list", "array_initializer")


def atoms_of(condition: Node) -> Iterator[Node]:
    """What is left without `and`, `or` and `not`. A constant is left out, since Java reasons from it."""
    node = nodes.unbracketed(condition)
    if text_of(nodes.operator_of(node)) in ("!", "not") and len(parts(node)) == 1:
        yield from atoms_of(parts(node)[0])
    elif _joins_tests(node):
        for part in parts(node):
            yield from atoms_of(part)
    elif any(find(node, "identifier")) and not any(find(node, *UNWRAPPABLE)):
        yield node


def is_pure(node: Node) -> bool:
    return all(each.type in PURE for each in nodes.inside(node)) and not any(
        each.type in ("<<", ">>")
        for each in walk(node)  # which may be a stream's
    )


def sides_of(atom: Node) -> list[Node]:
    """The values that it compares."""
    if _is_membership(atom) or not _is_comparison(atom):
        return []
    return [side for side in parts(atom) if _is_readable(side)]


def keys_of(atom: Node) -> list[Node]:
    """The indices or arguments by which it looks something up: `y` and `x + 1` in `grid[y][x + 1] == 0`."""
    if _is_membership(atom):
        sought = parts(atom)[0]
        keys = _lookup_keys(sought) or [sought]
    else:
        sides = parts(atom) if _is_comparison(atom) else [atom]
        keys = next(filter(None, map(_lookup_keys, sides)), [])
    return [key for key in keys if _is_readable(key)]


def _lookup_keys(expression: Node) -> list[Node]:
    node = nodes.unbracketed(expression)
    if node.type in nodes.MEMBERS:
        return _lookup_keys(parts(node)[0])
    if node.type in nodes.SUBSCRIPTS:
        given = parts(node)[1:]
        given = parts(given[0]) if given and given[0].type == "subscript_argument_list" else given
    elif node.type in nodes.CALLS:
        given = nodes.arguments_of(node)
    else:
        return []
    keys = _lookup_keys(parts(node)[0])
    for key in given:
        keys += parts(key) if key.type in GROUPS else _lookup_keys(key) if key.type in nodes.CALLS else [key]
    return keys


def _is_readable(node: Node) -> bool:
    return is_pure(node) and any(find(node, "identifier"))


def _joins_tests(node: Node) -> bool:
    return nodes.operator_text(node) in (*nodes.AND, *nodes.OR)


def _is_comparison(node: Node) -> bool:
    return node.type == "comparison_operator" or nodes.operator_text(node) in nodes.COMPARISONS


def _is_membership(node: Node) -> bool:
    return node.type in nodes.BINARY and any(child.type in ("in", "not in") for child in node.children)

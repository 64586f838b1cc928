"""Edits of a value: a part dropped, parts exchanged, an amount off by one, and the traps of a language."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.languages.syntax import Change, changed, field_text, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import DECLARATORS
from solvers.source.edit import Edit, quoted

ARITHMETIC = ("+", "-", "*", "/", "//", "%", "&", "|", "^")
WRAPPERS = ("min", "max", "abs", "frozenset", "set", "sorted", "reversed")
SEQUENCES = {"argument_list", "arguments", "tuple", "list", "array", "initializer_list", "array_initializer"}
UNBRACKETED_SEQUENCES = {"expression_list", "pattern_list"}


def value_edits(editor: Editor) -> Iterator[Edit]:
    for site in editor.code.sites:
        for node in nodes.inside(site.node):
            for make in (_dropped_parts, _exchanges, _off_by_one):
                yield from make(editor, node)
            yield from _traps(editor, node, node.type)
        yield from _missing_abs(editor, site.node)
    for target, value in editor.code.assignments:
        if value.type not in nodes.NUMBERS:
            yield from _traps(editor, value, "stored", text_of(target))


def _dropped_parts(editor: Editor, node: Node) -> Iterator[Edit]:
    operator, kept, rule = nodes.operator_text(node), parts(node), costs.DROP_WRAPPER
    if operator in nodes.AND + nodes.OR:
        rule = costs.DROP_CLAUSE
    elif operator in ARITHMETIC:
        kept, rule = [part for part in kept if nodes.value_of(part) is None], costs.DROP_OPERAND
    elif node.type in ("not_operator", "unary_expression", "unary_operator"):
        rule = costs.DROP_OPERAND
    elif node.type in nodes.TERNARY:
        test = node.child_by_field_name("condition") or kept[1]
        kept = [part for part in kept if part != test]
    elif node.type in nodes.CALLS and nodes.callee_of(node).rpartition(".")[2] in WRAPPERS:
        kept = [item for item in nodes.arguments_of(node) if item.type != "keyword_argument"]
    elif node.type == "subscript" and kept[-1].type == "slice":
        kept = kept[:1]
    else:
        return
    is_whole = node.parent is not None and node.parent.type in nodes.BRACKETS | nodes.IFS
    for part in kept:
        text = text_of(nodes.unbracketed(part) if is_whole and "\n" not in text_of(part) else part)
        keeps_every_call = len(list(find(part, *nodes.CALLS))) == len(list(find(node, *nodes.CALLS)))
        replaced = _with_idle_brackets(node) if part.type in nodes.ATOMS else node
        yield editor.replace(replaced, text).by(rule, costs.SECOND_CHOICE / 2 * keeps_every_call)


def _with_idle_brackets(node: Node) -> Node:
    """The brackets around an operand, which a single name or call in its place would not need."""
    outer = node.parent
    if outer and outer.type in nodes.BRACKETS and outer.parent and outer.parent.type in nodes.BINARY:
        return outer
    return node


def _exchanges(editor: Editor, node: Node) -> Iterator[Edit]:
    """Neighbouring arguments or indices in the wrong order, or neighbouring pairs of them."""
    if node.type in SEQUENCES | UNBRACKETED_SEQUENCES:
        items = parts(node)
    elif node.type in nodes.SUBSCRIPTS and node.parent and node.parent.type not in nodes.SUBSCRIPTS:
        items = nodes.indexing(node)[1]
    else:
        return
    pairs = list(pairwise(items))
    for first, second in [*pairwise((item, item) for item in items), *zip(pairs, pairs[2:], strict=False)]:
        one, other = (
            Change(start.start_byte, end.end_byte, editor.data[start.start_byte : end.end_byte].decode())
            for start, end in (first, second)
        )
        names = editor.names
        fit = all(
            names.may_stand_for(text_of(a), text_of(b), one.start) for a, b in zip(first, second, strict=True)
        )
        if fit and one.text != other.text and not any(item.type in nodes.STRINGS for item in first + second):
            edit = editor.rewrite(
                Change(one.start, one.end, other.text), Change(other.start, other.end, one.text)
            )
            title = Message("exchange `{one}` and `{other}`", one=quoted(one.text), other=quoted(other.text))
            yield edit.by(costs.EXCHANGE, title=title)


def _off_by_one(editor: Editor, node: Node) -> Iterator[Edit]:
    """A value that is handed on, stored, or used as a bound."""
    is_amount = node.type in {"identifier", *nodes.MEMBERS, *nodes.SUBSCRIPTS, *nodes.CALLS}
    if not (is_amount or nodes.operator_text(node) in (*ARITHMETIC, "<<")) or not (parent := node.parent):
        return
    operator = nodes.operator_text(parent)
    is_last = node in (parent.child_by_field_name("right"), parent.child_by_field_name("value"))
    is_bound = parent.parent is not None and (
        field_text(parent.parent, "function") == "range"
        or (is_last and operator in nodes.COMPARISONS and parent.parent.type == "for_statement")
    )
    is_stored = is_last and (parent.type in nodes.ASSIGNMENTS | DECLARATORS or operator == "<<")
    is_returned = parent.type == "return_statement"
    if not (is_bound or is_stored or is_returned or parent.type in SEQUENCES):
        return
    text = editor.operand(node, ("&", "|", "^", "<<"))
    for sign in "+-" if not editor.names.is_container(text) else "":
        rule = costs.BOUND_BY_ONE if is_bound or is_returned else costs.VALUE_BY_ONE
        yield editor.replace(node, editor.binary(text, sign, "1")).by(rule)
    if is_bound:
        for bound in (editor.side, editor.side**4):
            yield editor.replace(node, str(bound)).by(costs.FAR_NUMBER)
    elif is_stored and operator == "<<":
        yield editor.replace(node, f"({editor.binary('2', '*', editor.operand(node, ARITHMETIC))})").by(
            costs.FAR_NUMBER
        )
    elif is_stored and node.type in nodes.CALLS:
        for constant in "01":
            yield editor.replace(node, constant).by(costs.VALUE_BY_ONE)


def _missing_abs(editor: Editor, site: Node) -> Iterator[Edit]:
    """A distance whose differences are not made positive."""
    changes: list[Change] = []
    for node in nodes.inside(site):
        is_difference = nodes.operator_text(node) == "-" and nodes.value_of(parts(node)[1]) is None
        if is_difference and not nodes.enclosing(node, nodes.SUBSCRIPTS | SEQUENCES):
            is_bracketed = node.parent and node.parent.type in nodes.BRACKETS and node != site
            whole = node.parent if node.parent and is_bracketed else node
            if not changes or changes[-1].end <= whole.start_byte:
                changes.append(Change.of(whole, editor.dialect.absolute.format(text_of(node))))
    if changes:
        new = changed(site.text or b"", changes, site.start_byte)
        yield editor.replace(site, new).by(costs.MISSING_ABS, -costs.UNUSUAL * ("abs(" in text_of(site)))


def _traps(editor: Editor, node: Node, kind: str, holder: str = "") -> Iterator[Edit]:
    """`holder` is the variable in which the node's value is stored."""
    names = editor.names
    for trap in editor.dialect.traps:
        if kind == trap.node and (match := re.fullmatch(trap.pattern, text_of(node))):
            name = match.groupdict().get("object", "")
            variable = names.variable(name, node.start_byte)
            is_object = variable and (variable.type[:1].isupper() or "[" in variable.type)
            if not name or is_object or names.is_container(name) or names.is_container(holder):
                yield editor.replace(node, match.expand(trap.replacement)).by(costs.LANGUAGE_TRAP)

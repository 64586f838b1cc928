"""Edits within one expression: operators, constants, names, and a part dropped."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages import nodes
from solvers.languages.syntax import Change, field_text, find, parts, text_of
from solvers.repair.edits import Edit, Editor
from solvers.repair.names import AXES, COLOURS, OPPOSITES, is_alike, renamed

# What else each operator might have been, with the cost of that edit.
OPERATORS: dict[str, dict[str, float]] = {
    "<": {"<=": 1.1, ">": 1.5, ">=": 2.2, "!=": 3},
    "<=": {"<": 1.1, ">=": 1.6, ">": 2.2, "==": 3},
    ">": {">=": 1.1, "<": 1.5, "<=": 2.2, "!=": 3},
    ">=": {">": 1.1, "<=": 1.6, "<": 2.2, "==": 3},
    "==": {"!=": 1.9, ">=": 2.7, "<=": 2.9, ">": 2.9},
    "!=": {"==": 1.9, "<": 3},
    "===": {"!==": 1.9, ">=": 2.7},
    "!==": {"===": 1.9},
    "in": {"not in": 1.9},
    "not in": {"in": 1.9},
    "is": {"==": 1.5},
    "and": {"or": 1.5},
    "or": {"and": 1.5},
    "&&": {"||": 1.5},
    "||": {"&&": 1.5},
    "+": {"-": 1.8},
    "-": {"+": 1.8},
    "*": {"+": 3.2},
    "/": {"%": 3},
    "//": {"%": 3},
    "%": {"/": 3},
    "+=": {"-=": 1.8, "=": 3.2},
    "-=": {"+=": 1.8},
    "++": {"--": 1.8},
    "--": {"++": 1.8},
}
ARITHMETIC = ("+", "-", "*", "/", "//", "%", "&", "|", "^")
TRUTH = {"true": "false", "false": "true", "True": "False", "False": "True"}
METHODS = {
    "pop": "popleft",
    "appendleft": "append",
    "push_front": "push_back",
    "pop_back": "pop_front",
    "back": "front",
    "pollLast": "poll",
    "addFirst": "add",
    "push": "add",
    "max": "min",
    "unshift": "push",
}
LEAST_CAPACITY = 13  # a number from here on is a size or a stand-in for "many", and not a count of tilts


def expression_edits(editor: Editor) -> Iterator[Edit]:
    for site in editor.code.sites:
        if editor.code.is_frozen(site.node):
            continue
        for node in nodes.inside(site.node):
            for make in (_operators, _constants, _names, _dropped_parts, _exchanges, _off_by_one):
                yield from make(editor, node)
        yield from _mirrorings(editor, site.node)


def _mirrorings(editor: Editor, site: Node) -> Iterator[Edit]:
    """The other axis or marble: throughout a site, in one comparison, or for each use of one name."""
    names, text = editor.code.names, text_of(site)
    comparisons = [node for node in nodes.inside(site) if nodes.operator_text(node) in nodes.COMPARISONS]
    uses = Counter(text_of(node) for node in nodes.inside(site) if node.type in nodes.NAMES)
    for mirror in (AXES, COLOURS):
        for node in dict.fromkeys([site, *comparisons]):
            mirrored = names.mirrored_text(text_of(node), mirror)
            yield from _renamed(editor, node, mirrored, 1.6, f"use the other {mirror.name}")
        for name, times in uses.items():
            if times > 1 and (other := names.mirrored(name, mirror)):
                yield from _renamed(
                    editor, site, renamed(text, {name: other}), 1.8, f"change {name} to {other}"
                )


def _renamed(editor: Editor, node: Node, text: str, cost: float, what: str) -> Iterator[Edit]:
    is_member = node.type in nodes.NAMES and editor.data[node.start_byte - 1 : node.start_byte] in b".>"
    if text != text_of(node) and (
        is_member or editor.code.names.can_use(text, node.start_byte, text_of(node))
    ):
        yield editor.replace(node, text).named(cost, what)


def _operators(editor: Editor, node: Node) -> Iterator[Edit]:
    if node.type in nodes.BINARY | nodes.ASSIGNMENTS or node.type == "update_expression":
        for token in (child for child in node.children if not child.is_named):
            for other, cost in OPERATORS.get(old := text_of(token), {}).items():
                yield editor.replace(token, other).named(cost, f"change {old} to {other}")


def _constants(editor: Editor, node: Node) -> Iterator[Edit]:
    if text_of(node) in TRUTH:
        yield editor.replace(node, TRUTH[text_of(node)]).named(
            2, f"change {text_of(node)} to {TRUTH[text_of(node)]}"
        )
    is_negated = node.parent is not None and nodes.value_of(node.parent) is not None
    if (value := nodes.value_of(node)) is not None and not is_negated:
        for text, cost in other_numbers(text_of(node), value).items():
            yield editor.replace(node, text).named(cost, f"change {text_of(node)} to {text}")


def other_numbers(text: str, value: int) -> dict[str, float]:
    suffix = text[len(text.rstrip("uUlL")) :]
    if text.startswith("0x"):
        return {text[:4] + text[2:]: 2}  # a mask with one byte more
    if value >= LEAST_CAPACITY:
        others = {value * 100: 1.9, value * 10: 2.1, value + 1: 2.3, value - 1: 2.6}
    else:
        near = 1.3 if value >= LIMIT - 1 else 1.7
        others = {value + 1: near, value - 1: near}
        others |= {-value: 1.7} if abs(value) == 1 else {}
        others |= {LIMIT: 1.6} if 4 <= value < LIMIT - 1 else {}
        others |= {value * 10: 3.2} if value > 1 else {}
    return {f"{other}{suffix}": cost for other, cost in others.items()}


def _names(editor: Editor, node: Node) -> Iterator[Edit]:
    if node.type not in nodes.NAMES:
        return
    names, name, costs = editor.code.names, text_of(node), dict[str, float]()
    if node.parent and node.parent.type in nodes.MEMBERS and parts(node.parent)[-1] == node:
        costs |= {other: 2.8 for other in names.members if is_alike(name, other)}
    else:
        costs |= {
            other: 2.6 if is_alike(name, other) else 4.5
            for other in names.of_same_type(name, node.start_byte)
        }
    costs |= {other: 1.9 for mirror in (AXES, COLOURS, OPPOSITES) if (other := names.mirrored(name, mirror))}
    if name in METHODS:
        costs[METHODS[name]] = 1.9
    for other, cost in costs.items():
        yield from _renamed(editor, node, other, cost, f"change {name} to {other}")


def _dropped_parts(editor: Editor, node: Node) -> Iterator[Edit]:
    operator, kept, cost = nodes.operator_text(node), parts(node), 0.0
    if operator in nodes.AND + nodes.OR:
        cost = 1.05
    elif operator in ARITHMETIC:
        kept, cost = [part for part in kept if nodes.value_of(part) is None], 1.65
    elif node.type in nodes.TERNARY:
        kept, cost = [kept[0], kept[2]] if editor.code.is_python else kept[1:], 1.4
    elif node.type in ("not_operator", "unary_expression", "unary_operator"):
        cost = 1.6
    elif node.type in nodes.CALLS and nodes.callee_of(node).rpartition(".")[2] in (
        "min",
        "max",
        "abs",
        "frozenset",
        "set",
        "sorted",
    ):
        kept, cost = [each for each in nodes.arguments_of(node) if each.type != "keyword_argument"], 1.3
    elif node.type == "subscript" and kept[-1].type == "slice":
        kept, cost = kept[:1], 1.2
    for part in kept if cost else ():
        is_whole = node.parent is not None and (
            node.parent.type in nodes.BRACKETS or node.parent.type in nodes.IFS
        )
        text = text_of(nodes.unbracketed(part) if is_whole and "\n" not in text_of(part) else part)
        drops_a_call = len(list(find(part, *nodes.CALLS))) < len(list(find(node, *nodes.CALLS)))
        what = f"keep only {text}" if len(text) < 30 else "drop a part"
        # To drop the call of a false shortcut is plainer than to blunt the shortcut from within.
        replaced = _with_idle_brackets(node) if part.type in nodes.ATOMS else node
        yield editor.replace(replaced, text).named(cost - 0.02 if drops_a_call else cost, what)


def _with_idle_brackets(node: Node) -> Node:
    """The brackets around an operand, which a single name or call in its place would not need."""
    outer = node.parent
    if outer and outer.type in nodes.BRACKETS and outer.parent and outer.parent.type in nodes.BINARY:
        return outer
    return node


def _exchanges(editor: Editor, node: Node) -> Iterator[Edit]:
    """Neighbouring arguments or indices in the wrong order."""
    if node.type in (
        "argument_list",
        "arguments",
        "tuple",
        "expression_list",
        "pattern_list",
        "initializer_list",
    ):
        items = parts(node)
    elif node.type in nodes.SUBSCRIPTS and parts(node)[0].type in nodes.SUBSCRIPTS:
        items = [_index(parts(node)[0]), _index(node)]
    else:
        return
    for first, second in pairwise(items):
        if text_of(first) != text_of(second) and not {first.type, second.type} & nodes.STRINGS:
            exchange = Change.of(first, text_of(second)), Change.of(second, text_of(first))
            yield editor.rewrite(*exchange).named(2.3, f"exchange {text_of(first)} and {text_of(second)}")


def _index(subscript: Node) -> Node:
    index = parts(subscript)[-1]
    return parts(index)[0] if index.type == "subscript_argument_list" and parts(index) else index


def _off_by_one(editor: Editor, node: Node) -> Iterator[Edit]:
    """A value that is handed on, stored or used as a bound."""
    parent = node.parent
    if not parent or node.type not in {
        "identifier",
        *nodes.MEMBERS,
        *nodes.SUBSCRIPTS,
        *nodes.CALLS,
        *nodes.BINARY,
    }:
        return
    if node.type in nodes.BINARY and nodes.operator_text(node) not in (*ARITHMETIC, "<<"):
        return
    is_stored = node in (parent.child_by_field_name("right"), parent.child_by_field_name("value"))
    is_range = parent.parent is not None and field_text(parent.parent, "function") == "range"
    is_bound = is_range or (
        is_stored
        and nodes.operator_text(parent) in ("<", "<=")
        and parent.parent is not None
        and parent.parent.type == "for_statement"
    )
    if is_stored and parent.type not in {*nodes.ASSIGNMENTS, "init_declarator", "variable_declarator"}:
        is_stored = is_bound or nodes.operator_text(parent) == "<<"
    if not (
        is_stored
        or parent.type
        in (
            "return_statement",
            "argument_list",
            "arguments",
            "tuple",
            "initializer_list",
            "array_initializer",
        )
    ):
        return
    text = editor.operand(node, ("&", "|", "^", "<<"))
    for sign in "+-":
        yield editor.replace(node, editor.binary(text, sign, "1")).named(
            2.4 if is_bound or parent.type == "return_statement" else 3.1, f"change {text} by {sign}1"
        )
    if is_bound:
        for bound in (LIMIT, LIMIT**4):
            yield editor.replace(node, str(bound)).named(2.7, f"change the bound {text} to {bound}")
    elif node.type in nodes.CALLS and is_stored:
        for constant in "01":
            yield editor.replace(node, constant).named(3.1, f"change {text} to {constant}")

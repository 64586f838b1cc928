"""Edits for the slips that a language, or this puzzle, invites."""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.syntax import Change, find, parts, text_of
from solvers.repair.edits import Edit, Editor
from solvers.repair.names import COLOURS, is_alike

BOXED = ("Integer", "Long", "Character", "String", "List", "Point")
MOST_CELLS = 100


def idiom_edits(editor: Editor) -> Iterator[Edit]:
    tuples = defaultdict(list)
    for site in editor.code.sites:
        for node in () if editor.code.is_frozen(site.node) else nodes.inside(site.node):
            for make in (_traps, _stale_member, _stride):
                yield from make(editor, node)
            if node.type == "tuple":
                tuples[text_of(node)].append(node)
        yield from _missing_abs(editor, site.node)
    for copies in tuples.values():
        yield from _both_marbles(editor, copies)


def _stale_member(editor: Editor, node: Node) -> Iterator[Edit]:
    """Where a marble began, as in `start.y`, in place of where it is by now."""
    if node.type in nodes.MEMBERS:
        names, member = editor.code.names, text_of(parts(node)[-1])
        for name in names.variables:
            is_same = name == member
            if (is_same or (name.endswith(member) and is_alike(name, member))) and names.variable(
                name, node.start_byte
            ):
                yield editor.replace(node, name).named(
                    1.7 if is_same else 2.4, f"change {text_of(node)} to {name}"
                )


def _stride(editor: Editor, node: Node) -> Iterator[Edit]:
    """In a key such as `red * n + blue`, the factor must exceed every cell."""
    if nodes.operator_text(node) == "+" and nodes.operator_text(product := parts(node)[0]) == "*":
        factor = parts(product)[1]
        if factor.type in nodes.NAMES or (nodes.value_of(factor) or MOST_CELLS) < MOST_CELLS:
            yield editor.replace(factor, str(MOST_CELLS)).named(
                2, f"change {text_of(factor)} to {MOST_CELLS}"
            )


def _missing_abs(editor: Editor, site: Node) -> Iterator[Edit]:
    """A distance in which only one of the differences is made positive."""
    callees = (nodes.callee_of(call) for call in find(site, *nodes.CALLS))
    callee = next((each for each in callees if each.endswith("abs")), None)
    for node in nodes.inside(site) if callee and not editor.code.is_frozen(site) else ():
        if nodes.operator_text(node) == "-" and node.parent and "argument" not in node.parent.type:
            whole = node.parent if node.parent.type == "parenthesized_expression" else node
            yield editor.replace(whole, f"{callee}({text_of(node)})").named(1.3, f"add {callee}")


def _both_marbles(editor: Editor, copies: list[Node]) -> Iterator[Edit]:
    """A key that holds one marble's place, where a state is the places of both."""
    names, items = editor.code.names, [text_of(part) for part in parts(copies[0])]
    others = [names.mirrored_text(item, COLOURS) for item in items]
    if len(items) == 2 and set(items).isdisjoint(others):
        key = f"({', '.join(items + others)})"
        keys = [each for each in copies if each.parent and not _compares_or_returns(each.parent)]
        if keys and all(names.can_use(key, each.start_byte) for each in keys):
            yield editor.rewrite(*(Change.of(each, key) for each in keys)).named(1.6, "add the other marble")


def _compares_or_returns(parent: Node) -> bool:
    return nodes.operator_text(parent) in ("==", "!=") or parent.type == "return_statement"


def _traps(editor: Editor, node: Node) -> Iterator[Edit]:
    """Slips that a language invites."""
    language, operator, text = editor.code.language, nodes.operator_text(node), text_of(node)
    if (
        operator == "<<"
        and text_of(one := parts(node)[0]) in ("1", "1u")
        and language in ("C", "C++", "Java")
    ):
        yield editor.replace(one, "1L" if language == "Java" else "1ULL").named(1.3, "shift in 64 bits")
    if language == "Java" and operator in ("==", "!="):
        left, right = map(text_of, parts(node))
        variable = editor.code.names.variable(left, node.start_byte)
        if variable and variable.type.startswith(BOXED):
            call = f"{left}.equals({right})"
            yield editor.replace(node, call if operator == "==" else f"!{call}").named(
                1, "compare with equals"
            )
    if node.type in nodes.CALLS:
        owner, _, method = nodes.callee_of(node).rpartition(".")
        arguments = nodes.arguments_of(node)
        if language == "Python" and method == "pop" and not arguments:
            yield editor.replace(node, f"{owner}.pop(0)").named(2, "take from the front")
        if language == "Java" and method == "remove" and [each.type for each in arguments] == ["identifier"]:
            yield editor.replace(arguments[0], f"{text_of(arguments[0])}--").named(
                1.8, "step back after removing"
            )
        if language == "Java" and method == "clone":
            deep = f"java.util.Arrays.stream({owner}).map(char[]::clone).toArray(char[][]::new)"
            yield editor.replace(node, deep).named(2, "copy every row")
    is_stored = (
        node.parent is not None
        and node.parent.type == "assignment"
        and node.parent.child_by_field_name("right") == node
    )
    if language == "Python" and (is_stored or text.endswith(("[:]", ".copy()"))):
        grid = (
            text.removesuffix("[:]")
            .removesuffix(".copy()")
            .removeprefix("list(")
            .removeprefix("copy.copy(")
            .removesuffix(")")
        )
        if grid.isidentifier() and (grid != text or f"{grid}[" in editor.code.source.text):
            yield editor.replace(node, f"[row[:] for row in {grid}]").named(1.8, "copy every row")

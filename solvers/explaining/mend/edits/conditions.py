"""Edits of a test: negated, extended to the other marble or axis, or repeated for the other marble."""

from collections.abc import Iterator

from tree_sitter import Node

from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import AXES, MARBLES
from solvers.languages.syntax import Change, changed, parts, text_of
from solvers.source import nodes
from solvers.source.code import DECLARATORS
from solvers.source.edit import Edit, Rule

_CONTRARIES = {"<": ">=", "<=": ">", "==": "!=", "===": "!==", "in": "not in", "is": "is not"}
CONTRARY = _CONTRARIES | {second: first for first, second in _CONTRARIES.items()}
VALUE_HOLDERS = {*nodes.ASSIGNMENTS, *DECLARATORS, "return_statement", "generator_expression"}
GUARD_REACH = 3  # statements


def condition_edits(editor: Editor) -> Iterator[Edit]:
    for test in tests_of(editor):
        for part in dict.fromkeys([test, *clauses_of(test)]):
            yield editor.replace(part, negation(editor, part)).by(costs.NEGATION)
        yield from _mirrored_clauses(editor, test)
    for statement in editor.code.statements:
        yield from _mirrored_guard(editor, statement)


def tests_of(editor: Editor) -> list[Node]:
    """The conditions, and tests that are used as values, as in `won = red == hole`."""
    values = [
        node
        for site in editor.code.sites
        for node in nodes.inside(site.node)
        if nodes.operator_text(node) in (*CONTRARY, *nodes.AND, *nodes.OR)
        and node.parent
        and (node.parent.type in VALUE_HOLDERS or node.parent.type in nodes.TERNARY)
    ]
    return editor.code.conditions + values


def clauses_of(test: Node) -> list[Node]:
    test = nodes.unbracketed(test)
    if nodes.operator_text(test) in nodes.AND + nodes.OR:
        return [clause for part in parts(test) for clause in clauses_of(part)]
    return [test]


def negation(editor: Editor, node: Node) -> str:
    node = nodes.unbracketed(node)
    if (token := nodes.operator_of(node)) and nodes.operator_text(node) in CONTRARY:
        return changed(node.text or b"", [Change.of(token, CONTRARY[text_of(token)])], node.start_byte)
    if nodes.is_negation(node):
        return text_of(parts(node)[0])
    return editor.dialect.not_ + (text_of(node) if node.type in nodes.ATOMS else f"({text_of(node)})")


def joined(
    editor: Editor, test: Node, operator: str, clause: str, rule: Rule, extra: float = 0
) -> list[Edit]:
    """No edit, if the clause is there already or cannot be used."""
    if clause in text_of(test) or not editor.names.can_use(clause, test.start_byte):
        return []
    return [editor.join(test, operator, clause).by(rule, extra)]


def guards(editor: Editor, test: str, anchor: Node, rule: Rule, extra: float = 0) -> Iterator[Edit]:
    """Each way to give up before a statement, if the test holds."""
    if editor.names.can_use(test, anchor.start_byte) and editor.can_hold_a_test(anchor):
        for rank, jump in enumerate(editor.code.jumps_from(anchor)):
            yield editor.insert(editor.guard(test, jump), anchor).by(rule, extra + rank * costs.SECOND_CHOICE)


def _mirrored_clauses(editor: Editor, test: Node) -> Iterator[Edit]:
    """A test of one axis or marble that should be of both."""
    if nodes.operator_text(test) in nodes.OR:
        return
    names, dialect = editor.names, editor.dialect
    for mirror in (AXES, MARBLES):
        clause = names.mirrored(text_of(test), mirror)
        for operator in (
            (dialect.and_, dialect.or_) if names.can_use(clause, test.start_byte, text_of(test)) else ()
        ):
            yield from joined(editor, test, operator, clause, costs.OTHER_MARBLES_TEST, costs.UNUSUAL / 2)
    own = negation(editor, test)
    if (clause := names.mirrored(own, MARBLES)) != own:
        yield from joined(editor, test, dialect.and_, clause, costs.OTHER_MARBLES_TEST, costs.SECOND_CHOICE)


def _mirrored_guard(editor: Editor, statement: Node) -> Iterator[Edit]:
    """Blue falling, tested as red's falling is."""
    test = nodes.condition_of(statement) if statement.type == "if_statement" else None
    for clause in map(text_of, clauses_of(test) if test else ()):
        if (other := editor.names.mirrored(clause, MARBLES)) != clause:
            earlier = [
                sibling
                for sibling in nodes.siblings_of(statement)
                if sibling.start_byte <= statement.start_byte
            ]
            for steps, anchor in enumerate(earlier[::-1][:GUARD_REACH]):
                yield from guards(editor, other, anchor, costs.OTHER_MARBLES_TEST, steps * costs.PER_STEP)

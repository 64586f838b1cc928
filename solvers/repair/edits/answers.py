"""Edits of the answer: one past the limit, one that is not the least, and none where there is no win."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages.syntax import Change, changed, parts, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code, assigned, is_constant
from solvers.repair.edits.counting import COUNTING, PRINTING, counters_of
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.source import nodes

NO_WIN = "-1"


def answer_edits(editor: Editor) -> Iterator[Edit]:
    yield from _least_kept(editor)
    yield from _no_win_given(editor)
    yield from _first_value_tested(editor)


def capping_edits(editor: Editor) -> Iterator[Edit]:
    """An answer that is printed or returned with no look at the limit."""
    for _, node in _answers(editor.code):
        text = text_of(node)
        choice = editor.dialect.choice.format(test=editor.binary(text, "<=", str(LIMIT)), yes=text, no=NO_WIN)
        if text != NO_WIN:
            yield editor.replace(node, f"({choice})" if _is_streamed(node) else choice).by(costs.CAP_ANSWER)


def _answers(code: Code) -> Iterator[tuple[Node, Node]]:
    """Each statement that may print or return the answer, with the value in it."""
    counters = counters_of(code)
    for statement in code.statements:
        is_given = statement.type == "return_statement" or PRINTING.search(text_of(statement))
        for node in nodes.inside(statement) if is_given and statement.type in nodes.SIMPLE else ():
            text, holder = text_of(node), (node.parent or node).type
            is_value = _is_streamed(node) or holder in ("argument_list", "arguments", "return_statement")
            is_plain = node.type in nodes.ATOMS - nodes.CALLS or nodes.operator_text(node) in ("+", "-")
            if is_value and (text == NO_WIN or (is_plain and (text in counters or COUNTING.search(text)))):
                yield statement, node


def _is_streamed(node: Node) -> bool:
    return node.parent is not None and nodes.operator_text(node.parent) == "<<"


def _least_kept(editor: Editor) -> Iterator[Edit]:
    """An answer that is overwritten, or at which the search stops, where the least should be kept."""
    dialect = editor.dialect
    for statement in editor.code.statements:
        pairs = assigned(parts(statement)[0]) if statement.type == "expression_statement" else []
        if len(pairs) != 1 or not nodes.enclosing(statement, nodes.IFS):
            continue
        best, new = map(text_of, pairs[0])
        if not best.isidentifier() or not COUNTING.search(best + new) or best in new:
            continue
        edits = []
        if dialect.least:
            edits.append(editor.replace(pairs[0][1], dialect.least.format(best, new)).by(costs.KEEP_LEAST))
        better = editor.binary(new, "<", best)
        for test in (better, f"{editor.binary(best, dialect.equal, NO_WIN)} {dialect.or_} {better}"):
            guard = editor.indented(editor.guard(test, text_of(statement)), editor.indent_of(statement))
            edits.append(editor.replace(statement, guard).by(costs.KEEP_LEAST, costs.UNUSUAL / 2))
        yield from edits
        if (last := nodes.siblings_of(statement)[-1]).type == "break_statement":
            yield from ((edit + editor.delete(last)).costing(edit.cost + costs.UNUSUAL / 2) for edit in edits)


def _no_win_given(editor: Editor) -> Iterator[Edit]:
    """A search that runs out of positions, after which nothing is printed or returned."""
    code = editor.code
    for statement, value in _answers(code):
        text = changed(statement.text or b"", [Change.of(value, NO_WIN)], statement.start_byte)
        for loop in code.statements:
            is_outermost = loop.type in nodes.LOOPS and not nodes.enclosing(loop, nodes.LOOPS)
            holds_it = loop.start_byte < statement.start_byte < loop.end_byte
            if is_outermost and holds_it and code.names.can_use(text, loop.end_byte):
                yield editor.insert(text, loop, after=True).by(costs.GIVE_NO_WIN)


def _first_value_tested(editor: Editor) -> Iterator[Edit]:
    """A test of whether the answer is still unset, against another value than the one that it began with."""
    firsts = {text_of(name): value for name, value in reversed(editor.code.assignments) if is_constant(value)}
    for node in (inner for site in editor.code.sites for inner in nodes.inside(site.node)):
        if nodes.operator_text(node) in nodes.COMPARISONS:
            name, bound = parts(node)[0], parts(node)[-1]
            first = firsts.get(text_of(name))
            if first and is_constant(bound) and COUNTING.search(text_of(name)):
                yield editor.replace(bound, text_of(first)).by(costs.TEST_FIRST_VALUE)

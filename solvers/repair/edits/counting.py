"""Edits of how tilts are counted: a missing test of the limit, and a least count that is not kept."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages import nodes
from solvers.languages.syntax import ancestors, parts, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code, assigned
from solvers.repair.edits.conditions import guards, joined
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.repair.edits.tokens import NEAR_THE_LIMIT

MOST_COUNTERS = 4
COUNTING = re.compile("cnt|count|depth|move|step|turn|time|dist|level|ans|res|tilt", re.IGNORECASE)
PRINTING = re.compile(r"print|cout|write|console\.log")


def counters_of(code: Code) -> list[str]:
    """Expressions that may count the tilts: those held to the limit, then those that go up by one."""
    scores = dict[str, int]()
    for node in code.nodes:
        operator, sides = nodes.operator_text(node), parts(node)
        if operator in nodes.COMPARISONS and nodes.value_of(sides[1]) in NEAR_THE_LIMIT:
            score = 0 if node.parent and node.parent.type == "for_statement" else 2
        elif operator == "+" and nodes.value_of(sides[1]) == 1:
            score = int(not any(above.type in nodes.SUBSCRIPTS for above in ancestors(node)))
        elif node.type == "update_expression" or (
            node.type in nodes.ASSIGNMENTS and text_of(node).replace(" ", "").endswith("+=1")
        ):
            score = 0
        else:
            continue
        text = text_of(sides[0])
        score += 2 if COUNTING.search(text) else 0
        if score and sides[0].type in nodes.ATOMS:
            scores[text] = max(score, scores.get(text, 0))
    return sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_COUNTERS]


def limit_edits(editor: Editor) -> Iterator[Edit]:
    counters = counters_of(editor.code)
    for test in editor.code.conditions:
        yield from _limit_clauses(editor, test, counters)
    for statement in editor.code.statements:
        yield from _limit_guards(editor, statement, counters)
        yield from _capped_answer(editor, statement, counters)


def least_count_edits(editor: Editor) -> Iterator[Edit]:
    """An answer that is overwritten, where the least should be kept."""
    dialect = editor.dialect
    for statement in editor.code.statements:
        pairs = assigned(parts(statement)[0]) if statement.type == "expression_statement" else []
        if len(pairs) != 1 or not nodes.enclosing(statement, nodes.IFS):
            continue
        best, new = map(text_of, pairs[0])
        if not best.isidentifier() or not COUNTING.search(best + new) or best in new:
            continue
        if dialect.least:
            yield editor.replace(pairs[0][1], dialect.least.format(best, new)).by(costs.KEEP_LEAST)
        better = editor.binary(new, "<", best)
        for test in (better, f"{editor.binary(best, dialect.equal, '-1')} {dialect.or_} {better}"):
            guard = editor.indented(editor.guard(test, text_of(statement)), editor.indent_of(statement))
            yield editor.replace(statement, guard).by(costs.KEEP_LEAST, costs.UNUSUAL / 2)


def _limit_clauses(editor: Editor, test: Node, counters: list[str]) -> Iterator[Edit]:
    owner = nodes.enclosing(test, nodes.IFS | nodes.LOOPS)
    for counter in counters if owner and owner.type != "for_statement" else ():
        extra = 0 if counter in text_of(owner) else costs.UNLIKELY
        for operator in ("<", "<="):
            clause = editor.binary(counter, operator, str(LIMIT))
            yield from joined(editor, test, editor.dialect.and_, clause, costs.LIMIT_CLAUSE, extra)


def _limit_guards(editor: Editor, statement: Node, counters: list[str]) -> Iterator[Edit]:
    """A test of the limit, best as soon as the count is known."""
    if statement.type in nodes.COMPOUND or not statement.prev_named_sibling:
        depth = sum(above.type in nodes.LOOPS for above in ancestors(statement))
        extra = costs.UNLIKELY * (depth > 1) + costs.UNUSUAL * (statement.type not in nodes.COMPOUND)
        for rank, counter in enumerate(counters):
            for operator in (">=", ">"):
                test = editor.binary(counter, operator, str(LIMIT))
                yield from guards(
                    editor, test, statement, costs.LIMIT_GUARD, extra + rank * costs.SECOND_CHOICE
                )


def _capped_answer(editor: Editor, statement: Node, counters: list[str]) -> Iterator[Edit]:
    """An answer that is printed or returned with no look at the limit."""
    is_given = statement.type == "return_statement" or PRINTING.search(text_of(statement))
    for node in nodes.inside(statement) if is_given and statement.type in nodes.SIMPLE else ():
        text, parent = text_of(node), node.parent or node
        in_stream = nodes.operator_text(parent) == "<<"
        is_value = in_stream or parent.type in ("argument_list", "arguments", "return_statement")
        is_count = text in counters or COUNTING.search(text)
        if is_value and is_count and (node.type in nodes.ATOMS or nodes.operator_text(node) in ("+", "-")):
            within = editor.binary(text, "<=", str(LIMIT))
            choice = editor.dialect.choice.format(test=within, yes=text, no="-1")
            if node.type not in nodes.CALLS:
                yield editor.replace(node, f"({choice})" if in_stream else choice).by(costs.CAP_ANSWER)

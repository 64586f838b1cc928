"""How tilts are counted: which variables count them, and a missing test of the limit."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages.syntax import ancestors, parts, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code
from solvers.repair.edits.conditions import guards, joined
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.repair.edits.tokens import NEAR_THE_LIMIT
from solvers.source import nodes

MOST_COUNTERS = 4
COUNTING = re.compile("cnt|count|depth|move|step|turn|time|dist|level|ans|res|tilt", re.IGNORECASE)
PRINTING = re.compile(r"print|cout|write|console\.log")


def counters_of(code: Code) -> list[str]:
    """Expressions that may count the tilts: those held to the limit, then those that go up by one."""
    scores = dict[str, int]()
    indices = {
        text_of(inner) for node in code.nodes if node.type in nodes.SUBSCRIPTS for inner in nodes.inside(node)
    }
    for node in code.nodes:
        operator, sides = nodes.operator_text(node), parts(node)
        if operator in nodes.COMPARISONS and nodes.value_of(sides[1]) in NEAR_THE_LIMIT:
            score = 0 if node.parent and node.parent.type == "for_statement" else 2
        elif operator == "+" and nodes.value_of(sides[1]) == 1:
            score = int(not any(above.type in nodes.SUBSCRIPTS for above in ancestors(node)))
        elif node.type == "update_expression" or (
            node.type in nodes.ASSIGNMENTS and text_of(node).replace(" ", "").endswith("+=1")
        ):
            is_in_a_header = node.parent is not None and node.parent.type == "for_statement"
            score = int(not is_in_a_header and text_of(sides[0]) not in indices)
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

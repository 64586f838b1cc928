"""Edits that add what is missing from a test: a negation, a further condition, or a whole guard."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages import nodes
from solvers.languages.syntax import Change, changed, field_text, parts, text_of
from solvers.repair.edits import Edit, Editor
from solvers.repair.names import AXES, COLOURS

CONTRARY = {
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "==": "!=",
    "!=": "==",
    "===": "!==",
    "!==": "===",
    "in": "not in",
    "not in": "in",
}
NEAR_THE_LIMIT = (LIMIT - 1, LIMIT, LIMIT + 1)
COUNTING_WORDS = (
    "cnt",
    "count",
    "depth",
    "move",
    "step",
    "turn",
    "time",
    "dist",
    "level",
    "ans",
    "res",
    "tilt",
)
MOST_COUNTERS = 5
NEARBY = 8  # conditions on each side, from which one may be borrowed
VALUE_HOLDERS = {
    *nodes.ASSIGNMENTS,
    "init_declarator",
    "variable_declarator",
    "return_statement",
    "generator_expression",
}
PRINTING = ("print", "cout", "write", "console.log")


def condition_edits(editor: Editor, past_the_limit: bool) -> Iterator[Edit]:
    code = editor.code
    tests = [site.node for site in code.sites if site.role == "condition" and not code.is_frozen(site.node)]
    counters, limit_edits = _counters(editor), list[Edit]()
    for index, test in enumerate(tests):
        for part in dict.fromkeys([test, *_clauses(test)]):
            yield editor.replace(part, negation(editor, part)).named(2, "negate the test")
        yield from _mirrored_clauses(editor, test)
        yield from _borrowed_clauses(editor, test, tests[max(0, index - NEARBY) : index + NEARBY + 1])
        yield from _first_tilt_spared(editor, test, counters)
        limit_edits += _limit_clauses(editor, test, counters)
    for site in code.sites:
        for node in () if code.is_frozen(site.node) else nodes.inside(site.node):
            if _is_test_as_value(node):
                yield from _mirrored_clauses(editor, node)
    for statement in code.statements:
        limit_edits += _limit_guards(editor, statement, counters)
        yield from _mirrored_guard(editor, statement)
        if not code.is_frozen(statement):
            yield from _best_so_far(editor, statement)
            limit_edits += _capped_answer(editor, statement, counters)
    for edit in limit_edits:
        yield edit if past_the_limit else edit.named(edit.cost + 1.5, edit.what)


def negation(editor: Editor, node: Node) -> str:
    node = nodes.unbracketed(node)
    if (token := nodes.operator_of(node)) and nodes.operator_text(node) in CONTRARY:
        return changed(node.text or b"", [Change.of(token, CONTRARY[text_of(token)])], node.start_byte)
    if node.type == "not_operator" or (node.type == "unary_expression" and text_of(node).startswith("!")):
        return text_of(parts(node)[0])
    text = text_of(node) if node.type in nodes.ATOMS else f"({text_of(node)})"
    return f"not {text}" if editor.code.is_python else f"!{text}"


def jumps_from(editor: Editor, statement: Node) -> dict[str, float]:
    """The statements that would give up a branch of the search here, each with what it adds to the cost."""
    jumps = dict[str, float]()
    if nodes.enclosing(statement, nodes.LOOPS):
        jumps |= {f"continue{editor.end}": 0, f"break{editor.end}": 0.02}
    if function := nodes.enclosing(statement, nodes.FUNCTIONS):
        jumps |= dict.fromkeys(editor.code.empty_returns(function), 0.04)
    return jumps


def _clauses(test: Node) -> list[Node]:
    test = nodes.unbracketed(test)
    if nodes.operator_text(test) in nodes.AND + nodes.OR:
        return [clause for part in parts(test) for clause in _clauses(part)]
    return [test]


def _is_test_as_value(node: Node) -> bool:
    """As in `won = red == hole`, or within `any`."""
    return (
        nodes.operator_text(node) in ("==", "===")
        and node.parent is not None
        and node.parent.type in VALUE_HOLDERS
    )


def _joined(editor: Editor, test: Node, operator: str, clause: str, cost: float) -> Iterator[Edit]:
    if clause not in text_of(test) and editor.code.names.can_use(clause, test.start_byte):
        own = editor.operand(test, nodes.OR if operator == editor.and_ else ())
        yield editor.replace(test, f"{own} {operator} {clause}").named(cost, f"add the condition {clause}")


def _mirrored_clauses(editor: Editor, test: Node) -> Iterator[Edit]:
    """A test of one axis or marble that should be of both."""
    if nodes.operator_text(test) in nodes.OR:
        return
    for mirror in (AXES, COLOURS):
        for operator in (editor.and_, editor.or_):
            yield from _joined(
                editor, test, operator, editor.code.names.mirrored_text(text_of(test), mirror), 2.1
            )
    if clause := _for_the_other_marble(editor, negation(editor, test)):
        yield from _joined(editor, test, editor.and_, clause, 1.9)


def _for_the_other_marble(editor: Editor, text: str) -> str | None:
    other = editor.code.names.mirrored_text(text, COLOURS)
    return other if other != text else None


def _borrowed_clauses(editor: Editor, test: Node, neighbours: list[Node]) -> Iterator[Edit]:
    for other in neighbours:
        if other == test or nodes.enclosing(other, nodes.FUNCTIONS) != nodes.enclosing(test, nodes.FUNCTIONS):
            continue
        gap = abs(neighbours.index(other) - neighbours.index(test))
        if editor.code.names.can_use(text_of(other), test.start_byte):
            yield editor.replace(test, text_of(other)).named(
                2.2 + 0.3 * gap, f"test {text_of(other)} instead"
            )
        for clause in _clauses(other):
            for text in (text_of(clause), negation(editor, clause)):
                for operator in (editor.and_, editor.or_):
                    yield from _joined(editor, test, operator, text, 3 + 0.1 * gap)


def _counters(editor: Editor) -> list[str]:
    """Expressions that may count the tilts: those held to the limit, then those that go up by one."""
    scores = dict[str, int]()
    for node in editor.code.nodes:
        operator, sides = nodes.operator_text(node), parts(node)
        if operator in nodes.COMPARISONS and nodes.value_of(sides[1]) in NEAR_THE_LIMIT:
            score = 0 if node.parent and node.parent.type == "for_statement" else 2
        elif operator == "+" and nodes.value_of(sides[1]) == 1:
            score = (
                1
                if node.parent and "subscript" not in node.parent.type and node.parent.type != "array_access"
                else 0
            )
        elif node.type == "update_expression" or (
            node.type in nodes.ASSIGNMENTS and text_of(node).replace(" ", "").endswith("+=1")
        ):
            score = 0
        else:
            continue
        text = text_of(sides[0])
        score += 2 if any(word in text.lower() for word in COUNTING_WORDS) else 0
        if score and sides[0].type in nodes.ATOMS:
            scores[text] = max(score, scores.get(text, 0))
    return sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_COUNTERS]


def _limit_clauses(editor: Editor, test: Node, counters: list[str]) -> Iterator[Edit]:
    owner = nodes.enclosing(test, nodes.IFS | nodes.LOOPS)
    if owner and owner.type != "for_statement":
        for counter in counters:
            cost = 1.7 if counter in text_of(owner) else 3.2
            for operator in ("<", "<="):
                yield from _joined(
                    editor, test, editor.and_, editor.binary(counter, operator, str(LIMIT)), cost
                )


def _first_tilt_spared(editor: Editor, test: Node, counters: list[str]) -> Iterator[Edit]:
    """A direction is skipped because of the tilt before, though the first tilt has none."""
    owner = nodes.enclosing(test, nodes.IFS)
    body = nodes.statements_of(nodes.then_branch(owner)) if owner else []
    if [each.type for each in body] == ["continue_statement"] and "=" in text_of(test):
        for counter in counters:
            for first in "01":
                yield from _joined(editor, test, editor.and_, editor.binary(counter, ">", first), 2.1)


def _limit_guards(editor: Editor, statement: Node, counters: list[str]) -> Iterator[Edit]:
    """A test of the limit, best as soon as the count is known."""
    earlier = statement.prev_named_sibling
    if (statement.type not in nodes.COMPOUND and earlier) or (
        editor.code.is_python and not editor.has_own_lines(statement)
    ):
        return
    depth = 0
    loop: Node | None = statement
    while loop := loop and nodes.enclosing(loop, nodes.LOOPS):
        depth += 1
    for counter in counters:
        if editor.code.names.can_use(counter, statement.start_byte):
            for operator in (">=", ">"):
                for jump, extra in jumps_from(editor, statement).items():
                    guard = editor.guard(editor.binary(counter, operator, str(LIMIT)), jump)
                    cost = 1.45 + extra + (0 if depth <= 1 else 0.9)
                    yield editor.insert(guard, statement).named(cost, "add a test of the limit")


def _mirrored_guard(editor: Editor, statement: Node) -> Iterator[Edit]:
    """Blue falling, tested as red's falling is."""
    test = nodes.condition_of(statement) if statement.type == "if_statement" else None
    for clause in _clauses(test) if test else ():
        other = _for_the_other_marble(editor, text_of(clause))
        anchors = [each for each in nodes.siblings_of(statement) if each.start_byte <= statement.start_byte][
            -3:
        ]
        for anchor in anchors:
            for text, cost in ((other, 1.7), (text_of(clause), 3)):
                if text and editor.code.names.can_use(text, anchor.start_byte):
                    for jump, extra in jumps_from(editor, statement).items():
                        yield editor.insert(editor.guard(text, jump), anchor).named(
                            cost + extra + (0 if anchor == statement else 0.1), f"add a test of {text}"
                        )


def _best_so_far(editor: Editor, statement: Node) -> Iterator[Edit]:
    """An answer that is overwritten, where the least should be kept."""
    assignment = parts(statement)[0] if statement.type == "expression_statement" else None
    if (
        not assignment
        or text_of(nodes.operator_of(assignment)) != "="
        or not nodes.enclosing(statement, nodes.IFS)
    ):
        return
    best, new = field_text(assignment, "left"), field_text(assignment, "right")
    if not best.isidentifier() or not any(word in new.lower() for word in COUNTING_WORDS) or best in new:
        return
    least = {"Java": "Math.min", "JavaScript": "Math.min", "C": ""}.get(editor.code.language, "min")
    if least:
        yield editor.replace(assignment, f"{best} = {least}({best}, {new})").named(
            1.6, "keep the least count"
        )
    better = editor.binary(new, "<", best)
    for test in (better, f"{editor.binary(best, '==', '-1')} {editor.or_} {better}"):
        guard = editor.guard(test, text_of(statement)).replace(
            "\n", editor.newline + editor.indent_of(statement)
        )
        yield editor.replace(statement, guard).named(1.9, "keep the least count")


def _capped_answer(editor: Editor, statement: Node, counters: list[str]) -> Iterator[Edit]:
    """An answer that is printed or returned with no look at the limit."""
    if statement.type not in nodes.SIMPLE or not any(
        word in text_of(statement) for word in (*PRINTING, "return")
    ):
        return
    for node in nodes.inside(statement):
        text, parent = text_of(node), node.parent
        is_value = parent and (
            parent.type in ("argument_list", "arguments", "return_statement")
            or nodes.operator_text(parent) == "<<"
        )
        if (
            is_value
            and node.type in {"identifier", *nodes.MEMBERS, "binary_operator"}
            and (text in counters or any(word in text.lower() for word in COUNTING_WORDS))
        ):
            within = editor.binary(text, "<=", str(LIMIT))
            choice = f"{text} if {within} else -1" if editor.code.is_python else f"{within} ? {text} : -1"
            needs_brackets = parent and parent.type in nodes.BINARY
            yield editor.replace(node, f"({choice})" if needs_brackets else choice).named(
                2.2, "answer -1 past the limit"
            )

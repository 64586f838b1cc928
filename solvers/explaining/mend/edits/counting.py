"""Edits of the count and the answer: no limit, an answer that is not the least, or none at all."""

from collections.abc import Iterator

from tree_sitter import Node

from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.conditions import guards, joined
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.names import names_in
from solvers.languages.syntax import Change, ancestors, changed, parts, text_of
from solvers.source import nodes
from solvers.source.code import PRINTING, Code, assigned, function_name, is_constant
from solvers.source.edit import Edit

MOST_COUNTERS = 4
ANSWER_REACH = 3  # assignments and returns, back from what is printed


def answer_edits(editor: Editor) -> Iterator[Edit]:
    names = _answer_names(editor.code)
    yield from _least_kept(editor, names)
    yield from _no_win_given(editor, names)
    yield from _first_value_tested(editor, names)
    yield from _answer_printed(editor)
    for _, node in _answers(editor, names):
        for sign in "+-" if nodes.value_of(node) is None else "":
            yield editor.replace(node, editor.binary(editor.operand(node), sign, "1")).by(costs.ANSWER_BY_ONE)


def limit_edits(editor: Editor) -> Iterator[Edit]:
    if not (limit := editor.problem.limit):
        return
    counters = counters_of(editor)
    for test in editor.code.conditions:
        yield from _limit_clauses(editor, test, counters, str(limit))
    for statement in editor.code.statements:
        yield from _limit_guards(editor, statement, counters, str(limit))
    no_win = str(editor.problem.answer(None))
    for _, node in _answers(editor, _answer_names(editor.code)):
        if (text := text_of(node)) != no_win:
            choice = editor.dialect.choice.format(
                test=editor.binary(text, "<=", str(limit)), yes=text, no=no_win
            )
            yield editor.replace(node, f"({choice})" if _is_streamed(node) else choice).by(costs.CAP_ANSWER)


def counters_of(editor: Editor) -> list[str]:
    """Expressions that may count the tilts: they are held to the limit, go up by one, or end up printed."""
    code, scores, answers = editor.code, dict[str, int](), _answer_names(editor.code)
    indices = {
        text_of(inner) for node in code.nodes if node.type in nodes.SUBSCRIPTS for inner in nodes.inside(node)
    }
    for node in code.nodes:
        operator, sides = nodes.operator_text(node), parts(node)
        is_in_a_header = node.parent is not None and node.parent.type == "for_statement"
        if operator in nodes.COMPARISONS and nodes.value_of(sides[1]) in editor.near_the_limit:
            score = 0 if is_in_a_header else 2
        elif operator == "+" and nodes.value_of(sides[1]) == 1:
            score = int(not any(above.type in nodes.SUBSCRIPTS for above in ancestors(node)))
        elif node.type == "update_expression" or (
            node.type in nodes.ASSIGNMENTS and text_of(node).replace(" ", "").endswith("+=1")
        ):
            score = int(not is_in_a_header and text_of(sides[0]) not in indices)
        else:
            continue
        text = text_of(sides[0])
        score += 2 if text in answers else 0
        if score and sides[0].type in nodes.ATOMS and text.rpartition(".")[2] not in editor.names.roles:
            scores[text] = max(score, scores.get(text, 0))
    return sorted(scores, key=scores.__getitem__, reverse=True)[:MOST_COUNTERS]


def _answer_names(code: Code) -> set[str]:
    """The variables, members and entries whose values are printed, if only by way of others."""
    returns = [node for node in code.statements if node.type == "return_statement"]
    sources = [(text_of(target), value) for target, value in code.assignments]
    sources += [
        (function_name(holder), node)
        for node in returns
        if (holder := nodes.enclosing(node, nodes.FUNCTIONS))
    ]
    values = [
        node for node in code.statements if node.type in nodes.SIMPLE and PRINTING.search(text_of(node))
    ]
    names = set[str]()
    for _ in range(ANSWER_REACH):
        names |= {text for value in values for text in _amounts(value)}
        values = [value for target, value in sources if target in names]
    return names


def _amounts(node: Node) -> Iterator[str]:
    """The indices of an entry are no part of its value, nor are the arguments of most calls."""
    if node.type in {"identifier", *nodes.MEMBERS, *nodes.SUBSCRIPTS}:
        yield text_of(node)
    elif node.type in nodes.CALLS:
        yield (callee := nodes.callee_of(node).rpartition(".")[2])
        is_transparent = PRINTING.search(callee) or callee in ("min", "max", "str", "valueOf")
        yield from (text for part in nodes.arguments_of(node) if is_transparent for text in _amounts(part))
    else:
        yield from (text for part in parts(node) for text in _amounts(part))


def _answers(editor: Editor, names: set[str]) -> Iterator[tuple[Node, Node]]:
    """Each statement that may print or return the answer, with the value in it."""
    for statement in editor.code.statements:
        is_given = statement.type == "return_statement" or PRINTING.search(text_of(statement))
        for node in nodes.inside(statement) if is_given and statement.type in nodes.SIMPLE else ():
            is_value = _is_streamed(node) or (node.parent or node).type in (
                "argument_list",
                "arguments",
                "return_statement",
            )
            is_plain = node.type in nodes.ATOMS - nodes.CALLS or nodes.operator_text(node) in ("+", "-")
            is_count = is_plain and not names.isdisjoint(_amounts(node)) and text_of(node) != "endl"
            if is_value and (is_count or nodes.value_of(node) in (-1, 1)):
                yield statement, node


def _is_streamed(node: Node) -> bool:
    return (
        node.parent is not None and nodes.operator_text(node.parent) == "<<" and parts(node.parent)[0] != node
    )


def _limit_clauses(editor: Editor, test: Node, counters: list[str], limit: str) -> Iterator[Edit]:
    owner = nodes.enclosing(test, nodes.IFS | nodes.LOOPS)
    for counter in counters if owner and owner.type != "for_statement" else ():
        extra = 0 if counter in text_of(owner) else costs.UNLIKELY
        for operator in ("<", "<="):
            clause = editor.binary(counter, operator, limit)
            yield from joined(editor, test, editor.dialect.and_, clause, costs.LIMIT_CLAUSE, extra)


def _limit_guards(editor: Editor, statement: Node, counters: list[str], limit: str) -> Iterator[Edit]:
    """A test of the limit, best as soon as the count is known."""
    if statement.type in nodes.COMPOUND or not statement.prev_named_sibling:
        depth = sum(above.type in nodes.LOOPS for above in ancestors(statement))
        extra = costs.UNLIKELY * (depth > 1) + costs.UNUSUAL * (statement.type not in nodes.COMPOUND)
        for rank, counter in enumerate(counters):
            for operator in (">=", ">"):
                test = editor.binary(counter, operator, limit)
                yield from guards(
                    editor, test, statement, costs.LIMIT_GUARD, extra + rank * costs.SECOND_CHOICE
                )


def _least_kept(editor: Editor, names: set[str]) -> Iterator[Edit]:
    """An answer that is overwritten, or at which the search stops, where the least should be kept."""
    dialect = editor.dialect
    for statement in editor.code.statements:
        pairs = assigned(parts(statement)[0]) if statement.type == "expression_statement" else []
        if len(pairs) != 1 or not nodes.enclosing(statement, nodes.IFS):
            continue
        best, new = map(text_of, pairs[0])
        if not best.isidentifier() or best not in names or best in names_in(new) or not names_in(new):
            continue
        edits = (
            [editor.replace(pairs[0][1], dialect.least.format(best, new)).by(costs.KEEP_LEAST)]
            if dialect.least
            else []
        )
        better = editor.binary(new, "<", best)
        for test in (better, f"{editor.binary(best, dialect.equal, '-1')} {dialect.or_} {better}"):
            guard = editor.indented(editor.guard(test, text_of(statement)), editor.indent_of(statement))
            edits.append(editor.replace(statement, guard).by(costs.KEEP_LEAST, costs.UNUSUAL / 2))
        yield from edits
        if (last := nodes.siblings_of(statement)[-1]).type == "break_statement":
            yield from ((edit + editor.delete(last)).costing(edit.cost + costs.UNUSUAL / 2) for edit in edits)


def _no_win_given(editor: Editor, names: set[str]) -> Iterator[Edit]:
    """A search that runs out of positions, after which nothing is printed or returned."""
    no_win = str(editor.problem.answer(None))
    for statement, value in _answers(editor, names):
        text = changed(statement.text or b"", [Change.of(value, no_win)], statement.start_byte)
        loops = [above for above in ancestors(statement) if above.type in nodes.LOOPS]
        for loop in (loop for loop in loops if not nodes.enclosing(loop, nodes.LOOPS)):
            if loop in editor.code.statement_set and editor.names.can_use(text, loop.end_byte):
                yield editor.insert(text, loop, after=True).by(costs.GIVE_NO_WIN)
                if loop.type == "while_statement" and not (
                    editor.dialect.has_braces or nodes.else_branch(loop)
                ):
                    ending = editor.insert(editor.block("else", text), loop, after=True)
                    whole = editor.substitute(loop, f"{editor.at_margin(loop)}\n{editor.block('else', text)}")
                    yield whole.shown_as(ending).by(costs.GIVE_NO_WIN, costs.SECOND_CHOICE)


def _first_value_tested(editor: Editor, names: set[str]) -> Iterator[Edit]:
    """A test of whether the answer is still unset, against another value than the one that it began with."""
    firsts = {text_of(name): value for name, value in reversed(editor.code.assignments) if is_constant(value)}
    for node in (inner for site in editor.code.sites for inner in nodes.inside(site.node)):
        if nodes.operator_text(node) in nodes.COMPARISONS:
            name, bound = text_of(parts(node)[0]), parts(node)[-1]
            if name in firsts and name in names and is_constant(bound):
                yield editor.replace(bound, text_of(firsts[name])).by(costs.TEST_FIRST_VALUE)


def _answer_printed(editor: Editor) -> Iterator[Edit]:
    """An answer that is worked out, by the last call or in a variable, and then left unused."""
    code, no_win = editor.code, str(editor.problem.answer(None))
    outermost = [
        node
        for node in code.statements
        if node.type in ("expression_statement", *nodes.LOOPS) and not nodes.enclosing(node, nodes.LOOPS)
        if (function := nodes.enclosing(node, nodes.FUNCTIONS)) is None
        or (code.dialect.compiled and function_name(function) == "main")
    ]
    for last in outermost[-1:]:
        call = parts(last)[0]
        if call.type in nodes.CALLS and nodes.callee_of(call) in code.functions:
            yield editor.replace(call, editor.dialect.printing.format(text_of(call))).by(costs.GIVE_NO_WIN)
        kept = (
            text_of(target)
            for target, value in code.assignments
            if nodes.enclosing(target, nodes.IFS) and not is_constant(value)
        )
        for name in dict.fromkeys(
            name for name in kept if name.isidentifier() and name not in editor.names.roles
        ):
            test = editor.binary(name, "<=", str(editor.problem.limit or editor.side**2))
            for text in (name, editor.dialect.choice.format(test=test, yes=name, no=no_win)):
                if editor.names.variable(name, last.end_byte - 1) and not editor.names.is_container(name):
                    printing = editor.dialect.printing.format(text) + editor.dialect.terminator
                    yield editor.insert(printing, last, after=True).by(costs.CAP_ANSWER)

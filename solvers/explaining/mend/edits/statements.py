"""Edits that delete or move whole statements, or change where control goes."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.layout import outdented
from solvers.languages.syntax import Change, ancestors, changed, find, text_of
from solvers.source import nodes
from solvers.source.code import is_small
from solvers.source.edit import Edit, Rule, quoted

FARTHEST_MOVE = 6  # statements
CHAINS = ("if_statement", "else_clause")
MOST_LEVELS = 3  # of blocks, out of which a test of the limit is moved


def statement_edits(editor: Editor) -> Iterator[Edit]:
    for statement in editor.code.statements:
        if statement.type not in nodes.DECLARATIONS:
            yield from _jumps(editor, statement)
            if len(nodes.siblings_of(statement)) > 1:
                yield from _deletion(editor, statement)
                yield from _moves(editor, statement)
    for test in editor.code.nodes:
        if test.type in nodes.IFS:
            yield from _one_branch(editor, test)
            yield from _chain(editor, test)


def _deletion(editor: Editor, statement: Node) -> Iterator[Edit]:
    if statement.type in nodes.SIMPLE:
        rule = costs.DELETE_JUMP if statement.type in nodes.JUMPS else costs.DELETE_STATEMENT
        yield editor.delete(statement).by(rule)
    elif statement.type == "if_statement" and not nodes.else_branch(statement):
        yield editor.delete(statement).by(costs.DELETE_TEST if is_small(statement) else costs.DELETE_BLOCK)


def _one_branch(editor: Editor, test: Node) -> Iterator[Edit]:
    for taken, rule in ((True, costs.KEEP_BRANCH), (False, costs.DELETE_BRANCH)):
        kept = nodes.statements_of(nodes.then_branch(test) if taken else nodes.else_branch(test))
        leaves_dead_code = kept and kept[-1].type in nodes.JUMPS and test != nodes.siblings_of(test)[-1]
        if not leaves_dead_code and (edit := editor.keep_branch(test, taken)):
            yield edit.by(rule)


def _chain(editor: Editor, test: Node) -> Iterator[Edit]:
    """An `else` too many or too few, or an `if` that should be a `while`."""
    earlier, start, word = test.prev_named_sibling, test.start_byte, editor.dialect.before_chained_if
    code, in_block = quoted(text_of(nodes.condition_of(test))), len(nodes.siblings_of(test)) > 1
    chained = editor.data.rfind(word.encode(), 0, start + len(word) * (test.type == "elif_clause"))
    if chained == start or editor.data[chained:start] == word.encode():
        first = next(above for above in ancestors(test) if (above.parent or above).type not in CHAINS)
        title = Message("test `{code}` even if the test before it holds", code=code)
        yield from _rechained(editor, [first], Change(chained, chained + len(word), ""), title)
    elif in_block and earlier and earlier.type == "if_statement" and not nodes.else_branch(earlier):
        title = Message("test `{code}` only if the test before it fails", code=code)
        yield from _rechained(editor, [earlier, test], Change(start, start, word), title)
    body = nodes.then_branch(test)
    goes_on = body and not any(node.type in nodes.JUMPS for node in nodes.inside(body))
    if in_block and goes_on and not nodes.else_branch(test) and editor.can_hold_a_test(test):
        edit = editor.substitute(test, "while" + editor.at_margin(test).removeprefix("if"))
        yield edit.by(
            costs.LOOP_FOR_TEST, title=Message("repeat for as long as `{code}`, and not just once", code=code)
        )


def _rechained(editor: Editor, statements: list[Node], change: Change, title: Message) -> Iterator[Edit]:
    """At run time the statements are replaced as a whole."""
    first, end = statements[0], statements[-1].end_byte
    if all(map(editor.can_hold_a_test, statements)):
        text = changed(editor.data[first.start_byte : end], [change], first.start_byte)
        whole = sum(
            map(editor.delete, statements), editor.insert(outdented(text, editor.indent_of(first)), first)
        )
        yield whole.shown_as(editor.rewrite(change)).by(costs.CHANGE_CHAIN, title=title)


def _jumps(editor: Editor, statement: Node) -> Iterator[Edit]:
    """Another jump, or one at the end of a branch that goes on where it should end."""
    block = statement.parent or statement
    if statement.type in nodes.JUMPS:
        for jump in editor.code.jumps_from(statement):
            if jump != text_of(statement):
                rule = costs.TO_CONTINUE if jump.startswith("continue") else costs.OTHER_JUMP
                yield editor.replace(statement, jump).by(rule)
    elif statement == nodes.siblings_of(statement)[-1]:
        if block.type in nodes.CASES:
            yield editor.insert("break;", statement, after=True).by(costs.END_CASE)
        elif any(holder and holder.type in {*nodes.IFS, "else_clause"} for holder in (block, block.parent)):
            for rank, jump in enumerate(editor.code.jumps_from(statement)):
                yield editor.insert(jump, statement, after=True).by(
                    costs.ADD_JUMP, rank * costs.SECOND_CHOICE
                )


def _moves(editor: Editor, statement: Node) -> Iterator[Edit]:
    siblings, condition = nodes.siblings_of(statement), nodes.condition_of(statement)
    index, small = siblings.index(statement), is_small(statement)
    numbers = map(nodes.value_of, nodes.inside(condition)) if condition and small else ()
    tests_limit = any(number in editor.near_the_limit for number in numbers)
    rule = costs.MOVE_LIMIT_TEST if tests_limit else costs.MOVE if small else costs.MOVE_BLOCK

    leaves_a_loop = small and any(find(statement, "break_statement", "continue_statement"))

    def moved(anchor: Node, rule: Rule, extra: float, after: bool = False) -> Iterator[Edit]:
        at = anchor.end_byte if after else anchor.start_byte
        fits = editor.can_hold_a_test(anchor) if condition else anchor in editor.code.statement_set
        is_reached = not (after and anchor.type in nodes.JUMPS)
        fits = fits and (not leaves_a_loop or nodes.enclosing(anchor, nodes.LOOPS) is not None)
        if fits and is_reached and editor.names.can_use(text_of(statement), at):
            yield editor.move(statement, anchor, after=after).by(rule, extra)

    for other, anchor in enumerate(siblings):
        gap = abs(other - index)
        if gap == 1 and rule is costs.MOVE:
            yield from moved(
                anchor, costs.SWAP_NEIGHBOURS, costs.SECOND_CHOICE * (not condition), other > index
            )
        elif 0 < gap <= (FARTHEST_MOVE if small else 2):
            yield from moved(anchor, rule, gap * costs.PER_STEP / (6 if tests_limit else 1), other > index)
        for body in nodes.bodies_of(anchor) if gap == 1 else ():
            if inner := nodes.statements_of(body):
                yield from moved(inner[0], rule, costs.UNUSUAL)
                yield from moved(inner[-1], rule, costs.UNUSUAL, after=True)
    outer = [above for above in ancestors(statement) if above in editor.code.statement_set]
    for level, anchor in enumerate(outer[: MOST_LEVELS if tests_limit else 1], 2):
        yield from moved(anchor, rule, level * costs.PER_STEP)
        yield from moved(anchor, rule, level * costs.PER_STEP + costs.SECOND_CHOICE, after=True)

"""Edits for marbles that roll in the wrong order: a scan from the other end, or a second roll."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import MARBLES, is_alike, renamed
from solvers.explaining.mend.edits.names import names_in
from solvers.languages.syntax import Change, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import PRINTING, UPDATES, assigned
from solvers.source.edit import Edit, quoted

FARTHEST_REPEAT = 4  # statements
MOST_REPEATED = 600  # bytes


def ordering_edits(editor: Editor) -> Iterator[Edit]:
    for node in editor.code.nodes:
        if node.type == "for_statement":
            yield from _reversed_count(editor, node)
        elif node.type in nodes.CALLS and nodes.callee_of(node) == "range" and editor.dialect.backwards:
            yield editor.replace(node, editor.dialect.backwards.format(text_of(node))).by(costs.REVERSE_LOOP)
    for statement in editor.code.statements:
        yield from _repeated(editor, statement)


def _reversed_count(editor: Editor, loop: Node) -> Iterator[Edit]:
    test, header = nodes.condition_of(loop), parts(loop)[:-1]
    firsts = [pair for part in header[:1] for node in nodes.inside(part) for pair in assigned(node)]
    operator = nodes.operator_text(test) if test else ""
    if (
        not test
        or len(firsts) != 1
        or operator not in ("<", "<=", ">", ">=")
        or header[-1].type not in UPDATES
    ):
        return
    (counter, first), way = firsts[0], 1 if operator.startswith("<") else -1
    name, bound = text_of(counter), text_of(parts(test)[1])
    last = bound if operator.endswith("=") else _plus(editor, bound, -way)
    edit = editor.rewrite(
        Change.of(first, last),
        Change.of(test, editor.binary(name, ">=" if way > 0 else "<=", text_of(first))),
        Change.of(header[-1], name + ("--" if way > 0 else "++")),
    )
    yield edit.by(
        costs.REVERSE_LOOP, title=Message("run the loop over `{name}` from its other end", name=name)
    )


def _plus(editor: Editor, text: str, amount: int) -> str:
    """The sum, as a person would write it."""
    if re.fullmatch(r"-?\d+", text):
        return str(int(text) + amount)
    if match := re.fullmatch(r"(.+?)\s*([+-])\s*(\d+)", text):
        text, amount = match[1], amount + int(match[2] + match[3])
    return editor.binary(text, "+" if amount > 0 else "-", str(abs(amount))) if amount else text


def _repeated(editor: Editor, statement: Node) -> Iterator[Edit]:
    """A marble that the other has blocked rolls again, once the other has rolled."""
    text, names = editor.at_margin(statement), editor.names
    rolls = statement.type in nodes.LOOPS or (
        statement.type not in nodes.JUMPS and _calls_own(editor, statement)
    )
    if not rolls or len(text) > MOST_REPEATED or PRINTING.search(text):
        return
    later = [
        sibling for sibling in nodes.siblings_of(statement) if sibling.start_byte >= statement.start_byte
    ]
    if not nodes.enclosing(statement, nodes.LOOPS | nodes.FUNCTIONS):
        return
    forms = [text]
    if len(pairs := [pair for node in nodes.inside(statement) for pair in assigned(node)]) == 1:
        target, value = map(text_of, pairs[0])
        if statement.type not in nodes.COMPOUND:
            forms = [again := editor.assignment(target, value)]
            variable = names.variable(target, statement.end_byte)
            if variable and variable.type in ("", editor.dialect.truth_type):
                forms.append(editor.guard(editor.dialect.not_ + target, again))
            forms += [onward] if (onward := editor.assignment(target, _newest(value, later))) != again else []
    if statement.type in nodes.DECLARATIONS and forms == [text]:
        return
    for rank, form in enumerate(forms):
        for steps, anchor in enumerate(later[: FARTHEST_REPEAT + 1]):
            is_twin = steps > 0 and nodes.shape_of(anchor) == nodes.shape_of(statement)
            extra = rank * costs.SECOND_CHOICE + (0 if is_twin else costs.UNUSUAL + steps * costs.PER_STEP)
            if (
                anchor.type not in nodes.JUMPS
                and editor.can_hold_a_test(anchor)
                and names.can_use(form, anchor.end_byte)
            ):
                title = _repeat_title(editor, statement, form, anchor)
                yield editor.insert(form, anchor, after=True).by(costs.REPEAT_ROLL, extra, title)
        other = names.mirrored(form, MARBLES)
        if other != form and names.can_use(other, statement.end_byte) and editor.can_hold_a_test(statement):
            yield editor.insert(other, statement, after=True).by(costs.REPEAT_ROLL, costs.UNUSUAL / 2)


def _repeat_title(editor: Editor, statement: Node, copy: str, anchor: Node) -> Message:
    first, last = editor.line_of(statement.start_byte), editor.line_of(statement.end_byte - 1)
    if first < last:
        return Message(
            "copy lines {first} to {last}, so that the moves in them are tried again", first=first, last=last
        )
    return Message(
        "add `{code}` below line {line}, so that the move on line {first} is tried again",
        code=quoted(copy),
        line=editor.line_of(anchor.end_byte - 1),
        first=first,
    )


def _newest(value: str, statements: list[Node]) -> str:
    """With each name such as `red` replaced by one such as `new_red`, if the statements set that."""
    targets = (
        target for sibling in statements for node in nodes.inside(sibling) for target, _ in assigned(node)
    )
    written = sorted({name for target in targets for name in names_in(text_of(target))})
    newer = {
        old: new
        for new in written
        for old in names_in(value) - set(written)
        if (is_alike(old, new) and old.lower() in new.lower()) or new.lower().endswith(f"_{old.lower()}")
    }
    return renamed(value, newer, members=())


def _calls_own(editor: Editor, statement: Node) -> bool:
    callees = (nodes.callee_of(call).rpartition(".")[2] for call in find(statement, *nodes.CALLS))
    return not editor.code.functions.isdisjoint(callees)

"""Edits of whole statements: deleted, moved, uncommented, reset, or copied from a sibling branch."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.syntax import Change, ancestors, field_text, find, parse, parts, text_of
from solvers.repair.code import Code, function_name
from solvers.repair.condition_edits import NEAR_THE_LIMIT, PRINTING, jumps_from
from solvers.repair.edits import Edit, Editor
from solvers.repair.names import renamed

MOST_MOVED = 250  # bytes of a statement that is moved or copied
FARTHEST_MOVE = 6  # statements
UNDONE = {"true": "false", "True": "False", "1": "0", "'R'": "'.'", "'B'": "'.'", '"R"': '"."', '"B"': '"."'}
MARBLES = ("'R'", "'B'", '"R"', '"B"')


def statement_edits(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    for statement in code.statements:
        if statement.type not in nodes.DECLARATIONS and not code.is_frozen(statement):
            for make in (_deletion, _other_jumps, _moves, _resets, _missing_jump):
                yield from make(editor, statement)
    for test in code.nodes:
        if test.type in nodes.IFS and not code.is_frozen(test):
            yield from _one_branch(editor, test)
            yield from _chain(editor, test)
    yield from _uncommented(editor)
    yield from _copied_from_siblings(editor)
    yield from _erased_marbles(editor)


def _can_be_taken_out(statement: Node) -> bool:
    return len(nodes.siblings_of(statement)) > 1


def _is_small(statement: Node) -> bool:
    short = statement.end_byte - statement.start_byte <= MOST_MOVED + 8 * text_of(statement).count("\n")
    return (
        short and statement.type in {*nodes.SIMPLE, "if_statement"} and not any(find(statement, *nodes.LOOPS))
    )


def _deletion(editor: Editor, statement: Node) -> Iterator[Edit]:
    if not _can_be_taken_out(statement):
        return
    if statement.type == "if_statement" and not nodes.else_branch(statement):
        yield editor.delete(statement).named(1 if _is_small(statement) else 2, "delete the test")
    elif statement.type in nodes.SIMPLE:
        yield editor.delete(statement).named(
            1.5 if statement.type in nodes.JUMPS else 1.95, "delete the statement"
        )


def _one_branch(editor: Editor, test: Node) -> Iterator[Edit]:
    for taken, cost in ((True, 1.3), (False, 1.2)):
        kept = nodes.statements_of(nodes.then_branch(test) if taken else nodes.else_branch(test))
        leaves_dead_code = kept and kept[-1].type in nodes.JUMPS and test != nodes.siblings_of(test)[-1]
        if not leaves_dead_code and (edit := editor.keep_branch(test, taken)):
            yield edit.named(cost, "drop the test, and keep its branch" if taken else "delete the branch")


def _chain(editor: Editor, test: Node) -> Iterator[Edit]:
    """An `else` too many, or too few."""
    earlier, start = test.prev_named_sibling, test.start_byte
    if test.type == "elif_clause":
        yield editor.rewrite(Change(start, start + 2, "")).named(2.2, "change elif to if")
    elif (
        earlier
        and earlier.type == "if_statement"
        and not nodes.else_branch(earlier)
        and earlier.parent == test.parent
        and test.parent
        and test.parent.type in nodes.BLOCKS
    ):
        word = "el" if editor.code.is_python else "else "
        yield editor.rewrite(Change(start, start, word)).named(
            2.2 if editor.code.is_python else 4, "join the test to the one before"
        )
    elif (word_before := test.prev_sibling) and word_before.type == "else":
        yield editor.rewrite(Change(word_before.start_byte, start, "")).named(3, "drop the else")


def _other_jumps(editor: Editor, statement: Node) -> Iterator[Edit]:
    if statement.type in nodes.JUMPS:
        for jump, extra in jumps_from(editor, statement).items():
            if jump != text_of(statement):
                cost = 1.2 if jump.startswith("continue") else 1.6 + extra
                yield editor.replace(statement, jump).named(cost, f"change to {jump.rstrip(';')}")


def _missing_jump(editor: Editor, statement: Node) -> Iterator[Edit]:
    """A branch that goes on, where it should end."""
    block = statement.parent
    is_last = statement == nodes.siblings_of(statement)[-1] and statement.type not in nodes.JUMPS
    if (
        is_last
        and block
        and (
            block.type in nodes.CASES
            or any(each and each.type in nodes.IFS for each in (block, block.parent))
        )
    ):
        costs = {jump: 2.2 + extra for jump, extra in jumps_from(editor, statement).items()}
        if block.type in nodes.CASES:
            costs["break;"] = 1.1
        for jump, cost in costs.items():
            yield editor.insert(jump, statement, after=True).named(cost, f"add {jump.rstrip(';')}")


def _moves(editor: Editor, statement: Node) -> Iterator[Edit]:
    if not _is_small(statement):
        return
    siblings = nodes.siblings_of(statement)
    if len(siblings) == 1:
        return
    index, condition = siblings.index(statement), nodes.condition_of(statement)
    tests_limit = condition and any(
        nodes.value_of(node) in NEAR_THE_LIMIT for node in nodes.inside(condition)
    )
    base = 1.0 if tests_limit else 1.6 if condition else 1.9

    def moved(anchor: Node, cost: float, after: bool = False) -> Iterator[Edit]:
        at = anchor.end_byte if after else anchor.start_byte
        if anchor in editor.code.statement_set and editor.code.names.can_use(text_of(statement), at):
            direction = "down" if at > statement.start_byte else "up"
            yield editor.move(statement, anchor, after=after).named(
                cost, f"move the {'test' if condition else 'statement'} {direction}"
            )

    for other, anchor in enumerate(siblings):
        if 0 < (gap := abs(other - index)) <= FARTHEST_MOVE:
            yield from moved(
                anchor,
                base - 0.2 if gap == 1 and not tests_limit else base + (0.02 if tests_limit else 0.25) * gap,
                other > index,
            )
        for body in nodes.bodies_of(anchor) if gap == 1 else ():
            if inner := nodes.statements_of(body):
                yield from moved(inner[0], base + 0.7)
                yield from moved(inner[-1], base + 0.7, after=True)
    outer = [above for above in ancestors(statement) if above in editor.code.statement_set]
    for level, anchor in enumerate(outer[: 3 if tests_limit else 1]):
        yield from moved(anchor, base + 0.3 + 0.1 * level)
        yield from moved(anchor, base + 0.4 + 0.1 * level, after=True)


def _resets(editor: Editor, statement: Node) -> Iterator[Edit]:
    """A mark that is never taken back, or a variable that keeps its value from the last round."""
    assignment = parts(statement)[0] if statement.type == "expression_statement" else None
    if not assignment or assignment.type not in nodes.ASSIGNMENTS:
        return
    target, value = field_text(assignment, "left"), field_text(assignment, "right")
    later = [each for each in nodes.siblings_of(statement) if each.start_byte > statement.start_byte]
    if value in UNDONE and text_of(nodes.operator_of(assignment)) == "=":
        reset = editor.binary(target, "=", UNDONE[value]) + editor.end
        for anchor in later:
            if anchor == later[-1] or _recurses(anchor):
                yield editor.insert(reset, anchor, after=True).named(
                    1.7 if _recurses(anchor) else 2.8, f"take back {target}"
                )
    loop: Node | None = statement
    while target.isidentifier() and (loop := loop and nodes.enclosing(loop, nodes.LOOPS)):
        first = nodes.statements_of(loop.child_by_field_name("body"))[0]
        for initial in _initial_values(editor.code, target, loop.start_byte)[-1:]:
            reset = editor.binary(target, "=", initial) + editor.end
            if editor.code.names.can_use(reset, first.start_byte):
                yield editor.insert(reset, first).named(2, f"reset {target} in each round")


def _recurses(statement: Node) -> bool:
    function = nodes.enclosing(statement, nodes.FUNCTIONS)
    calls = (nodes.callee_of(call).rpartition(".")[2] for call in find(statement, *nodes.CALLS))
    return function is not None and function_name(function) in calls


def _initial_values(code: Code, name: str, before: int) -> list[str]:
    values = []
    for node in code.nodes:
        if node.end_byte <= before and node.type in {
            *nodes.ASSIGNMENTS,
            "init_declarator",
            "variable_declarator",
        }:
            targets, given = parts(node)[0], parts(node)[-1]
            pairs = (
                zip(parts(targets), parts(given), strict=False)
                if targets.type == "pattern_list" and given.type == "expression_list"
                else [(targets, given)]
            )
            values += [
                text_of(value) for target, value in pairs if text_of(target) == name and value != target
            ]
    return values


def _erased_marbles(editor: Editor) -> Iterator[Edit]:
    """The letters of the marbles, wiped from the grid where they are found."""
    edits = []
    for test in editor.code.nodes:
        condition = nodes.condition_of(test) if test.type in nodes.IFS else None
        body = nodes.statements_of(nodes.then_branch(test))
        if condition and body and nodes.operator_text(condition) in ("==", "==="):
            cell, letter = parts(condition)
            if cell.type in nodes.SUBSCRIPTS and text_of(letter) in MARBLES:
                reset = editor.binary(text_of(cell), "=", UNDONE[text_of(letter)]) + editor.end
                edits.append(editor.insert(reset, body[-1], after=True))
    for edit in (*edits, *(first + second for first, second in pairwise(edits))):
        yield edit.named(1.7, "wipe the marble's letter from the grid")


def _uncommented(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    comments = [node for node in find(code.root, *nodes.COMMENTS) if editor.has_own_lines(node)]
    runs = groupby(enumerate(comments), key=lambda pair: code.source.line_at(pair[1].start_byte) - pair[0])
    groups = [[comment for _, comment in run] for _, run in runs]
    for group in (*([comment] for comment in comments), *(group for group in groups if len(group) > 1)):
        lines = [
            text_of(comment)
            .removeprefix("#")
            .removeprefix("//")
            .removeprefix("/*")
            .removesuffix("*/")
            .rstrip()
            for comment in group
        ]
        margin = len(lines[0]) - len(lines[0].lstrip())
        text = "\n".join(line[min(margin, len(line) - len(line.lstrip())) :] for line in lines)
        if not _is_plain_code(code, text):
            continue
        following = next((each for each in code.statements if each.start_byte > group[-1].start_byte), None)
        preceding = [each for each in code.statements if each.end_byte <= group[0].start_byte]
        indent = editor.indent_of(group[0])
        level = [
            each for each in preceding if editor.indent_of(each) == indent and each.parent == group[0].parent
        ]
        if level:
            edit = editor.insert(text, level[-1], after=True)
        elif following:
            edit = editor.insert(text, following)
        else:
            continue
        indent = editor.indent_of(level[-1] if level else following or group[0])
        start = editor.removal(group[0]).start
        change = Change(
            start,
            editor.end_of(group[-1]),
            indent + text.replace("\n", editor.newline + indent),
        )
        yield replace(edit, changes=(change,), places=(group[0].start_byte,)).named(0.9, "uncomment the code")


def _is_plain_code(code: Code, text: str) -> bool:
    """Statements that neither print, import, hold a string nor call the system."""
    frames = {"Python": "{}", "Java": "class A {{ void f() {{ {}\n}} }}", "JavaScript": "{}"}
    framed = frames.get(code.language, "void f() {{ {}\n}}").format(text)
    tree = parse(code.source.language.grammar, framed.encode())
    acts = any(find(tree, *nodes.ASSIGNMENTS, *nodes.CALLS, *nodes.JUMPS, "update_expression"))
    has_text = any(len(text_of(node)) > 3 for node in find(tree, *nodes.STRINGS))
    if tree.has_error or not acts or has_text or any(word in text for word in (*PRINTING, "import")):
        return False
    own_calls = {
        nodes.callee_of(node) for node in code.nodes if node.type in nodes.CALLS and not code.is_frozen(node)
    }
    callees = map(nodes.callee_of, find(tree, *nodes.CALLS))
    return all(callee in own_calls or code.is_harmless(callee) for callee in callees)


def _copied_from_siblings(editor: Editor) -> Iterator[Edit]:
    """Where two statements look alike, what stands beside the one may be missing beside the other."""
    code, twins = editor.code, defaultdict(list)
    tokens = {
        each: nodes.tokens_of(nodes.condition_of(each) or each)
        for each in code.statements
        if each.type not in nodes.LOOPS
    }
    for statement, words in tokens.items():
        twins[
            statement.type,
            *("_" if word.isidentifier() and word in code.names.used else word for word in words),
        ].append(statement)
    for group in twins.values():
        for model in group:
            siblings = nodes.siblings_of(model)
            for step in (-1, 1):
                beside = siblings[max(0, siblings.index(model) + step) :][:1]
                if beside in ([], [model]) or not _is_small(beside[0]) or code.is_frozen(beside[0]):
                    continue
                for twin in group:
                    renames = {a: b for a, b in zip(tokens[model], tokens[twin], strict=True) if a != b}
                    text = renamed(editor.at_margin(beside[0]), renames)
                    present = text.split() in [text_of(each).split() for each in nodes.siblings_of(twin)]
                    if (
                        twin != model
                        and len(renames) <= 4
                        and not present
                        and code.names.can_use(text, twin.end_byte if step > 0 else twin.start_byte)
                    ):
                        yield editor.insert(text, twin, after=step > 0).named(
                            1.8 + 0.3 * len(renames), "copy a statement from a like branch"
                        )

"""Edits that add a statement for which the program itself gives the model."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import renamed
from solvers.explaining.mend.edits.names import MARBLE_LETTERS
from solvers.languages.syntax import Change, find, parse, parts, text_of
from solvers.source import nodes
from solvers.source.code import PRINTING, UPDATES, Code, assigned, calls_itself, is_small
from solvers.source.edit import Edit, quoted

UNDONE = {"true": "false", "True": "False", "1": "0"} | {
    letter: f"{letter[0]}.{letter[0]}" for letter in MARBLE_LETTERS
}
MOST_RENAMED = 4  # names that differ between two statements that are still twins


def omission_edits(editor: Editor) -> Iterator[Edit]:
    for statement in editor.code.statements:
        if statement.type == "expression_statement":
            yield from _taken_back(editor, statement)
            yield from _resets(editor, statement)
    yield from _wiped_letters(editor)
    yield from _uncommented(editor)
    yield from _copied_from_twins(editor)


def _taken_back(editor: Editor, statement: Node) -> Iterator[Edit]:
    """A mark that stays after the search has left the state."""
    action = parts(statement)[0]
    undoings = [
        editor.assignment(text_of(target), UNDONE[text_of(value)])
        for target, value in assigned(action)
        if text_of(value) in UNDONE
    ]
    if action.type in nodes.CALLS:
        owner, _, method = nodes.callee_of(action).rpartition(".")
        if owner and method in editor.dialect.adding_and_removing[:1]:
            removal = f"{owner}.{editor.dialect.adding_and_removing[1]}"
            undoings.append(text_of(statement).replace(f"{owner}.{method}", removal, 1))
    later = [other for other in nodes.siblings_of(statement) if other.start_byte > statement.start_byte]
    for undoing in undoings:
        for anchor in later:
            if anchor.type not in nodes.JUMPS and ((recurses := calls_itself(anchor)) or anchor == later[-1]):
                yield editor.insert(undoing, anchor, after=True).by(
                    costs.TAKE_BACK, costs.UNLIKELY * (not recurses)
                )


def _resets(editor: Editor, statement: Node) -> Iterator[Edit]:
    """A variable that keeps its value from the last round of a loop, or from the last call."""
    update = parts(statement)[0]
    name = text_of(parts(update)[0]) if update.type in UPDATES else ""
    scope: Node | None = statement
    while name.isidentifier() and (scope := scope and nodes.enclosing(scope, nodes.LOOPS | nodes.FUNCTIONS)):
        body = nodes.statements_of(scope.child_by_field_name("body"))
        first = next((other for other in body if other in editor.code.statement_set), None)
        initials = _initial_values(editor.code, name, scope.start_byte)[-1:]
        if not initials and text_of(parts(update)[-1]) in UNDONE:
            initials = [UNDONE[text_of(parts(update)[-1])]]
        for initial in initials:
            reset = editor.assignment(name, initial)
            if first and editor.names.can_use(reset, first.start_byte):
                yield editor.insert(reset, first).by(costs.RESET)


def _initial_values(code: Code, name: str, before: int) -> list[str]:
    return [
        text_of(value)
        for target, value in code.assignments
        if value.end_byte <= before and text_of(target) == name
    ]


def _wiped_letters(editor: Editor) -> Iterator[Edit]:
    """The letters of the marbles, wiped from the grid where they are found."""
    edits = []
    for test in editor.code.conditions:
        owner = nodes.enclosing(test, nodes.IFS)
        body = nodes.statements_of(nodes.then_branch(owner)) if owner else []
        cell = next(iter(find(test, *nodes.SUBSCRIPTS)), None)
        letters = [text for text in map(text_of, find(test, *nodes.STRINGS)) if text in MARBLE_LETTERS]
        if body and cell and len(letters) == 1:
            wiping = editor.assignment(text_of(cell), UNDONE[letters[0]])
            edits.append(editor.insert(wiping, body[-1], after=True))
    for edit in (*edits, *(first + second for first, second in pairwise(edits))):
        yield edit.by(costs.WIPE_LETTER)


def _uncommented(editor: Editor) -> Iterator[Edit]:
    code = editor.code
    comments = [node for node in find(code.root, *nodes.COMMENTS) if editor.has_own_lines(node)]
    comments = [
        node for node in comments if nodes.enclosing(node, nodes.FUNCTIONS) or not code.dialect.compiled
    ]
    runs = groupby(enumerate(comments), key=lambda pair: editor.line_of(pair[1].start_byte) - pair[0])
    groups = [[comment for _, comment in run] for _, run in runs]
    for group in (*([comment] for comment in comments), *(group for group in groups if len(group) > 1)):
        if not _is_plain_code(code, text := _contents(group)):
            continue
        first, indent = group[0], editor.indent_of(group[0])
        level = [
            other
            for other in code.statements
            if other.end_byte <= first.start_byte
            and other.parent == first.parent
            and editor.indent_of(other) == indent
        ]
        following = (other for other in code.statements if other.start_byte > first.start_byte)
        if anchor := level[-1] if level else next(following, None):
            indent = editor.indent_of(anchor)
            change = Change(
                editor.removal(first).start, editor.end_of(group[-1]), indent + editor.indented(text, indent)
            )
            edit = replace(
                editor.insert(text, anchor, after=bool(level)), changes=(change,), places=(first.start_byte,)
            )
            yield edit.by(costs.UNCOMMENT, title=Message("uncomment `{code}`", code=quoted(text)))


def _contents(comments: list[Node]) -> str:
    lines = [
        text_of(comment).removeprefix("#").removeprefix("//").removeprefix("/*").removesuffix("*/").rstrip()
        for comment in comments
    ]
    margin = len(lines[0]) - len(lines[0].lstrip())
    return "\n".join(line[min(margin, len(line) - len(line.lstrip())) :] for line in lines)


def _is_plain_code(code: Code, text: str) -> bool:
    """Statements that neither print, import nor hold a string."""
    tree = parse(code.files.source.language.grammar, code.dialect.frame.format(text).encode())
    acts = any(find(tree, *UPDATES, *nodes.CALLS, *nodes.JUMPS))
    has_text = any(len(text_of(node)) > len("'O'") for node in find(tree, *nodes.STRINGS))
    return acts and not (tree.has_error or has_text or PRINTING.search(text) or "import" in text)


def _copied_from_twins(editor: Editor) -> Iterator[Edit]:
    """Where two statements look alike, what stands beside the one may be missing beside the other."""
    twins = defaultdict(list)
    for statement in editor.code.statements:
        head = nodes.condition_of(statement) or statement
        if statement.type not in nodes.LOOPS or head != statement:
            siblings = nodes.siblings_of(statement)
            twins[statement.type, nodes.shape_of(head)].append((statement, nodes.tokens_of(head), siblings))
    for group in twins.values():
        for model, tokens, siblings in group:
            index = siblings.index(model)
            for beside in filter(
                is_small, siblings[max(0, index - 1) : index] + siblings[index + 1 : index + 2]
            ):
                after = beside.start_byte > model.start_byte
                for twin, own_tokens, own_siblings in group:
                    renames = {a: b for a, b in zip(tokens, own_tokens, strict=True) if a != b}
                    if twin == model or len(renames) > MOST_RENAMED or (after and twin.type in nodes.JUMPS):
                        continue
                    text = renamed(editor.at_margin(beside), renames)
                    is_there = any(text.split() == text_of(other).split() for other in own_siblings)
                    if (
                        not is_there
                        and not PRINTING.search(text)
                        and editor.names.can_use(text, twin.end_byte if after else twin.start_byte)
                    ):
                        extra = 2 * len(renames) * costs.PER_STEP
                        yield editor.insert(text, twin, after=after).by(costs.COPY_FROM_TWIN, extra)

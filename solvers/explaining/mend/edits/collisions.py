"""Edits of how marbles block each other: they never share a cell, and one that has fallen blocks nothing."""

from collections.abc import Iterator
from itertools import product

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import AXES, MARBLES
from solvers.explaining.mend.edits.names import names_in
from solvers.explaining.mend.edits.tokens import letters_of
from solvers.explaining.mend.edits.vocabulary import Point, Vocabulary
from solvers.languages.syntax import parts, text_of
from solvers.source import nodes
from solvers.source.edit import Edit

Marbles = tuple[Point, Point]
MOST_CHOICES = 3  # of the marbles' places, and of the step


def collision_edits(editor: Editor, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Before code that uses both marbles, or in place of a test that they meet."""
    names, title = editor.names, Message("where both marbles end on one cell, step the rear one back")
    pairs = [
        (point, other)
        for point in vocabulary.points
        if (other := tuple(names.mirrored(part, MARBLES) for part in point)) < point
    ]
    for anchor in filter(editor.can_hold_a_test, editor.code.statements):
        head = nodes.condition_of(anchor) or (anchor if anchor.type not in nodes.COMPOUND else None)
        if not head or anchor.type in nodes.LOOPS:
            continue
        text, at = text_of(head), anchor.start_byte
        usable = [pair for pair in pairs if names.can_use(" ".join(pair[0] + pair[1]), at)]
        for ends in (pair for pair in usable if names_in(" ".join(pair[0] + pair[1])) <= names_in(text)):
            meet = anchor.type == "if_statement" and _is_equality(head) and not nodes.else_branch(anchor)
            starts = [pair for pair in usable if pair != ends and len(pair[0]) == len(ends[0])][:MOST_CHOICES]
            for step in _steps(editor, anchor, len(ends[0]))[:MOST_CHOICES]:
                for behind in _tests_of_order(editor, vocabulary, starts, step, at):
                    block = _separation(editor, ends, step, behind)
                    if meet:
                        yield editor.substitute(anchor, block).by(costs.SEPARATE_MARBLES, title=title)
                    else:
                        yield editor.insert(block, anchor).by(costs.SEPARATE_MARBLES, costs.UNUSUAL, title)


def fallen_marble_edits(editor: Editor, vocabulary: Vocabulary) -> Iterator[Edit]:
    """Where a marble is found in the hole, it is taken off the board. The other may then have to roll on."""
    for test in editor.code.conditions:
        owner = nodes.enclosing(test, nodes.IFS)
        body = nodes.statements_of(nodes.then_branch(owner)) if owner else []
        if not (body and "O" in map(letters_of, parts(test)) and editor.can_hold_a_test(last := body[-1])):
            continue
        for point in vocabulary.points:
            if editor.names.can_use(" ".join(point), test.start_byte):
                extra = vocabulary.remoteness(" ".join(point), test.start_byte)
                removals = [
                    "\n".join(editor.assignment(part, away) for part in point) for away in ("0", "-1")
                ]
                removals += [
                    editor.assignment(cell, vocabulary.letter(".", cell))
                    for cell in vocabulary.writable_cells_at(point)
                ]
                for text in removals if extra < costs.UNLIKELY else ():
                    yield editor.insert(text, last, after=last.type not in nodes.JUMPS).by(
                        costs.REMOVE_FALLEN, extra
                    )
                    if last.type in nodes.JUMPS and len(body) > 1:
                        yield editor.substitute(last, text).by(costs.REMOVE_FALLEN, extra)


def _is_equality(test: Node) -> bool:
    if nodes.operator_text(test) in nodes.AND:
        return all(map(_is_equality, parts(test)))
    return nodes.operator_text(test) in ("==", "===")


def _steps(editor: Editor, anchor: Node, size: int) -> list[Point]:
    """What the program adds to a place to move it by one cell, as far as that can be written here."""
    names, added = editor.names, list[str]()
    for node in editor.code.nodes:
        if node.type in nodes.BINARY | nodes.ASSIGNMENTS and text_of(nodes.operator_of(node)) in ("+", "+="):
            added += [text_of(parts(node)[1])] if parts(node)[1].type in nodes.ATOMS - nodes.NUMBERS else []
    loop = nodes.enclosing(anchor, nodes.LOOPS)
    variables = (
        [text_of(node) for node in nodes.inside(parts(loop)[0]) if node.type == "identifier"] if loop else []
    )
    steps = [*added, *variables]
    steps += [f"{text.partition('[')[0]}[{part}]" for text in added if "[" in text for part in variables[:1]]
    points = [(text, names.mirrored(text, AXES))[:size] for text in steps]
    usable = (
        point
        for point in points
        if len(set(point)) == size and names.can_use(" ".join(point), anchor.start_byte)
    )
    return list(dict.fromkeys(usable))


def _tests_of_order(
    editor: Editor, vocabulary: Vocabulary, starts: list[Marbles], step: Point, at: int
) -> Iterator[str]:
    """The marble behind has rolled further, or began further back along the step."""
    names, coordinates = editor.names, {part for point in vocabulary.points for part in point}
    distances = [
        (own, other)
        for own in [*names.variables, *vocabulary.members]
        if own not in coordinates and own not in vocabulary.flags and not names.is_container(own)
        if (other := names.mirrored(own, MARBLES)) < own and names.can_use(f"{own} {other}", at)
    ]
    for marbles in starts:
        red, blue = (
            " + ".join(editor.binary(part, "*", along) for part, along in zip(point, step, strict=True))
            for point in marbles
        )
        distances.append((red, blue))
    for (own, other), operator in product(distances, "><"):
        yield editor.binary(own, operator, other)


def _separation(editor: Editor, ends: Marbles, step: Point, behind: str) -> str:
    dialect = editor.dialect
    same = f" {dialect.and_} ".join(editor.binary(a, dialect.equal, b) for a, b in zip(*ends, strict=True))
    first, second = (
        [editor.assignment(part, along, "-=") for part, along in zip(point, step, strict=True)]
        for point in ends
    )
    choice = editor.block(dialect.test.format(behind), *first), editor.block("else", *second)
    return editor.block(dialect.test.format(same), (" " if dialect.has_braces else "\n").join(choice))

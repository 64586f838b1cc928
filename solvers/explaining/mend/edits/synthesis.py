"""Edits that put together a missing test or statement from the program's own names.

Each piece is offered only at the places whose neighbours use its variables.
"""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import combinations, permutations
from typing import NamedTuple

from tree_sitter import Node

from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.conditions import clauses_of, guards, joined, negation, tests_of
from solvers.explaining.mend.edits.counting import counters_of
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.mirrors import AXES, MARBLES, is_alike
from solvers.explaining.mend.edits.vocabulary import Vocabulary
from solvers.languages.syntax import parts, text_of
from solvers.source import nodes
from solvers.source.code import PRINTING, is_small
from solvers.source.edit import Edit

# How many pieces are offered at one place.
CLAUSES, GUARDS, WRAPS, STATEMENTS = 16, 7, 3, 14
UNDOING = {"+=": "-=", "-=": "+=", "++": "--", "--": "++"}


class Piece(NamedTuple):
    """A statement or a test, with what it adds to the cost. A test has a `contrary`."""

    text: str
    extra: float
    contrary: str = ""


def synthesised_edits(editor: Editor, vocabulary: Vocabulary) -> Iterator[Edit]:
    dialect = editor.dialect
    tests, statements = _cheapest(_tests(editor, vocabulary)), _cheapest(_statements(editor, vocabulary))
    for condition in tests_of(editor):
        for text, extra, contrary in _nearest(vocabulary, tests, condition.start_byte, CLAUSES):
            for operator, clause, unusual in (
                (dialect.and_, contrary, 0),
                (dialect.or_, text, costs.SECOND_CHOICE),
                (dialect.and_, text, costs.SECOND_CHOICE),
                (dialect.or_, contrary, costs.UNLIKELY),
            ):
                yield from joined(editor, condition, operator, clause, costs.NEW_CLAUSE, extra + unusual)
            yield editor.replace(condition, text).by(costs.NEW_CLAUSE, extra + costs.UNUSUAL)
    for anchor in filter(editor.can_hold_a_test, editor.code.statements):
        near = _nearest(vocabulary, tests, anchor.start_byte, GUARDS)
        for text, extra, _ in near:
            yield from guards(editor, text, anchor, costs.NEW_GUARD, extra)
        for text, extra, contrary in (
            near[:WRAPS] if anchor.type in nodes.SIMPLE and len(nodes.siblings_of(anchor)) > 1 else ()
        ):
            for test in (text, contrary):
                guard = editor.indented(editor.guard(test, text_of(anchor)), editor.indent_of(anchor))
                yield editor.replace(anchor, guard).by(costs.NEW_TEST_AROUND, extra)
        for text, extra, _ in _nearest(vocabulary, statements, anchor.start_byte, STATEMENTS):
            yield editor.insert(text, anchor).by(costs.NEW_STATEMENT, extra)
            if anchor.type in nodes.JUMPS and len(nodes.siblings_of(anchor)) > 1:
                yield editor.substitute(anchor, text).by(costs.NEW_STATEMENT, extra + costs.SECOND_CHOICE)
        if anchor == nodes.siblings_of(anchor)[-1] and anchor.type not in nodes.JUMPS:
            yield from _at_the_end(editor, vocabulary, anchor, tests, statements)


def _at_the_end(
    editor: Editor, vocabulary: Vocabulary, last: Node, tests: list[Piece], statements: list[Piece]
) -> Iterator[Edit]:
    for text, extra, _ in _nearest(vocabulary, statements, last.end_byte - 1, STATEMENTS):
        yield editor.insert(text, last, after=True).by(costs.NEW_STATEMENT, extra)
    for text, extra, _ in _nearest(vocabulary, tests, last.end_byte - 1, GUARDS):
        for jump in editor.code.jumps_from(last)[1:2]:
            yield editor.insert(editor.guard(text, jump), last, after=True).by(costs.NEW_GUARD, extra)


def _cheapest(pieces: Iterator[Piece]) -> list[Piece]:
    best: dict[str, Piece] = {}
    for piece in sorted(pieces, key=lambda piece: piece.extra):
        best.setdefault("".join(piece.text.split()), piece)
    return list(best.values())


def _nearest(vocabulary: Vocabulary, pieces: list[Piece], at: int, most: int) -> list[Piece]:
    usable = (
        Piece(text, extra + vocabulary.remoteness(text, at), contrary)
        for text, extra, contrary in pieces
        if vocabulary.names.can_use(text, at)
    )
    return nsmallest(most, usable, key=lambda piece: piece.extra)


def _tests(editor: Editor, vocabulary: Vocabulary) -> Iterator[Piece]:
    dialect, names = editor.dialect, editor.names

    def equality(left: str, right: str, extra: float) -> Piece:
        return Piece(
            editor.binary(left, dialect.equal, right), extra, editor.binary(left, dialect.unequal, right)
        )

    for point in vocabulary.points:
        for cell in vocabulary.cells_at(point):
            yield equality(cell, vocabulary.letter("O", cell), 0)
            yield equality(cell, vocabulary.letter("#", cell), costs.UNUSUAL)
    for one, other in combinations(vocabulary.points, 2):
        if len(one) == len(other) and set(one).isdisjoint(other):
            same = [equality(a, b, 0) for a, b in zip(one, other, strict=True)]
            text = f" {dialect.and_} ".join(piece.text for piece in same)
            yield Piece(text, costs.UNUSUAL, f"{dialect.not_}({text})" if same[1:] else same[0].contrary)
    for flag in vocabulary.flags:
        yield Piece(flag, 0, dialect.not_ + flag)
    for counter in counters_of(editor):
        yield from (equality(counter, first, costs.UNUSUAL / 2) for first in "01")
    for condition in editor.code.conditions:
        if condition.parent and condition.parent.type != "for_statement":
            for clause in clauses_of(condition):
                text, contrary = text_of(clause), negation(editor, clause)
                if contrary == text.removeprefix(dialect.not_) or dialect.unequal in text:
                    text, contrary = contrary, text
                if not contrary.endswith((dialect.true, f"{dialect.not_}1")):
                    yield Piece(text, costs.UNUSUAL / 2, contrary)
                    for mirror, extra in ((MARBLES, costs.SECOND_CHOICE), (AXES, costs.UNUSUAL)):
                        if names.keeps_types(text, mirror, clause.start_byte):
                            yield Piece(names.mirrored(text, mirror), extra, names.mirrored(contrary, mirror))


def _statements(editor: Editor, vocabulary: Vocabulary) -> Iterator[Piece]:
    """One that the program has somewhere already is less likely to be missing than one that it lacks."""
    present = {"".join(text_of(statement).split()) for statement in editor.code.statements}
    for text, extra, _ in (*_variations(editor), *_assignments(editor, vocabulary), *_markings(editor)):
        is_there = all("".join(line.split()) in present for line in text.split("\n"))
        yield Piece(text, extra + costs.UNUSUAL * (is_there or "".join(text.split()) in present))


def _variations(editor: Editor) -> Iterator[Piece]:
    """The program's own small statements: as they are, mirrored, and undone."""
    for statement in filter(is_small, editor.code.statements):
        text = editor.at_margin(statement)
        if statement.type not in nodes.JUMPS and not PRINTING.search(text):
            for mirror in (AXES, MARBLES):
                if editor.names.keeps_types(text, mirror, statement.start_byte):
                    yield Piece(editor.names.mirrored(text, mirror), 0)
            yield Piece(text, 0)
            for operator, undoing in UNDOING.items() if statement.type in nodes.SIMPLE else ():
                if operator in text:
                    undone = text.replace(operator, undoing)
                    other = editor.names.mirrored(undone, AXES)
                    yield Piece(undone, costs.UNUSUAL / 2)
                    yield Piece("\n".join(dict.fromkeys([undone, other])), costs.UNUSUAL / 2)


def _assignments(editor: Editor, vocabulary: Vocabulary) -> Iterator[Piece]:
    for flag, words in vocabulary.flags.items():
        yield from (Piece(editor.assignment(flag, word), 0) for word in words)
    for counter in counters_of(editor):
        yield Piece(editor.assignment(counter, "1", "+="), 0)
    for point in vocabulary.points:
        for cell in vocabulary.writable_cells_at(point):
            yield Piece(editor.assignment(cell, vocabulary.letter(".", cell)), costs.SECOND_CHOICE)
    for one, other in permutations(vocabulary.points, 2):
        if len(one) == len(other) and is_alike(one[0], other[0]):
            moves = (editor.assignment(a, b) for a, b in zip(one, other, strict=True))
            yield Piece("\n".join(moves), costs.UNUSUAL)


def _markings(editor: Editor) -> Iterator[Piece]:
    """What would make a test of the visited set true, and the taking of what was looked at in a queue."""
    dialect = editor.dialect
    for condition in editor.code.conditions:
        for node in nodes.inside(condition):
            owner, _, method = (
                nodes.callee_of(node).rpartition(".") if node.type in nodes.CALLS else ("", "", "")
            )
            if nodes.operator_text(node) in ("in", "not in"):
                key, table = map(text_of, parts(node))
                yield from (Piece(f"{table}.{adding}({key})", 0) for adding in ("add", "append"))
            elif node.type in nodes.SUBSCRIPTS and len(nodes.indexing(node)[1]) > 2:
                yield Piece(editor.assignment(text_of(node), dialect.true), 0)
            elif method == "empty":
                yield Piece(f"{owner}.pop(){dialect.terminator}", 0)

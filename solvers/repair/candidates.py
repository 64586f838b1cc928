"""All the edits of a program, the likeliest first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tree_sitter import Node

from formal.problems import LIMIT
from solvers.languages import nodes
from solvers.languages.syntax import Change, ancestors, field_text, text_of
from solvers.repair.code import Code
from solvers.repair.condition_edits import NEAR_THE_LIMIT, condition_edits
from solvers.repair.edits import Edit, Editor
from solvers.repair.expression_edits import LEAST_CAPACITY, expression_edits, other_numbers
from solvers.repair.idiom_edits import idiom_edits
from solvers.repair.naturalness import Phrases
from solvers.repair.statement_edits import statement_edits

MOST_TOGETHER = 8  # two marbles in four directions
MOST_GROUPED_COST = 2.9
NATURAL = 0.6  # what an edit costs less if it makes the code look like the rest

_ITSELF = re.compile(
    r"(?:^|[(&|]\s*|\b(?:and|or) )([\w.\[\]]+)\s*(?:[=!<>]?=|[<>-])\s*\1\s*(?:$|[;)&|]|and|or)"
)


def candidates(code: Code, past_the_limit: bool = True) -> list[Edit]:
    """`past_the_limit` says that some failure may come of a search that goes too deep."""
    editor = Editor(code)
    edits = [
        *statement_edits(editor),
        *expression_edits(editor),
        *idiom_edits(editor),
        *condition_edits(editor, past_the_limit),
        *_fixed_numbers(editor),
    ]
    edits = _distinct(edits)
    phrases = Phrases(editor.data)
    edits = [*edits, *_in_every_copy(code, edits), *_shared_numbers(editor)]
    return _distinct(
        edit.named(max(1.1, edit.cost - NATURAL), edit.what)
        if 1.1 < edit.cost < 3 and phrases.is_natural(edit)
        else edit
        for edit in edits
    )


def _distinct(edits: Iterable[Edit]) -> list[Edit]:
    best: dict[object, Edit] = {}
    for edit in sorted(edits, key=lambda edit: edit.cost):
        if edit.is_consistent and not _garbles(edit):
            best.setdefault(frozenset(edit.effects or edit.changes), edit)
    return list(best.values())


def _garbles(edit: Edit) -> bool:
    """It sets a thing against itself, as in `x = x` or `a < a`, where a person would delete it."""
    return any(
        _ITSELF.search(effect.text) and not _ITSELF.search(text_of(effect.node))
        for effect in edit.effects or ()
    )


def _in_every_copy(code: Code, edits: list[Edit]) -> Iterator[Edit]:
    """The same slip in several directions is one edit. Copies have the same text, or just the same shape."""
    groups = defaultdict(list)
    for edit in edits:
        if edit.effects and edit.cost <= MOST_GROUPED_COST:
            node = edit.effects[0].node
            tokens = nodes.tokens_of(nodes.condition_of(node) or node)
            shape = [
                "_" if token in code.names.used else "<" if token in ("<", ">") else token for token in tokens
            ]
            how = edit.what, edit.cost, tuple(effect.role for effect in edit.effects)
            groups[*how, *tokens].append(edit)
            groups[*how, *shape].append(edit)
    for group in groups.values():
        if 1 < len(group) <= MOST_TOGETHER:
            yield sum(group, Edit()).named(group[0].cost + 0.35, f"{group[0].what}, in {len(group)} places")


def _numbers(code: Code) -> Iterator[tuple[Node, int]]:
    """With their values. The body of a macro counts if it is just a number."""
    for node in code.nodes:
        if node.type == "preproc_arg" and _bare(node).isdecimal():
            yield node, int(_bare(node))
        elif (
            node.type in nodes.NUMBERS
            and (value := nodes.value_of(node)) is not None
            and not code.is_frozen(node)
        ):
            yield node, value


def _bare(node: Node) -> str:
    """The body of a macro holds the comment after it."""
    return text_of(node).partition("//")[0].rstrip()


def _number(node: Node, text: object) -> Change:
    return Change(node.start_byte, node.start_byte + len(_bare(node)), str(text))


def _fixed_numbers(editor: Editor) -> Iterator[Edit]:
    """Numbers that the compiler must know, such as the sizes of arrays. Each needs a build of its own."""
    for node, value in _numbers(editor.code):
        if editor.code.site_at(node.start_byte, node.end_byte) is None:
            is_size = node.parent is not None and field_text(node.parent, "size") == text_of(node)
            for text, cost in other_numbers(_bare(node), value).items():
                if not is_size or int(text.rstrip("uUlL"), 0) > value >= LIMIT - 1:
                    yield editor.rewrite(_number(node, text)).named(
                        cost + (0.3 if is_size else 0), f"change {value} to {text}"
                    )


def _shared_numbers(editor: Editor) -> Iterator[Edit]:
    """One number that is written in several places: the limit, or a size with its mask."""
    places = defaultdict(list)
    for node, value in _numbers(editor.code):
        places[value].append(node)
    for value, found in places.items():
        sizes = [
            node
            for node in found
            if any(above.type in ("array_declarator", "dimensions_expr") for above in ancestors(node))
        ]
        others = [node for node in found if node not in sizes]
        if value in NEAR_THE_LIMIT or 7 < value < LEAST_CAPACITY:
            for group, new in ((others, value + 1), (others, value - 1), (sizes, max(LIMIT, value) + 1)):
                if len(group) > 1:
                    yield editor.rewrite(*(_number(node, new) for node in group)).named(
                        1.75, f"change {value} to {new} throughout"
                    )
        elif value >= LEAST_CAPACITY and len(found) + len(masks := places.get(value - 1, [])) > 1:
            new = 2**14 if masks else value * 100
            changes = [*(_number(node, new) for node in found), *(_number(node, new - 1) for node in masks)]
            yield editor.rewrite(*changes).named(1.85, f"change {value} to {new} throughout")

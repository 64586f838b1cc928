"""Edits of one token: an operator, a number or a letter of the board."""

from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from formal.problems import LIMIT, MOVES
from solvers.languages.syntax import Change, ancestors, field_text, find, parts, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.code import Code
from solvers.repair.edits.costs import Rule
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.source import nodes

# Each pair is an operator, and what it might have been.
OPERATORS = {
    costs.BOUNDARY: "< <=, <= <, > >=, >= >",
    costs.OPPOSITE_OPERATOR: "< >, > <, <= >=, >= <=, and or, or and, && ||, || &&, is ==",
    costs.OTHER_SIGN: "+ -, - +, += -=, -= +=, ++ --, -- ++, && &, || |",
    costs.FAR_OPERATOR: "< !=, <= ==, > !=, >= ==, == >=, == <=, == >, === >=, != <, * +, / %, // %, % /,"
    " += =, = +=, = |=, & |, | &, << >>, >> <<",
}
TRUTH = {"true": "false", "false": "true", "True": "False", "False": "True"}
CELLS = "#.ORB"
LOOKALIKES = {"0": "O", "o": "O", "r": "R", "b": "B", ",": "."}
NEAR_THE_LIMIT = (LIMIT - 1, LIMIT, LIMIT + 1)
LEAST_CAPACITY = 13  # a number from here on is a size or a stand-in for "many", and not a count of tilts
MOST_CELLS = 100

_OTHER_OPERATORS = [(pair.split(), rule) for rule, pairs in OPERATORS.items() for pair in pairs.split(",")]


def token_edits(editor: Editor) -> Iterator[Edit]:
    for site in editor.code.sites:
        for node in nodes.inside(site.node):
            yield from _operators(editor, node)
            yield from _stride(editor, node)
    for string in find(editor.code.root, *nodes.STRINGS):
        yield from _letters(editor, string)
    yield from _numbers(editor)
    yield from _shared_numbers(editor)


def letters_of(node: Node) -> str:
    """Those of a short string that names cells of the board, such as 'O' or "RB"."""
    letters = text_of(node)[1:-1] if node.type in nodes.STRINGS else ""
    return letters if set(letters) <= {*CELLS, *LOOKALIKES} and len(letters) < len(CELLS) else ""


def _operators(editor: Editor, node: Node) -> Iterator[Edit]:
    if node.type in nodes.BINARY | nodes.ASSIGNMENTS or node.type == "update_expression":
        for token in (child for child in node.children if not child.is_named):
            for (old, new), rule in _OTHER_OPERATORS:
                if old == token.type and (old != "=" or parts(node)[0].type == "identifier"):
                    yield editor.replace(token, new).by(rule)
    elif not node.child_count and text_of(node) in TRUTH:
        yield editor.replace(node, TRUTH[text_of(node)]).by(costs.NEGATION)


def _stride(editor: Editor, node: Node) -> Iterator[Edit]:
    """In a key such as `red * n + blue`, the factor must exceed every cell."""
    if nodes.operator_text(node) == "+" and nodes.operator_text(product := parts(node)[0]) == "*":
        factor = parts(product)[1]
        if factor.type in nodes.NAMES or (nodes.value_of(factor) or MOST_CELLS) < MOST_CELLS:
            yield editor.replace(factor, str(MOST_CELLS)).by(costs.LARGER_SIZE)


def _letters(editor: Editor, string: Node) -> Iterator[Edit]:
    text, letters = text_of(string), letters_of(string)
    in_site = editor.code.site_at(string.start_byte, string.end_byte) is not None
    others = dict[str, Rule]()
    if len(text) == len("'L'") and text[1] in MOVES and in_site:
        others |= dict.fromkeys(MOVES, costs.FAR_NUMBER)
    if letters and in_site:
        toggled = (letters.replace(cell, "") if cell in letters else letters + cell for cell in CELLS)
        others |= dict.fromkeys(CELLS if len(letters) == 1 else toggled, costs.OTHER_LETTER)
    others["".join(LOOKALIKES.get(letter, letter) for letter in letters)] = costs.LOOKALIKE_LETTER
    for other, rule in others.items():
        if other and other != text[1:-1]:
            title = (
                Message("change the digit zero to the capital letter O")
                if (letters, other) == ("0", "O")
                else None
            )
            yield editor.replace(string, text[0] + other + text[-1]).by(rule, title=title)
    test = string.parent
    if letters in (".", "#") and test and parts(test)[-1] == string:
        # Free is not the same as "no wall", since a cell may hold the hole or a marble's letter.
        contrary = {
            editor.dialect.equal: editor.dialect.unequal,
            editor.dialect.unequal: editor.dialect.equal,
        }
        if operator := contrary.get(nodes.operator_text(test)):
            other = text.replace(letters, "#" if letters == "." else ".")
            yield editor.replace(test, editor.binary(text_of(parts(test)[0]), operator, other)).by(
                costs.OTHER_LETTER
            )


def _other_numbers(text: str, value: int) -> dict[str, Rule]:
    if text.startswith("0x"):
        return {text[:4] + text[2:]: costs.LARGER_SIZE}  # a mask with one byte more
    if value >= LEAST_CAPACITY:
        others = dict.fromkeys((value + 1, value - 1, value * 10), costs.FAR_NUMBER)
        others[value * 100] = costs.LARGER_SIZE
    else:
        others = dict.fromkeys((value * 2, value * 10) if value > 1 else (LIMIT + 1,), costs.VALUE_BY_ONE)
        near = costs.LIMIT_BY_ONE if value in NEAR_THE_LIMIT else costs.OTHER_NUMBER
        others |= dict.fromkeys((value + 1, value - 1), near)
        if abs(value) == 1 or len(MOVES) <= value < LIMIT - 1:
            others[-value if abs(value) == 1 else LIMIT] = costs.OTHER_NUMBER
    suffix = text[len(text.rstrip("uUlL")) :]
    return {f"{other}{suffix}": rule for other, rule in others.items()}


def numbers_of(code: Code) -> Iterator[tuple[Node, int]]:
    """With their values. The body of a macro counts if it is just a number."""
    for node in code.nodes:
        if node.type == "preproc_arg" and _bare(node).isdecimal():
            yield node, int(_bare(node))
        elif (value := nodes.value_of(node)) is not None and nodes.value_of(node.parent or node) is None:
            yield node, value


def _bare(node: Node) -> str:
    """The body of a macro holds the comment after it."""
    return text_of(node).partition("//")[0].rstrip()


def _number(node: Node, text: object) -> Change:
    return Change(node.start_byte, node.start_byte + len(_bare(node)), str(text))


def _numbers(editor: Editor) -> Iterator[Edit]:
    """The size of an array is only ever made larger."""
    for node, value in numbers_of(editor.code):
        is_size = node.parent is not None and field_text(node.parent, "size") == text_of(node)
        for text, rule in _other_numbers(_bare(node), value).items():
            if node.type == "preproc_arg":
                yield editor.rewrite(_number(node, text)).by(rule)
            elif not is_size or int(text.rstrip("uUlL"), 0) > value >= LIMIT - 1:
                yield editor.replace(node, text).by(rule, costs.UNUSUAL * is_size)


def _shared_numbers(editor: Editor) -> Iterator[Edit]:
    """One number that is written in several places: the limit, or a size with its mask."""
    places = defaultdict(list)
    for node, value in numbers_of(editor.code):
        places[value].append(node)
    for value, found in places.items():
        sizes = [
            node
            for node in found
            if any(above.type in ("array_declarator", "dimensions_expr") for above in ancestors(node))
        ]
        others, masks = [node for node in found if node not in sizes], list[Node]()
        if value >= LEAST_CAPACITY:
            masks = places.get(value - 1, [])
            choices = [(found, 2**14 if masks else value * 100)]
        else:
            choices = [(others, value + 1), (others, value - 1), (sizes, max(LIMIT, value) + 1)]
        for group, new in choices if value >= LIMIT - 2 else ():
            changes = [*(_number(node, new) for node in group), *(_number(node, new - 1) for node in masks)]
            if len(changes) > 1:
                title = Message("change {old} to {new} throughout", old=value, new=new)
                yield editor.rewrite(*changes).by(costs.OTHER_NUMBER, costs.SECOND_CHOICE, title)

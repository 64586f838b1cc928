"""Edits of one token: an operator or a letter of the board."""

from collections.abc import Iterator

from tree_sitter import Node

from formal.messages import Message
from formal.problems import MOVES
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.editor import Editor
from solvers.languages.syntax import Change, changed, find, parts, text_of
from solvers.source import nodes
from solvers.source.edit import Edit, Rule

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

_OTHER_OPERATORS = [(pair.split(), rule) for rule, pairs in OPERATORS.items() for pair in pairs.split(",")]


def token_edits(editor: Editor) -> Iterator[Edit]:
    for site in editor.code.sites:
        for node in nodes.inside(site.node):
            yield from _operators(editor, node)
            yield from _other_cell(editor, node)
    for string in find(editor.code.root, *nodes.STRINGS):
        yield from _letters(editor, string)


def letters_of(node: Node) -> str:
    """Those of a short string that names cells of the board, such as 'O' or "RB"."""
    letters = text_of(node)[1:-1] if node.type in nodes.STRINGS else ""
    return letters if set(letters) <= {*CELLS, *LOOKALIKES} and len(letters) < len(CELLS) else ""


def _operators(editor: Editor, node: Node) -> Iterator[Edit]:
    if node.type in nodes.BINARY | nodes.ASSIGNMENTS or node.type == "update_expression":
        for token in (child for child in node.children if not child.is_named):
            for (old, new), rule in _OTHER_OPERATORS:
                if old == token.type and (old != "=" or parts(node)[0].type == "identifier"):
                    yield (
                        (rule is costs.BOUNDARY and _without_the_one(editor, node))
                        or editor.replace(token, new)
                    ).by(rule)
    elif not node.child_count and text_of(node) in TRUTH:
        yield editor.replace(node, TRUTH[text_of(node)]).by(costs.NEGATION)


def _without_the_one(editor: Editor, test: Node) -> Edit | None:
    """`a >= b - 1` becomes `a >= b`, which is the plainer way to write `a > b - 1`."""
    bound, sign = parts(test)[-1], "-" if nodes.operator_text(test) in (">=", "<") else "+"
    if nodes.operator_text(bound) == sign and text_of(parts(bound)[1]) == "1":
        return editor.replace(bound, text_of(parts(bound)[0]))
    return None


def _other_cell(editor: Editor, test: Node) -> Iterator[Edit]:
    """A cell that is compared with a letter: the marble's own for the next one, or a digit for the letter."""
    if nodes.operator_text(test) not in nodes.COMPARISONS or parts(test)[0].type not in nodes.SUBSCRIPTS:
        return
    cell, letter = parts(test)
    steps = [index for index in nodes.indexing(cell)[1] if nodes.operator_text(index) in ("+", "-")]
    if steps and letters_of(letter):
        own = changed(
            cell.text or b"", [Change.of(index, text_of(parts(index)[0])) for index in steps], cell.start_byte
        )
        yield editor.replace(cell, own).by(costs.OTHER_CELL)
    others = (parts(node) for node in nodes.inside(test.parent or test) if node.type == test.type)
    quotes = [text_of(sides[-1])[0] for sides in others if letters_of(sides[-1])]
    if text_of(letter) == "0" and quotes:
        yield editor.replace(letter, f"{quotes[0]}O{quotes[0]}").by(costs.LOOKALIKE_LETTER)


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
        if letters == "." and operator:
            joint = editor.dialect.or_ if operator == editor.dialect.unequal else editor.dialect.and_
            tests = (text_of(test).removesuffix(text) + text.replace(".", letter) for letter in ".RB")
            either = f" {joint} ".join(tests)
            is_part = nodes.operator_text(test.parent or test) in nodes.AND + nodes.OR
            yield editor.replace(test, f"({either})" if is_part else either).by(
                costs.WIPE_LETTER, costs.SECOND_CHOICE
            )

"""The syntax of formulas, and errors that point at the place."""

import re
from difflib import get_close_matches
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from formal.errors import InputError
from formal.query.formula import TRUE, And, At, Atom, Formula, Next, Not, Or, Until

MOST_CHARACTERS = 2000
MOST_DEPTH = 40  # of operators within operators

GRAMMAR = r"""
?formula: any | any _IMPLIES formula     -> implies
?any:     all (_OR all)*
?all:     unary (_AND unary)*
?unary:   _NOT unary                     -> negation
        | NEXT unary                     -> next
        | TIME [bound] unary             -> time
        | PATHS "[" formula _UNTIL [bound] formula "]" -> until
        | PATHS "(" formula _UNTIL [bound] formula ")" -> until
        | MARBLE "(" index "," index ")" -> at
        | ATOM                           -> atom
        | "(" formula ")"
?bound:   _AT_MOST NUMBER
?index:   NUMBER | BLANK

ATOM:     /(won|lost|start|adjacent|true|false)\b/i
MARBLE:   /(red|blue)\b/i
NEXT:     /[EA]X\b/i
TIME:     /[EA][FG]\b/i
PATHS:    /[EA]\b/i
_UNTIL:   /U\b/i
_NOT:     /not\b|[!~¬]/i
_AND:     /and\b|&&?|∧/i
_OR:      /or\b|\|\|?|\u2228/i
_IMPLIES: /[-=]>|→/
_AT_MOST: /<=|≤/
NUMBER:   /[0-9]+/
BLANK:    "_"
%ignore /\s+/
"""
WORDS = ["won", "lost", "start", "adjacent", "true", "false", "red", "blue", "not", "and", "or"]
TIME_WORDS = ["EX", "AX", "EF", "AF", "EG", "AG"]
TERMINALS = {
    "ATOM": "a formula, such as won or red(2,3)",
    "NUMBER": "a whole number",
    "BLANK": "_ for any",
    "_AND": "and",
    "_OR": "or",
    "_IMPLIES": "->",
    "_UNTIL": "U",
    "LSQB": "[",
    "LPAR": "(",
    "COMMA": "a comma",
    "RPAR": ")",
    "RSQB": "]",
    "$END": "the end",
}
CONTEXT = 60  # characters shown on each side of a mistake

ParseTree = Any  # Lark's own types are hidden by old stubs wherever pyModelChecking is installed


class FormulaError(InputError):
    """`index` counts the characters of `text` before the mistake."""

    def __init__(self, text: str, index: int, cause: str) -> None:
        super().__init__(text, index, cause)
        self.text, self.index, self.cause = text, index, cause

    def __str__(self) -> str:
        first = max(0, self.index - CONTEXT)
        line = re.sub(r"\s", " ", self.text[first : self.index + CONTEXT])
        return f"formula, column {self.index + 1}: {self.cause}\n  {line}\n  {' ' * (self.index - first)}^"


def parse(text: str, *, timeless: bool = False) -> Formula:
    """With `timeless`, refuse time operators.

    >>> parse("not red(2,_)")
    Not(part=At(marble='red', row=2, col=None))
    """
    if not isinstance(text, str):
        raise InputError(f"a formula is text, such as 'EF won', not {type(text).__name__}")
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the formula has {len(text):,} characters, past the limit of {MOST_CHARACTERS:,}")
    tree = _tree(text)
    _refuse_deep(tree)
    for token in tree.scan_values(lambda token: token.type in ("NEXT", "TIME", "PATHS")):
        if timeless:
            cause = f"{token} is a time operator, but this formula must describe single states"
            raise FormulaError(text, token.start_pos, cause)
    return _formula(tree)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="formula", parser="lalr", maybe_placeholders=False)


def _tree(text: str) -> ParseTree:
    try:
        return _parser().parse(text)
    except UnexpectedCharacters as error:
        index = error.pos_in_stream or 0
        raise FormulaError(text, index, _unknown(text[index:])) from None
    except UnexpectedToken as error:
        raise _misplaced(text, error) from None


def _misplaced(text: str, error: Any) -> FormulaError:
    names = ["ATOM"] if "ATOM" in error.accepts else [name for name in TERMINALS if name in error.accepts]
    wanted = " or ".join(_quoted(TERMINALS[name]) for name in names)
    if error.token.type == "$END":
        return FormulaError(text, len(text.rstrip()), f"expected {wanted}, but the formula ends")
    return FormulaError(text, error.token.start_pos, f"expected {wanted}, but found {str(error.token)!r}")


def _quoted(terminal: str) -> str:
    return terminal if " " in terminal else repr(terminal)


def _unknown(rest: str) -> str:
    if not (word := re.match(r"\w{1,30}", rest)):
        advice = "; a bound is written as in EF<=6 won" if rest[0] in "<>=" else ""
        return f"stray character {rest[0]!r}{advice}"
    if word[0].upper() in ("X", "F", "G"):
        letter = word[0].upper()
        return f"{word[0]} needs its paths: E{letter} for some path, or A{letter} for every path"
    if near := get_close_matches(word[0].lower(), WORDS, 1):
        return f"unknown word {word[0]!r}; did you mean {near[0]!r}?"
    return f"unknown word {word[0]!r}; the words are {', '.join(WORDS + TIME_WORDS)}, E, A and U"


def _refuse_deep(tree: ParseTree) -> None:
    level = [tree]
    for _ in range(MOST_DEPTH + 1):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
    if level:
        raise InputError(f"the formula nests operators past the limit of {MOST_DEPTH} deep")


def _formula(tree: ParseTree) -> Formula:
    parts = [_formula(child) for child in tree.children if isinstance(child, Tree)]
    words = [child.lower() for child in tree.children if isinstance(child, Token)]
    numbers = [int(word) if word.isdigit() else None for word in words[1:]]
    bound = numbers[0] if numbers else None
    match tree.data, words[:1]:
        case "atom", [name]:
            return Atom(name)
        case "at", [marble]:
            return At(marble, *numbers)
        case "negation", _:
            return Not(parts[0])
        case "all", _:
            return And(tuple(parts))
        case "any", _:
            return Or(tuple(parts))
        case "implies", _:
            return Or((Not(parts[0]), parts[1]))
        case "next", [operator]:
            return Next(parts[0]) if operator == "ex" else Not(Next(Not(parts[0])))
        case "time", ["ef" | "af" as operator]:
            return Until(operator == "af", TRUE, parts[0], bound)
        case "time", [operator]:
            return Not(Until(operator == "eg", TRUE, Not(parts[0]), bound))
        case _:
            return Until(words[0] == "a", parts[0], parts[1], bound)

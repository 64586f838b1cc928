"""The syntax of formulas, and errors that point at the place."""

import re
from difflib import get_close_matches
from functools import cache, reduce
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from formal.errors import InputError
from formal.messages import Message
from formal.problems import MOVE_NAMES, MOVES
from formal.query.formula import TRUE, And, At, Atom, Formula, Iff, Next, Not, Or, Until

MOST_CHARACTERS = 2000
MOST_DEPTH = 40  # of operators within operators

GRAMMAR = r"""
?formula: implied | implied _IFF formula -> iff
?implied: any | any _IMPLIES implied     -> implies
?any:     all (_OR all)*
?all:     unary (_AND unary)*
?unary:   _NOT unary                     -> negation
        | NEXT [TILT] unary              -> next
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
TILT:     /\[\s*\w*\s*\]?/
TIME:     /[EA][FG]\b/i
PATHS:    /[EA]\b/i
_UNTIL:   /U\b/i
_NOT:     /not\b|[!~¬]/i
_AND:     /and\b|&&?|∧/i
_OR:      /or\b|\|\|?|\u2228/i
_IMPLIES: /[-=]>|→/
_IFF:     /<[-=]>|↔/
_AT_MOST: /<=|≤/
NUMBER:   /[0-9]+/
BLANK:    "_"
%ignore /\s+/
"""
WORDS = ["won", "lost", "start", "adjacent", "true", "false", "red", "blue", "not", "and", "or"]
TIME_WORDS = ["EX", "AX", "EF", "AF", "EG", "AG"]
TERMINALS = {
    "ATOM": Message("a formula, such as won or red(2,3)"),
    "NUMBER": Message("a whole number"),
    "BLANK": Message("_ for any"),
    "_AND": "'and'",
    "_OR": "'or'",
    "_IMPLIES": "'->'",
    "_IFF": "'<->'",
    "_UNTIL": "'U'",
    "LSQB": "'['",
    "LPAR": "'('",
    "COMMA": Message("a comma"),
    "RPAR": "')'",
    "RSQB": "']'",
    "$END": Message("the end"),
}
CONTEXT = 60  # characters shown on each side of a mistake

ParseTree = Any  # Lark's own types are hidden by old stubs wherever pyModelChecking is installed


class FormulaError(InputError):
    """`index` counts the characters of `text` before the mistake."""

    def __init__(self, text: str, index: int, cause: str) -> None:
        super().__init__(text, index, cause)
        self.text, self.index, self.cause = text, index, cause

    @property
    def message(self) -> str:
        first = max(0, self.index - CONTEXT)
        line = re.sub(r"\s", " ", self.text[first : self.index + CONTEXT])
        return Message(
            "formula, column {column}: {cause}\n  {excerpt}",
            column=self.index + 1,
            cause=self.cause,
            excerpt=f"{line}\n  {' ' * (self.index - first)}^",
        )


def parse(text: str, *, timeless: bool = False) -> Formula:
    """With `timeless`, refuse time operators.

    >>> parse("not red(2,_)")
    Not(part=At(marble='red', row=2, col=None))
    """
    if not isinstance(text, str):
        raise InputError(Message("a formula is text, such as 'EF won', not {type}", type=type(text).__name__))
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            Message(
                "the formula has {count:,} characters, past the limit of {most:,}",
                count=len(text),
                most=MOST_CHARACTERS,
            )
        )
    tree = _tree(text)
    _refuse_deep(tree)
    if timeless:
        for token in tree.scan_values(lambda token: token.type in ("NEXT", "TIME", "PATHS")):
            cause = Message(
                "{operator} is a time operator, but this formula must describe single states",
                operator=str(token),
            )
            raise FormulaError(text, token.start_pos, cause)
    for token in tree.scan_values(lambda token: token.type == "TILT"):
        if _tilt(token) is None:
            cause = Message("expected [L], [R], [U] or [D], but found {found!r}", found=token.strip())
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
    wanted = reduce(_either, (TERMINALS[name] for name in names))
    if error.token.type == "$END":
        cause = Message("expected {wanted}, but the formula ends", wanted=wanted)
        return FormulaError(text, len(text.rstrip()), cause)
    cause = Message("expected {wanted}, but found {found!r}", wanted=wanted, found=str(error.token))
    return FormulaError(text, error.token.start_pos, cause)


def _either(first: str, second: str) -> str:
    return Message("{first} or {second}", first=first, second=second)


def _unknown(rest: str) -> Message:
    if not (found := re.match(r"\w{1,30}", rest)):
        if rest[0] in "<>=":
            return Message(
                "stray character {character!r}; a bound is written as in EF<=6 won", character=rest[0]
            )
        return Message("stray character {character!r} in the formula", character=rest[0])
    word = found[0]
    if word.upper() in ("X", "F", "G"):
        return Message(
            "{word} needs its paths: E{letter} for some path, or A{letter} for every path",
            word=word,
            letter=word.upper(),
        )
    if near := get_close_matches(word.lower(), WORDS, 1):
        return Message("unknown word {word!r}; did you mean {near!r}?", word=word, near=near[0])
    known = ", ".join(WORDS + TIME_WORDS)
    return Message("unknown word {word!r}; the words are {known}, E, A and U", word=word, known=known)


def _tilt(bracketed: str) -> str | None:
    """
    >>> _tilt("[l]"), _tilt("[ down ]"), _tilt("[LU]")
    ('L', 'D', None)
    """
    word = bracketed[1:-1].strip().upper() if bracketed.endswith("]") else ""
    return word if word in set(MOVES) else MOVE_NAMES.get(word)


def _refuse_deep(tree: ParseTree) -> None:
    level = [tree]
    for _ in range(MOST_DEPTH + 1):
        level = [child for node in level for child in node.children if isinstance(child, Tree)]
    if level:
        raise InputError(
            Message("the formula nests operators past the limit of {most} deep", most=MOST_DEPTH)
        )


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
        case "iff", _:
            return Iff(*parts)
        case "next", [operator]:
            move = _tilt(words[1]) if words[1:] else None
            return Next(parts[0], move) if operator == "ex" else Not(Next(Not(parts[0]), move))
        case "time", ["ef" | "af" as operator]:
            return Until(operator == "af", TRUE, parts[0], bound)
        case "time", [operator]:
            return Not(Until(operator == "eg", TRUE, Not(parts[0]), bound))
        case _:
            return Until(words[0] == "a", parts[0], parts[1], bound)

"""A program's names: where each variable can be used, and which names are easily taken for each other."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.syntax import ancestors, field_text, parts, text_of

PARAMETERS = {"parameter_declaration", "optional_parameter_declaration", "formal_parameter"}
DECLARING = {*nodes.DECLARATIONS, *nodes.FOR_EACH, *PARAMETERS, "field_declaration"}
WHOLE_SCOPES = {"class_body", "field_declaration_list", "program"}  # where order does not matter

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_USE = re.compile(r"(?<![\w.'\"])(?<!->)[A-Za-z_]\w*")
_NAME = re.compile(r"""'[^']*'|"[^"]*"|\w+""")  # a string is matched whole, and so left alone
SHORT = 4  # a word of so few letters may be a row of abbreviations, like nrx


@dataclass(frozen=True)
class Mirror:
    """Pairs of words that a copied block exchanges. An abbreviation has them first or last."""

    name: str
    pairs: tuple[str, ...]
    from_the_end: bool

    def other(self, word: str) -> Iterator[str]:
        for pair in map(str.split, self.pairs):
            if word.lower() in pair:
                new = pair[1 - pair.index(word.lower())]
                yield new.upper() if word.isupper() else new.capitalize() if word.istitle() else new


AXES = Mirror(
    "axis",
    ("x y", "r c", "row col", "row column", "i j", "n m", "h w", "height width", "rows cols", "first second"),
    from_the_end=True,
)
COLOURS = Mirror("marble", ("r b", "red blue", "1 2"), from_the_end=False)
OPPOSITES = Mirror(
    "opposite", ("left right", "up down", "min max", "front back", "l r", "u d"), from_the_end=True
)


@dataclass(frozen=True)
class Variable:
    """It can be used from `start` to `end`. Python's have no `type`."""

    type: str
    start: int
    end: int


class Names:
    def __init__(self, all_nodes: list[Node], is_python: bool) -> None:
        self.used = {text_of(node) for node in all_nodes if node.type in nodes.NAMES}
        self.members = sorted({text_of(parts(node)[-1]) for node in all_nodes if node.type in nodes.MEMBERS})
        self.variables: dict[str, list[Variable]] = defaultdict(list)
        for node in all_nodes:
            for name, variable in _assigned(node) if is_python else _declared(node):
                self.variables[name].append(variable)

    def variable(self, name: str, at: int) -> Variable | None:
        """The innermost of that name."""
        visible = [each for each in self.variables.get(name, []) if each.start <= at <= each.end]
        return max(visible, key=lambda each: each.start, default=None)

    def can_use(self, text: str, at: int, replacing: str = "") -> bool:
        """Whether every variable that a piece of code brings in is there at an offset."""
        new = set(_USE.findall(text)) - set(_USE.findall(replacing))
        return all(self.variable(name, at) for name in new if name in self.variables)

    def mirrored(self, name: str, mirror: Mirror) -> str | None:
        """The program's other name that differs by one of the mirror's pairs."""
        words = [word.span() for word in _WORD.finditer(name)]
        letters = [
            (at, at + 1) for start, end in words if 1 < end - start <= SHORT for at in range(start, end)
        ]
        order = -1 if mirror.from_the_end else 1
        for start, end in words[::order] + letters[::order]:
            for new in mirror.other(name[start:end]):
                if (other := name[:start] + new + name[end:]) in self.used:
                    return other
        return None

    def mirrored_text(self, text: str, mirror: Mirror) -> str:
        mirrors = {name: self.mirrored(name, mirror) for name in _NAME.findall(text)}
        return renamed(text, {name: other for name, other in mirrors.items() if other})

    def of_same_type(self, name: str, at: int) -> list[str]:
        own = self.variable(name, at)
        others = {other: self.variable(other, at) for other in self.variables if other != name}
        return [other for other, variable in others.items() if own and variable and variable.type == own.type]


def renamed(text: str, names: dict[str, str]) -> str:
    """
    >>> renamed("a[x][y] == 'x'", {"x": "y", "y": "x"})
    "a[y][x] == 'x'"
    """
    return _NAME.sub(lambda match: names.get(match[0], match[0]), text)


def is_alike(first: str, second: str) -> bool:
    """One has a prefix more, like nx and x, or they differ in one letter."""
    short, long = sorted((first.lower(), second.lower()), key=len)
    if len(short) == len(long):
        return len(short) > 1 and sum(a != b for a, b in zip(short, long, strict=True)) == 1
    return (long.endswith(short) or long.startswith(short)) and (len(short) > 1 or len(long) == 2)


def _declared(node: Node) -> Iterator[tuple[str, Variable]]:
    if node.type == "formal_parameters" and node.parent:  # JavaScript's, which are bare names
        for name in (
            inner for part in parts(node) if part.type not in PARAMETERS for inner in nodes.inside(part)
        ):
            yield text_of(name), Variable("", node.end_byte, node.parent.end_byte)
    if node.type not in DECLARING or not (scope := node.parent):
        return
    if node.type in nodes.FOR_EACH:
        scope = node
    elif node.type in PARAMETERS:
        scope = next((above for above in ancestors(node) if above.type in nodes.FUNCTIONS), scope)
    declarators = [
        child for field in ("declarator", "name", "left") for child in node.children_by_field_name(field)
    ]
    for declarator in declarators or [part for part in parts(node) if part.type == "variable_declarator"]:
        target = declarator
        while inner := target.child_by_field_name("declarator") or target.child_by_field_name("name"):
            target = inner
        shape = text_of(declarator).partition("=")[0]
        kind = field_text(node, "type") + "[]" * shape.count("[") + "*" * shape.count("*")
        start = scope.start_byte if scope.type in WHOLE_SCOPES else declarator.end_byte
        for name in nodes.inside(target):
            if name.type in nodes.NAMES and declarator.type != "function_declarator":
                yield text_of(name), Variable(kind, start, scope.end_byte)


def _assigned(node: Node) -> Iterator[tuple[str, Variable]]:
    if node.type == "parameters":
        targets = [part.child_by_field_name("name") or part for part in parts(node)]
    elif node.type in ("assignment", "for_statement", "for_in_clause") and (
        left := node.child_by_field_name("left")
    ):
        targets = [left]
    else:
        return
    *_, module = ancestors(node)
    scope = node.parent if node.type == "for_in_clause" else nodes.enclosing(node, nodes.FUNCTIONS)
    for target in targets:
        if target.type.endswith(("pattern", "pattern_list")):
            targets += parts(target)
        elif target.type == "identifier":
            start = (
                (scope or module).start_byte if node.type == "for_in_clause" or not scope else target.end_byte
            )
            yield text_of(target), Variable("", start, (scope or module).end_byte)

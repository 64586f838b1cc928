"""A program's names: where each variable can be used, and what its mirror images are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from solvers.languages.syntax import ancestors, field_text, parts, text_of
from solvers.repair.edits.mirrors import AXES, MARBLES, SIDES, Mirror, renamed
from solvers.source import nodes
from solvers.source.dialect import Dialect

PARAMETERS = {"parameter_declaration", "optional_parameter_declaration", "formal_parameter"}
DECLARING = {*nodes.DECLARATIONS, *nodes.FOR_EACH, *PARAMETERS, "field_declaration"}
WHOLE_SCOPES = {"class_body", "field_declaration_list", "program"}  # where order does not matter
NUMERIC = {"int", "long", "short", "char", "unsigned", "long long", "size_t"}
MARBLE_LETTERS = {"'R'": "'B'", "'B'": "'R'", '"R"': '"B"', '"B"': '"R"'}

_USE = re.compile(r"(?<![\w.'\"])(?<!->)[A-Za-z_]\w*")


@dataclass(frozen=True)
class Variable:
    """It can be used from `start` to `end`. `type` is empty where the language declares none."""

    type: str
    start: int
    end: int


class Names:
    """`used` counts how often each name is written."""

    def __init__(self, all_nodes: list[Node], dialect: Dialect) -> None:
        self.used = Counter(text_of(node) for node in all_nodes if node.type in nodes.NAMES)
        self.members = sorted({text_of(parts(node)[-1]) for node in all_nodes if node.type in nodes.MEMBERS})
        self.variables: dict[str, list[Variable]] = defaultdict(list)
        for node in all_nodes:
            for name, variable in _declared(node) if dialect.declares else _assigned(node):
                self.variables[name].append(variable)
        self.images = {
            mirror: {name: image for name in self.used if (image := mirror.image(name, self.used))}
            for mirror in (AXES, MARBLES, SIDES)
        }
        self.images[MARBLES] |= MARBLE_LETTERS
        self._containers = {
            text_of(parts(node)[0]) for node in all_nodes if node.type in nodes.SUBSCRIPTS | nodes.MEMBERS
        }

    def variable(self, name: str, at: int) -> Variable | None:
        """The innermost of that name."""
        visible = [each for each in self.variables.get(name, []) if each.start <= at <= each.end]
        return max(visible, key=lambda each: each.start, default=None)

    def can_use(self, text: str, at: int, replacing: str = "") -> bool:
        """Whether each variable that some code brings in is there at an offset, and of the right type."""
        renames = zip(_USE.findall(text), _USE.findall(replacing), strict=False) if replacing else ()
        return all(self.may_stand_for(new, old, at) for new, old in renames if new != old) and all(
            any(each.start <= at <= each.end for each in self.variables[name])
            for name in names_in(text) - names_in(replacing)
            if name in self.variables
        )

    def may_stand_for(self, new: str, old: str, at: int) -> bool:
        """As far as their declared types tell."""
        types = {each.type for name in (new, old) if (each := self.variable(name, at))}
        return len(types - {"auto", "var"}) < 2 or types <= NUMERIC

    def mirrored(self, text: str, mirror: Mirror) -> str:
        return renamed(text, self.images[mirror], self.members)

    def keeps_types(self, text: str, mirror: Mirror, at: int) -> bool:
        return all(
            self.may_stand_for(self.images[mirror].get(name, name), name, at) for name in names_in(text)
        )

    def is_container(self, name: str) -> bool:
        """Whether the program ever takes an item or a member of it."""
        return name in self._containers

    def of_same_type(self, name: str, at: int) -> list[str]:
        """The other variables in scope. Without declared types, those that are used in the same way."""
        own = self.variable(name, at)
        return [
            other
            for other in self.variables
            if other != name
            and (variable := self.variable(other, at))
            and (
                variable.type == own.type
                if own and own.type not in ("", "auto", "var")
                else self.is_container(other) == self.is_container(name) or self.used[other] == 1
            )
        ]


@lru_cache(maxsize=2**14)
def names_in(text: str) -> frozenset[str]:
    """Without those of members."""
    return frozenset(_USE.findall(text))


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
                yield text_of(name), Variable(kind, start, scope.end_byte - 1)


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

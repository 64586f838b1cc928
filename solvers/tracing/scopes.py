"""Which variables a probe can read at a place in the source."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from solvers.languages.syntax import ancestors, field_text, find, parts, text_of
from solvers.source.dialect import Dialect
from solvers.source.nodes import ASSIGNMENTS, DECLARATIONS, FUNCTIONS, MEMBERS, SUBSCRIPTS

GLOBAL, OPERAND, NEWEST = -1, -2, -3
CLASS_BODIES = {"class_body", "field_declaration_list", "enum_body_declarations"}
DECLARING = {*DECLARATIONS, "field_declaration"}
NOT_NAMES = ("value", "right", "size", "type", "default_value", "parameters", "dimensions", "key")


class Variable(NamedTuple):
    """`owner` is the offset of its function, or else says what it is.

    An OPERAND is part of a test, and NEWEST is the last entry of the queue that `name` spells.
    """

    name: str
    owner: int


@dataclass(frozen=True)
class Declared:
    variable: Variable
    identifier: Node


class Scopes:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.known: dict[int, list[Declared]] = {}

    def visible(self, node: Node, offset: int) -> dict[str, Declared]:
        """By name, those that are in scope within `node`, and declared before `offset`."""
        found: dict[str, Declared] = {}
        only_static = cut_off = False
        for scope in (node, *ancestors(node)):
            is_class = scope.type in CLASS_BODIES
            for declared in self._declared_by(scope):
                declaration = _declaration_of(declared.identifier) if is_class else scope
                too_late = self.dialect.compiled and not is_class and _end_of(declared.identifier) > offset
                out_of_reach = (cut_off and declared.variable.owner != GLOBAL) or (
                    is_class and only_static and not is_static(declaration)
                )
                is_unlinked = is_class and self.dialect.family == "c" and is_static(declaration)  # a constant
                if not (too_late or out_of_reach or is_unlinked):
                    found.setdefault(declared.variable.name, declared)
            only_static |= is_class or is_static(scope)
            if self.dialect.compiled and scope.type in FUNCTIONS:
                cut_off |= not field_text(scope, "captures").startswith(("[&]", "[=]", "[&,"))
        return found

    def _declared_by(self, scope: Node) -> list[Declared]:
        if scope.id not in self.known:
            names = _declarations(scope) if self.dialect.declares else _assigned(scope)
            owner = GLOBAL if scope.type in CLASS_BODIES else owner_of(scope)
            self.known[scope.id] = [Declared(Variable(text_of(name), owner), name) for name in names]
        return self.known[scope.id]


def owner_of(node: Node) -> int:
    """The offset of the function that is this node or holds it."""
    return next((each.start_byte for each in (node, *ancestors(node)) if each.type in FUNCTIONS), GLOBAL)


def is_static(node: Node) -> bool:
    words = (child for child in node.children if child.type in ("modifiers", "storage_class_specifier"))
    return any("static" in text_of(word).split() for word in words)


def parameters_of(function: Node) -> Iterator[Node]:
    holder: Node | None = function
    while holder and not holder.child_by_field_name("parameters"):
        inner = holder.child_by_field_name("declarator")
        holder = inner or (parts(holder)[-1] if holder.type == "reference_declarator" else None)
    listed = parts(holder.child_by_field_name("parameters")) if holder else []
    for parameter in (*listed, *function.children_by_field_name("parameter")):
        yield from bound_names(parameter)


def loop_variables(loop: Node) -> Iterator[Node]:
    """The names that the head of a `for` sets."""
    for field in ("left", "name", "declarator"):
        for target in loop.children_by_field_name(field):
            yield from bound_names(target)
    for start in (*loop.children_by_field_name("initializer"), *loop.children_by_field_name("init")):
        yield from _declared_names(start) if start.type in DECLARING else written_names(start)


def written_names(statement: Node) -> Iterator[Node]:
    """Those that it declares, and those of which it sets the whole or a part."""
    if statement.type in DECLARING:
        yield from _declared_names(statement)
    for node in find(statement, *ASSIGNMENTS, "update_expression"):
        yield from _bases(node.child_by_field_name("left") or parts(node)[0])


def bound_names(target: Node) -> Iterator[Node]:
    """The names in a declarator, a parameter or a pattern."""
    if target.type in ("identifier", "field_identifier", "shorthand_property_identifier_pattern"):
        yield target
    elif target.type not in (*SUBSCRIPTS, *MEMBERS, "qualified_identifier", "modifiers"):
        skipped = {child.id for field in NOT_NAMES for child in target.children_by_field_name(field)}
        for child in parts(target):
            if child.id not in skipped or (target.type == "pair_pattern" and child.type == "identifier"):
                yield from bound_names(child)


def _bases(target: Node) -> Iterator[Node]:
    if target.type in ("identifier", "this"):
        yield target
    elif target.type in (*SUBSCRIPTS, *MEMBERS):
        yield from _bases(parts(target)[0])
        if parts(target)[0].type == "this":
            yield parts(target)[-1]
    else:
        for child in parts(target):
            yield from _bases(child)


def _end_of(identifier: Node) -> int:
    """A variable is not ready within its own initial value, which may be a whole lambda."""
    parent = identifier.parent
    return (parent if parent and parent.type == "init_declarator" else identifier).end_byte


def _declaration_of(identifier: Node) -> Node:
    return next((above for above in ancestors(identifier) if above.type in DECLARING), identifier)


def _declarations(scope: Node) -> Iterator[Node]:
    if scope.type in FUNCTIONS:
        yield from parameters_of(scope)
    elif scope.type in ("for_range_loop", "enhanced_for_statement", "for_in_statement"):
        yield from loop_variables(scope)
    else:
        for child in parts(scope):
            if child.type in DECLARING and not child.has_error:
                yield from _declared_names(child)


def _declared_names(declaration: Node) -> Iterator[Node]:
    """In a function, `vector<int> row(n);` parses as a prototype, but is none."""
    declarators = declaration.children_by_field_name("declarator") or [
        child for child in parts(declaration) if child.type == "variable_declarator"
    ]
    for declarator in declarators:
        called = next(find(declarator, "function_declarator"), None)
        if called is None or (owner_of(declaration) != GLOBAL and field_text(called, "parameters") != "()"):
            yield from bound_names(declarator)


def _assigned(scope: Node) -> Iterator[Node]:
    """Where assigning makes a variable: those of a function or of the module."""
    if scope.type not in FUNCTIONS and scope.parent:
        return
    owner = owner_of(scope)
    names = list(parameters_of(scope)) if scope.parent else []
    outer: set[str] = set()
    for node in find(scope, *ASSIGNMENTS, "for_statement", "global_statement", "nonlocal_statement"):
        if owner_of(node) != owner:
            continue
        if target := node.child_by_field_name("left"):
            names += bound_names(target)
        else:
            outer.update(map(text_of, parts(node)))
    yield from (name for name in names if text_of(name) not in outer)

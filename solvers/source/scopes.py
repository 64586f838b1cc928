"""A program's variables, and where each of them can be used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from solvers.languages.syntax import ancestors, field_text, find, parts, text_of
from solvers.source import nodes
from solvers.source.dialect import Dialect

CLASS_BODIES = {"class_body", "field_declaration_list", "enum_body_declarations"}
NOT_NAMES = ("value", "right", "size", "type", "default_value", "parameters", "dimensions", "key")


@dataclass(frozen=True, eq=False)
class Variable:
    """It can be used from the offset `start` to `end`. `type` is empty where the language declares none."""

    name: str
    type: str
    identifier: Node
    function: Node | None
    start: int
    end: int

    @property
    def declaration(self) -> Node:
        above = ancestors(self.identifier)
        return next(node for node in above if not node.type.endswith("declarator"))

    @property
    def is_field(self) -> bool:
        return self.declaration.type == "field_declaration"


class Scopes:
    def __init__(self, all_nodes: list[Node], dialect: Dialect) -> None:
        self.dialect = dialect
        self.variables = defaultdict[str, list[Variable]](list)
        for variable in _declared(all_nodes) if dialect.declares else _assigned(all_nodes):
            self.variables[variable.name].append(variable)

    def variable(self, name: str, at: int) -> Variable | None:
        """The innermost of that name, at an offset."""
        visible = [
            variable for variable in self.variables.get(name, []) if variable.start <= at <= variable.end
        ]
        return max(visible, key=lambda variable: variable.start, default=None)

    def readable_at(self, node: Node) -> dict[str, Variable]:
        """By name, those that new code just before this node may read."""
        function = function_of(node)
        visible = (self.variable(name, node.start_byte) for name in self.variables)
        return {
            variable.name: variable
            for variable in visible
            if variable and (not self.dialect.compiled or self._is_in_reach(variable, function))
        }

    def _is_in_reach(self, variable: Variable, function: Node | None) -> bool:
        if function is None:
            return False
        if not variable.is_field:
            captures_all = field_text(function, "captures").startswith(("[&]", "[=]"))
            return variable.function in (None, function) or captures_all
        if _is_static(variable.declaration):
            return self.dialect.family != "c"  # where it may be a constant that has no address
        return function.parent == variable.declaration.parent and not _is_static(function)


def function_of(node: Node) -> Node | None:
    return nodes.enclosing(node, nodes.FUNCTIONS)


def parameters_of(function: Node) -> Iterator[Node]:
    holder: Node | None = function
    while holder and not holder.child_by_field_name("parameters"):
        inner = holder.child_by_field_name("declarator")
        holder = inner or (parts(holder)[-1] if holder.type == "reference_declarator" else None)
    listed = parts(holder.child_by_field_name("parameters")) if holder else []
    for parameter in (*listed, *function.children_by_field_name("parameter")):
        yield from bound_names(parameter)


def bound_names(target: Node) -> Iterator[Node]:
    """The names in a declarator, a parameter or a pattern."""
    if target.type in ("identifier", "field_identifier", "shorthand_property_identifier_pattern"):
        yield target
    elif target.type not in (*nodes.SUBSCRIPTS, *nodes.MEMBERS, "qualified_identifier", "modifiers"):
        skipped = [child for field in NOT_NAMES for child in target.children_by_field_name(field)]
        for child in parts(target):
            if child not in skipped or (target.type == "pair_pattern" and child.type == "identifier"):
                yield from bound_names(child)


def _is_static(node: Node) -> bool:
    words = (child for child in node.children if child.type in ("modifiers", "storage_class_specifier"))
    return any("static" in text_of(word).split() for word in words)


def _declared(all_nodes: list[Node]) -> Iterator[Variable]:
    for node in all_nodes:
        body, scope = node.child_by_field_name("body"), node.parent
        if body and node.type in nodes.FUNCTIONS:
            yield from (_variable(name, node, body.start_byte, node) for name in parameters_of(node))
        elif body and node.type in nodes.FOR_EACH:
            targets = filter(None, map(node.child_by_field_name, ("declarator", "name", "left")))
            for name in bound_names(next(targets)):
                yield _variable(name, function_of(node), body.start_byte, node)
        elif scope and node.type in (*nodes.DECLARATIONS, "field_declaration") and not node.has_error:
            is_unordered = scope.type in (*CLASS_BODIES, "program")
            for declarator in _declarators(node):
                start = scope.start_byte if is_unordered else declarator.end_byte
                yield from (
                    _variable(name, function_of(node), start, scope) for name in bound_names(declarator)
                )


def _declarators(declaration: Node) -> Iterator[Node]:
    """In a function, `vector<int> row(n);` parses as a prototype, but is none."""
    is_local = declaration.type != "field_declaration" and function_of(declaration)
    for declarator in declaration.children_by_field_name("declarator") or parts(declaration):
        called = next(find(declarator, "function_declarator"), None)
        if called is None or (is_local and field_text(called, "parameters") != "()"):
            yield declarator


def _variable(name: Node, function: Node | None, start: int, scope: Node) -> Variable:
    declarator = name
    while declarator.parent and declarator.parent.type.endswith("declarator"):
        declarator = declarator.parent
    shape = text_of(declarator).partition("=")[0].partition("(")[0]
    kind = field_text(declarator.parent or name, "type") + "[]" * shape.count("[") + "*" * shape.count("*")
    return Variable(text_of(name), kind, name, function, start, scope.end_byte - 1)


def _assigned(all_nodes: list[Node]) -> Iterator[Variable]:
    """Where assigning to a name makes the variable, it belongs to the function or else to the module."""
    module, known, outer = all_nodes[0], set[tuple[Node, str]](), set[tuple[Node | None, str]]()
    for node in all_nodes:
        if node.type in ("global_statement", "nonlocal_statement"):
            outer.update((function_of(node), text_of(name)) for name in parts(node))
        if node.type == "function_definition":
            names = list(parameters_of(node))
        elif node.type in ("assignment", "for_statement", "for_in_clause"):
            names = list(bound_names(parts(node)[0]))
        else:
            continue
        for name in names:
            function = None if (function_of(name), text_of(name)) in outer else function_of(name)
            scope, start = (function, name.end_byte) if function else (module, 0)
            if node.type == "for_in_clause" and node.parent:
                scope, start = node.parent, node.parent.start_byte + 1
            if (scope, text_of(name)) not in known:
                known.add((scope, text_of(name)))
                yield Variable(text_of(name), "", name, function, start, scope.end_byte)

"""A program as we read it: its statements, its variables, and the sites where edits go."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tree_sitter import Node

from solvers.languages.language import Source
from solvers.languages.syntax import ancestors, field_text, find, parse, parts, text_of
from solvers.source import nodes
from solvers.source.dialect import DIALECTS
from solvers.source.files import Files
from solvers.source.nodes import inside
from solvers.source.scopes import Scopes

LISTS = {"initializer_list", "argument_list", "array_initializer"}
DECLARATORS = {"init_declarator", "variable_declarator"}
UPDATES = {"update_expression", *nodes.ASSIGNMENTS}
PRINTING = re.compile(r"print|cout|write|puts|\blog\b")
MOST_MOVED = 250  # bytes of a statement that counts as small


@dataclass(frozen=True)
class Site:
    """A piece that runs as a whole, and for which another can stand in. An update is in a loop's header."""

    node: Node
    role: Literal["statement", "condition", "value", "update"]


class Code:
    def __init__(self, source: Source) -> None:
        self.files, self.dialect = Files(source), DIALECTS[source.language.name]
        self.root = parse(source.language.grammar, self.files.data)
        self.nodes = list(inside(self.root))
        self.scopes = Scopes(self.nodes, self.dialect)
        self._returns: dict[Node, list[str]] = {}
        self.assignments = [pair for node in self.nodes for pair in assigned(node)]
        self.functions = {function_name(node) for node in self.nodes if node.type in nodes.FUNCTIONS}
        self._constants = {
            text_of(name) for node in self.nodes for part in _constant_parts(node) for name in inside(part)
        }
        self.statements = [node for node in self.nodes if _is_statement(node)]
        self.statement_set = set(self.statements)
        self.sites = sorted(self._find_sites(), key=lambda site: site.node.start_byte)
        self.conditions = [site.node for site in self.sites if site.role == "condition"]
        self._starts = [site.node.start_byte for site in self.sites]

    @cached_property
    def recursive(self) -> set[Node]:
        """The functions that call themselves, if only by way of others."""
        functions = {function_name(node): node for node in self.nodes if node.type in nodes.FUNCTIONS}
        calls = {
            name: {nodes.callee_of(call).rpartition(".")[2] for call in find(node, *nodes.CALLS)}
            & set(functions)
            for name, node in functions.items()
        }
        for _ in functions:
            calls = {name: called.union(*map(calls.__getitem__, called)) for name, called in calls.items()}
        return {node for name, node in functions.items() if name in calls[name]}

    def site_at(self, start: int, end: int) -> int | None:
        """The index of the site that holds this range."""
        index = bisect_right(self._starts, start) - 1
        return index if index >= 0 and end <= self.sites[index].node.end_byte else None

    def site_from(self, start: int) -> int:
        """The index of the site that holds this offset, or else of the next one, or else of the last."""
        if (index := self.site_at(start, start + 1)) is not None:
            return index
        return min(bisect_right(self._starts, start), len(self.sites) - 1)

    def jumps_from(self, statement: Node) -> list[str]:
        """The statements that would give up a branch of the search here, the mildest first."""
        end = self.dialect.terminator
        jumps = [f"continue{end}", f"break{end}"] if nodes.enclosing(statement, nodes.LOOPS) else []
        if function := nodes.enclosing(statement, nodes.FUNCTIONS):
            if function not in self._returns:
                values = {
                    text_of(node): parts(node) for node in inside(function) if node.type == "return_statement"
                }
                empty = [text for text, value in values.items() if all(map(is_constant, value))]
                self._returns[function] = empty if values else [f"return{end}"]
            jumps += self._returns[function]
        return jumps

    def _find_sites(self) -> Iterator[Site]:
        for node in self.nodes:
            for site in self._sites_of(node):
                holds_code = any(inner.type in nodes.BLOCKS for inner in inside(site.node))
                if not (holds_code or site.node.has_error or site.node.type in nodes.DECLARATIONS):
                    yield site

    def _sites_of(self, node: Node) -> Iterator[Site]:
        if node.type in nodes.SIMPLE and node in self.statement_set:
            yield Site(node, "statement")
        elif node.type in DECLARATORS and self._may_vary(node):
            yield from _values(node.child_by_field_name("value"))
        elif node.type in nodes.IFS | nodes.LOOPS:
            if condition := nodes.condition_of(node):
                yield Site(condition, "condition")
            looped = node.child_by_field_name("right")
            if looped and (not self.dialect.compiled or looped.type in LISTS):
                yield from _values(looped)
            yield from (Site(part, "update") for part in parts(node) if part.type in UPDATES)

    def _may_vary(self, declarator: Node) -> bool:
        """Whether its first value can be chosen at run time."""
        words = text_of(declarator.parent).split()
        name = next((text_of(node) for node in inside(declarator) if node.type in nodes.NAMES), "")
        is_static = "static" in words or not nodes.enclosing(declarator, nodes.FUNCTIONS)
        is_constant = "constexpr" in words or name in self._constants
        return not is_constant and not (is_static and self.dialect.constant_statics)


def function_name(function: Node) -> str:
    """One that has none of its own has that of the variable which holds it."""
    declarator = function.child_by_field_name("declarator")
    own = field_text(function, "name") or (field_text(declarator, "declarator") if declarator else "")
    holders = assigned(function.parent) if function.parent else []
    return own or (text_of(holders[0][0]) if holders else "")


def calls_itself(statement: Node) -> bool:
    """Whether it calls the function in which it stands."""
    function = nodes.enclosing(statement, nodes.FUNCTIONS)
    calls = (nodes.callee_of(call).rpartition(".")[2] for call in find(statement, *nodes.CALLS))
    return function is not None and function_name(function) in calls


def is_small(statement: Node) -> bool:
    """A simple statement, or a short test with no loop in it."""
    short = statement.end_byte - statement.start_byte <= MOST_MOVED + 8 * text_of(statement).count("\n")
    if not short or statement.type not in {*nodes.SIMPLE, "if_statement"}:
        return False
    return not any(node.type in nodes.LOOPS for node in inside(statement))


def assigned(node: Node) -> list[tuple[Node, Node]]:
    """The targets of a plain assignment or a declarator, each with its value."""
    target = next(filter(None, map(node.child_by_field_name, ("left", "declarator", "name"))), None)
    value = node.child_by_field_name("right") or node.child_by_field_name("value")
    if target and node.type == "function_declarator" and nodes.enclosing(node, {"compound_statement"}):
        return [(target, parts(node)[1])]  # the parser takes `vector<int> seen(n)` for a function
    is_plain = node.type in nodes.ASSIGNMENTS and text_of(nodes.operator_of(node)) == "="
    if not (target and value and (is_plain or node.type in DECLARATORS)):
        return []
    if target.type == "pattern_list" and value.type == "expression_list":
        return list(zip(parts(target), parts(value), strict=False))
    return [(target, value)]


def _values(node: Node | None) -> Iterator[Site]:
    if node and node.type in LISTS:
        for part in parts(node):
            yield from _values(part)
    elif node and node.type not in nodes.STRINGS and node.type != "initializer_pair":
        yield Site(node, "value")


def _constant_parts(node: Node) -> list[Node]:
    """Those that the compiler must be able to work out."""
    if node.type == "array_declarator":
        return parts(node)[1:]
    if node.type == "case_statement":
        return parts(node)[:1]
    return [node] if node.type in ("template_argument_list", "switch_label", "enumerator") else []


def _is_statement(node: Node) -> bool:
    if node.type not in nodes.SIMPLE | nodes.COMPOUND | nodes.DECLARATIONS or node.has_error:
        return False
    parent = node.parent
    if not parent or parent.type in (
        "labeled_statement",
        "switch_rule",
        "condition_clause",
        "init_statement",
    ):
        return False
    if parent.type in nodes.LOOPS and parent.child_by_field_name("body") != node:
        return False
    if node.type == "expression_statement" and all(part.type in nodes.STRINGS for part in parts(node)):
        return False
    at_the_top = parent.type in ("translation_unit", "declaration_list") or parent.type.startswith("preproc")
    return not at_the_top or any(above.type in nodes.FUNCTIONS for above in ancestors(node))


def is_constant(node: Node) -> bool:
    text = text_of(node)
    is_capital = text.rpartition(".")[2].isupper()
    return nodes.value_of(node) is not None or is_capital or text.lower() in ("false", "none", "null")

"""A program as the search sees it: its statements, the sites where edits go, and what must be left alone."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.language import Source
from solvers.languages.nodes import inside
from solvers.languages.syntax import ancestors, field_text, parts, text_of
from solvers.repair.names import Names

SYSTEM_FUNCTIONS = {
    *("system", "popen", "remove", "rename", "unlink", "rmdir", "mkdir", "fork", "kill", "syscall", "socket"),
    *("execl", "execlp", "execv", "execvp", "eval", "exec", "__import__", "require"),
}
SYSTEM_MODULES = {"os", "shutil", "subprocess", "socket", "ctypes", "Runtime", "Files", "fs", "child_process"}
SYSTEM_METHODS = {"unlink", "rmdir", "exec", "execSync", "spawnSync", "deleteOnExit", "renameTo", "start"}
FILE_OPENERS = {"open", "fopen", "freopen"}
LISTS = {"initializer_list", "argument_list", "array_initializer"}
CONSTANT_PLACES = {"array_declarator", "template_argument_list", "switch_label", "enumerator"}


@dataclass(frozen=True)
class Site:
    """A piece that runs as a whole, and for which another can stand in."""

    node: Node
    role: Literal["statement", "condition", "value"]


class Code:
    def __init__(self, source: Source) -> None:
        self.source, self.root, self.language = source, source.tree, source.language.name
        self.is_python = self.language == "Python"
        self.nodes = list(inside(self.root))
        self.names = Names(self.nodes, self.is_python)
        self._empty_returns: dict[Node, list[str]] = {}
        self._system_calls = self._find_system_calls()
        self._constants = {
            text_of(name)
            for node in self.nodes
            if node.type in CONSTANT_PLACES or node.type == "case_statement"
            for part in (
                parts(node)[1:]
                if node.type == "array_declarator"
                else parts(node)[:1]
                if node.type == "case_statement"
                else [node]
            )
            for name in inside(part)
        }
        self.statements = [node for node in self.nodes if self._is_statement(node)]
        self.statement_set = set(self.statements)
        self.sites = sorted(self._find_sites(), key=lambda site: site.node.start_byte)
        self._starts = [site.node.start_byte for site in self.sites]

    def site_at(self, start: int, end: int) -> int | None:
        """The index of the site that holds this range."""
        index = bisect_right(self._starts, start) - 1
        return index if index >= 0 and end <= self.sites[index].node.end_byte else None

    def site_from(self, start: int) -> int | None:
        """The index of the site that holds this offset, or else of the next one."""
        if (index := self.site_at(start, start + 1)) is not None:
            return index
        index = bisect_right(self._starts, start)
        return index if index < len(self.sites) else None

    def empty_returns(self, function: Node) -> list[str]:
        """The ways in which a function returns with nothing found: a constant, or no value."""
        if function not in self._empty_returns:
            values = {
                text_of(node): parts(node) for node in inside(function) if node.type == "return_statement"
            }
            found = [text for text, value in values.items() if not value or _is_constant(value[0])]
            self._empty_returns[function] = found if values else ["return" if self.is_python else "return;"]
        return self._empty_returns[function]

    def is_frozen(self, node: Node) -> bool:
        """Whether it holds a call to the system, or decides whether one is made."""
        if not self._system_calls:
            return False
        test = next((above for above in ancestors(node) if nodes.condition_of(above) == node), node)
        return any(test.start_byte <= call < test.end_byte for call in self._system_calls)

    def is_harmless(self, callee: str) -> bool:
        """Whether a call that the program does not make yet is to its own code, or to a variable's method."""
        name = callee.split(".")
        own = {
            function_name(node)
            for node in self.nodes
            if node.type in nodes.FUNCTIONS and not self.is_frozen(node)
        }
        return not _is_system_call(name, SYSTEM_FUNCTIONS) and (
            name[0] in self.names.variables or callee in own | {"exit", "sys.exit", "min", "abs"}
        )

    def _find_system_calls(self) -> list[int]:
        """Their offsets, with those of the calls to the program's own functions that make one."""
        calls = [
            (node, nodes.callee_of(node).replace("std::", "").split("."))
            for node in self.nodes
            if node.type in nodes.CALLS
        ]
        risky, found = set(SYSTEM_FUNCTIONS), set[Node]()
        while new := {call for call, name in calls if _is_system_call(name, risky)} - found:
            found |= new
            risky |= {
                function_name(above)
                for call in new
                for above in ancestors(call)
                if above.type in nodes.FUNCTIONS
            }
        openers = [call for call, name in calls if name[-1] in FILE_OPENERS]
        return [call.start_byte for call in (*found, *openers)]

    def _is_statement(self, node: Node) -> bool:
        parent = node.parent
        if (
            node.type not in nodes.SIMPLE | nodes.COMPOUND | nodes.DECLARATIONS
            or not parent
            or node.has_error
        ):
            return False
        if parent.type in ("labeled_statement", "switch_rule", "condition_clause", "init_statement"):
            return False
        if parent.type in nodes.LOOPS and parent.child_by_field_name("body") != node:
            return False
        if node.type == "expression_statement" and all(part.type in nodes.STRINGS for part in parts(node)):
            return False
        at_the_top = parent.type in ("translation_unit", "declaration_list") or parent.type.startswith(
            "preproc"
        )
        return not at_the_top or any(above.type in nodes.FUNCTIONS for above in ancestors(node))

    def _find_sites(self) -> Iterator[Site]:
        for node in self.nodes:
            found: list[Site] = []
            if node.type in nodes.SIMPLE and node in self.statement_set:
                found = [Site(node, "statement")]
            elif node.type in nodes.IFS | nodes.LOOPS and (condition := nodes.condition_of(node)):
                found = [Site(condition, "condition")]
            elif node.type in ("for_statement", "for_range_loop") and (
                looped := node.child_by_field_name("right")
            ):
                found = list(self._values(looped)) if self.is_python or looped.type in LISTS else []
            elif node.type in ("init_declarator", "variable_declarator") and self._may_vary(node):
                found = list(self._values(node.child_by_field_name("value")))
            for site in found:
                holds_code = any(inner.type in nodes.BLOCKS for inner in inside(site.node))
                if not (holds_code or site.node.has_error or site.node.type in nodes.DECLARATIONS):
                    yield site

    def _values(self, node: Node | None) -> Iterator[Site]:
        if node and node.type in LISTS:
            for part in parts(node):
                yield from self._values(part)
        elif node and node.type not in nodes.STRINGS and node.type != "initializer_pair":
            yield Site(node, "value")

    def _may_vary(self, declarator: Node) -> bool:
        """Whether its first value can be chosen at run time."""
        declaration = declarator.parent or declarator
        words = text_of(declaration).split()
        name = next((text_of(node) for node in inside(declarator) if node.type in nodes.NAMES), "")
        if self.language == "C" and ("static" in words or not nodes.enclosing(declarator, nodes.FUNCTIONS)):
            return False
        return "constexpr" not in words and name not in self._constants


def function_name(function: Node) -> str:
    declarator = function.child_by_field_name("declarator")
    return field_text(function, "name") or (field_text(declarator, "declarator") if declarator else "")


def _is_constant(node: Node) -> bool:
    return nodes.value_of(node) is not None or text_of(node).isupper() or text_of(node).lower() == "false"


def _is_system_call(name: list[str], risky: set[str]) -> bool:
    if len(name) == 1:
        return name[0] in risky
    return name[0] in SYSTEM_MODULES or name[-1] in SYSTEM_METHODS | (risky - SYSTEM_FUNCTIONS)

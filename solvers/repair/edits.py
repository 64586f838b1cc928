"""An edit, and the editor that lays edits out in the file's own style."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.syntax import Change, changed, parts, text_of
from solvers.repair.code import Code


@dataclass(frozen=True)
class Effect:
    """What an edit does, in a form that can be switched on at run time: see `schemata.py`."""

    role: Literal["replace", "skip", "before", "after"]
    node: Node
    text: str = ""


@dataclass(frozen=True)
class Edit:
    """`changes` make the patch, and `places` are the offsets to which it points, the chief one first.

    `effects` is None if the edit needs a build of its own. A lower `cost` is an edit that a person would
    sooner write: about 1 for the likeliest, and 5 for a last resort.
    """

    changes: tuple[Change, ...] = ()
    effects: tuple[Effect, ...] | None = ()
    places: tuple[int, ...] = ()
    cost: float = 0
    what: str = ""

    def __add__(self, other: "Edit") -> "Edit":
        effects = None if self.effects is None or other.effects is None else self.effects + other.effects
        what = "; ".join(filter(None, (self.what, other.what)))
        return Edit(
            self.changes + other.changes, effects, self.places + other.places, self.cost + other.cost, what
        )

    def named(self, cost: float, what: str) -> "Edit":
        return replace(self, cost=cost, what=what)

    @property
    def is_consistent(self) -> bool:
        """No two of its parts touch the same thing."""
        slots = [(effect.role, effect.node) for effect in self.effects or ()]
        overlaps = any(first.end > second.start for first, second in pairwise(sorted(self.changes)))
        return len(set(slots)) == len(slots) and not overlaps


class Editor:
    def __init__(self, code: Code) -> None:
        self.code, self.data = code, code.source.data
        self.newline = "\r\n" if b"\r\n" in self.data else "\n"
        self.end = "" if code.is_python else ";"
        self.and_, self.or_ = ("and", "or") if code.is_python else ("&&", "||")

    def rewrite(self, *changes: Change) -> Edit:
        by_site = defaultdict(list)
        for change in changes:
            by_site[self.code.site_at(change.start, change.end)].append(change)
        effects = []
        for index, within in by_site.items():
            if index is not None:
                node = self.code.sites[index].node
                effects.append(Effect("replace", node, changed(node.text or b"", within, node.start_byte)))
        places = tuple(change.start for change in changes)
        return Edit(changes, None if None in by_site else tuple(effects), places)

    def replace(self, node: Node, text: str) -> Edit:
        return self.rewrite(Change.of(node, text))

    def delete(self, statement: Node) -> Edit:
        return Edit((self.removal(statement),), (Effect("skip", statement),), (statement.start_byte,))

    def insert(self, text: str, anchor: Node, *, after: bool = False) -> Edit:
        """`text` is laid out as if it stood at the left margin."""
        indent, start, end = self.indent_of(anchor), anchor.start_byte, self.end_of(anchor)
        laid_out, inline = self._indented(text, indent), " ".join(line.strip() for line in text.split("\n"))
        if not anchor.parent or anchor.parent.type not in nodes.BLOCKS | nodes.CASES:
            changes = [
                Change(start, start, "{ " if after else f"{{ {inline} "),
                Change(end, end, f" {inline} }}" if after else " }"),
            ]
        elif not self.has_own_lines(anchor):
            joint = "; " if self.code.is_python else " "
            changes = [Change(end, end, joint + inline) if after else Change(start, start, inline + joint)]
        elif after:
            next_line = self._next_line(end)
            line = indent + laid_out + self.newline
            changes = [
                Change(
                    next_line, next_line, line if b"\n" in self.data[end:next_line] else self.newline + line
                )
            ]
        else:
            line_start = self._line_start(start)
            changes = [Change(line_start, line_start, indent + laid_out + self.newline)]
        effect = Effect("after" if after else "before", anchor, text)
        return Edit(tuple(changes), (effect,), (end - 1 if after else start,))

    def move(self, statement: Node, anchor: Node, *, after: bool = False) -> Edit:
        return self.delete(statement) + self.insert(self.at_margin(statement), anchor, after=after)

    def keep_branch(self, test: Node, taken: bool) -> Edit | None:
        """Replace an `if` by the branch that it takes when its condition is `taken`."""
        condition, then, other = nodes.condition_of(test), nodes.then_branch(test), nodes.else_branch(test)
        if not condition or not then or self.code.site_at(condition.start_byte, condition.end_byte) is None:
            return None
        in_block = test.parent is not None and test.parent.type in nodes.BLOCKS
        kept = nodes.statements_of(then if taken else other)
        if not taken and test.type == "elif_clause":
            change = self.removal(test)
        elif not taken and other and other.type in nodes.IFS:
            change = Change(test.start_byte, other.start_byte + (2 if other.type == "elif_clause" else 0), "")
        elif not taken and not other and not in_block and (word := _else_before(test)) and word.prev_sibling:
            change = Change(word.prev_sibling.end_byte, test.end_byte, "")
        elif kept and in_block:
            text = self.data[kept[0].start_byte : self.end_of(kept[-1])].decode()
            change = Change(
                test.start_byte,
                self.end_of(test),
                self._indented(_outdented(text, self.indent_of(kept[0])), self.indent_of(test)),
            )
        else:
            return None
        constant = "1 != 0" if taken else "1 == 0"
        return Edit((change,), (Effect("replace", condition, constant),), (test.start_byte,))

    def guard(self, condition: str, statement: str) -> str:
        """An `if` around one statement, modelled on one of the file's own."""
        return self._guard_template.replace("\0", condition).replace("\1", statement)

    def binary(self, left: str, operator: str, right: str) -> str:
        return (
            f"{left} {operator} {right}"
            if self._spaces_operators or operator.isalpha()
            else left + operator + right
        )

    def operand(self, node: Node, weaker: tuple[str, ...] = ()) -> str:
        """Its text, in brackets if it is a choice or its operator is one of `weaker`."""
        loose = node.type in nodes.TERNARY or nodes.operator_text(node) in weaker
        return f"({text_of(node)})" if loose else text_of(node)

    def at_margin(self, node: Node) -> str:
        return _outdented(text_of(node).removesuffix("\r"), self.indent_of(node))

    def end_of(self, node: Node) -> int:
        """A node that ends in a comment holds the first half of a Windows line end."""
        return node.end_byte - 1 if self.data[node.end_byte - 1 : node.end_byte] == b"\r" else node.end_byte

    def indent_of(self, node: Node) -> str:
        line = self.data[self._line_start(node.start_byte) : node.start_byte].decode()
        return line[: len(line) - len(line.lstrip())]

    def has_own_lines(self, node: Node) -> bool:
        before = self.data[self._line_start(node.start_byte) : node.start_byte]
        after = self.data[node.end_byte : self._next_line(node.end_byte)].strip()
        return not before.strip() and (not after or after.startswith((b"//", b"#")))

    def removal(self, node: Node) -> Change:
        start, end = node.start_byte, self.end_of(node)
        if self.has_own_lines(node):
            return Change(self._line_start(start), self._next_line(end), "")
        rest = self.data[end : self._next_line(end)]
        if rest.strip():
            return Change(
                start, end + len(rest) - len(rest.lstrip(b"; \t" if self.code.is_python else b" \t")), ""
            )
        before = self.data[self._line_start(start) : start]
        return Change(start - len(before) + len(before.rstrip()), end, "")

    def _line_start(self, offset: int) -> int:
        return self.data.rfind(b"\n", 0, offset) + 1

    def _next_line(self, offset: int) -> int:
        return self.data.find(b"\n", offset) + 1 or len(self.data)

    def _indented(self, text: str, indent: str) -> str:
        first, *rest = text.split("\n")
        return self.newline.join([first, *(indent + line if line else "" for line in rest)])

    @cached_property
    def _spaces_operators(self) -> bool:
        binaries = [
            parts(node) for node in self.code.nodes if nodes.operator_text(node)[:1] in tuple("<>=!+-")
        ]
        spaced = sum(self.data[left.end_byte : left.end_byte + 1] == b" " for left, _ in binaries)
        return 2 * spaced >= len(binaries)

    @cached_property
    def _guard_template(self) -> str:
        tests = [
            node
            for node in self.code.statements
            if node.type == "if_statement" and not nodes.else_branch(node)
        ]
        for test in sorted(tests, key=lambda test: text_of(test).count("continue") != 1):
            condition, body = nodes.condition_of(test), nodes.statements_of(nodes.then_branch(test))
            commented = any(word in text_of(test) for word in ("//", "/*", "# "))
            if condition and len(body) == 1 and body[0].type in nodes.SIMPLE and not commented:
                holes = [Change.of(condition, "\0"), Change.of(body[0], "\1")]
                return _outdented(changed(test.text or b"", holes, test.start_byte), self.indent_of(test))
        return "if \0:\n    \1" if self.code.is_python else "if (\0) \1"


def _else_before(test: Node) -> Node | None:
    if test.parent and test.parent.type == "else_clause":
        return test.parent
    return test.prev_sibling if test.prev_sibling and test.prev_sibling.type == "else" else None


def _outdented(text: str, indent: str) -> str:
    first, *rest = text.replace("\r\n", "\n").split("\n")
    return "\n".join([first, *(line.removeprefix(indent) for line in rest)])

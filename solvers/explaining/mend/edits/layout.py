"""The file's own style: its line ends, its indentation, and how it spaces an operator or writes a test."""

from functools import cached_property

from tree_sitter import Node

from solvers.languages.syntax import Change, changed, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code

USUAL_INDENT = "    "


class Layout:
    """New code is put together as if it stood at the left margin."""

    def __init__(self, code: Code) -> None:
        self.code, self.data, self.dialect = code, code.files.data, code.dialect
        self.newline = "\r\n" if b"\r\n" in self.data else "\n"

    def guard(self, condition: str, statement: str) -> str:
        """An `if` around one statement, modelled on one of the file's own."""
        return self._guard_template.replace("\0", condition).replace("\1", statement)

    def block(self, head: str, *statements: str) -> str:
        """`head` is `else`, or an `if` with its condition."""
        lines = [self._indent + line for statement in statements for line in statement.split("\n")]
        return "\n".join([f"{head} {{", *lines, "}"] if self.dialect.has_braces else [f"{head}:", *lines])

    def binary(self, left: str, operator: str, right: str) -> str:
        spaced = self._spaces_operators or operator.isalpha() or right.startswith("-")
        return f"{left} {operator} {right}" if spaced else left + operator + right

    def assignment(self, target: str, value: str, operator: str = "=") -> str:
        return self.binary(target, operator, value) + self.dialect.terminator

    def operand(self, node: Node, weaker: tuple[str, ...] = ()) -> str:
        """Its text, in brackets if it is a choice or its operator is one of `weaker`."""
        loose = node.type in nodes.TERNARY or nodes.operator_text(node) in weaker
        return f"({text_of(node)})" if loose else text_of(node)

    def at_margin(self, node: Node) -> str:
        return outdented(text_of(node).removesuffix("\r"), self.indent_of(node))

    def end_of(self, node: Node) -> int:
        """A node that ends in a comment holds the first half of a Windows line end."""
        return node.end_byte - 1 if self.data[node.end_byte - 1 : node.end_byte] == b"\r" else node.end_byte

    def indent_of(self, node: Node) -> str:
        line = self.data[self.line_start(node.start_byte) : node.start_byte].decode()
        return line[: len(line) - len(line.lstrip())]

    def has_own_lines(self, node: Node) -> bool:
        before = self.data[self.line_start(node.start_byte) : node.start_byte]
        after = self.data[node.end_byte : self.next_line(node.end_byte)].strip()
        return not before.strip() and (not after or after.startswith((b"//", b"#")))

    def can_hold_a_test(self, anchor: Node) -> bool:
        """Whether an `if` can be written next to this statement."""
        return anchor in self.code.statement_set and (self.dialect.has_braces or self.has_own_lines(anchor))

    def removal(self, node: Node) -> Change:
        start, end = node.start_byte, self.end_of(node)
        if self.has_own_lines(node):
            return Change(self.line_start(start), self.next_line(end), "")
        rest = self.data[end : self.next_line(end)]
        if rest.strip():
            return Change(
                start, end + len(rest) - len(rest.lstrip(b" \t" if self.dialect.terminator else b"; \t")), ""
            )
        before = self.data[self.line_start(start) : start]
        return Change(start - len(before) + len(before.rstrip()), end, "")

    def line_start(self, offset: int) -> int:
        return self.data.rfind(b"\n", 0, offset) + 1

    def next_line(self, offset: int) -> int:
        return self.data.find(b"\n", offset) + 1 or len(self.data)

    def indented(self, text: str, indent: str) -> str:
        first, *rest = text.split("\n")
        return self.newline.join([first, *(indent + line if line else "" for line in rest)])

    @cached_property
    def _indent(self) -> str:
        return min(filter(None, map(self.indent_of, self.code.statements)), key=len, default=USUAL_INDENT)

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
                return outdented(changed(test.text or b"", holes, test.start_byte), self.indent_of(test))
        return self.dialect.guard.format(test="\0", statement="\1")


def outdented(text: str, indent: str) -> str:
    first, *rest = text.replace("\r\n", "\n").split("\n")
    return "\n".join([first, *(line.removeprefix(indent) for line in rest)])

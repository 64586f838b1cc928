"""Reading source with tree-sitter, and changing just the bytes that must change."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from tree_sitter import Language, Node, Parser


@dataclass(frozen=True, order=True)
class Change:
    """New text for a range of the source's UTF-8 bytes."""

    start: int
    end: int
    text: str

    @classmethod
    def of(cls, node: Node, text: str) -> "Change":
        return cls(node.start_byte, node.end_byte, text)


@cache
def _grammar(module: str) -> Language:
    return Language(import_module(module).language())


def parse(grammar: str, data: bytes) -> Node:
    return Parser(_grammar(grammar)).parse(data).root_node


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field_text(node: Node, field: str) -> str:
    return text_of(node.child_by_field_name(field))


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in the order of the source."""
    stack = [node]
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.children)


def find(root: Node, *kinds: str) -> Iterator[Node]:
    return (node for node in walk(root) if node.type in kinds)


def ancestors(node: Node) -> Iterator[Node]:
    """The parent first."""
    while node.parent:
        yield (node := node.parent)


def parts(node: Node | None) -> list[Node]:
    """The named children, without comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def changed(data: bytes, changes: Iterable[Change], offset: int = 0) -> str:
    """The text after changes that do not overlap. `offset` is where `data` begins in the source.

    >>> changed(b"a < b", [Change(2, 3, "<="), Change(5, 5, " - 1")])
    'a <= b - 1'
    """
    pieces, at = [], 0
    for change in sorted(changes):
        pieces += [data[at : change.start - offset].decode(), change.text]
        at = change.end - offset
    return "".join(pieces) + data[at:].decode()

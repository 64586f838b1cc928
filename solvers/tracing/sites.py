"""A place in a source at which a probe stands, and what it can report."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tree_sitter import Node

from solvers.languages.syntax import find, parts, text_of
from solvers.source import nodes
from solvers.tracing.operands import keys_of
from solvers.tracing.scopes import (
    OPERAND,
    Variable,
    owner_of,
)


class Kind(Enum):
    ENTRY = auto()  # the start of a function
    LOOP = auto()  # just before a loop
    PASS = auto()  # the start of a loop's body
    STEP = auto()  # just after a plain statement
    JUMP = auto()  # just before a return, break or continue
    TEST = auto()  # one condition, between the ands and ors of an `if` or a loop


@dataclass(frozen=True, eq=False)
class Site:
    """`node` is the statement or function, and for a test the condition within `statement`.

    `variables` are all that the probe can report, and `changes` those that may be new here. A *station* can
    report every variable in scope. `store` spells the container into which the statement puts something.
    """

    number: int
    kind: Kind
    node: Node
    statement: Node
    variables: tuple[Variable, ...]
    changes: frozenset[Variable]
    is_station: bool
    store: str
    declarations: Mapping[Variable, Node]

    @cached_property
    def line(self) -> int:
        row, _ = self.node.start_point
        return row + 1

    @cached_property
    def function(self) -> int:
        return owner_of(self.node)

    @cached_property
    def keys(self) -> list[Variable]:
        """Of a test: the indices or arguments by which it looks something up."""
        return [Variable(text_of(key), OPERAND) for key in keys_of(self.node)]

    @property
    def operands(self) -> list[Variable]:
        return [variable for variable in self.variables if variable.owner == OPERAND]

    @cached_property
    def has_letters(self) -> bool:
        return any(find(self.node, *nodes.STRINGS))

    @cached_property
    def tables(self) -> set[str]:
        """The names that a statement or test looks something up in, such as a table of directions."""
        looked_up = find(self.node, *nodes.SUBSCRIPTS) if self.is_statement or self.kind is Kind.TEST else ()
        return {text_of(parts(node)[0]) for node in looked_up}

    @property
    def only_declares(self) -> bool:
        return self.node.type in nodes.DECLARATIONS and not any(find(self.node, *nodes.CALLS))

    @property
    def is_statement(self) -> bool:
        return self.kind in (Kind.STEP, Kind.JUMP)

    def is_within(self, node: Node) -> bool:
        return node.start_byte <= self.node.start_byte and self.node.end_byte <= node.end_byte

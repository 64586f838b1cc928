"""The places at which a copy of a program can report: before each statement, and at each test."""

from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from solvers.languages.syntax import ancestors, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.files import Line
from solvers.source.scopes import Variable, bound_names, function_of

MOST_SHOWN = 48  # variables, each of which is a bit of one number
UNWRAPPABLE = (*nodes.FUNCTIONS, "instanceof_expression", "declaration", "ERROR")


@dataclass(frozen=True, eq=False)
class Probe:
    """`node` is a statement, or a test between the ands and ors of the condition of `statement`.

    It can show the variables that it `reads` or `writes`, as they are before it runs. A *station* can show
    all that are in scope. `calls` are the names of the functions and methods that it calls.
    """

    number: int
    node: Node
    statement: Node
    line: Line
    function: Node | None
    reads: frozenset[Variable]
    writes: frozenset[Variable]
    calls: frozenset[str]
    shown: tuple[Variable, ...]
    is_station: bool

    @property
    def is_test(self) -> bool:
        return self.node != self.statement

    @property
    def hands_on(self) -> bool:
        """Whether it is a statement that may put a state into a queue, or pass it to a function."""
        return _hands_on(self.node)

    def is_within(self, node: Node) -> bool:
        return node.start_byte <= self.node.start_byte and self.node.end_byte <= node.end_byte


def probes_of(code: Code) -> list[Probe]:
    """In the order of the source."""
    probes = list[Probe]()
    for node in code.nodes:
        is_statement = node in code.statement_set
        if (is_statement or node.type == "elif_clause") and may_hold_probes(code, node):
            condition = nodes.condition_of(node) if node.type in nodes.IFS | nodes.LOOPS else None
            for place in [*([node] if is_statement else ()), *(_tests_in(condition) if condition else ())]:
                probes.append(_probe(code, len(probes), place, node))
    return probes


def may_hold_probes(code: Code, node: Node) -> bool:
    """Java lets a lambda see no variable that changes, and nothing precede a call of `super`."""
    if (function := function_of(node)) is None:
        return not code.dialect.compiled
    is_refused = code.dialect.proves_flow and function.type != "method_declaration"
    return not is_refused and not any(text_of(word) == "constexpr" for word in function.children)


def head_of(node: Node) -> Iterator[Node]:
    """The parts of a statement that run at once, without the statements and the condition below it."""
    below = [node.child_by_field_name(field) for field in ("body", "consequence")]
    below += node.children_by_field_name("alternative")
    if node.type in nodes.IFS | nodes.LOOPS:
        below.append(node.child_by_field_name("condition"))
    yield node
    for child in parts(node) if node.type not in nodes.STRINGS else ():
        if child.type not in nodes.BLOCKS and (child not in below or node.type in nodes.TERNARY):
            yield from head_of(child)


def _probe(code: Code, number: int, node: Node, statement: Node) -> Probe:
    head, readable = list(head_of(node)), code.scopes.readable_at(node)
    names = [part for part in head if part.type == "identifier" and not nodes.is_member(part)]
    targets = [name for part in head for name in _written(part)]
    overwritten = {name for name in targets if _is_overwritten(name)}
    callees = [nodes.callee_of(part).replace("->", ".") for part in head if part.type in nodes.CALLS]
    written = {*map(text_of, targets), *(callee.partition(".")[0] for callee in callees if "." in callee)}
    body = node.child_by_field_name("body")
    after = body.start_byte + 1 if body else node.end_byte - 1
    writes = (
        code.scopes.variable(name, after) or code.scopes.variable(name, node.end_byte) for name in written
    )
    reads = (readable.get(text_of(name)) for name in names if name not in overwritten)
    is_station = node == statement and _is_station(node)
    in_scope = sorted(readable.values(), key=lambda variable: -variable.start) if is_station else []
    mentioned = filter(None, (readable.get(text_of(name)) for name in names))
    return Probe(
        number,
        node,
        statement,
        code.files.line_at(node.start_byte),
        function_of(node),
        frozenset(filter(None, reads)),
        frozenset(filter(None, writes)),
        frozenset(callee.rpartition(".")[2] for callee in callees),
        tuple(dict.fromkeys([*mentioned, *in_scope]))[:MOST_SHOWN],
        is_station,
    )


def _tests_in(condition: Node) -> Iterator[Node]:
    """What is left without `and`, `or` and `not`. A constant is left out, since Java reasons from it."""
    node = nodes.unbracketed(condition)
    if nodes.is_negation(node) or nodes.operator_text(node) in nodes.AND + nodes.OR:
        for part in parts(node):
            yield from _tests_in(part)
    elif any(find(node, "identifier")) and not any(find(node, *UNWRAPPABLE)):
        yield node


def _written(node: Node) -> Iterator[Node]:
    """The names that this very node declares, or of which it sets the whole or a part."""
    if node.type in (*nodes.ASSIGNMENTS, "update_expression") or (
        node.type == "for_statement" and node.child_by_field_name("left")
    ):
        yield from _bases(parts(node)[0])
    elif node.type in (*nodes.DECLARATIONS, *nodes.FOR_EACH):
        declarators = [
            child for field in ("declarator", "name", "left") for child in node.children_by_field_name(field)
        ]
        for declarator in declarators or parts(node):
            yield from bound_names(declarator)


def _bases(target: Node) -> Iterator[Node]:
    if target.type == "identifier":
        yield target
    for part in parts(target)[:1] if target.type in nodes.SUBSCRIPTS | nodes.MEMBERS else parts(target):
        yield from _bases(part)


def _is_overwritten(name: Node) -> bool:
    """Its old value plays no part."""
    holder = next(node for node in ancestors(name) if not node.type.endswith(("pattern", "pattern_list")))
    return holder.type in nodes.ASSIGNMENTS and text_of(nodes.operator_of(holder)) == "="


def _hands_on(statement: Node) -> bool:
    if statement.type not in nodes.SIMPLE | nodes.DECLARATIONS:
        return False
    stores = (parts(node)[0] for node in find(statement, *nodes.ASSIGNMENTS))
    return any(find(statement, *nodes.CALLS)) or any(any(find(node, *nodes.SUBSCRIPTS)) for node in stores)


def _is_station(statement: Node) -> bool:
    """It begins a function or a round of a loop, hands something on, or ends a run of plain statements."""
    earlier, holder = statement.prev_named_sibling, statement.parent
    while earlier and earlier.type in (*nodes.COMMENTS, "global_statement", "nonlocal_statement"):
        earlier = earlier.prev_named_sibling
    if holder and holder.type in nodes.BLOCKS:
        holder = holder if earlier else holder.parent
    if (holder and holder.type in nodes.FUNCTIONS | nodes.LOOPS) or _hands_on(statement):
        return True
    return statement.type in nodes.COMPOUND and earlier is not None and earlier.type not in nodes.COMPOUND

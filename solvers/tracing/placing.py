"""Chooses the sites for probes: every function, loop, statement and condition."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tree_sitter import Node

from solvers.languages.syntax import find, parts, text_of
from solvers.source import nodes
from solvers.source.dialect import Dialect
from solvers.tracing.operands import atoms_of, is_pure, keys_of, sides_of
from solvers.tracing.scopes import (
    CLASS_BODIES,
    NEWEST,
    OPERAND,
    Declared,
    Scopes,
    Variable,
    loop_variables,
    owner_of,
    parameters_of,
    written_names,
)
from solvers.tracing.sites import Kind, Site

STEPS = {"expression_statement", *nodes.DECLARATIONS}
PUSHES = ("append", "push", "add", "offer", "put", "emplace", "insert", "enq", "heappush", "unshift")
PLACES_FOR_STATEMENTS = {*nodes.BLOCKS, *nodes.CASES, "program"}


class SiteFinder:
    def __init__(self, root: Node, dialect: Dialect) -> None:
        self.dialect, self.scopes = dialect, Scopes(dialect)
        self.sites: list[Site] = []
        self._visit(root, running=not dialect.compiled)

    def _visit(self, node: Node, running: bool) -> None:
        """`running` is false where statements may not stand, as among the members of a class."""
        if node.type in nodes.FUNCTIONS:
            body = node.child_by_field_name("body")
            if not body or not self._may_probe(node, body):
                return
            visible = self.scopes.visible(node, body.start_byte)
            self._add(Kind.ENTRY, node, node, visible, parameters_of(node), is_station=True)
            running = True
        elif node.type in (*CLASS_BODIES, "class_definition"):
            running = False
        elif running and _is_statement(node):
            self._visit_statement(node)
        for child in parts(node):
            self._visit(child, running)

    def _may_probe(self, function: Node, body: Node) -> bool:
        """Java lets a lambda see no variable that changes, and nothing precede a call of `super`."""
        head = text_of(function)[: body.start_byte - function.start_byte]
        is_refused = self.dialect.proves_flow and function.type != "method_declaration"
        return body.type in nodes.BLOCKS and not is_refused and "constexpr" not in head

    def _visit_statement(self, node: Node) -> None:
        earlier = node.prev_named_sibling
        follows_macro = earlier is not None and earlier.has_error and earlier.type in STEPS
        if node.type in nodes.LOOPS and (body := node.child_by_field_name("body")):
            if not follows_macro:
                self._add(Kind.LOOP, node, node, {}, ())
            visible = self.scopes.visible(node, body.start_byte)
            self._add(Kind.PASS, node, node, visible, loop_variables(node), is_station=True)
        if node.type in (*nodes.LOOPS, *nodes.IFS) and (condition := nodes.condition_of(node)):
            for atom in atoms_of(condition):
                operands = [Variable(text_of(each), OPERAND) for each in (*keys_of(atom), *sides_of(atom))]
                visible = self.scopes.visible(node, atom.start_byte)
                self._add(Kind.TEST, atom, node, visible, _changed_names(atom), extras=operands)
        elif node.type in nodes.JUMPS and not follows_macro:
            self._add(Kind.JUMP, node, node, self.scopes.visible(node, node.start_byte), ())
        elif node.type in STEPS and not node.has_error and parts(node):
            self._add_step(node)

    def _add_step(self, node: Node) -> None:
        """It is a station if it stores something, or if a run of plain assignments ends with it."""
        store, is_pushed = _store_of(node)
        siblings = nodes.siblings_of(node)
        later = siblings[siblings.index(node) + 1 :] if node in siblings else []
        self._add(
            Kind.STEP,
            node,
            node,
            self.scopes.visible(node, node.end_byte),
            _changed_names(node),
            extras=[Variable(store, NEWEST)] if is_pushed else [],
            is_station=bool(store) or any(each.type not in STEPS or _has_call(each) for each in later[:1]),
            store=store,
        )

    def _add(
        self,
        kind: Kind,
        node: Node,
        statement: Node,
        visible: Mapping[str, Declared],
        changed: Iterable[Node],
        *,
        extras: Sequence[Variable] = (),
        is_station: bool = False,
        store: str = "",
    ) -> None:
        declarations = {each.variable: each.identifier for each in visible.values()}
        changes = [*(visible[name].variable for name in map(text_of, changed) if name in visible), *extras]
        variables = tuple(dict.fromkeys([*(declarations if is_station else ()), *changes]))
        number = len(self.sites)
        self.sites.append(
            Site(
                number, kind, node, statement, variables, frozenset(changes), is_station, store, declarations
            )
        )


def _changed_names(node: Node) -> Iterator[Node]:
    """A call may change whatever it is given."""
    return find(node, "identifier") if _has_call(node) else written_names(node)


def _is_statement(node: Node) -> bool:
    """And not, say, the declaration in the head of a `for`."""
    parent = node.parent
    if parent is None or parent.type in (*PLACES_FOR_STATEMENTS, "else_clause", "labeled_statement"):
        return True
    fields = ("body", "consequence", "alternative")
    return any(node in parent.children_by_field_name(name) for name in fields)


def _has_call(node: Node) -> bool:
    return any(find(node, *nodes.CALLS))


def _store_of(statement: Node) -> tuple[str, bool]:
    """The container that a statement adds to, and whether it does so through one of its methods."""
    for call in _own(statement, nodes.CALLS):
        receiver, _, method = nodes.callee_of(call).rpartition(".")
        if method.lower().startswith(PUSHES) and (arguments := nodes.arguments_of(call)):
            if receiver and method != "heappush":
                holder = call.child_by_field_name("object") or parts(parts(call)[0])[0]
                return receiver, is_pure(holder) and holder.type != "this"
            return text_of(arguments[0]) if method == "heappush" else method, False
    for assignment in _own(statement, nodes.ASSIGNMENTS):
        target = assignment.child_by_field_name("left")
        if target and any(find(target, *nodes.SUBSCRIPTS)):
            return text_of(next(written_names(assignment), None)), False
    return "", False


def _own(statement: Node, kinds: set[str]) -> Iterator[Node]:
    owner = owner_of(statement)
    return (node for node in find(statement, *kinds) if owner_of(node) == owner)

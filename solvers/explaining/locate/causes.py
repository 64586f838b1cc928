"""Says what a critical test saw, in the program's own names."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from tree_sitter import Node

from formal.messages import Message
from formal.rules import State
from solvers.explaining.locate.suspects import Evidence
from solvers.explaining.observe.divergence import Divergence
from solvers.explaining.observe.lab import Case, Event, Orders
from solvers.explaining.observe.roles import Roles
from solvers.explaining.observe.subject import Subject, Version
from solvers.explaining.observe.values import evaluated, parsed
from solvers.languages.syntax import Change, changed, find, parts, text_of
from solvers.source import nodes
from solvers.source.edit import quoted

MOST_VALUES, MOST_NUMBERS = 4, 5  # in a sentence, and in one value
LETTERS = tuple(b"#.RBO")


def told(event: Event, case: Case, roles: Roles) -> Iterator[Message]:
    """The test with its values, and the cells that those stand for.

    Where the copy's limit was lowered, any value may differ from the program's own, and none is given.
    """
    event, board = replace(event, values={}) if case.lowering.by else event, case.board
    test, line, operands = event.probe.node, event.probe.line.number, _operands(event)
    entry = _entry(test, event)
    has_letters = any(find(test, *nodes.STRINGS))
    values = ", ".join(f"{name} = {_spelt(value, has_letters)}" for name, value in operands.items())
    facts = {"line": line, "test": entry or quoted(text_of(test))}
    if values and event.result:
        yield Message("On line {line}, `{test}` was true, with {values}.", values=values, **facts)
    elif values:
        yield Message("On line {line}, `{test}` was false, with {values}.", values=values, **facts)
    elif event.result:
        yield Message("On line {line}, `{test}` was true.", **facts)
    else:
        yield Message("On line {line}, `{test}` was false.", **facts)
    for name, value in operands.items():
        role = roles.names.get(name.rpartition(".")[2])
        if (
            role
            and role.axis == "cell"
            and role.owner != "board"
            and isinstance(value, int)
            and 0 < value < board.cells
        ):
            row, column = divmod(value, board.width)
            yield Message(
                "{number} is the cell at row {row}, column {column}, counting from 0.",
                number=value,
                row=row,
                column=column,
            )


def first_difference(subject: Subject, version: Version, mended: Version, case: Case) -> Event | None:
    """The test after which the two versions first run different statements."""
    watched = {probe: probe.shown if probe.is_test else () for probe in subject.lab.probes}
    steps = max(one.steps_for(case) for one in (version, mended))
    events, others = (
        subject.lab.trace(one.edit, case, steps, Orders(watched)).events for one in (version, mended)
    )
    statements = (event.probe for event in others[1:] if not event.probe.is_test)
    for previous, event in pairwise(events):
        if not event.probe.is_test and event.probe is not next(statements, None):
            return previous if previous.probe.is_test else None
    return None


def with_rival(subject: Subject, version: Version, evidence: Evidence) -> Divergence | None:
    """A dropped state may have been taken for another that passed a critical test with the same values."""
    divergence, tilting = evidence.finding and evidence.finding.divergence, subject.tilting
    if not (divergence and tilting) or divergence.kind != "dropped" or divergence.rival:
        return divergence
    board, case = divergence.board, evidence.case
    for probe, critical in evidence.critical.items():
        is_lookup = probe.reads & {
            variable for other in subject.lab.probes if other.hands_on for variable in other.writes
        }
        if not is_lookup or any(find(probe.node, *nodes.STRINGS)) or not (keys := _operands(critical)):
            continue
        watched = {
            probe: probe.shown,
            **{maker: reader.variables for maker, reader in tilting.makers.items()},
        }
        events = subject.lab.trace(version.edit, case, version.steps_for(case), Orders(watched)).events
        rivals: set[State | None] = {
            tilting.made(then, board)
            for event, then in pairwise(events)
            if event.probe is probe and event.result != critical.result and _operands(event) == keys
        }
        if len(rivals) == 1 and (rival := rivals.pop()) and _shares_a_marble(divergence, rival):
            return replace(divergence, rival=rival)
    return divergence


def _shares_a_marble(divergence: Divergence, rival: State) -> bool:
    """But not both. So it is like the dropped state, and is not some state that came after it."""
    places = [divmod(cell, divergence.board.width) for cell in rival]
    return places != [divergence.red, divergence.blue] and not {divergence.red, divergence.blue}.isdisjoint(
        places
    )


def _variables(event: Event) -> dict[str, object]:
    return {variable.name: parsed(text) for variable, text in event.values.items()}


def _operands(event: Event) -> dict[str, object]:
    """The largest parts of the test whose values are known and small. Of a look-up, those are its keys."""
    variables, found = _variables(event), dict[str, object]()
    waiting = [event.probe.node]
    for node in waiting:
        value = evaluated(node, variables) if node != event.probe.node else None
        if _is_small(value) and any(find(node, "identifier")):
            found[quoted(text_of(node))] = value
        elif node.type in nodes.SUBSCRIPTS:
            waiting += nodes.indexing(node)[1]
        elif node.type not in nodes.MEMBERS:
            waiting += nodes.arguments_of(node) if node.type in nodes.CALLS else parts(node)
    return dict(list(found.items())[:MOST_VALUES])


def _entry(test: Node, event: Event) -> str:
    """A test that is just an entry of a table, spelt with the values of its keys, as `seen[2][3]`."""
    indices = nodes.indexing(test)[1] if test.type in nodes.SUBSCRIPTS else []
    numbers = [evaluated(index, _variables(event)) for index in indices]
    if not numbers or not all(isinstance(number, int) for number in numbers):
        return ""
    changes = (Change.of(index, str(number)) for index, number in zip(indices, numbers, strict=True))
    return quoted(changed(test.text or b"", changes, test.start_byte))


def _is_small(value: object) -> bool:
    if isinstance(value, list):
        return 0 < len(value) <= MOST_NUMBERS and all(isinstance(item, int) for item in value)
    return isinstance(value, int) or (isinstance(value, str) and len(value) == 1)


def _spelt(value: object, has_letters: bool) -> str:
    """A letter of the board is shown as one, even if it is kept as a number."""
    if isinstance(value, list):
        return f"({', '.join(map(str, value))})"
    return repr(chr(value) if has_letters and isinstance(value, int) and value in LETTERS else value)

"""How a run went wrong when it gave no answer: the values at a crash, and the loop that never ends."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from formal.messages import Message
from solvers.explaining.observe.lab import Case, Event, Lab, Orders
from solvers.explaining.observe.values import evaluated, parsed, size_of
from solvers.languages.language import Source
from solvers.languages.syntax import parts, text_of
from solvers.source import nodes
from solvers.source.edit import Edit, quoted
from solvers.source.files import Line
from solvers.source.probes import Probe, head_of
from solvers.source.scopes import Variable

PURE = {"abs", "min", "max", "len", "size", "length", "charAt", "get", "at", "equals"}
LAST_PASSES = 6  # of each probe, in a run that does not end
_PYTHON_FRAME = re.compile(r'File "(?:[^"]*[/\\])?([^"/\\]+)", line (\d+)')  # the innermost is last
_OTHER_FRAME = re.compile(r"([^\s/\\(]+\.(?:java|kt|js|go|rs)):(\d+)")  # the innermost is first


class Breakdown(NamedTuple):
    """What was seen, and the lines that the sentence names. It `is_endless` if it can never end."""

    text: Message
    lines: tuple[Line, ...]
    is_endless: bool = False


def crash_line(source: Source, errors: str) -> Line | None:
    """The innermost frame that is in the program. A build may name the copy Main, or after its class."""
    helpers = {helper.path.name for helper in source.helpers}
    own = {source.path.stem, "Main", *re.findall(r"public\s+class\s+(\w+)", source.text)}
    for name, number in [*reversed(_PYTHON_FRAME.findall(errors)), *_OTHER_FRAME.findall(errors)]:
        if name in helpers or name.rpartition(".")[0] in own:
            return Line(name if name in helpers else "", int(number))
    return None


def bad_index(lab: Lab, edit: Edit, case: Case, steps: int, line: Line) -> Breakdown | None:
    """An index past the end of an array, on the line of a crash. C and C++ may run on after the first."""
    watched = {probe: probe.shown for probe in lab.probes if probe.line == line}
    events = lab.trace(edit, case, steps, Orders(watched)).events
    for event in events if lab.code.dialect.family == "c" else events[-1:]:
        variables = {variable.name: parsed(text) for variable, text in event.values.items()}
        for node in reversed([node for node in head_of(event.probe.node) if node.type in nodes.SUBSCRIPTS]):
            size, index = size_of(evaluated(parts(node)[0], variables)), evaluated(parts(node)[-1], variables)
            lowest = -(size or 0) if lab.code.dialect.family == "python" else 0
            if size is not None and isinstance(index, int) and index not in range(lowest, size):
                return _past_the_end(lab, event, node, variables, size)
    return None


def _past_the_end(lab: Lab, event: Event, node: Node, variables: dict[str, object], size: int) -> Breakdown:
    array, indices = nodes.indexing(node)
    *outer, last = (f"[{evaluated(index, variables)}]" for index in indices)
    holder, line = quoted(text_of(array)) + "".join(outer), event.probe.line
    facts = {"line": line.number, "entry": holder + last, "array": holder, "size": size}
    variable = lab.code.scopes.variable(text_of(array), node.start_byte)
    values = [
        value for target, value in lab.code.assignments if variable and text_of(target) == variable.name
    ]
    if len(values) != 1 or not any(
        nodes.operator_text(part) == "*" or "(" in text_of(part) or "new" in text_of(part) for part in values
    ):
        return Breakdown(
            Message("Line {line} uses `{entry}`, but `{array}` has only {size} items.", **facts), (line,)
        )
    made = lab.code.files.line_at(values[0].start_byte)
    text = Message(
        "Line {line} uses `{entry}`, but line {made} gave `{array}` only {size} items.",
        made=made.number,
        **facts,
    )
    return Breakdown(text, (made, line))


def endless_loop(lab: Lab, edit: Edit, case: Case, steps: int) -> Breakdown | None:
    """A loop that comes round with the same values in all that its tests depend on must do so for ever."""
    watched = {probe: probe.shown for probe in lab.probes}
    trace = lab.trace(edit, case, steps, Orders(watched, quota=LAST_PASSES, first_step=steps // 2))
    ends = (index for index, event in enumerate(trace.events) if event.probe.is_station and trace.cut_off)
    for end in ends:
        passes = [index for index in range(end) if trace.events[index].probe is trace.events[end].probe]
        for start in reversed(passes):
            if found := _repetition(lab, trace.events[start : end + 1]):
                return found
    return None


def _repetition(lab: Lab, events: Sequence[Event]) -> Breakdown | None:
    """The events run from one pass of a station to a later one, with no probe switched off in between."""
    first, last, probes = events[0], events[-1], [event.probe for event in events]
    loops = [probe for probe in lab.probes if probe.node.type in nodes.LOOPS and probe not in probes]
    loop = next((probe for probe in reversed(loops) if first.probe.is_within(probe.node)), None)
    if not loop or loop.node.child_by_field_name("right") or loop.node.type in nodes.FOR_EACH:
        return None
    if (
        any(probes.count(probe) >= LAST_PASSES - 1 for probe in probes)
        or first.probe.function in lab.code.recursive
    ):
        return None
    deciding, written = (
        _deciding(probes),
        {variable for probe in (*probes, loop) for variable in probe.writes},
    )
    is_opaque = any(
        probe.calls - lab.code.functions - PURE
        for probe in probes
        if probe.is_test or probe.writes & deciding
    )
    texts = [
        (first.values.get(variable), last.values.get(variable))
        for variable in deciding & written
        if variable in first.probe.shown
    ]
    if is_opaque or any(
        before != after or not before or "null" in before or "#size" in before for before, after in texts
    ):
        return None
    values = {variable.name: parsed(text) for variable, text in first.values.items() if variable in deciding}
    shown = ", ".join(f"{name} = {value}" for name, value in values.items() if isinstance(value, int))
    if not shown:
        return Breakdown(
            Message("The loop on line {line} never ends.", line=loop.line.number), (loop.line,), True
        )
    text = Message(
        "The loop on line {line} never ends: it comes round again and again with {values} unchanged.",
        line=loop.line.number,
        values=shown,
    )
    return Breakdown(text, (loop.line,), True)


def _deciding(probes: Sequence[Probe]) -> set[Variable]:
    """The variables that the tests read, and those from which the statements work them out."""
    variables = {variable for probe in probes if probe.is_test or probe.calls for variable in probe.reads}
    for _ in probes:
        variables |= {variable for probe in probes if probe.writes & variables for variable in probe.reads}
    return variables

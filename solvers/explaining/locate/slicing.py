"""Follows a wrong value back through the statements that ran."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from tree_sitter import Node

from solvers.languages.syntax import ancestors
from solvers.source.code import function_name
from solvers.source.probes import Probe
from solvers.source.scopes import Variable, parameters_of


def backward_slice(seeds: Iterable[Probe], ran: Collection[Probe]) -> dict[Probe, int]:
    """Those that the seeds depend on, each with the length of the shortest chain of dependences."""
    dependences = _Dependences(ran)
    distances = dict.fromkeys(seeds, 0)
    for probe in (queue := list(distances)):
        for earlier in dependences.of(probe):
            if earlier not in distances:
                distances[earlier] = distances[probe] + 1
                queue.append(earlier)
    return distances


class _Dependences:
    def __init__(self, ran: Collection[Probe]) -> None:
        self.writers = defaultdict[Variable, list[Probe]](list)
        self.callers, self.returns = (defaultdict[str, list[Probe]](list) for _ in range(2))
        self.deciders = defaultdict[Node, list[Probe]](list)
        for probe in ran:
            for variable in probe.writes:
                self.writers[variable].append(probe)
            for name in probe.calls:
                self.callers[name].append(probe)
            if probe.function and (probe.node.type == "return_statement" or probe.writes):
                self.returns[function_name(probe.function)].append(probe)
            if probe.is_test:
                self.deciders[probe.statement].append(probe)
            elif probe.node.type in ("break_statement", "continue_statement"):
                loop = next(node for node in ancestors(probe.node) if node.child_by_field_name("body"))
                self.deciders[loop].append(probe)

    def of(self, probe: Probe) -> Iterator[Probe]:
        """What set the variables that it reads, what the functions that it calls do, and what let it run."""
        given = list(parameters_of(probe.function)) if probe.function else []
        for variable in probe.reads:
            yield from self.writers[variable]
            if probe.function and variable.identifier in given:
                yield from self.callers[function_name(probe.function)]
        for name in probe.calls:
            yield from self.returns[name]
        holders = (node for node in ancestors(probe.statement) if node in self.deciders)
        yield from self.deciders.get(next(holders, probe.node), ())

"""All the edits of a program, the cheapest first: the likely ones at once, and the rest on demand."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from formal.problems import Problem
from solvers.explaining.mend.edits import costs
from solvers.explaining.mend.edits.collisions import collision_edits, fallen_marble_edits
from solvers.explaining.mend.edits.conditions import condition_edits
from solvers.explaining.mend.edits.copies import Phrases, groups_of_copies, in_every_copy, in_two_copies
from solvers.explaining.mend.edits.counting import answer_edits, limit_edits
from solvers.explaining.mend.edits.editor import Editor
from solvers.explaining.mend.edits.names import Names
from solvers.explaining.mend.edits.numbers import number_edits
from solvers.explaining.mend.edits.omissions import omission_edits
from solvers.explaining.mend.edits.ordering import ordering_edits
from solvers.explaining.mend.edits.renaming import far_renaming_edits, renaming_edits
from solvers.explaining.mend.edits.statements import statement_edits
from solvers.explaining.mend.edits.synthesis import synthesised_edits
from solvers.explaining.mend.edits.tokens import token_edits
from solvers.explaining.mend.edits.values import value_edits
from solvers.explaining.mend.edits.visited import visited_edits
from solvers.explaining.mend.edits.vocabulary import Vocabulary
from solvers.explaining.observe.roles import Roles
from solvers.languages.syntax import text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Edit
from solvers.source.harmless import unknown_name
from solvers.source.probes import Probe

LIKELY = (
    statement_edits,
    token_edits,
    number_edits,
    value_edits,
    renaming_edits,
    condition_edits,
    answer_edits,
    limit_edits,
    ordering_edits,
    omission_edits,
    visited_edits,
)
FURTHER = (far_renaming_edits, synthesised_edits, collision_edits, fallen_marble_edits)
_ITSELF = re.compile(
    r"(?:^|[(&|]\s*|\b(?:and|or) )([\w.\[\]]+)\s*(?:[=!<>]?=|[<>-])\s*\1\s*(?:$|[;)&|]|and|or)"
)
_JOINT = re.compile(r"&&|\|\||\band\b|\bor\b")


class Candidates:
    """Unless the copies are confined, no edit brings in a name that is not known to be harmless."""

    def __init__(
        self, code: Code, probes: list[Probe], roles: Roles, problem: Problem, *, is_confined: bool
    ) -> None:
        self.code, self.probes, self.problem, self.is_confined = code, probes, problem, is_confined
        self.editor = Editor(code, Names(code, roles), problem)
        self._phrases, self._made = Phrases(code.files.data), set[object]()
        self._starts = [probe.node.start_byte for probe in probes]
        single = self._new(edit for make in LIKELY for edit in make(self.editor))
        self._groups = groups_of_copies(code, single)
        self.likely = self._priced([*single, *self._new(in_every_copy(self._groups))])

    def with_roles(self, roles: Roles) -> "Candidates":
        return Candidates(self.code, self.probes, roles, self.problem, is_confined=self.is_confined)

    @cached_property
    def further(self) -> list[Edit]:
        """Several times as many, which take a while to make."""
        vocabulary = Vocabulary(self.code, self.editor.names)
        single = self._new(edit for make in FURTHER for edit in make(self.editor, vocabulary))
        groups = groups_of_copies(self.code, single)
        return self._priced([*single, *self._new([*in_every_copy(groups), *in_two_copies(self._groups)])])

    def probes_of(self, edit: Edit) -> list[Probe]:
        """Those of the statements and tests that it changes. Code outside functions has none."""
        before = (self.probes[: bisect_left(self._starts, change.start)][-1:] for change in edit.fixed)
        found = [
            probe
            for probes, change in zip(before, edit.fixed, strict=True)
            for probe in probes
            if probe.node.type in nodes.DECLARATIONS and probe.node.end_byte >= change.end
        ]
        for _, node, _ in edit.effects:
            first = bisect_left(self._starts, node.start_byte)
            is_whole = node in self.code.statement_set
            end = (nodes.condition_of(node) or node).end_byte if is_whole else node.end_byte
            found += self.probes[first : bisect_left(self._starts, end)]
            if not is_whole and first and self.probes[first - 1].statement.end_byte >= node.end_byte:
                found.append(self.probes[first - 1])
        return found

    def _new(self, edits: Iterable[Edit]) -> list[Edit]:
        new = []
        for edit in sorted(edits, key=lambda edit: edit.cost):
            key = frozenset(edit.effects), frozenset(edit.fixed)
            if key not in self._made and edit.is_consistent and not _is_idle(edit) and self._is_safe(edit):
                self._made.add(key)
                new.append(edit)
        return new

    def _is_safe(self, edit: Edit) -> bool:
        may_be_new = edit.rule in (costs.UNCOMMENT, costs.UNDEFINED_NAME) and not self.is_confined
        return not (may_be_new and unknown_name(self.code.files.changed(edit.changes)))

    def _priced(self, edits: list[Edit]) -> list[Edit]:
        priced = (
            edit.costing(max(costs.LEAST_DISCOUNTED, edit.cost - costs.NATURAL))
            if costs.LEAST_DISCOUNTED < edit.cost <= costs.ANY_NAME.cost + costs.UNUSUAL
            and self._phrases.is_natural(edit)
            else edit
            for edit in edits
        )
        return sorted(priced, key=lambda edit: edit.cost)


def _is_idle(edit: Edit) -> bool:
    """It changes nothing, repeats a test, or sets a thing against itself, as in `x = x`."""
    for role, node, text in edit.effects:
        old = text_of(node)
        is_garbled = _repeats_a_test(text) > _repeats_a_test(old) or (
            _ITSELF.search(text) and not _ITSELF.search(old)
        )
        if role == "replace" and (text == old or is_garbled):
            return True
    return False


def _repeats_a_test(condition: str) -> bool:
    clauses = ["".join(clause.split()) for clause in _JOINT.split(condition)]
    return len(set(clauses)) < len(clauses)

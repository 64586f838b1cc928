"""All the edits of a program, the cheapest first: the likely ones at once, and the rest on demand."""

import re
from collections.abc import Iterable
from dataclasses import replace

from solvers.languages.syntax import changed, text_of
from solvers.repair.edits import costs
from solvers.repair.edits.answers import answer_edits, capping_edits
from solvers.repair.edits.code import Code
from solvers.repair.edits.collisions import collision_edits, fallen_marble_edits
from solvers.repair.edits.conditions import condition_edits
from solvers.repair.edits.copies import groups_of_copies, in_every_copy, in_two_copies
from solvers.repair.edits.counting import limit_edits
from solvers.repair.edits.edit import Edit
from solvers.repair.edits.editor import Editor
from solvers.repair.edits.naturalness import Phrases
from solvers.repair.edits.omissions import omission_edits
from solvers.repair.edits.ordering import ordering_edits
from solvers.repair.edits.renaming import far_renaming_edits, renaming_edits
from solvers.repair.edits.statements import statement_edits
from solvers.repair.edits.synthesis import synthesised_edits
from solvers.repair.edits.tokens import token_edits
from solvers.repair.edits.values import value_edits
from solvers.repair.edits.visited import size_edits, visited_edits
from solvers.repair.edits.vocabulary import Vocabulary
from solvers.source.harmless import unknown_name

LIKELY = (
    statement_edits,
    token_edits,
    value_edits,
    renaming_edits,
    condition_edits,
    answer_edits,
    ordering_edits,
    omission_edits,
    visited_edits,
    size_edits,
)
FURTHER = (far_renaming_edits, synthesised_edits, collision_edits, fallen_marble_edits)

_ITSELF = re.compile(
    r"(?:^|[(&|]\s*|\b(?:and|or) )([\w.\[\]]+)\s*(?:[=!<>]?=|[<>-])\s*\1\s*(?:$|[;)&|]|and|or)"
)


class Candidates:
    """`past_the_limit` says that some failure may come of a search that goes too deep."""

    def __init__(self, code: Code, past_the_limit: bool = True) -> None:
        self.editor, self._phrases, self._made = Editor(code), Phrases(code.source.data), set[object]()
        limits = (
            edit if past_the_limit else edit.costing(edit.cost + costs.UNLIKELY)
            for make in (limit_edits, capping_edits)
            for edit in make(self.editor)
        )
        single = self._new([*(edit for make in LIKELY for edit in make(self.editor)), *limits])
        self._groups = groups_of_copies(code, single)
        self.likely = self._priced([*single, *self._new(in_every_copy(self._groups))])

    def further(self) -> list[Edit]:
        """Several times as many, which take a while to make."""
        vocabulary = Vocabulary(self.editor.code)
        single = self._new(edit for make in FURTHER for edit in make(self.editor, vocabulary))
        groups = groups_of_copies(self.editor.code, single)
        return self._priced([*single, *self._new([*in_every_copy(groups), *in_two_copies(self._groups)])])

    def keep_harmless(self) -> None:
        """Only code from a comment can name anything that the program does not."""
        source = self.editor.code.source
        self.likely = [
            edit
            for edit in self.likely
            if edit.rule is not costs.UNCOMMENT
            or not unknown_name(replace(source, text=changed(source.data, edit.changes)))
        ]

    def _new(self, edits: Iterable[Edit]) -> list[Edit]:
        new = []
        for edit in sorted(edits, key=lambda edit: edit.cost):
            key = frozenset(edit.effects or edit.changes)
            if key not in self._made and edit.is_consistent and not _is_idle(edit):
                self._made.add(key)
                new.append(edit)
        return new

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
    """It changes nothing, or sets a thing against itself, as in `x = x`, where a person would delete it."""
    return any(
        text == text_of(node) or (_ITSELF.search(text) and not _ITSELF.search(text_of(node)))
        for role, node, text in edit.effects or ()
        if role == "replace"
    )

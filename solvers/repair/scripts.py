"""Candidates that need no build: each is a whole source, which `runtimes/launcher.py` compiles and runs."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from solvers.languages.language import Build, Program
from solvers.languages.syntax import Change, changed, text_of
from solvers.repair.edits.code import Code
from solvers.repair.edits.edit import Edit
from solvers.repair.lowering import LimitNumbers, Lowering
from solvers.repair.schemata import RUNTIMES
from solvers.source import nodes

_LOOP = re.compile(r"\bwhile\b")


class Scripts:
    """It has the interface of a `Schema`, and holds every edit."""

    builds = 1

    def __init__(self, code: Code, numbers: LimitNumbers) -> None:
        self.code, self.numbers = code, numbers
        self.counting = [change for node in code.nodes for change in _counting(node)]
        self.words = [
            (index, node)
            for index in numbers.sites
            for node in nodes.inside(code.sites[index].node)
            if not node.child_count and text_of(node) in numbers.forms
        ]

    def holds(self, edit: Edit) -> bool:
        return True

    def compiles(self, edit: Edit) -> bool:
        return True

    def variant(self, edit: Edit, lowering: Lowering) -> str:
        amount = str(lowering.by)
        ours = self.counting + [
            Change.of(node, self.numbers.lowered(text_of(node), amount))
            for index, node in self.words
            if lowering.by and index not in lowering.spared
        ]
        theirs = []
        for change in edit.changes:
            ours = [each for each in ours if not (change.start < each.end and each.start < change.end)]
            text = _LOOP.sub("while tiltproof_step() and ", change.text)
            if (
                lowering.by
                and self.code.site_at(change.start, change.end) not in self.numbers.fixed | lowering.spared
            ):
                text = self.numbers.lowered(text, amount)
            theirs.append(replace(change, text=text))
        return changed(self.code.source.data, ours + theirs)

    def build(self, build: Build) -> Program:
        """The launcher takes the place of the program's own copy, and so runs in the same kind of host."""
        source = self.code.source
        program = source.language.build(source, build)
        build.write(source.path.name, (RUNTIMES / "launcher.py").read_text())
        return program


def _counting(node: Node) -> Iterator[Change]:
    """A step is a round of a loop, or the first test of a function, which any recursion passes."""
    opening, word = " tiltproof_step() and (", node.children[0] if node.child_count else node
    if node.type == "function_definition":
        body = nodes.statements_of(node.child_by_field_name("body"))
        node = next((each for each in body if each.type == "if_statement"), node)
        word = node.children[0]
    elif node.type == "for_statement":
        opening, word = " tiltproof_each((", next(each for each in node.children if each.type == "in")
    elif node.type != "while_statement":
        return
    if node.type != "function_definition" and not node.has_error:
        colon = next(each for each in node.children if each.type == ":").start_byte
        yield Change(word.end_byte, word.end_byte, opening)
        yield Change(colon, colon, ")" * (opening.count("(") - opening.count(")")))

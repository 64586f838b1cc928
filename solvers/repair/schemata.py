"""Many candidates in one build: *mutant schemata*.

Every site of the program becomes a numbered *slot* that holds the original and its alternatives, and so does
every place where an edit skips or inserts a statement. At the start, the program reads the file ../variant:
a limit on its steps, 1 if it is to say which slots it passes, and pairs of a slot and a choice. A *step* is
the start of a function or of a round of a loop. Further slots hold by how much the limit on tilts is lowered.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from tree_sitter import Node

from solvers.languages.language import Build, CompileError, Program
from solvers.languages.syntax import field_text, text_of
from solvers.repair.edits.code import Code
from solvers.repair.edits.edit import Edit, Effect
from solvers.repair.lowering import LimitNumbers, Lowering
from solvers.source import nodes

RUNTIMES = Path(__file__).with_name("runtimes")
MOST_ROUNDS = 6  # of dropping what does not compile
DEFAULTS = {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}

_LOOP = re.compile(r"\bwhile\s*\(")
_OWNER = re.compile(r"/\*@(\d*):?(\d*)\*/")


@dataclass(frozen=True)
class Runtime:
    """The file that reads the variant, how a program takes it in, and the prefix of its names."""

    template: str
    target: str | None
    prelude: str
    prefix: str


RUNTIME_OF = {
    "c": Runtime("variant.h", "tiltproof_variant.h", '#include "tiltproof_variant.h"\n', "tiltproof_"),
    "java": Runtime("Variant.java", "tiltproof/Variant.java", "", "tiltproof.Variant."),
    "javascript": Runtime("variant.js", None, "", "tiltproof_"),
}


@dataclass(frozen=True)
class Choice:
    """One alternative of one slot. The original is number 0."""

    slot: int
    number: int


class Schema:
    """`builds` counts the times that it was compiled."""

    def __init__(self, code: Code, numbers: LimitNumbers, edits: Iterable[Edit]) -> None:
        self.code, self.numbers, self.runtime = code, numbers, RUNTIME_OF[code.dialect.family]
        self.builds = 0
        self.slots = {("replace", site.node): index for index, site in enumerate(code.sites)}
        self.choices: dict[Effect, Choice] = {}
        self.alternatives: dict[int, dict[int, str]] = defaultdict(dict)
        self.closed: set[int] = set()
        bodies = (
            node.child_by_field_name("body")
            for node in code.nodes
            if node.type in nodes.FUNCTIONS | nodes.LOOPS
        )
        tests = (nodes.condition_of(node) for node in code.nodes if node.type in nodes.LOOPS)
        self.steps = {code.site_from(node.start_byte) for node in (*bodies, *tests) if node}
        for effect in dict.fromkeys(effect for edit in edits for effect in edit.effects or ()):
            slot = self.slots.setdefault((effect.role, effect.node), len(self.slots))
            self.choices[effect] = choice = Choice(slot, len(self.alternatives[slot]) + 1)
            self.alternatives[slot][choice.number] = effect.text
        self.amounts = {site: slot for slot, site in enumerate([None, *numbers.sites], len(self.slots))}

    def holds(self, edit: Edit) -> bool:
        return all(effect in self.choices for effect in edit.effects or ())

    def compiles(self, edit: Edit) -> bool:
        choices = map(self.choices.__getitem__, edit.effects or ())
        return all(
            each.slot not in self.closed and each.number in self.alternatives[each.slot] for each in choices
        )

    def variant(self, edit: Edit, lowering: Lowering) -> str:
        pairs = [(self.choices[effect].slot, self.choices[effect].number) for effect in edit.effects or ()]
        pairs += [
            (slot, 0 if site in lowering.spared else lowering.by) for site, slot in self.amounts.items()
        ]
        return " ".join(f"{slot} {number}" for slot, number in pairs)

    def build(self, build: Build) -> Program:
        """Drops the alternatives of which the compiler complains, until the rest compile."""
        source, prelude = self.code.source, self.runtime.prelude
        runtime = (
            (RUNTIMES / self.runtime.template)
            .read_text()
            .replace("TILTPROOF_SLOTS", str(len(self.slots) + len(self.amounts)))
        )
        if self.runtime.target:
            build.write(self.runtime.target, runtime)
        else:
            prelude = runtime
        for rounds_left in reversed(range(MOST_ROUNDS)):
            text = prelude + self._whole()
            self.builds += 1
            try:
                return source.language.build(replace(source, text=text), build)
            except CompileError as error:
                if not rounds_left or not self._drop(text, error.complaint):
                    raise
        raise AssertionError("the last round returns or raises")

    def _drop(self, text: str, complaint: str) -> bool:
        owners: list[Choice | None] = [None]
        for line in text.split("\n"):
            if mark := _OWNER.match(line):
                owners.append(Choice(int(mark[1]), int(mark[2])) if mark[1] else None)
            else:
                owners.append(owners[-1])
        suffix = re.escape(self.code.source.path.suffix)
        lines = re.findall(rf"{suffix}:(\d+)(?::\d+)?(?::.*(?:error|required from here)|$)", complaint, re.M)
        blamed = {owner for line in map(int, lines) if line < len(owners) and (owner := owners[line])}
        for choice in blamed:
            self.alternatives[choice.slot].pop(choice.number, None)
        spared = {choice.slot for choice in blamed if choice.number}
        self.closed |= {choice.slot for choice in blamed} - spared
        return bool(blamed)

    def _whole(self) -> str:
        root, data = self.code.root, self.code.source.data
        return data[: root.start_byte].decode() + self._emit(root) + "\n"

    def _emit(self, node: Node) -> str:
        slot = self._slot("replace", node)
        text = self._children(node) if slot is None else self._site(slot, node)
        if self.code.dialect.proves_flow:
            text = _with_loose_flow(node, text)
        if (slot := self._slot("skip", node)) is not None:
            text = f"if ({self.runtime.prefix}at({slot}) == 0) {{ {text} }}"
        before, after = (self._insertions(role, node) for role in ("before", "after"))
        if node.type in nodes.DECLARATIONS or not (before or after or slot is not None):
            return before + text + after
        return f"{{ {before}{text}{after} }}"

    def _children(self, node: Node) -> str:
        data, pieces, at = self.code.source.data, [], node.start_byte
        for child in node.children:
            pieces += [data[at : child.start_byte].decode(), self._emit(child)]
            at = child.end_byte
        return "".join(pieces) + data[at : node.end_byte].decode()

    def _slot(self, role: str, node: Node) -> int | None:
        slot = self.slots.get((role, node))
        return None if slot in self.closed else slot

    def _site(self, slot: int, node: Node) -> str:
        role, prefix, own = (
            self.code.sites[slot].role,
            self.runtime.prefix,
            self._prepared(text_of(node), slot),
        )
        alternatives = [(n, self._prepared(text, slot)) for n, text in self.alternatives[slot].items()]
        mark = f"\n/*@{slot}:0*/"
        look = f"{prefix}{'step' if slot in self.steps else 'at'}({slot})"
        if role == "statement":
            chain = "".join(
                f"\n/*@{slot}:{n}*/ else if ({prefix}on[{slot}] == {n}) {{ {text}\n}}"
                for n, text in alternatives
            )
            return f"{{{mark} if ({look} == 0) {{ {own}\n}}{chain}\n/*@*/}}"
        cast = "!!" if role == "condition" else ""
        chain = "".join(
            f"\n/*@{slot}:{n}*/ {prefix}on[{slot}] == {n} ? {cast}({text}) :" for n, text in alternatives
        )
        wrapper = f"{prefix}discard" if role == "update" else ""
        return f"{wrapper}({mark} {look} == 0 ? {cast}({own}) :{chain}{mark} {cast}({own})\n/*@*/)"

    def _prepared(self, text: str, slot: int) -> str:
        """With a limit that can be lowered, and with steps counted in any loop of its own."""
        prefix = self.runtime.prefix
        text = _LOOP.sub(rf"\g<0>{prefix}step({slot}) >= 0 && ", text)
        if slot in self.numbers.fixed:
            return text
        return self.numbers.lowered(text, f"{prefix}on[{self.amounts.get(slot, self.amounts[None])}]")

    def _insertions(self, role: str, node: Node) -> str:
        if (slot := self._slot(role, node)) is None:
            return ""
        prefix = self.runtime.prefix
        chain = "".join(
            f"\n/*@{slot}:{n}*/ if ({prefix}on[{slot}] == {n}) {{ {self._prepared(text, slot)}\n}}"
            for n, text in self.alternatives[slot].items()
        )
        return f"\n/*@{slot}:0*/ ;if ({prefix}at({slot}) != 0) {{{chain}\n/*@*/}}"


def _with_loose_flow(node: Node, text: str) -> str:
    """The compiler cannot prove, through our switches, that a method returns or that a variable is set."""
    parent = node.parent
    if not parent:
        return text
    if node.type == "final" and "static" not in text_of(parent):
        return ""
    if node.type == "block" and parent.type == "method_declaration" and field_text(parent, "type") != "void":
        return f"{{ if (true) {text} throw new Error(); }}"
    if (
        node.type == "variable_declarator"
        and parent.type == "local_variable_declaration"
        and not node.child_by_field_name("value")
    ):
        kind = parent.child_by_field_name("type")
        return f"{text} = {DEFAULTS.get(kind.type, 'null') if kind and '[' not in text else 'null'}"
    return text

"""One copy of a program, with a probe at every statement and with many edits, each behind a switch.

The switches are the numbers in an array `on`, which the copy fills from its orders when it starts. Each probe
has one, and so has each *slot*: a place where edits put other code, skip a statement or insert one. This is
the technique of *mutant schemata*. Further numbers say by how much the limit on tilts is lowered. A *step* is
a round of a loop or a recursive call.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from textwrap import indent

from tree_sitter import Node

from solvers.languages.language import Build, CompileError, Program
from solvers.languages.syntax import Change, changed, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Edit, Effect
from solvers.source.limits import LimitNumbers, Lowering
from solvers.source.probes import Probe, may_hold_probes
from solvers.source.runtime import runtime_for

MOST_BUILDS = 5  # each without what the last one could not compile
STEPS_OF_A_DEAR_CALL = 200
CLAUSES = (
    "elif_clause",
    "else_clause",
    "except_clause",
    "finally_clause",
    "function_definition",
    "decorator",
)
KEPT_LINE_END = "\0"  # stands for a line end within a string, which must not be indented
_MARK = re.compile("\1(\\d*)\2")  # the lines from here on belong to the owner of that number
_COMPLAINT = re.compile(
    r"([^\s/\\:]+):(\d+)(?::\d+)?(?::.*(?:error|required from here|expansion of)|$)", re.M
)
_DEAR_CALL = re.compile(r"deepcopy|JSON\.")

Slot = tuple[str, Node]
Owner = Effect | Slot | Probe


class Copy:
    """The `fixed` changes have no switch. `builds` counts the times that it was compiled."""

    def __init__(
        self,
        code: Code,
        probes: list[Probe],
        numbers: LimitNumbers,
        edits: Iterable[Edit],
        fixed: Iterable[Change],
    ) -> None:
        self.code, self.numbers, self.dialect, self.runtime = code, numbers, code.dialect, runtime_for(code)
        self.probes, self.builds = {probe.node: probe for probe in probes}, 0
        self.amounts = {site: number for number, site in enumerate([None, *numbers.sites], len(probes))}
        self.slots: dict[Slot, int] = {}
        self.choices = defaultdict[Slot, dict[Effect, int]](dict)
        self.dropped: set[Owner] = set()
        for effect in dict.fromkeys(effect for edit in edits for effect in edit.effects):
            slot = effect.role, effect.node
            self.slots.setdefault(slot, len(probes) + len(self.amounts) + len(self.slots))
            self.choices[slot][effect] = len(self.choices[slot]) + 1
            if not self.runtime.accepts(effect):
                self.dropped.add(effect)
        self._fixed = defaultdict[Node | None, list[Change]](list)
        for change in fixed:
            self._fixed[code.root.descendant_for_byte_range(change.start, change.end)].append(change)
        self._sites = {site.node: index for index, site in enumerate(code.sites)}
        self._owners: list[Owner] = []

    def holds(self, edit: Edit) -> bool:
        return all(effect in self.choices.get((effect.role, effect.node), ()) for effect in edit.effects)

    def compiles(self, edit: Edit) -> bool:
        return not any({effect, (effect.role, effect.node)} & self.dropped for effect in edit.effects)

    def switches(self, edit: Edit, lowering: Lowering) -> dict[int, int]:
        slots = (((effect.role, effect.node), effect) for effect in edit.effects)
        chosen = {self.slots[slot]: self.choices[slot][effect] for slot, effect in slots}
        lowered = (number for site, number in self.amounts.items() if site not in lowering.spared)
        return chosen | dict.fromkeys(lowered if lowering.by else (), lowering.by)

    def build(self, build: Build) -> Program:
        """Drops the edits and probes of which the compiler complains, until the rest compile."""
        size = len(self.probes) + len(self.amounts) + len(self.slots)
        while True:
            self._owners.clear()
            self.builds += 1
            marked = [self._file(index, size) for index in range(len(self.code.files.sources))]
            try:
                texts = [_MARK.sub("", text).replace(KEPT_LINE_END, "\n") for text in marked]
                return self.runtime.build(texts, size, build)
            except CompileError as error:
                blamed = self._blamed(marked, error.complaint)
                if not blamed or self.builds == MOST_BUILDS:
                    raise
                self.dropped |= blamed

    def _blamed(self, marked: list[str], complaint: str) -> set[Owner]:
        blamed, names = set[Owner](), [file.path.name for file in self.code.files.sources]
        for name, number in _COMPLAINT.findall(complaint):
            lines = marked[names.index(name) if name in names else 0].replace(KEPT_LINE_END, "\n").split("\n")
            marks = _MARK.findall("\n".join(lines[: int(number)])) if not name.startswith("tiltproof") else []
            if marks and marks[-1]:
                blamed.add(self._owners[int(marks[-1])])
        spared = {(owner.role, owner.node) for owner in blamed if isinstance(owner, Effect)}
        return blamed - spared

    def _file(self, index: int, size: int) -> str:
        tops = [
            node for node in self.code.root.children if self.code.files.index_at(node.start_byte) == index
        ]
        return self.runtime.file(self._sequence(tops), index, size)

    def _sequence(self, statements: list[Node]) -> str:
        kept = (node for node in statements if node.type not in (*nodes.COMMENTS, "hash_bang_line"))
        return "\n".join(map(self._emit, kept))

    def _emit(self, node: Node) -> str:
        text = self.runtime.loosened(node, self._own(node))
        if (probe := self.probes.get(node)) and probe.is_test:
            text = self._owned(probe, self.runtime.test(probe, text, probe not in self.dropped))
        if node in self.code.statement_set:
            text = self._statement(node, text)
        elif self._alternatives("replace", node):
            text = self._chosen_value(node, text)
        holder = node.parent
        if holder and holder.child_by_field_name("body") == node and may_hold_probes(self.code, node):
            if holder.type in nodes.LOOPS:
                text = self._block("", f"{self.runtime.step}\n{text}")
            elif holder in self.code.recursive and node.type in nodes.BLOCKS:
                text = self.runtime.frame(text)
        return text

    def _own(self, node: Node) -> str:
        """Where indentation makes the blocks, each statement is written as if it stood at the margin."""
        if node in self._fixed:
            return changed(node.text or b"", self._fixed[node], node.start_byte)
        if node.type in nodes.STRINGS:
            return text_of(node).replace("\n", KEPT_LINE_END)
        if not node.child_count:
            site = (
                self.code.site_at(node.start_byte, node.end_byte)
                if text_of(node) in self.numbers.forms
                else None
            )
            return text_of(node) if site is None else self._lowered(text_of(node), site)
        by_indentation = not self.dialect.has_braces
        if by_indentation and node.type == "block":
            return self._sequence(node.named_children)
        pieces, at = [], node.start_byte
        for child in node.children:
            gap, at = self.code.files.data[at : child.start_byte].decode(), child.end_byte
            if by_indentation and child.type == "block":
                pieces += ["\n", indent(self._emit(child), " ")]
            elif by_indentation and child.type in CLAUSES:
                pieces += ["\n" if pieces else "", self._emit(child)]
            else:
                pieces += [gap, self._emit(child)]
        return "".join(pieces) + self.code.files.data[at : node.end_byte].decode()

    def _statement(self, node: Node, text: str) -> str:
        if others := self._chain("replace", node):
            own = self._owned(("replace", node), self._when(self._is_on("replace", node, 0), text))
            text = f"{own}\n{self._block('else', others)}"
        if self._alternatives("skip", node):
            text = self._when(self._is_on("skip", node, 0), text)
        lines = []
        if probe := self.probes.get(node):
            lines.append(self._owned(probe, self.runtime.probe(probe, probe not in self.dropped)))
            if node.type not in nodes.COMPOUND and _DEAR_CALL.search(text_of(node)):
                lines.append(self.runtime.steps(STEPS_OF_A_DEAR_CALL))
        whole = "\n".join(
            filter(None, [*lines, self._chain("before", node), text, self._chain("after", node)])
        )
        return whole if node.type in nodes.DECLARATIONS else self._block("", whole)

    def _chain(self, role: str, node: Node) -> str:
        """The statements of a slot, each under the test of its switch."""
        chain = "\n".join(
            self._owned(effect, self._when(self._is_on(role, node, number), self._new_code(effect)))
            for effect, number in self._alternatives(role, node)
        )
        return chain and self._when(f"{self._on(role, node)} != 0", chain)

    def _chosen_value(self, node: Node, own: str) -> str:
        role = self.code.sites[self._sites[node]].role
        cast = "!!" if role == "condition" and self.dialect.has_braces else ""
        text = self._owned(("replace", node), f"{cast}({own})")
        for effect, number in self._alternatives("replace", node):
            test, value = self._is_on("replace", node, number), f"{cast}({self._new_code(effect)})"
            choice = self.dialect.choice.format(test=test, yes=value, no="")
            text = self._owned(effect, choice) + text
        return f"{self.runtime.discard if role == 'update' else ''}({text})"

    def _new_code(self, effect: Effect) -> str:
        """With a limit that can be lowered, and with steps counted in any loop of its own."""
        text = self.runtime.counting(effect.text.replace("\r", ""))
        return self._lowered(text, self._sites.get(effect.node) if effect.role == "replace" else None)

    def _lowered(self, text: str, site: int | None) -> str:
        if site in self.numbers.fixed:
            return text
        return self.numbers.lowered(text, self.runtime.amount(self.amounts.get(site, self.amounts[None])))

    def _alternatives(self, role: str, node: Node) -> list[tuple[Effect, int]]:
        choices = {} if (role, node) in self.dropped else self.choices.get((role, node), {})
        return [(effect, number) for effect, number in choices.items() if effect not in self.dropped]

    def _on(self, role: str, node: Node) -> str:
        return f"{self.runtime.prefix}on[{self.slots[role, node]}]"

    def _is_on(self, role: str, node: Node, number: int) -> str:
        return f"{self._on(role, node)} == {number}"

    def _when(self, test: str, body: str) -> str:
        return self._block(self.dialect.test.format(test), body)

    def _block(self, head: str, body: str) -> str:
        if self.dialect.has_braces:
            return f"{head} {{\n{body}\n}}"
        return f"{head}:\n{indent(body, ' ')}" if head else body

    def _owned(self, owner: Owner, text: str) -> str:
        """On lines of its own, so that a compiler's complaint can be traced to it."""
        if not self.dialect.has_braces:
            return text
        self._owners.append(owner)
        return f"\n\1{len(self._owners) - 1}\2{text}\n\1\2"

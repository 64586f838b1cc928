"""How a copy calls its runtime, in each language, and how the two are built. `runtimes/` holds their code.

When it starts, the runtime reads whole numbers from the file `../variant`: first those below, and then pairs
of a switch and its value. A probe's value is 1, plus a bit from 2 upwards for each variable to show.

    LOG      the log is the file ../trace-LOG
    STEPS    the run is stopped after so many steps
    FROM     nothing is logged before this step
    QUOTA    a probe is switched off once it has had so many passes that count
    DISTINCT 1 to leave out a line that would say nothing new
    ANCHOR   the probe at each pass of which a *visit* begins. A recursive call restores its caller's visit
    WINDOW   if not 0, only the visit that began at this pass of the anchor is logged
    FLIP     a test whose result is turned round...
    PASS     ...at this one of its passes

A line of the log is `PROBE PASS VISIT KEY NEW_KEY`, and a tab before each value, which is JSON. VISIT and KEY
are those of the visit under way; equal keys mean the same values at the same depth of recursion. A value that
is too large is an object with its `#size` and its `#first` item. The line `= PROBE RESULT` ends a test, and
`+ STEPS` says how far the run has come.
"""

import re
import warnings
from pathlib import Path
from textwrap import indent
from types import CodeType

from tree_sitter import Node

from solvers.languages.helpers import name_in_build
from solvers.languages.language import Build, Program
from solvers.languages.syntax import ancestors, field_text, find, parts, text_of
from solvers.source import nodes
from solvers.source.code import Code
from solvers.source.edit import Effect
from solvers.source.files import with_texts
from solvers.source.probes import Probe
from solvers.source.scopes import Variable, function_of

RUNTIMES = Path(__file__).with_name("runtimes")


class Runtime:
    """As it stands, this is the spelling for JavaScript."""

    prefix, discard, template = "tiltproof.", "void", "probe.js"

    def __init__(self, code: Code) -> None:
        self.code = code
        self.step = self.steps(1)

    def steps(self, count: int) -> str:
        return f"{self.prefix}step({count});"

    def amount(self, switch: int) -> str:
        return f"{self.prefix}on[{switch}]"

    def counting(self, text: str) -> str:
        """New code, in which each round of a `while` is a step."""
        return re.sub(r"\bwhile\s*\(", rf"\g<0>{self.prefix}step(1) && ", text)

    def frame(self, body: str) -> str:
        return f"{{ {self.prefix}enter(); try {body} finally {{ {self.prefix}leave(); }} }}"

    def probe(self, probe: Probe, with_values: bool) -> str:
        return f"if ({self.prefix}on[{probe.number}] != 0) {self.report(probe, with_values)};"

    def test(self, probe: Probe, text: str, with_values: bool) -> str:
        watched = f"{self.prefix}test({probe.number}, {self.report(probe, with_values)} || !!({text}))"
        return f"({self.prefix}on[{probe.number}] != 0 ? {watched} : !!({text}))"

    def report(self, probe: Probe, with_values: bool) -> str:
        """An expression that is always false. Each value is read in a function, as it may be unset."""
        values = ", ".join(f"() => {variable.name}" for variable in probe.shown if with_values)
        return f"{self.prefix}at({probe.number}, [{values}])"

    def loosened(self, node: Node, text: str) -> str:
        """What must change in the program's own code, for the copy to compile."""
        return text

    def accepts(self, effect: Effect) -> bool:
        """False for an edit that is known not to compile."""
        return True

    def file(self, body: str, index: int, size: int) -> str:
        """The main file has index 0. `size` is the number of switches."""
        return body if index else self._text(size) + body

    def build(self, texts: list[str], size: int, build: Build) -> Program:
        source = self.code.files.source
        return source.language.build(with_texts(source, texts), build)

    def _text(self, size: int) -> str:
        return (RUNTIMES / self.template).read_text("utf-8").replace("TILTPROOF_SWITCHES", str(size))


class JavaRuntime(Runtime):
    prefix, discard, template = "tiltproof.Probe.", "tiltproof.Probe.discard", "Probe.java"

    def amount(self, switch: int) -> str:
        return f"(int) {super().amount(switch)}"

    def report(self, probe: Probe, with_values: bool) -> str:
        values = ", ".join(variable.name for variable in probe.shown if with_values)
        return f"{self.prefix}at({probe.number}, new Object[] {{{values}}})"

    def loosened(self, node: Node, text: str) -> str:
        """The compiler cannot prove, through our switches, that a method returns or a variable is set."""
        parent = node.parent or node
        if node.type == "final" and "static" not in text_of(parent):
            return ""
        if (
            node.type == "block"
            and parent.type == "method_declaration"
            and field_text(parent, "type") != "void"
        ):
            return f"{{ if (true) {text} throw new Error(); }}"
        is_local = node.type == "variable_declarator" and parent.type == "local_variable_declaration"
        if is_local and not node.child_by_field_name("value"):
            kind = "" if "[" in text else (parent.child_by_field_name("type") or node).type
            zeros = {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}
            return f"{text} = {zeros.get(kind, 'null')}"
        return text

    def file(self, body: str, index: int, size: int) -> str:
        return body

    def build(self, texts: list[str], size: int, build: Build) -> Program:
        build.write("tiltproof/Probe.java", self._text(size))
        return super().build(texts, size, build)


class CRuntime(Runtime):
    prefix, discard, template = "tiltproof_", "(void)", "probe.h"

    def amount(self, switch: int) -> str:
        return f"(int) {super().amount(switch)}"

    def frame(self, body: str) -> str:
        return f"{{ TILTPROOF_FRAME; {body} }}"

    def report(self, probe: Probe, with_values: bool) -> str:
        values = "".join(f"{_shown_in_c(variable, self.code)}; " for variable in probe.shown if with_values)
        return f"({{ if (tiltproof_begin({probe.number})) {{ {values}tiltproof_finish(); }} 0; }})"

    def loosened(self, node: Node, text: str) -> str:
        return "" if node.type == "register" else text  # such a variable has no address

    def file(self, body: str, index: int, size: int) -> str:
        return ("" if index else "#define TILTPROOF_MAIN\n") + f'#include "tiltproof_probe.h"\n{body}\n'

    def build(self, texts: list[str], size: int, build: Build) -> Program:
        """The header shows the members of a struct by name, so it is told every name that a member has."""
        fields = [
            name for name, found in self.code.scopes.variables.items() if any(one.is_field for one in found)
        ]
        members = "".join(f" EACH({name})" for name in dict.fromkeys(["first", "second", *fields]))
        for folder in {".", *(name_in_build(helper.path.parent) for helper in self.code.files.sources[1:])}:
            build.write(
                f"{folder}/tiltproof_probe.h", f"#define TILTPROOF_MEMBERS(EACH){members}\n{self._text(size)}"
            )
        return super().build(texts, size, build)


class PythonRuntime(Runtime):
    prefix, discard, template = "tiltproof_", "", "probe.py"

    def __init__(self, code: Code) -> None:
        super().__init__(code)
        self._names: dict[Node, set[str]] = {}

    def steps(self, count: int) -> str:
        return "tiltproof_step()" if count == 1 else f"tiltproof_steps({count})"

    def counting(self, text: str) -> str:
        return re.sub(r"\bwhile\b", "while tiltproof_step() and ", text)

    def frame(self, body: str) -> str:
        return f"tiltproof_enter()\ntry:\n{indent(body, ' ')}\nfinally:\n tiltproof_leave()"

    def probe(self, probe: Probe, with_values: bool) -> str:
        return f"if tiltproof_on[{probe.number}]: {self.report(probe, with_values)}"

    def test(self, probe: Probe, text: str, with_values: bool) -> str:
        watched = f"tiltproof_test({probe.number}, {self.report(probe, with_values)} or ({text}))"
        return f"({watched} if tiltproof_on[{probe.number}] else ({text}))"

    def report(self, probe: Probe, with_values: bool) -> str:
        return f"tiltproof_at({probe.number}, {' '.join(variable.name for variable in probe.shown)!r})"

    def loosened(self, node: Node, text: str) -> str:
        """A `global` must precede all uses of its names, even those that are switched off."""
        if node.type in ("global_statement", "nonlocal_statement", "future_import_statement"):
            return "pass"
        if node.type == "block" and node.parent and node.parent.type == "function_definition":
            found = find(node, "global_statement", "nonlocal_statement")
            return "\n".join([*(text_of(one) for one in found if function_of(one) == node.parent), text])
        return text

    def accepts(self, effect: Effect) -> bool:
        """Nor may it set a name that its function does not, since that would hide a global from all edits."""
        function, text = function_of(effect.node), effect.text.replace("\r", "") or "pass"
        if effect.role == "replace" and effect.node not in self.code.statement_set:
            text = f"({text})"
        if nodes.enclosing(effect.node, nodes.LOOPS):
            text = f"while 1:\n{indent(text, ' ')}"
        try:
            with warnings.catch_warnings(action="ignore"):
                module = compile(f"def f():\n{indent(text, ' ')}" if function else text, "edit", "exec")
        except SyntaxError:
            return False
        if function is None:
            return True
        compiled = next(constant for constant in module.co_consts if isinstance(constant, CodeType))
        return self._set_in(function).issuperset(compiled.co_varnames)

    def _set_in(self, function: Node) -> set[str]:
        if function not in self._names:
            own = (
                name
                for name, found in self.code.scopes.variables.items()
                if any(one.function == function for one in found)
            )
            outer = (parts(node) for node in find(function, "global_statement", "nonlocal_statement"))
            self._names[function] = {*own, *(text_of(name) for names in outer for name in names)}
        return self._names[function]

    def file(self, body: str, index: int, size: int) -> str:
        """A traceback is slow to print, and nobody reads this one."""
        if index:
            names = ", ".join(
                f"tiltproof_{name}" for name in ("on", "at", "test", "step", "steps", "enter", "leave")
            )
            return f"from __main__ import {names}\n{body}\n"
        start = f"globals().update(tiltproof_start({size}))"
        guarded = f"try:\n{indent(body, ' ')}\nexcept Exception:\n raise SystemExit(1)"
        return f"{self._text(size)}\n{start}\n{guarded}\n"

    def build(self, texts: list[str], size: int, build: Build) -> Program:
        """The copy takes the place of the original after the build, and so runs in the same kind of host."""
        main, *helpers = self.code.files.sources
        program = main.language.build(main, build)
        for name, text in zip(
            [main.path.name, *(name_in_build(file.path) for file in helpers)], texts, strict=True
        ):
            build.write(name, text)
        return program


def runtime_for(code: Code) -> Runtime:
    runtimes = {"c": CRuntime, "java": JavaRuntime, "javascript": Runtime, "python": PythonRuntime}
    return runtimes[code.dialect.family](code)


def _shown_in_c(variable: Variable, code: Code) -> str:
    wrappers = [
        node for node in ancestors(variable.identifier) if node.start_byte >= variable.declaration.start_byte
    ]
    shape = [node for node in wrappers if node.type in ("array_declarator", "pointer_declarator")]
    name, kind = variable.name, variable.declaration.child_by_field_name("type")
    if not shape or any(node.type == "reference_declarator" for node in wrappers):
        return f"tiltproof_int({name})" if variable.type == "int" else f"TILTPROOF_VARIABLE({name})"
    is_parameter = "parameter" in variable.declaration.type
    is_set = is_parameter or any(node.type == "init_declarator" for node in wrappers)
    is_pointer = shape[0].type == "pointer_declarator"
    points_further = any(node.type == "pointer_declarator" for node in shape[1:])
    if points_further or (is_pointer and (not is_set or text_of(kind) in ("void", "FILE"))):
        return "tiltproof_bytes(0, 0)"
    count = f"sizeof {name} / sizeof *{name}"
    if is_pointer or is_parameter:  # a grid has room for the ten rows of the boards on which it is learnt
        is_indexed = f"{name}[".encode() in code.files.data
        count = field_text(shape[0], "size") or ("10" if shape[1:] else "4" if is_indexed else "1")
    is_plain = kind is not None and kind.type in ("primitive_type", "sized_type_specifier")
    return f"TILTPROOF_{'BYTES' if is_plain else 'ITEMS'}({name}, ({count}))"

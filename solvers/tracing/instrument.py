"""Writes the copy of a program that has a probe at every site. probes/ has each language's runtime."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from solvers.languages import nodes
from solvers.languages.language import Build, Source
from solvers.languages.syntax import Change, ancestors, changed, field_text, find, parts, text_of
from solvers.tracing.scopes import NEWEST, Variable, is_static
from solvers.tracing.sites import PLACES_FOR_STATEMENTS, Kind, Site

PROBES = Path(__file__).with_name("probes")


class Instrumenter:
    """For a language with braces. A subclass spells the probes."""

    frame: tuple[str, str]  # what opens and closes the body of a function, so that calls are counted

    def __init__(self, source: Source, sites: list[Site]) -> None:
        self.source, self.sites = source, sites
        self.openings: dict[int, str] = defaultdict(str)
        self.closings: dict[int, str] = defaultdict(str)

    def probe(self, site: Site) -> str:
        raise NotImplementedError

    def test(self, site: Site) -> tuple[str, str]:
        """What goes before and after the condition."""
        raise NotImplementedError

    def add_runtime(self, build: Build) -> None:
        raise NotImplementedError

    def text(self, build: Build) -> str:
        """Also writes the files that the text needs."""
        self.add_runtime(build)
        for site in self.sites:  # the outer come first
            if site.kind is Kind.TEST:
                self.surround(site.node.start_byte, site.node.end_byte, *self.test(site))
            else:
                self.place(site)
        offsets = {*self.openings, *self.closings}
        return changed(
            self.source.data, (Change(at, at, self.closings[at] + self.openings[at]) for at in offsets)
        )

    def surround(self, start: int, end: int, before: str, after: str) -> None:
        self.openings[start] += before
        if start == end:
            self.openings[end] += after
        else:
            self.closings[end] = after + self.closings[end]

    def place(self, site: Site) -> None:
        probe, node, body = self.probe(site), site.node, site.node.child_by_field_name("body")
        if site.kind is Kind.ENTRY and body:
            self.surround(body.start_byte + 1, body.end_byte - 1, self.frame[0] + probe, self.frame[1])
        elif site.kind is Kind.PASS and body:
            self.surround(body.start_byte, body.end_byte, "{" + probe, "}")
        else:
            while node.parent and node.parent.type == "labeled_statement":
                node = node.parent
            before, after = ("", ";" + probe) if site.kind is Kind.STEP else (";" + probe, "")
            if node.parent and node.parent.type not in PLACES_FOR_STATEMENTS:
                before, after = "{" + before, after + "}"
            self.surround(node.start_byte, node.end_byte, before, after)


class JavaInstrumenter(Instrumenter):
    frame = "tiltproof.Probe.enter(); try {", "} finally { tiltproof.Probe.leave(); }"

    def probe(self, site: Site) -> str:
        return f"if (tiltproof.Probe.on[{site.number}]) {{ {self._call(site, 'true')}; }}"

    def test(self, site: Site) -> tuple[str, str]:
        return f"(tiltproof.Probe.on[{site.number}] ? {self._call(site, text_of(site.node))} : ", ")"

    def add_runtime(self, build: Build) -> None:
        build.write("tiltproof/Probe.java", _runtime("Probe.java", self.sites))
        for declarator in find(self.source.tree, "variable_declarator"):
            if self._is_unset(declarator) and self._may_be_set(declarator):
                self.closings[declarator.end_byte] += f" = {_zero_for(declarator)}"

    def _call(self, site: Site, truth: str) -> str:
        values = ", ".join(self._shown(site, variable) for variable in site.variables)
        return f"tiltproof.Probe.at({site.number}, {truth}, new Object[] {{{values}}})"

    def _shown(self, site: Site, variable: Variable) -> str:
        if variable.owner == NEWEST:
            return f"tiltproof.Probe.newest({variable.name})"
        declarator = name.parent if (name := site.declarations.get(variable)) else None
        is_unreadable = declarator and self._is_unset(declarator) and not self._may_be_set(declarator)
        return "null" if is_unreadable else variable.name

    @staticmethod
    def _is_unset(declarator: Node) -> bool:
        is_local = declarator.parent is not None and declarator.parent.type == "local_variable_declaration"
        return is_local and not declarator.child_by_field_name("value")

    @staticmethod
    def _may_be_set(declarator: Node) -> bool:
        """Java reads no variable that may be unset, but one that is or must stay final is set only once."""
        method = next((above for above in ancestors(declarator) if above.type in nodes.FUNCTIONS), declarator)
        inner = find(method, "lambda_expression", "class_body")
        captured = {text_of(name) for each in inner for name in find(each, "identifier")}
        return (
            "final" not in text_of(declarator.parent).split()
            and field_text(declarator, "name") not in captured
        )


class JavaScriptInstrumenter(Instrumenter):
    frame = "$tiltproof.enter(); try {", "} finally { $tiltproof.leave(); }"

    def probe(self, site: Site) -> str:
        return f"$tiltproof.on[{site.number}] && {self._call(site, 'true')};"

    def test(self, site: Site) -> tuple[str, str]:
        return f"($tiltproof.on[{site.number}] ? {self._call(site, f'({text_of(site.node)})')} : ", ")"

    def add_runtime(self, build: Build) -> None:
        first = self.source.tree.children[0]
        start = first.end_byte + 1 if first.type == "hash_bang_line" else 0
        self.openings[start] += _runtime("probe.js", self.sites)

    def _call(self, site: Site, truth: str) -> str:
        names = (f"{name}[{name}.length - 1]" if owner == NEWEST else name for name, owner in site.variables)
        return f"$tiltproof.at({site.number}, {truth}, [{', '.join(f'() => {name}' for name in names)}])"


class PythonInstrumenter(Instrumenter):
    def probe(self, site: Site) -> str:
        return f"_tiltproof_on[{site.number}] and _tiltproof.at({site.number})"

    def test(self, site: Site) -> tuple[str, str]:
        watched = f"_tiltproof.at({site.number}, ({text_of(site.node)}))"
        return f"({watched} if _tiltproof_on[{site.number}] else (", "))"

    def add_runtime(self, build: Build) -> None:
        """It runs in a namespace of its own. The import that never runs has a warm host load the module."""
        table = "\0".join("\1".join(map(self._shown, site.variables)) for site in self.sites)
        futures = [node for node in self.source.tree.children if node.type == "future_import_statement"]
        self.openings[futures[-1].end_byte if futures else 0] += (
            f"\nif False: import json\n_tiltproof = {{}}\nexec({_runtime('probe.py', self.sites)!r}, _tiltproof)\n"
            f"_tiltproof = _tiltproof['Probe']({table!r})\n_tiltproof_on = _tiltproof.on\n"
        )

    def place(self, site: Site) -> None:
        node = site.node
        if site.kind is Kind.STEP:
            self.surround(node.start_byte, node.end_byte, "", f"; {self.probe(site)}")
            return
        if site.kind is Kind.ENTRY:
            self._put_before(node, "@_tiltproof.counted")
        if site.kind in (Kind.ENTRY, Kind.PASS):
            node = parts(node.child_by_field_name("body"))[0]
        self._put_before(node, self.probe(site))

    def _put_before(self, statement: Node, text: str) -> None:
        start = statement.start_byte
        indentation = self.source.data[start - statement.start_point[1] : start].decode()
        self.openings[start] += f"{text}\n{indentation}" if any(find(statement, "block")) else f"{text}; "

    @staticmethod
    def _shown(variable: Variable) -> str:
        name = variable.name
        return f"getattr({name}, 'queue', {name})[-1]" if variable.owner == NEWEST else f"({name})"


class CInstrumenter(Instrumenter):
    """Each probe is a macro in a header, which keeps the copy short."""

    frame = "TILTPROOF_FRAME;", ""

    def probe(self, site: Site) -> str:
        return f"TILTPROOF_{site.number};"

    def test(self, site: Site) -> tuple[str, str]:
        return f"TILTPROOF_{site.number}((", "))"

    def add_runtime(self, build: Build) -> None:
        fields = dict.fromkeys(["first", "second", *self._field_names()])
        members = "".join(f" EACH({number}, {name})" for number, name in enumerate(fields))
        head = f"#define TILTPROOF_MEMBERS(EACH){members}\n"
        macros = "".join(map(self._macro, self.sites))
        build.write("tiltproof_probe.h", head + _runtime("probe.h", self.sites) + macros)
        self.openings[0] += '#include "tiltproof_probe.h"\n'

    def _field_names(self) -> Iterator[str]:
        for field in find(self.source.tree, "field_declaration"):
            if not any(find(field, "function_declarator")) and not is_static(field):
                for declarator in field.children_by_field_name("declarator"):
                    yield from map(text_of, find(declarator, "field_identifier"))

    def _macro(self, site: Site) -> str:
        shown = "".join(
            f"if (tiltproof_wants()) {self._shown(site, variable)}; " for variable in site.variables
        )
        head, macro = ("(TEST)", "TILTPROOF_TEST(TEST, ") if site.kind is Kind.TEST else ("", "TILTPROOF_AT(")
        return f"#define TILTPROOF_{site.number}{head} {macro}{site.number}, {' '.join(shown.split())})\n"

    def _shown(self, site: Site, variable: Variable) -> str:
        name = variable.name
        if variable.owner == NEWEST:
            return f"TILTPROOF_NEWEST({name})"
        if (identifier := site.declarations.get(variable)) is None:
            return f"TILTPROOF_VALUE(({name}))"
        wrappers = []  # the innermost first, which is what the variable is
        for declaration in ancestors(identifier):
            if not declaration.type.endswith("declarator"):
                break
            wrappers.append(declaration)
        shape = [each for each in wrappers if each.type in ("array_declarator", "pointer_declarator")]
        kind = declaration.child_by_field_name("type")
        if not shape or any(each.type == "reference_declarator" for each in wrappers):
            return f"TILTPROOF_VARIABLE({name})"
        is_parameter = "parameter" in declaration.type
        is_set = is_parameter or wrappers[-1].type == "init_declarator"
        is_pointer = shape[0].type == "pointer_declarator"
        points_further = any(each.type == "pointer_declarator" for each in shape[1:])
        if points_further or (is_pointer and (not is_set or text_of(kind) in ("void", "FILE"))):
            return "tiltproof_nothing()"
        if is_pointer or is_parameter:  # a grid has room for ten rows at least
            count = field_text(shape[0], "size") or ("10" if shape[1:] else "1" if is_pointer else "4")
        else:
            count = f"sizeof {name} / sizeof *{name}"
        is_plain = kind is not None and kind.type in ("primitive_type", "sized_type_specifier")
        return f"TILTPROOF_{'BYTES' if is_plain else 'ITEMS'}({name}, ({count}))"


INSTRUMENTERS: dict[str, type[Instrumenter]] = {
    "c": CInstrumenter,
    "java": JavaInstrumenter,
    "javascript": JavaScriptInstrumenter,
    "python": PythonInstrumenter,
}


def _runtime(name: str, sites: list[Site]) -> str:
    return (PROBES / name).read_text(encoding="utf-8").replace("TILTPROOF_SITES", str(len(sites) + 1))


def _zero_for(declarator: Node) -> str:
    kind = declarator.parent.child_by_field_name("type") if declarator.parent else None
    if kind is None or declarator.child_by_field_name("dimensions"):
        return "null"
    return {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}.get(kind.type, "null")

"""Probes for C and C++."""

from collections.abc import Iterator

from solvers.languages.language import Build
from solvers.languages.syntax import ancestors, field_text, find, text_of
from solvers.tracing.instrument.base import Instrumenter, runtime_text
from solvers.tracing.scopes import NEWEST, Variable, is_static
from solvers.tracing.sites import Kind, Site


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
        build.write("tiltproof_probe.h", head + runtime_text("probe.h", self.sites) + macros)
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
            count = field_text(shape[0], "size") or (
                "10" if shape[1:] else "4" if f"{name}[" in self.source.text else "1"
            )
        else:
            count = f"sizeof {name} / sizeof *{name}"
        is_plain = kind is not None and kind.type in ("primitive_type", "sized_type_specifier")
        return f"TILTPROOF_{'BYTES' if is_plain else 'ITEMS'}({name}, ({count}))"

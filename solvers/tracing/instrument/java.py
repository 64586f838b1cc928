"""Probes for Java."""

from tree_sitter import Node

from solvers.languages.language import Build
from solvers.languages.syntax import ancestors, field_text, find, text_of
from solvers.source import nodes
from solvers.tracing.instrument.base import Instrumenter, runtime_text
from solvers.tracing.scopes import NEWEST, Variable
from solvers.tracing.sites import Site


class JavaInstrumenter(Instrumenter):
    frame = "tiltproof.Probe.enter(); try {", "} finally { tiltproof.Probe.leave(); }"

    def probe(self, site: Site) -> str:
        return f"if (tiltproof.Probe.on[{site.number}]) {{ {self._call(site, 'true')}; }}"

    def test(self, site: Site) -> tuple[str, str]:
        return f"(tiltproof.Probe.on[{site.number}] ? {self._call(site, text_of(site.node))} : ", ")"

    def add_runtime(self, build: Build) -> None:
        build.write("tiltproof/Probe.java", runtime_text("Probe.java", self.sites))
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


def _zero_for(declarator: Node) -> str:
    kind = declarator.parent.child_by_field_name("type") if declarator.parent else None
    if kind is None or declarator.child_by_field_name("dimensions"):
        return "null"
    return {"integral_type": "0", "floating_point_type": "0", "boolean_type": "false"}.get(kind.type, "null")

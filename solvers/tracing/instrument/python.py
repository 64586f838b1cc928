"""Probes for Python, which read the values from the frame."""

from tree_sitter import Node

from solvers.languages.language import Build
from solvers.languages.syntax import find, parts, text_of
from solvers.tracing.instrument.base import Instrumenter, runtime_text
from solvers.tracing.scopes import NEWEST, Variable
from solvers.tracing.sites import Kind, Site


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
            "\nif False: import json\n_tiltproof = {}\n"
            f"exec({runtime_text('probe.py', self.sites)!r}, _tiltproof)\n"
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

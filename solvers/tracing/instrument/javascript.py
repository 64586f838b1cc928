"""Probes for JavaScript. Each value is read in a function of its own, since it may not be set yet."""

from solvers.languages.language import Build
from solvers.languages.syntax import text_of
from solvers.tracing.instrument.base import Instrumenter, runtime_text
from solvers.tracing.scopes import NEWEST
from solvers.tracing.sites import Site


class JavaScriptInstrumenter(Instrumenter):
    frame = "$tiltproof.enter(); try {", "} finally { $tiltproof.leave(); }"

    def probe(self, site: Site) -> str:
        return f"$tiltproof.on[{site.number}] && {self._call(site, 'true')};"

    def test(self, site: Site) -> tuple[str, str]:
        return f"($tiltproof.on[{site.number}] ? {self._call(site, f'({text_of(site.node)})')} : ", ")"

    def add_runtime(self, build: Build) -> None:
        first = self.source.tree.children[0]
        start = first.end_byte + 1 if first.type == "hash_bang_line" else 0
        self.openings[start] += runtime_text("probe.js", self.sites)

    def _call(self, site: Site, truth: str) -> str:
        names = (f"{name}[{name}.length - 1]" if owner == NEWEST else name for name, owner in site.variables)
        return f"$tiltproof.at({site.number}, {truth}, [{', '.join(f'() => {name}' for name in names)}])"

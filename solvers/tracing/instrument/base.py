"""Puts probes into a source, and changes nothing else."""

from collections import defaultdict
from pathlib import Path

from solvers.languages.language import Build, Source
from solvers.languages.syntax import Change, changed
from solvers.tracing.placing import PLACES_FOR_STATEMENTS
from solvers.tracing.sites import Kind, Site

PROBES = Path(__file__).parent.with_name("probes")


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


def runtime_text(name: str, sites: list[Site]) -> str:
    return (PROBES / name).read_text(encoding="utf-8").replace("TILTPROOF_SITES", str(len(sites) + 1))

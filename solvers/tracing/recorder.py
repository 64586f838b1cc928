"""Builds the copy with probes once, and runs it under different orders.

One site is the *anchor*: each time that it is passed, a *visit* to a state begins. The visit under way in
this call or its caller is the new one's parent, unless the site `reset` has ended that. A run is either

- an *outline*, which reports each distinct line once, so that a search of 4^10 sequences stays short; or
- a *detail*, which reports everything that happens in some chosen visits, the *windows*.

The orders are in the job's variant file, and the probe writes its lines to `../trace`:

    BUDGET LINES QUOTA ANCHOR RESET         SITE HIT DEPTH TRUTH KEY PARENT PARENT_KEY <tab> JSON <tab> JSON …
    COUNT WINDOW WINDOW …                   …
    SITE :MASK                              cut
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from formal.board import Board
from solvers.judging.contestant import Run
from solvers.judging.runner import Runner, launched
from solvers.judging.worker import Job
from solvers.languages.language import Build, Mode, Source
from solvers.source.dialect import DIALECTS
from solvers.system.scratch import scratch_space
from solvers.tracing.instrument import INSTRUMENTERS
from solvers.tracing.placing import SiteFinder
from solvers.tracing.scopes import Variable
from solvers.tracing.sites import Site

TRACE = "trace"
MOST_LINES = 30_000
MOST_WINDOWS = 256
UNLIMITED = 2**30

Values = Mapping[Variable, str]  # as JSON


@dataclass(frozen=True)
class Orders:
    """The run is cut after `budget` visits, or so many probes if there is no anchor.

    In an outline, a site reports only in its first `quota` hits."""

    watched: Mapping[Site, Collection[Variable]]
    budget: int
    anchor: Site | None = None
    reset: Site | None = None
    windows: Collection[int] = ()
    quota: int = UNLIMITED

    def __str__(self) -> str:
        anchor, reset = (site.number if site else -1 for site in (self.anchor, self.reset))
        windows = sorted(self.windows)[:MOST_WINDOWS]
        numbers = (self.budget, MOST_LINES, self.quota, anchor, reset), (len(windows), *windows)
        masks = (
            f"{site.number} :" + "".join(str(int(each in wanted)) for each in site.variables)
            for site, wanted in self.watched.items()
        )
        return "\n".join([*(" ".join(map(str, line)) for line in numbers), *masks])


class Event(NamedTuple):
    """A site was passed for the `hit`-th time, `depth` calls deep. `truth` is the result of a test.

    `parent` is the number of the visit that was under way. In an outline, visits to one state at one depth
    share a key. At the anchor, `hit` and `key` are those of the new visit.
    """

    site: Site
    hit: int
    depth: int
    truth: bool
    key: int
    parent: int
    parent_key: int
    values: Values


@dataclass(frozen=True)
class Recording:
    """`run` is None if the probe cut it short."""

    board: Board
    events: list[Event]
    run: Run | None


@dataclass(frozen=True)
class Recorder:
    """`time_limit` is only an outer limit, for a program that loops without end between two probes."""

    source: Source
    sites: list[Site]
    runner: Runner
    folder: Path
    time_limit: float

    def record(self, board: Board, orders: Orders) -> Recording:
        execution = self.runner.probe(Job(str(board), self.time_limit, str(orders)), fresh=False)
        lines = []
        for trace in self.folder.glob(f"*/{TRACE}"):  # in the folder of the one worker
            lines = trace.read_text(encoding="utf-8", errors="replace").split("\n")[:-1]
            trace.unlink()
        is_cut = "cut" in lines
        shown = {
            site.number: [each for each in site.variables if each in wanted]
            for site, wanted in orders.watched.items()
        }
        events = []
        for line in lines[: lines.index("cut")] if is_cut else lines:
            head, *texts = line.split("\t")
            number, hit, depth, truth, key, parent, parent_key = map(int, head.split())
            values = {variable: text for variable, text in zip(shown[number], texts, strict=True) if text}
            events.append(Event(self.sites[number], hit, depth, bool(truth), key, parent, parent_key, values))
        return Recording(board, events, None if is_cut else self.runner.to_run(board, execution))


@contextmanager
def recorder_for(source: Source, original: Runner, time_limit: float) -> Iterator[Recorder]:
    """The source must have a dialect. Raises CompileError if the copy cannot be built."""
    assert source.language.name in DIALECTS
    sites = SiteFinder(source.tree, DIALECTS[source.language.name]).sites
    with scratch_space(original.setup.confinement) as scratch:
        build = Build(scratch, original.setup.memory_mb, Mode.UNOPTIMISED, original.program.standard)
        text = INSTRUMENTERS[DIALECTS[source.language.name].family](source, sites).text(build)
        program = source.language.build(replace(source, text=text), build)
        with launched(original.name, program, scratch, replace(original.setup, jobs=1)) as runner:
            runner.answer_file = original.answer_file
            yield Recorder(source, sites, runner, scratch.folder, time_limit)

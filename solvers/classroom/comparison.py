"""A comparison: who is in it, its run, and all that it has found so far."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from solvers.checking.pipeline import Target
from solvers.checking.progress import Step
from solvers.checking.settings import Settings, Stage
from solvers.classroom.hand_in import HandIn
from solvers.classroom.marks import Mark, mark_of
from solvers.classroom.roster import Roster
from solvers.classroom.schedule import check_all
from solvers.classroom.students import Student
from solvers.crosscheck.costs import Measurement, Meter
from solvers.crosscheck.named import Named
from solvers.crosscheck.rounds import Round, Size
from solvers.crosscheck.rows import Row, checked_row, warmed_up
from solvers.judging.contestant import BuiltIn
from solvers.languages.language import Source


class Entrant(NamedTuple):
    """Whoever has a row: a named solver, a student's program, or a student who has none."""

    solver: str
    student: Student | None = None
    file: str = ""
    size: Size | None = None


@dataclass
class Comparison:
    """Solvers that were named one by one are timed alone, and the programs of a class run side by side.

    If each board is to be described to `record`, those run alone too. `rows` holds each finished row.
    """

    solvers: Sequence[Named | HandIn]
    rounds: Sequence[Round]
    roster: Roster | None = None
    record: Callable[[Measurement], None] | None = None
    rows: dict[tuple[str, Size | None], Row] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        """Those that marks go by. Marks are given in a comparison of one round."""
        return self.rounds[0].programs

    @property
    def hand_ins(self) -> list[HandIn]:
        return [solver for solver in self.solvers if isinstance(solver, HandIn)]

    @property
    def has_a_class(self) -> bool:
        return any(hand_in.from_a_class for hand_in in self.hand_ins)

    @cached_property
    def entrants(self) -> list[Entrant]:
        """In the order of their rows."""
        entrants = []
        for solver in self.solvers:
            if isinstance(solver, Named):
                entrants.append(Entrant(solver.name))
            else:
                own = [Entrant(program.origin, solver.student, program.name) for program in solver.programs]
                entrants += own or [Entrant(solver.origin, solver.student)]
        return [entrant._replace(size=current.size) for current in self.rounds for entrant in entrants]

    @property
    def finished(self) -> list[tuple[Entrant, Row]]:
        return [(entrant, row) for entrant in self.entrants if (row := self.row_of(entrant))]

    @property
    def missing(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not self.row_of(entrant)]

    def row_of(self, entrant: Entrant) -> Row | None:
        return self.rows.get((entrant.solver, entrant.size))

    def marks(self) -> list[Mark]:
        rows = {solver: row for (solver, size), row in self.rows.items() if size == self.rounds[0].size}
        return [mark_of(hand_in, rows, self.settings) for hand_in in self.hand_ins]

    def run(self, progress: Callable[[float], None] = lambda done: None) -> Generator[Row, None, None]:
        """Rows as they are finished. `progress` is told how many are, with a part of the present one.

        Every solver that is timed alone is started first, so that a bad one is refused before any work.
        """
        with ExitStack() as started:
            ready = {
                name: started.enter_context(
                    warmed_up(name, target, self._settings_for(target, self.rounds[0]))
                )
                for name, target in self._named_targets().items()
            }
            for current in self.rounds:
                with closing(
                    self._rows(current, ready, lambda part: progress(len(self.rows) + part))
                ) as rows:
                    for row in rows:
                        self.rows[row.solver, current.size] = row
                        yield row

    def _rows(
        self, current: Round, ready: dict[str, tuple[Target, float | None]], progress: Callable[[float], None]
    ) -> Generator[Row, None, None]:
        for hand_in in self.hand_ins:
            if not hand_in.programs:
                yield Row.untested(hand_in.origin, hand_in.notes[0], current.programs)
        for name, target in self._named_targets().items():
            yield self._timed(name, ready[name], self._settings_for(target, current), current, progress)
        programs = [
            program for hand_in in self.hand_ins if hand_in.from_a_class for program in hand_in.programs
        ]
        if not self.record:
            yield from check_all(programs, current.programs, progress)
            return
        for program in programs:
            settings = self._settings_for(program.target, current)
            with warmed_up(program.origin, program.target, settings) as warm:
                yield self._timed(program.origin, warm, settings, current, progress)

    def _timed(
        self,
        name: str,
        ready: tuple[Target, float | None],
        settings: Settings,
        current: Round,
        progress: Callable[[float], None],
    ) -> Row:
        """Beside a built-in solver, only the boards that it runs too are timed."""

        def advance(step: Step) -> None:
            progress(step.done / step.total if step.stage is Stage.RUN else 0.99)

        target, startup_seconds = ready
        has_built_in = any(isinstance(other, BuiltIn) for other in self._named_targets().values())
        with TemporaryFile("w+") as log:
            meter = Meter(
                name, len(current.built_in.boards) if has_built_in else None, log if self.record else None
            )
            row = checked_row(name, target, settings, advance, meter)
            if self.record:
                boards = settings.boards if settings.any_size else settings.boards.within_judge()
                for measurement in meter.measurements(boards, boards.problem):
                    self.record(measurement)
        return replace(row, costs=replace(meter.costs, startup_seconds=startup_seconds))

    def _named_targets(self) -> dict[str, Target]:
        targets: dict[str, Target] = {}
        for solver in self.solvers:
            if isinstance(solver, Named):
                targets[solver.name] = solver.target
            elif not solver.from_a_class:
                targets |= {program.origin: program.target for program in solver.programs}
        return targets

    @staticmethod
    def _settings_for(target: Target, current: Round) -> Settings:
        """A function or a command is the user's own, and is written for no judge."""
        if isinstance(target, BuiltIn):
            return current.built_in
        if isinstance(target, Path | Source):
            return replace(current.programs, jobs=1)
        return replace(current.programs, jobs=1, confinement=None, any_size=True)

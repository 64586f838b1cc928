"""All that a comparison has found so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.checking.settings import Settings
from solvers.classroom.hand_in import HandIn
from solvers.classroom.marks import Mark, mark_of
from solvers.classroom.programs import Program
from solvers.classroom.roster import Roster
from solvers.classroom.rows import Row
from solvers.classroom.students import Student


class Entrant(NamedTuple):
    """Whoever has a row: a built-in solver, a student's program, or a student who has none."""

    solver: str
    student: Student | None = None
    file: str = ""


@dataclass
class Results:
    """`solvers` are built-in names and hand-ins. `rows` holds each finished row under its `solver`."""

    solvers: Sequence[str | HandIn]
    settings: Settings
    roster: Roster | None = None
    rows: dict[str, Row] = field(default_factory=dict)
    entrants: list[Entrant] = field(default_factory=list)

    def __post_init__(self) -> None:
        for solver in self.solvers:
            if isinstance(solver, str):
                self.entrants.append(Entrant(solver))
            elif solver.programs:
                self.entrants += [Entrant(each.origin, solver.student, each.name) for each in solver.programs]
            else:
                self.entrants.append(Entrant(solver.origin, solver.student))
                self.rows[solver.origin] = Row.untested(solver.origin, solver.notes[0], self.settings)

    @property
    def hand_ins(self) -> list[HandIn]:
        return [solver for solver in self.solvers if isinstance(solver, HandIn)]

    @property
    def programs(self) -> list[Program]:
        return [program for hand_in in self.hand_ins for program in hand_in.programs]

    @property
    def finished(self) -> list[tuple[Entrant, Row]]:
        return [(each, self.rows[each.solver]) for each in self.entrants if each.solver in self.rows]

    @property
    def missing(self) -> list[Entrant]:
        return [each for each in self.entrants if each.solver not in self.rows]

    def marks(self) -> list[Mark]:
        return [mark_of(hand_in, self.rows, self.settings) for hand_in in self.hand_ins]

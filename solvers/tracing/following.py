"""Follows the marbles through a tilt, in the variables that end up holding them in right tilts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from formal.problems import MOVES
from formal.rules import State
from solvers.tracing.fitting import Example, fit_readers
from solvers.tracing.physics import BLUE, RED
from solvers.tracing.readers import Reader, StateReader
from solvers.tracing.scopes import GLOBAL, Variable
from solvers.tracing.sites import Site
from solvers.tracing.tilts import Tilt


@dataclass(frozen=True)
class Follower:
    """For each move and marble, the ways of reading where the marble is while the tilt is worked out.

    The variables `in_place` hold the state before the tilt too.
    """

    readers: Mapping[tuple[str, int], Sequence[Reader]]
    in_place: set[Variable]

    @property
    def variables(self) -> set[Variable]:
        return {each for readers in self.readers.values() for reader in readers for each in reader.variables}

    def reader_of(self, move: str) -> StateReader | None:
        """The plainest, if both marbles can be followed."""
        red, blue = self.readers[move, RED], self.readers[move, BLUE]
        return StateReader(red[0], blue[0]) if red and blue else None

    def names(self, marble: int) -> set[str]:
        plainest = (reader for move in MOVES for reader in self.readers[move, marble][:1])
        return {variable.name for reader in plainest for variable in reader.variables}

    def course(self, tilt: Tilt, marble: int) -> list[int]:
        """The marble's cell after each moment, by whichever reader had a new value last.

        Until the tilt has set all of a reader's variables, one of them may be left from the last tilt.
        """
        cells, written = [tilt.before[marble]], set[Variable]()
        last: dict[Reader, int | None] = {}
        for moment in tilt.moments:
            cells.append(cells[-1])
            written |= moment.written
            for reader in reversed(self.readers[tilt.move, marble]):
                is_ready = reader.variables <= written or reader.variables <= self.in_place
                if is_ready and not reader.variables.isdisjoint(moment.written):
                    cell = reader.cell(moment.values, tilt.board)
                    if cell is not None and cell != last.get(reader):
                        cells[-1] = last[reader] = cell
        return cells[1:]

    def result(self, tilt: Tilt) -> State:
        return self.course(tilt, RED)[-1], self.course(tilt, BLUE)[-1]


def find_follower(tilts: Sequence[Tilt], anchor: Site, own: StateReader) -> Follower:
    """Copied blocks may each have variables of their own. `own` reads the state that is being visited."""
    readers = {}
    for marble in (RED, BLUE):
        shared = _working_readers(tilts, anchor, marble)
        for move in MOVES:
            alike = [tilt for tilt in tilts if tilt.move == move]
            readers[move, marble] = shared or _working_readers(alike, anchor, marble)
    return Follower(readers, own.variables)


def _working_readers(tilts: Sequence[Tilt], anchor: Site, marble: int) -> list[Reader]:
    examples = []
    for tilt in tilts:
        end = tilt.moments[-1]
        owners = (GLOBAL, anchor.function, end.site.function)
        values = {each: text for each, text in end.values.items() if each.owner in owners}
        examples.append(Example(values, tilt.board, frozenset(tilt.made)))
    readers = fit_readers(examples, marble) if len(examples) > 2 else []
    return [reader for reader in readers if reader.is_of_a_piece] or readers[:1]

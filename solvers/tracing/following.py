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
        """The marble's cell after each moment.

        The variables that were set last have the result. Those that were set first, of all that agree with
        them, show how it came about.
        """
        tracks = [track for reader in self.readers[tilt.move, marble] if (track := self._track(tilt, reader))]
        last = max(tracks, key=max, default={})
        result = last[max(last)] if last else None
        track = min((each for each in tracks if each[max(each)] == result), key=min, default={})
        cells = [tilt.before[marble]]
        for index in range(len(tilt.moments)):
            cells.append(track.get(index, cells[-1]))
        return cells[1:]

    def _track(self, tilt: Tilt, reader: Reader) -> dict[int, int]:
        """Each new cell, by moment. Until the tilt has set all the variables, one may be stale."""
        track: dict[int, int] = {}
        variables, last = reader.variables, None
        unset = set() if variables <= self.in_place else set(variables)
        for index, moment in enumerate(tilt.moments):
            unset -= moment.written
            if not unset and not variables.isdisjoint(moment.written):
                cell = reader.cell(moment.values, tilt.board)
                is_blank = cell == tilt.board.hole and not track and moment.site.only_declares
                if cell is not None and cell != last and not is_blank:
                    track[index] = last = cell
        return track

    def result(self, tilt: Tilt) -> State:
        return self.course(tilt, RED)[-1], self.course(tilt, BLUE)[-1]


def find_follower(tilts: Sequence[Tilt], anchor: Site, own: StateReader) -> Follower:
    """Copied blocks may each have variables of their own. `own` reads the state that is being visited."""
    readers = {}
    for marble in (RED, BLUE):
        shared = _working_readers(tilts, anchor, marble)
        for move in MOVES:
            alike = [tilt for tilt in tilts if tilt.move == move]
            is_near = any(reader.fields[0].variable.owner in (GLOBAL, anchor.function) for reader in shared)
            readers[move, marble] = shared if is_near else [*_working_readers(alike, anchor, marble), *shared]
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

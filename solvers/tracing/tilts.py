"""Cuts a visit into its tilts, and follows the marbles through each. Both are learnt from true tilts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from formal.board import Board
from formal.problems import MOVES
from formal.rules import State
from solvers.tracing.detail import Moment, Window
from solvers.tracing.physics import BLUE, RED, moves_between
from solvers.tracing.readers import Example, Reader, StateReader, fit_readers
from solvers.tracing.recorder import Values
from solvers.tracing.scopes import GLOBAL, Variable
from solvers.tracing.sites import Site
from solvers.tracing.values import numbers_in

LONGEST_NAME = 40  # of a direction, as JSON


@dataclass(frozen=True)
class Tilt:
    """`earlier` holds what came before it in the same visit."""

    board: Board
    before: State
    move: str
    moments: Sequence[Moment]
    earlier: Sequence[Moment] = ()

    @property
    def made(self) -> list[State]:
        return [moment.made for moment in self.moments if moment.made]


class Clue(NamedTuple):
    """A variable that tells the direction. If it is a step between cells, its size depends on the board."""

    variable: Variable
    is_step: bool

    def of(self, values: Values) -> object:
        text = values.get(self.variable)
        return tuple(max(-2, min(2, number)) for number in numbers_in(text)) if self.is_step else text


class Signpost(NamedTuple):
    """At some site, the move for each value of the clues. With no clues, the site belongs to one move."""

    clues: tuple[Clue, ...]
    moves: Mapping[tuple[object, ...], str]

    def move(self, values: Values) -> str | None:
        return self.moves.get(tuple(clue.of(values) for clue in self.clues))


def true_tilts(window: Window) -> Iterator[Tilt]:
    """Each stretch that ends in a true successor. It may begin with other tilts, which came to nothing."""
    start = 0
    for end, moment in enumerate(window.moments):
        if window.state and moment.made:
            moves = moves_between(window.board, window.state, moment.made)
            if len(moves) == 1 and moment.made != window.state:
                yield Tilt(window.board, window.state, moves[0], window.moments[start : end + 1])
            start = end + 1


def tilts_in(window: Window, before: State, signposts: Mapping[Site, Signpost]) -> list[Tilt]:
    starts: list[tuple[int, str]] = []
    for index, moment in enumerate(window.moments):
        signpost = signposts.get(moment.site) if not moment.made or moment.site.store else None
        if signpost and (move := signpost.move(moment.values)) and (not starts or starts[-1][1] != move):
            starts.append((index, move))
    ends = [*(index for index, _ in starts[1:]), len(window.moments)]
    return [
        Tilt(window.board, before, move, window.moments[start:end], window.moments[:start])
        for (start, move), end in zip(starts, ends, strict=False)
    ]


def find_signposts(tilts: Sequence[Tilt], anchor: Site) -> dict[Site, Signpost]:
    """The earliest site at which some values tell the move; or else, the sites of each copied block."""
    lasts = [{moment.site: index for index, moment in enumerate(tilt.moments[:-1])} for tilt in tilts]
    shared = [site for site in lasts[0] if all(site in last for last in lasts)] if tilts else []
    for site in sorted(shared, key=lambda site: sum(last[site] for last in lasts)):
        moments = [tilt.moments[last[site]] for tilt, last in zip(tilts, lasts, strict=True)]
        examples = [(tilt.move, moment.values) for tilt, moment in zip(tilts, moments, strict=True)]
        variables = [each for each in site.variables if each in site.changes]
        variables += [each for each in site.variables if site is anchor and each not in site.changes]
        if signpost := _signpost(variables, examples):
            return {site: signpost}
    always = {
        move: set.intersection(*found)
        for move in MOVES
        if (found := [set(last) for tilt, last in zip(tilts, lasts, strict=True) if tilt.move == move])
    }
    return {
        site: Signpost((), {(): move})
        for move, sites in always.items()
        for site in sorted(sites, key=lambda site: site.number)
        if sum(site in others for others in always.values()) == 1
    }


def _signpost(variables: list[Variable], examples: list[tuple[str, Values]]) -> Signpost | None:
    """As few clues as tell the moves apart, since more may agree with them by chance."""
    moves, clues = {move for move, _ in examples}, list[Clue]()
    for variable in variables:
        if len(examples[0][1].get(variable, "")) > LONGEST_NAME:
            continue
        for clue in (Clue(variable, is_step=False), Clue(variable, is_step=True)):
            pairs = {(move, clue.of(values)) for move, values in examples}
            if len(pairs) == len(moves) and len({value for _, value in pairs}) > 1:
                clues.append(clue)
                break
        table = {tuple(clue.of(values) for clue in clues): move for move, values in examples}
        if len(table) == len(moves) > 1:
            return Signpost(tuple(clues), table)
    return None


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
    return fit_readers(examples, marble) if len(examples) > 2 else []

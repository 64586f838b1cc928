"""Cuts a visit into its tilts, by signs of the direction that are learnt from right tilts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from formal.board import Board
from formal.problems import MOVES
from formal.rules import State
from solvers.tracing.detail import Moment, Window
from solvers.tracing.physics import moves_between
from solvers.tracing.recorder import Values
from solvers.tracing.scopes import Variable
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

    @cached_property
    def sites(self) -> set[Site]:
        return {moment.site for moment in self.moments}

    def until(self, index: int) -> "Tilt":
        """Without what follows that moment, such as putting the marbles back."""
        return replace(self, moments=self.moments[: index + 1])

    def until_made(self, state: State) -> "Tilt":
        return self.until([moment.made for moment in self.moments].index(state))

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
        """If one move never came out right, any other value is that one's."""
        missing = [move for move in MOVES if self.clues and move not in self.moves.values()]
        unknown = missing[0] if len(missing) == 1 else None
        return self.moves.get(tuple(clue.of(values) for clue in self.clues), unknown)


def true_tilts(window: Window) -> Iterator[Tilt]:
    """Each stretch that ends in a true successor. It may begin with other tilts, which came to nothing."""
    start, last = 0, window.state
    for end, moment in enumerate(window.moments):
        if window.state and moment.made:
            moves = moves_between(window.board, window.state, moment.made)
            if len(moves) == 1 and moment.made not in (window.state, last):
                yield Tilt(window.board, window.state, moves[0], window.moments[start : end + 1])
            start, last = end + 1, moment.made


def tilts_in(window: Window, before: State, signposts: Mapping[Site, Signpost]) -> list[Tilt]:
    starts: list[tuple[int, str]] = []
    for index, moment in enumerate(window.moments):
        signpost = signposts.get(moment.site) if not moment.made or moment.site.store else None
        if signpost and (move := signpost.move(moment.values)) and (not starts or starts[-1][1] != move):
            starts.append((index, move))
    if window.is_one_tilt:
        return [Tilt(window.board, before, move, window.moments) for _, move in starts[:1]]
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

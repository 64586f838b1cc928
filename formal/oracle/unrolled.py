"""The unrolled model: one integer variable a move, and the physics as clauses.

A Boolean says that one marble is on one cell after so many tilts, and is made only where it can be.
The clauses force the true cell's Boolean, and "at most one" then makes all others false.
"""

from dataclasses import dataclass

from formal.board import Board
from formal.budget import Budget
from formal.oracle.engine import Model
from formal.oracle.physics import Tracks
from formal.oracle.reach import AXIS, Roll, Spots, backward_reachable, rolls
from formal.problems import MOVES

STOP = len(MOVES)


@dataclass
class Turn:
    move: int  # the integer variable: an index into MOVES, or STOP
    go: dict[str, int]  # go[m] is true exactly when the move is m
    stopped: int


class Marble:
    """One marble at one time: `at[cell]` is its Boolean. `fallen` is one too, or None for blue."""

    def __init__(self, model: Model, spots: Spots, fallen: int | None = None) -> None:
        self.spots, self.fallen = spots, [] if fallen is None else [fallen]
        self.at = {cell: model.boolean() for cell in spots[0] | spots[1]}
        # A marble is in one place at most.
        model.at_most_one([*self.at.values(), *self.fallen])


def shortest_plan(board: Board, horizon: int, budget: Budget) -> str | None:
    model, tracks = Model(budget), Tracks(board)
    turns = [add_turn(model) for _ in range(horizon)]
    # "Red is in the hole" and "the next move is stop" are one Boolean: false at first, true at the horizon.
    fallen = [turn.stopped for turn in turns] + [model.boolean()]
    model.any_of([~fallen[0]])
    model.any_of([fallen[-1]])
    red, blue = add_start(model, board.red), add_start(model, board.blue)
    hopes = backward_reachable(tracks, board.red, board.blue, horizon)
    for time, turn in enumerate(turns):
        # Once stopped, always stopped.
        model.any_of([~fallen[time], fallen[time + 1]])
        # A second tilt along one axis does what it would have done alone, so no shortest plan has one.
        for axis in ("LR", "UD") if time else ():
            model.at_most_one(each.go[move] for each in (turns[time - 1], turn) for move in axis)
        red, blue = add_tilt(model, tracks, turn, red, blue, fallen[time + 1], hopes[time + 1])
    # Stop as early as possible.
    model.maximise(fallen)
    model.try_largest_first(fallen + [go for turn in turns for go in turn.go.values()])
    values = model.solve()
    if values is None:
        return None
    return "".join(MOVES[values[turn.move]] for turn in turns if values[turn.move] != STOP)


def add_turn(model: Model) -> Turn:
    move, flags = model.integer(0, STOP), [model.boolean() for _ in range(STOP + 1)]
    # One flag is set, and the move variable has that flag's value.
    model.exactly_one(flags)
    for value, flag in enumerate(flags):
        model.linear({move: 1}, value, value, only_if=[flag])
    return Turn(move, dict(zip(MOVES, flags[:STOP], strict=True)), flags[STOP])


def add_start(model: Model, cell: int) -> Marble:
    marble = Marble(model, ({cell}, {cell}))
    model.any_of([marble.at[cell]])
    return marble


def add_tilt(
    model: Model, tracks: Tracks, turn: Turn, red: Marble, blue: Marble, fallen: int, hope: Spots
) -> tuple[Marble, Marble]:
    """The marbles after one more tilt. Red may come to rest only within `hope`."""
    red_rolls, (across, down) = rolls(tracks, red.spots, blue.spots)
    blue_rolls, blue_spots = rolls(tracks, blue.spots, red.spots)
    next_red, next_blue = Marble(model, (across & hope[0], down & hope[1]), fallen), Marble(model, blue_spots)
    add_rolls(model, tracks.hole, turn, red_rolls, red, blue, next_red)
    add_rolls(model, tracks.hole, turn, blue_rolls, blue, red, next_blue)
    return next_red, next_blue


def add_rolls(
    model: Model, hole: int, turn: Turn, possible: list[Roll], marble: Marble, other: Marble, after: Marble
) -> None:
    """Each clause starts "unless this move is made from this cell". A landing with no Boolean is false."""
    any_of, at, other_at = model.any_of, after.at, other.at
    for move, track, ahead in possible:
        unless, allowed = [~turn.go[move], ~marble.at[track[0]]], after.spots[1 - AXIS[move]]
        if track[-1] == hole:
            # With the hole ahead, the marble falls, which blue may not.
            any_of(unless + after.fallen)
            continue
        blockers = [other_at[cell] for cell in ahead]
        # The marble reaches the end of its track, or the other is ahead of it...
        any_of(unless + blockers + ([at[track[-1]]] if track[-1] in allowed else []))
        # ...and then it stops one cell short.
        for blocker in blockers:
            any_of([*unless, ~blocker, at[track[-2]]] if track[-2] in allowed else [*unless, ~blocker])

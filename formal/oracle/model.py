"""The open model: the game unrolled over time, as a CP-SAT model with named variables.

Time t is the moment after t tilts. The variables come first, then one function for each rule. The moves fix
every other variable, so that a plan is one solution.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ortools.sat.python.cp_model import CpModel, CpSolver, CpSolverSolutionCallback, IntVar, LinearExpr

from formal.board import Board, Place
from formal.errors import InputError
from formal.oracle import reach
from formal.oracle.reach import ANY_TILT, Follows, Roll, Spots
from formal.problems import LIMIT, MOVES

STOP = len(MOVES)  # the move of a game that is over
MOST_HORIZON = 200


class Places(dict[Place, IntVar]):
    """One marble at one time: a literal for each (row, column), which is false where it cannot be."""

    def __init__(self, model: CpModel, name: str, spots: Spots, false: IntVar) -> None:
        cells = sorted(set[Place]().union(*spots.values()))
        super().__init__({(y, x): model.new_bool_var(f"{name}_{y}_{x}") for y, x in cells})
        self.spots, self.false = spots, false

    def __missing__(self, place: Place) -> IntVar:
        if not isinstance(place, tuple) or len(place) != 2:
            raise KeyError(f"a place is (row, column), not {place!r}")
        return self.false


class TiltModel:
    """A `CpModel`, as `model`, and its variables.

    moves[t]            the tilt from time t to t + 1: an index into "LRUD", or 4 once the game is over
    tilt[t]["L"]        true exactly when that tilt is L; likewise R, U and D
    stopped[t]          true exactly when there is no such tilt
    red[t][row, col]    true exactly when red rests there at time t; likewise `blue`
    won[t], lost[t]     true from the end of the game on, when neither marble is anywhere
    length              the number of tilts, as a linear expression
    """

    def __init__(self, board: Board, horizon: int, *, wins_only: bool, follows: Follows = ANY_TILT) -> None:
        self.board, self.horizon, self.rolls = board, horizon, reach.rolls_of(board)
        self.model = model = CpModel()
        self.false = false = model.new_int_var(0, 0, "false")
        turns, times = range(horizon), range(horizon + 1)
        cells = (reach.in_a_win if wins_only else reach.in_any_game)(board, self.rolls, horizon, follows)

        self.moves = [model.new_int_var(0, STOP, f"move_{t}") for t in turns]
        self.tilt = [{move: model.new_bool_var(f"tilt_{t}_{move}") for move in MOVES} for t in turns]
        self.stopped = [model.new_bool_var(f"stopped_{t}") for t in turns]
        self.red = [Places(model, f"red_{t}", cells.red[t], false) for t in times]
        self.blue = [Places(model, f"blue_{t}", cells.blue[t], false) for t in times]
        self.won = [model.new_bool_var(f"won_{t}") for t in times]
        self.lost = [false if wins_only else model.new_bool_var(f"lost_{t}") for t in times]
        self.length = horizon - LinearExpr.sum(self.stopped)

    def plan(self, solved: CpSolver | CpSolverSolutionCallback) -> str:
        """The tilts of the solution that a solver, or a solution callback, holds."""
        return "".join(MOVES[value] for value in map(solved.value, self.moves) if value != STOP)


class Marble(NamedTuple):
    """What the rules of rolling need to know of one marble in one tilt."""

    before: Places
    after: Places
    other: Places  # the other marble, before
    other_falls: IntVar


def build_model(board: Board, horizon: int = LIMIT, follows: Follows = ANY_TILT) -> TiltModel:
    """The model whose solutions are the winning plans of at most `horizon` tilts. It minimises the tilts.

    `follows` may limit which tilt comes after which. What those constraints make needless is left out.
    """
    if not isinstance(horizon, int) or not 0 <= horizon <= MOST_HORIZON:
        raise InputError(f"the horizon must be a whole number from 0 to {MOST_HORIZON}, not {horizon!r}")
    game = TiltModel(board, horizon, wins_only=True, follows=follows)
    add_physics(game)
    tilts_keep_their_order(game, follows)
    for t in range(horizon):
        every_tilt_moves_a_marble(game, t)
    red_wins_by_the_horizon(game)
    game.model.minimize(game.length)
    return game


def add_physics(game: TiltModel) -> None:
    """The rules of any game, whether it is won, lost or unfinished."""
    marbles_begin_at_the_start(game)
    for t in range(game.horizon + 1):
        a_marble_is_in_one_place(game, t)
        marbles_never_share_a_cell(game, t)
    for t in range(game.horizon):
        one_move_at_a_time(game, t)
        the_end_is_final(game, t)
        the_hole_takes_a_marble(game, t)
        a_marble_against_a_wall_stays(game, t)
        marbles_roll_until_blocked(game, t)


def marbles_begin_at_the_start(game: TiltModel) -> None:
    board = game.board
    red, blue = divmod(board.red, board.width), divmod(board.blue, board.width)
    game.model.add_bool_and(game.red[0][red], game.blue[0][blue])


def a_marble_is_in_one_place(game: TiltModel, t: int) -> None:
    """It is on one cell, or else the game is won, or else it is lost."""
    for marble in (game.red[t], game.blue[t]):
        game.model.add_exactly_one(*marble.values(), game.won[t], game.lost[t])


def one_move_at_a_time(game: TiltModel, t: int) -> None:
    flags = [*game.tilt[t].values(), game.stopped[t]]
    game.model.add_exactly_one(flags)
    for value, flag in enumerate(flags):
        game.model.add_linear_constraint(game.moves[t], value, value).only_enforce_if(flag)


def the_end_is_final(game: TiltModel, t: int) -> None:
    """The tilts stop exactly when the game is won or lost, and so it stays."""
    game.model.add_exactly_one(~game.stopped[t], game.won[t], game.lost[t])
    game.model.add_implication(game.won[t], game.won[t + 1])
    game.model.add_implication(game.lost[t], game.lost[t + 1])


def the_hole_takes_a_marble(game: TiltModel, t: int) -> None:
    """Blue's fall loses the game. Red's wins it, unless blue falls too."""
    won, lost = game.won[t + 1], game.lost[t + 1]
    for marble, outcomes in ((game.red[t], [won, lost]), (game.blue[t], [lost])):
        for roll in _rolls(game, marble):
            if roll.end == game.rolls.hole:
                game.model.add_bool_or(~game.tilt[t][roll.move], ~marble[roll.origin], *outcomes)


def a_marble_against_a_wall_stays(game: TiltModel, t: int) -> None:
    """It rests where it is, unless the tilt is one that gives it room."""
    for marble in _marbles(game, t):
        for cell, here in marble.before.items():
            with_room = [game.tilt[t][move] for move in game.rolls.from_cell(cell)]
            game.model.add_bool_or(~here, *with_room, marble.other_falls, marble.after[cell])


def marbles_roll_until_blocked(game: TiltModel, t: int) -> None:
    """A marble reaches the end of its track or, only if the other is ahead of it, stops one cell short."""
    not_tilted = {move: ~made for move, made in game.tilt[t].items()}
    for before, after, other, other_falls in _marbles(game, t):
        for move, origin, end, short, ahead in _rolls(game, before):
            if end != game.rolls.hole:
                unless = not_tilted[move], ~before[origin], other_falls
                blockers = [other[cell] for cell in sorted(ahead & other.spots[move])]
                game.model.add_bool_or(*unless, after[end], *blockers)
                if blockers:
                    game.model.add_bool_or(*unless, after[end], after[short])


def marbles_never_share_a_cell(game: TiltModel, t: int) -> None:
    """So a marble with the other ahead of it has to stop short."""
    for cell, red in game.red[t].items():
        if cell in game.blue[t]:
            game.model.add_bool_or(~red, ~game.blue[t][cell])


def every_tilt_moves_a_marble(game: TiltModel, t: int) -> None:
    """If red rests where it was, blue does not."""
    red_rests = game.model.new_bool_var(f"red_rests_{t}")
    game.model.add_implication(game.stopped[t], ~red_rests)
    for cell, red in game.red[t].items():
        game.model.add_bool_or(~red, ~game.red[t + 1][cell], red_rests)
        game.model.add_bool_or(~red, game.red[t + 1][cell], ~red_rests)
    for cell, blue in game.blue[t].items():
        game.model.add_bool_or(~red_rests, ~blue, ~game.blue[t + 1][cell])


def tilts_keep_their_order(game: TiltModel, follows: Follows) -> None:
    for first, second in pairwise(game.tilt):
        for move in MOVES:
            if barred := [second[other] for other in MOVES if other not in follows[move]]:
                game.model.add_at_most_one(first[move], *barred)


def red_wins_by_the_horizon(game: TiltModel) -> None:
    game.model.add_bool_and(game.won[game.horizon])


def _marbles(game: TiltModel, t: int) -> tuple[Marble, Marble]:
    red = Marble(game.red[t], game.red[t + 1], other=game.blue[t], other_falls=game.lost[t + 1])
    blue = Marble(game.blue[t], game.blue[t + 1], other=game.red[t], other_falls=game.won[t + 1])
    return red, blue


def _rolls(game: TiltModel, marble: Places) -> Iterator[Roll]:
    return (
        roll
        for cell in marble
        for move, roll in game.rolls.from_cell(cell).items()
        if cell in marble.spots[move]
    )

"""Questions put to the open model."""

from itertools import pairwise

from ortools.sat.python import cp_model

from formal.board import Board
from formal.budget import Budget
from formal.oracle import engine
from formal.oracle.model import TiltModel, build_model


def shortest_plan(board: Board, horizon: int, budget: Budget) -> str | None:
    game = build_model(board, horizon)
    axes_alternate(game)
    try_early_wins_first(game)
    solver = engine.solve(game.model, budget)
    return game.plan(solver) if solver else None


def axes_alternate(game: TiltModel) -> None:
    """A second tilt along one axis does what it would have done alone, so no plain shortest plan has one.

    This does not hold once anything else is asked of a plan.
    """
    for first, second in pairwise(game.tilt):
        for axis in ("LR", "UD"):
            game.model.add_at_most_one([tilt[move] for tilt in (first, second) for move in axis])


def try_early_wins_first(game: TiltModel) -> None:
    order = game.stopped + [flag for tilt in game.tilt for flag in tilt.values()]
    game.model.add_decision_strategy(order, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)

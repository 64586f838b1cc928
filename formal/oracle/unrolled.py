"""Questions put to the open model. Each is the same model with some more constraints."""

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import LinearExpr

from formal.board import Board
from formal.budget import Budget
from formal.oracle import conditions, engine, reach
from formal.oracle.model import TiltModel, add_physics, build_model, every_tilt_moves_a_marble
from formal.problems import MOVES, BestPlans
from formal.query.formula import Formula
from formal.query.options import PlanOptions

SHORT_HORIZON = 4


def shortest_plan(board: Board, horizon: int, budget: Budget) -> str | None:
    """A second tilt along one axis does what it would have done alone, so no plain shortest plan has one.

    That does not hold once anything else is asked of a plan. Most plans are short, and a short horizon makes
    a far smaller model, so those are tried first.
    """
    short = min(SHORT_HORIZON, horizon - 1)
    for nearer in [*range(reach.soonest_fall(board, short, reach.OTHER_AXIS), short + 1), horizon]:
        game = build_model(board, nearer, reach.OTHER_AXIS)
        try_early_wins_first(game)
        if solver := engine.solve(game.model, budget):
            return game.plan(solver)
    return None


def best_plans(board: Board, horizon: int, options: PlanOptions, budget: Budget) -> BestPlans:
    """Find the cheapest plan of the fewest tilts, and then the other solutions of that cost."""
    game = build_model(board, horizon)
    obey(game, options)
    try_early_wins_first(game)
    cost = LinearExpr.sum([options.costs[move] * made for tilt in game.tilt for move, made in tilt.items()])
    game.model.minimize(cost * (horizon + 1) + game.length)
    if not (solver := engine.solve(game.model, budget)):
        return BestPlans()
    first, least = game.plan(solver), solver.value(cost)
    if options.list_up_to is None:
        return BestPlans(least, (first,), complete=False)
    game.model.clear_objective()
    game.model.add(cost == least)
    collector = engine.Collector(game.plan, options.list_up_to + 1)
    engine.solve(game.model, budget, collector)
    found = collector.found if first in collector.found else [first, *collector.found]
    return BestPlans.among(found, least, options.list_up_to)


def can_reach(board: Board, before: Formula, goal: Formula, bound: int, budget: Budget, opening: str) -> bool:
    """Whether some game meets `goal` within `bound` tilts of the opening, with `before` holding till then."""
    game = _any_game(board, opening, bound)
    times = range(len(opening), game.horizon + 1)
    arrives = [game.model.new_bool_var(f"arrives_{t}") for t in times]
    game.model.add_exactly_one(arrives)
    for tilts, t in enumerate(times):
        game.model.add_implication(arrives[tilts], conditions.literal(game, goal, t))
        game.model.add_bool_or(conditions.literal(game, before, t), *arrives[: tilts + 1])
    return engine.solve(game.model, budget) is not None


def is_step(board: Board, opening: str, move: str, budget: Budget) -> bool:
    def moves_or_is_over(tilt: str) -> bool:
        game = _any_game(board, opening + tilt, 0)
        every_tilt_moves_a_marble(game, len(opening))
        return engine.solve(game.model, budget) is not None

    return moves_or_is_over(move) or not any(map(moves_or_is_over, MOVES.replace(move, "")))


def _any_game(board: Board, opening: str, more_tilts: int) -> TiltModel:
    """The games, won or not, that follow the opening for as long as they last."""
    game = TiltModel(board, len(opening) + more_tilts, wins_only=False)
    add_physics(game)
    for t, move in enumerate(opening):
        game.model.add_bool_or(game.tilt[t][move], game.stopped[t])
    try_early_wins_first(game)
    return game


def obey(game: TiltModel, options: PlanOptions) -> None:
    model, times = game.model, range(game.horizon + 1)
    model.add_bool_and([~tilt[move] for tilt in game.tilt for move in options.forbid])
    for t, move in enumerate(options.opening):
        model.add_bool_and(game.tilt[t][move] if t < game.horizon else game.false)
    for formula in options.avoid:
        model.add_bool_and([~conditions.literal(game, formula, t) for t in times])
    for formula in options.via:
        model.add_bool_or([conditions.literal(game, formula, t) for t in times])


def try_early_wins_first(game: TiltModel) -> None:
    order = game.stopped + [flag for tilt in game.tilt for flag in tilt.values()]
    game.model.add_decision_strategy(order, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)

"""Questions put to the open model. Each is the same model with some more constraints."""

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model import LinearExpr

from formal.board import Board
from formal.budget import Budget
from formal.oracle import conditions, engine, reach
from formal.oracle.model import TiltModel, add_physics, build_model
from formal.problems import BestPlans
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


def can_reach(board: Board, before: Formula, goal: Formula, horizon: int, budget: Budget) -> bool:
    """Whether some game, won or not, meets `goal` by the horizon, with `before` holding till then."""
    game = TiltModel(board, horizon, wins_only=False)
    add_physics(game)
    arrives = [game.model.new_bool_var(f"arrives_{t}") for t in range(horizon + 1)]
    game.model.add_exactly_one(arrives)
    for t, now in enumerate(arrives):
        game.model.add_implication(now, conditions.literal(game, goal, t))
        game.model.add_bool_or(conditions.literal(game, before, t), *arrives[: t + 1])
    try_early_wins_first(game)
    return engine.solve(game.model, budget) is not None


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

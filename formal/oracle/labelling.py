"""The labelling model, for plans too long to unroll.

The largest labels with `label[next] <= label[here] + cost` and 0 at the start are the distances. The
successors come from the oracle's own `step` and not from constraints, so this is a weaker second opinion.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from ortools.sat.python import cp_model

from formal.board import Board
from formal.budget import Budget, too_many
from formal.oracle import engine, physics
from formal.oracle.conditions import holds
from formal.oracle.physics import Outcome, Tracks
from formal.problems import MOVES, BestPlans
from formal.query.formula import Formula
from formal.query.options import PlanOptions

START, GOAL = 0, 1

N = TypeVar("N", bound=Hashable)


class Arc(NamedTuple):
    here: int
    move: str
    there: int


class Stage(NamedTuple):
    """A point in a plan under options."""

    now: Outcome
    tilts: int  # counted only as far as it matters
    to_pass: tuple[Formula, ...]


def best_plans(board: Board, limit: int | None, options: PlanOptions, budget: Budget) -> BestPlans:
    """Tilts are counted only if the limit rules out the cheapest plans, and a dearer one might be shorter."""
    most = options.list_up_to or 1
    for counted in (None, limit):
        arcs = _plan_arcs(board, options, counted, budget)
        labels = distances(arcs, options, budget)
        if labels is None:
            break
        tight = [arc for arc in arcs if labels[arc.there] == labels[arc.here] + options.costs[arc.move]]
        if plans := list(islice(_read_back(tight, limit), most + 1)):
            return BestPlans.among(plans, labels[GOAL], most)
        if len(set(options.costs.values())) == 1:
            break
    return BestPlans()


def can_reach(board: Board, before: Formula, goal: Formula, bound: int, budget: Budget, opening: str) -> bool:
    tracks = Tracks(board)

    def steps(now: Outcome) -> Iterable[tuple[str, Outcome]]:
        return physics.steps(tracks, now).items() if holds(before, board, now) else ()

    start = _after(board, opening)
    if holds(goal, board, start):
        return True
    labels = distances(
        _explore(start, steps, lambda now: holds(goal, board, now), budget), PlanOptions(), budget
    )
    return labels is not None and labels[GOAL] <= bound


def is_step(board: Board, opening: str, move: str) -> bool:
    return physics.follow(Tracks(board), _after(board, opening), move) is not None


def _after(board: Board, opening: str) -> Outcome:
    tracks = Tracks(board)
    now: Outcome = (board.red, board.blue)
    for move in opening:
        now = physics.steps(tracks, now).get(move, now)
    return now


def distances(arcs: list[Arc], options: PlanOptions, budget: Budget) -> list[int] | None:
    """Labels that are exact along every cheapest path to the goal, or None if there is no path."""
    nodes = 1 + max([GOAL, *(arc.there for arc in arcs)])
    beyond = nodes * max(options.costs.values())  # more than any path without a repeat costs
    model = cp_model.CpModel()
    labels = [model.new_int_var(0, 0 if node == START else beyond, f"label_{node}") for node in range(nodes)]
    for here, move, there in arcs:
        budget.left()
        model.add(labels[there] <= labels[here] + options.costs[move])
    model.maximize(labels[GOAL])
    model.add_decision_strategy(labels, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)
    solver = engine.solve(model, budget)
    if solver is None:
        raise RuntimeError("CP-SAT found no labelling, though all zeros is one")
    return None if solver.value(labels[GOAL]) == beyond else [solver.value(label) for label in labels]


def _plan_arcs(board: Board, options: PlanOptions, limit: int | None, budget: Budget) -> list[Arc]:
    tracks, opening = Tracks(board), options.opening

    def stage(now: Outcome, tilts: int, to_pass: tuple[Formula, ...]) -> Stage | None:
        if now == "lost" or any(holds(formula, board, now) for formula in options.avoid):
            return None
        left = tuple(formula for formula in to_pass if not holds(formula, board, now))
        return Stage(now, min(tilts, len(opening)) if limit is None else tilts, left)

    def steps(here: Stage) -> Iterator[tuple[str, Stage]]:
        choices = opening[here.tilts] if here.tilts < len(opening) else MOVES
        for move, after in physics.steps(tracks, here.now).items():
            allowed = move in choices and move not in options.forbid and here.tilts != limit
            if allowed and (there := stage(after, here.tilts + 1, here.to_pass)):
                yield move, there

    def is_goal(here: Stage) -> bool:
        return here.now == "won" and here.tilts >= len(opening) and not here.to_pass

    start = stage((board.red, board.blue), 0, options.via)
    return _explore(start, steps, is_goal, budget) if start else []


def _explore(
    start: N, steps: Callable[[N], Iterable[tuple[str, N]]], is_goal: Callable[[N], bool], budget: Budget
) -> list[Arc]:
    """Number the nodes that the start reaches, with one number for all goals."""
    numbers, queue, arcs = {start: START}, [start], []
    for here in queue:
        budget.left()
        if len(queue) > budget.max_states:
            raise too_many(budget.max_states)
        for move, there in steps(here):
            if there not in numbers and not is_goal(there):
                queue.append(there)
                numbers[there] = len(queue)
            arcs.append(Arc(numbers[here], move, numbers.get(there, GOAL)))
    return arcs


def _read_back(tight: list[Arc], limit: int | None) -> Iterator[str]:
    """The paths of tight arcs from the start to the goal, those of fewer tilts first."""
    into, out_of = defaultdict(list), defaultdict(list)
    for arc in tight:
        into[arc.there].append(arc)
        out_of[arc.here].append(arc)
    layers = [{GOAL}]  # layers[k] holds the nodes with a path of k arcs to the goal
    while layers[-1] and len(layers) - 1 != limit:
        layers.append({arc.here for node in layers[-1] for arc in into[node]})
        stack = [(START, "")] if START in layers[-1] else []
        while stack:
            node, plan = stack.pop()
            if node == GOAL:
                yield plan
                continue
            onward = layers[-2 - len(plan)]
            stack += [(arc.there, plan + arc.move) for arc in reversed(out_of[node]) if arc.there in onward]

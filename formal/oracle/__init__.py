"""The second opinion: CP-SAT models that know nothing of `formal.rules` or `formal.graph`."""

import time
from dataclasses import dataclass
from typing import Literal

from formal.board import Board
from formal.budget import ORACLE_SECONDS, Budget
from formal.errors import TooManyStates, Undecided
from formal.oracle import labelling, unrolled
from formal.oracle.model import TiltModel, build_model
from formal.oracle.physics import replay
from formal.problems import LIMIT, BestPlans, length
from formal.query.formula import Formula, is_timeless
from formal.query.options import PlanOptions

__all__ = ["Opinion", "TiltModel", "ask_oracle", "build_model", "can_reach", "is_step", "replay"]

MOST_UNROLLED = 12


@dataclass(frozen=True)
class Opinion:
    """A proved best plan, or proof that none fits the limit, unless `undecided` gives a reason."""

    model: Literal["unrolled", "labelling"]
    plan: str | None
    seconds: float
    undecided: str | None = None
    best: BestPlans | None = None  # under plan options
    out_of_states: bool = False  # whether that is why it is undecided

    @property
    def moves(self) -> int | None:
        return length(self.plan)

    @property
    def cost(self) -> int | None:
        return self.best.cost if self.best else self.moves


def ask_oracle(
    board: Board, limit: int | None = LIMIT, budget: Budget | None = None, options: PlanOptions | None = None
) -> Opinion:
    """Ask for a best plan of at most `limit` tilts. The budget covers building the model too.

    >>> ask_oracle(Board(["#####", "#..B#", "#.#.#", "#RO.#", "#####"])).plan
    'R'
    """
    began, budget = time.perf_counter(), budget or Budget(ORACLE_SECONDS)
    model: Literal["unrolled", "labelling"] = "labelling"
    try:
        if limit is None or limit > MOST_UNROLLED:
            best = labelling.best_plans(board, limit, options or PlanOptions(), budget)
        elif options:
            model = "unrolled"
            best = unrolled.best_plans(board, limit, options, budget)
        else:
            model = "unrolled"
            return Opinion(model, unrolled.shortest_plan(board, limit, budget), time.perf_counter() - began)
    except Undecided as error:
        out_of_states = isinstance(error, TooManyStates)
        return Opinion(model, None, time.perf_counter() - began, error.message, out_of_states=out_of_states)
    return Opinion(model, best.first, time.perf_counter() - began, best=best if options else None)


def can_reach(
    board: Board, before: Formula, goal: Formula, bound: int, budget: Budget, opening: str = ""
) -> bool:
    """Whether `E[before U<=bound goal]` holds after the tilts of `opening`. May raise `Undecided`.

    The only time operator that the operands may hold is an EX that names its tilt.
    """
    unrolls = len(opening) + bound <= MOST_UNROLLED and is_timeless(before) and is_timeless(goal)
    method = unrolled.can_reach if unrolls else labelling.can_reach
    return method(board, before, goal, bound, budget, opening)


def is_step(board: Board, opening: str, move: str, budget: Budget) -> bool:
    """Whether, after the opening, the tilt moves a marble or else no tilt does. May raise `Undecided`."""
    if len(opening) < MOST_UNROLLED:
        return unrolled.is_step(board, opening, move, budget)
    return labelling.is_step(board, opening, move)

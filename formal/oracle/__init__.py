"""The second opinion: CP-SAT models that know nothing of `formal.rules` or `formal.graph`."""

import time
from dataclasses import dataclass
from typing import Literal

from formal.board import Board
from formal.budget import ORACLE_SECONDS, Budget
from formal.errors import Undecided
from formal.oracle import labelling, unrolled
from formal.oracle.model import TiltModel, build_model
from formal.oracle.physics import replay
from formal.problems import length

__all__ = ["Opinion", "TiltModel", "ask_oracle", "build_model", "replay"]

MOST_UNROLLED = 12


@dataclass(frozen=True)
class Opinion:
    """A proved shortest plan, or proof that none fits the limit, unless `undecided` gives a reason."""

    model: Literal["unrolled", "labelling"]
    plan: str | None
    seconds: float
    undecided: str | None = None

    @property
    def moves(self) -> int | None:
        return length(self.plan)


def ask_oracle(board: Board, limit: int | None = 10, budget: Budget | None = None) -> Opinion:
    """Ask for a shortest plan of at most `limit` tilts. The budget covers building the model too.

    >>> ask_oracle(Board(["#####", "#..B#", "#.#.#", "#RO.#", "#####"])).plan
    'R'
    """
    began, budget = time.perf_counter(), budget or Budget(ORACLE_SECONDS)
    model: Literal["unrolled", "labelling"] = "labelling"
    plan = reason = None
    try:
        if limit is not None and limit <= MOST_UNROLLED:
            model = "unrolled"
            plan = unrolled.shortest_plan(board, limit, budget)
        else:
            plan = labelling.shortest_plan(board, budget)
    except Undecided as error:
        reason = str(error)
    if plan and limit is not None and len(plan) > limit:
        plan = None
    return Opinion(model, plan, time.perf_counter() - began, reason)

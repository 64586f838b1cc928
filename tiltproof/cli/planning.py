"""The plan options, which `solve` and `verify` share."""

from typing import Annotated

import typer

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import MOST_PLANS
from formal.query.formula import Or
from formal.query.options import MOST_LISTED, PlanOptions, parse_costs, plan_options
from formal.query.states import missing_cells, predicate
from formal.rules import WON, play
from tiltproof.cli import common
from tiltproof.locale import _

Forbid = Annotated[list[str] | None, typer.Option(metavar="TILTS", help="Never make these tilts, as in LU.")]
Cost = Annotated[
    list[str] | None,
    typer.Option(metavar="L=2", help="What a tilt costs, if not 1. The cheapest plan is best."),
]
Avoid = Annotated[list[str] | None, typer.Option(metavar="FORMULA", help="Never be in such a state.")]
Via = Annotated[list[str] | None, typer.Option(metavar="FORMULA", help="Be in such a state at some time.")]
Opening = Annotated[str, typer.Option(metavar="TILTS", help="Begin with these tilts.", show_default=False)]
All = Annotated[bool, typer.Option("--all", help="List every best plan.")]
MaxPlans = Annotated[
    int, typer.Option(min=1, max=MOST_LISTED, metavar="N", help="The most that --all lists.")
]


def options_from(
    forbid: list[str] | None,
    cost: list[str] | None,
    avoid: list[str] | None,
    via: list[str] | None,
    opening: str,
    list_all: bool,
    max_plans: int,
) -> PlanOptions | None:
    if max_plans != MOST_PLANS and not list_all:
        raise InputError(Message("--max-plans limits the list that --all gives, so add --all"))
    list_up_to = max_plans if list_all else None
    return plan_options(forbid or "", parse_costs(cost or []), avoid or [], via or [], opening, list_up_to)


def warn(board: Board, options: PlanOptions) -> None:
    """Point out what is more likely a slip than a wish."""
    warnings = missing_cells(Or(options.avoid + options.via), board)
    if predicate(Or(options.avoid), board)(WON):
        warnings.append(
            _("--avoid rules out the win itself, in which no marble is anywhere; add: and not won")
        )
    if both := set(options.opening) & set(options.forbid):
        warnings.append(_("the opening holds {move}, which is forbidden", move=min(both)))
    states = play(board, options.opening)
    if len(states) <= len(options.opening):
        warnings.append(_("the game is over before the opening is"))
    if idle := [number for number in range(1, len(states)) if states[number] == states[number - 1]]:
        warnings.append(
            _("tilt {number} of the opening moves no marble, and a plan holds no such tilt", number=idle[0])
        )
    for warning in warnings:
        common.note(_("warning: {warning}", warning=warning))

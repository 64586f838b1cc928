"""The plan options, which `solve` and `verify` share."""

from collections.abc import Callable

import click

from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from formal.problems import MOST_PLANS
from formal.query.formula import Or
from formal.query.options import MOST_LISTED, PlanOptions, parse_costs, plan_options
from formal.query.states import missing_cells, predicate
from formal.rules import WON, play
from tiltproof.cli import common, declare
from tiltproof.locale import _

_OPTIONS = [
    declare.repeated("--forbid", metavar="TILTS", help="Never make these tilts, as in LU."),
    declare.repeated("--cost", metavar="L=2", help="What a tilt costs, if not 1. The cheapest plan is best."),
    declare.repeated("--avoid", metavar="FORMULA", help="Never be in such a state."),
    declare.repeated("--via", metavar="FORMULA", help="Be in such a state at some time."),
    click.option(
        "--opening", metavar="TILTS", default="", show_default=False, help="Begin with these tilts."
    ),
    declare.flag("--all", "list_all", help="List every best plan."),
    click.option(
        "--max-plans",
        type=click.IntRange(1, MOST_LISTED),
        default=MOST_PLANS,
        metavar="N",
        help="The most that --all lists.",
    ),
]


def declare_options(command: Callable[..., common.Status]) -> Callable[..., common.Status]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def options_from(
    forbid: list[str],
    cost: list[str],
    avoid: list[str],
    via: list[str],
    opening: str,
    list_all: bool,
    max_plans: int,
) -> PlanOptions | None:
    if max_plans != MOST_PLANS and not list_all:
        raise InputError(Message("--max-plans limits the list that --all gives, so add --all"))
    list_up_to = max_plans if list_all else None
    return plan_options(forbid or "", parse_costs(cost), avoid, via, opening, list_up_to)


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

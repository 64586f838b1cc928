"""Click's decorators for the options and arguments, and kinds of them, that several commands have."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from formal.budget import MAX_STATES, ORACLE_SECONDS
from tiltproof.locale import _

MOST_SECONDS = 2_000_000.0  # 23 days; system timers take no more than 2**31 ms


def _as_list(context: click.Context, parameter: click.Parameter, values: tuple[object, ...]) -> list[object]:
    return list(values)


def _above_zero(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter(_("must be a number of seconds above 0"))
    return value and min(value, MOST_SECONDS)


def _zero_or_more(context: click.Context, parameter: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value >= 0:  # which also refuses nan
        raise click.BadParameter(_("must be a number of seconds, 0 or more"))
    return value


flag = partial(click.option, is_flag=True)
file = partial(click.option, type=Path, metavar="FILE")
repeated = partial(click.option, multiple=True, callback=_as_list)
seconds = partial(click.option, type=float, metavar="S", callback=_above_zero)
seconds_or_zero = partial(click.option, type=float, metavar="S", callback=_zero_or_more)


def paths(text: str, *, required: bool = False) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    metavar = "PATH..." if required else "[PATH]..."
    return click.argument(
        "paths", type=Path, nargs=-1, required=required, callback=_as_list, metavar=metavar, help=text
    )


one_path = click.argument("path", type=Path, help="A file or folder of boards; - for stdin.")
output = file("--output", "-o", required=True, help="Where to write it.")
board = click.option("--board", "choice", type=click.IntRange(1), metavar="N", help="Which board, from 1.")
_problem = partial(
    click.option, "--problem", "number", type=int, metavar="N", help="13460, 13459, 15644 or 15653."
)
problem, problem_or_none = _problem(default=13460), _problem()
max_moves = click.option("--max-moves", type=int, metavar="K", help="Another move limit than the problem's.")
max_size = click.option("--max-size", metavar="HxW", help="Another largest board than 10x10, up to 50x50.")
max_states = click.option(
    "--max-states",
    type=click.IntRange(1),
    default=MAX_STATES,
    metavar="N",
    help="Give up past this many states.",
)
oracle_time_limit = seconds("--time-limit", default=ORACLE_SECONDS, help="The oracle's time for a board.")
jobs = click.option(
    "--jobs", "-j", type=click.IntRange(0, 256), default=0, metavar="N", help="Cores to use; 0 for all."
)
seed = click.option("--seed", default=0, metavar="N", help="The same seed gives the same boards.")
json = flag("--json", "as_json", help="Print one JSON object a line.")
csv = flag("--csv", "as_csv", help="Print a table, with a row for each board.")

"""`tiltproof census`."""

from pathlib import Path
from typing import Any

import click

from formal.errors import InputError, needs_extra
from formal.files import check_writable
from solvers.extremes.tally import Tally
from solvers.parallel import cores
from tiltproof.cli import common, declare
from tiltproof.cli.common import Status
from tiltproof.views.text import count, duration

HELP = """Count every board of a size by its fewest tilts, exactly.

Examples:
  tiltproof census 6x7 --plot depths.png
  tiltproof census 7x8 --checkpoint progress.json
"""


@click.command(help=HELP)
@click.argument("size", metavar="HxW", help="Height and width, walls included.")
@declare.file("--plot", help="Draw the histogram.")
@declare.file("--checkpoint", help="Save progress here, and resume.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option(
    "--max-hours", type=click.IntRange(1), default=72, metavar="N", help="Refuse a longer estimate."
)
@declare.jobs
@declare.json
def command(
    size: str,
    plot: Path | None,
    checkpoint: Path | None,
    scheduler: str | None,
    max_hours: int,
    jobs: int,
    as_json: bool,
) -> Status:
    with needs_extra("fast"):
        from solvers.extremes import census, executors
    from tiltproof.views.terminal import progress

    if plot:
        from tiltproof.views import plots

        plots.check_target(plot)
        if checkpoint:
            common.check_output(plot, checkpoint)
    if checkpoint:
        check_writable(checkpoint)
    tally, announced = census.begin(*common.parse_size(size), checkpoint), False
    if tally.done:
        common.note(f"resuming from {checkpoint} at {tally.done / tally.indices:.1%}")

    def update(left: float) -> None:
        nonlocal announced
        if not announced:
            _announce(size, left, max_hours, resumable=checkpoint is not None)
            announced = True
        bar(tally.done, tally.indices, f"{duration(left)} left")

    workers = executors.cluster(scheduler, common.note) if scheduler else executors.local(jobs or cores())
    with workers as (executor, threads), progress("counting,") as bar:
        census.finish(tally, executor, threads, checkpoint, update, common.note)
    if as_json:
        common.emit(_record(tally))
    else:
        _show(tally)
    if plot:
        plots.histogram(tally, plot)
        common.note(f"wrote {plot}")
    return Status.FINE


def _announce(size: str, seconds: float, max_hours: int, *, resumable: bool) -> None:
    if seconds > max_hours * 3600:
        advice = "add cores with --scheduler, or raise --max-hours"
        raise InputError(
            f"a census of {size} cannot finish: it would take about {duration(seconds)}; {advice}"
        )
    if seconds:
        hint = "" if resumable or seconds < 600 else "; --checkpoint FILE would let you resume"
        common.note(f"estimated time: {duration(seconds)}{hint}")


def _histogram(tally: Tally) -> dict[str, int]:
    return {str(tilts): tally.histogram[tilts] for tilts in range(1, tally.deepest + 1)}


def _record(tally: Tally) -> dict[str, Any]:
    return {
        "boards": tally.boards,
        "unsolvable": tally.unsolvable,
        "histogram": _histogram(tally),
        "deepest": tally.deepest,
        "rows": tally.example and tally.example.rows,
        "layouts_solved": tally.layouts,
    }


def _show(tally: Tally) -> None:
    from tiltproof.views.terminal import bars

    print(f"{tally.height}x{tally.width}: {count(tally.boards, 'board')}, {tally.unsolvable:,} unsolvable")
    bars("tilts", "boards", _histogram(tally))
    print(f"The deepest needs {count(tally.deepest, 'tilt')}:\n\n{tally.example}", end="")

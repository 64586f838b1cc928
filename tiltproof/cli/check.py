"""`tiltproof check`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from formal import problems
from formal.errors import InputError
from solvers.parallel import cores
from tiltproof.cli import common
from tiltproof.cli.common import Status

HELP = """Test a solution, show where it goes wrong, and search for a patch.

This is no sandbox: the program runs with your rights."""
PROGRAM = "A source file, or an executable."
MEMORY = "The memory for one board; the judge's if unset."


def command(
    program: Annotated[
        Path | None, typer.Argument(metavar="PROGRAM", help=PROGRAM, show_default=False)
    ] = None,
    paths: Annotated[list[Path] | None, common.paths_argument("Your own boards, which run first.")] = None,
    line: Annotated[
        str | None, typer.Option("--command", metavar="TEXT", help="A command to run in place of PROGRAM.")
    ] = None,
    number: common.ProblemOption = 13460,
    strict: Annotated[
        bool, typer.Option("--strict", help="Status 1 for anything that the judge would reject.")
    ] = False,
    boards: Annotated[int | None, typer.Option(min=1, metavar="N", help="The run's length.")] = None,
    exhaustive: Annotated[
        str | None, typer.Option(metavar="HxW", help="Run every board up to this size, smallest first.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add the counterexample here; its boards run first.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the counterexample as a page.")
    ] = None,
    time_limit: Annotated[float, common.seconds_option("The time for one board.")] = 10.0,
    seconds: Annotated[
        float | None, common.seconds_option("The time for the run; 60 at most if unset.")
    ] = None,
    shrink_seconds: Annotated[
        float | None, common.seconds_option("The time for shrinking; 3 to 20 if unset.")
    ] = None,
    memory_limit: Annotated[int | None, typer.Option(min=64, max=2**20, metavar="MB", help=MEMORY)] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Start a fresh process for every board.")] = False,
    seed: common.Seed = 0,
    jobs: common.Jobs = 0,
    as_json: common.Json = False,
) -> Status:
    from solvers.crosscheck.check import Options, check
    from solvers.crosscheck.saved import Saved
    from solvers.judging.runner import running
    from solvers.languages.language import CompileError
    from solvers.testcases.exhaustive import check_finishable
    from tiltproof.views import reports
    from tiltproof.views.terminal import progress

    problem, target = problems.problem(number), program if line is None else line
    if target is None:
        raise InputError("name a PROGRAM to check, or give --command")
    paths = [*([program] if program and line is not None else []), *(paths or [])]
    size = common.parse_size(exhaustive) if exhaustive else None
    if size:
        check_finishable(*size)
        if paths:
            raise InputError("--exhaustive takes every board up to a size, and none of your own")
    options = Options(boards, seconds, time_limit, shrink_seconds, seed, size)
    _check_outputs(target, paths, save, html)
    saved = Saved(save) if save else None
    own = [*(saved.boards if saved else []), *(case.board for case in (common.load(paths) if paths else ()))]
    try:
        with (
            running(target, jobs or cores(), memory_limit, plain=plain) as runner,
            progress("checking") as bar,
        ):
            report = check(runner, problem, own, options, bar)
    except CompileError as error:
        if as_json:
            common.emit(reports.compile_error_record(str(target), str(error)))
        raise
    for warning in report.warnings:
        if as_json or warning not in report.rejected_for:
            common.note(f"warning: {warning}")
    if as_json:
        common.emit(reports.record(report))
    else:
        reports.show(report)
    if saved and (trial := report.counterexample):
        saved.add(trial.board, trial.truth.answer)
        common.note(f"saved in {saved.path}")
    if html and (trial := report.counterexample):
        reports.write_page(report, trial, html)
        common.note(f"wrote {html}")
    elif html:
        common.note(f"no counterexample, so {html} was not written")
    if report.verdict == "incomplete":
        return Status.WRONG if strict and report.rejected_for else Status.UNDECIDED
    return Status.FINE if (report.accepted if strict else report.passed) else Status.WRONG


def _check_outputs(target: Path | str, paths: list[Path], save: Path | None, html: Path | None) -> None:
    """Any file that a command names may be its program."""
    from solvers.languages.commands import split_command

    words = [target] if isinstance(target, Path) else map(Path, split_command(target))
    sources = [path for path in words if os.path.isfile(path)]
    if save and not save.is_dir():
        common.check_output(save, *sources)
    if html:
        if html.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{html}: a page's name must end in .html")
        common.check_output(html, *sources, *paths, *filter(None, [save]))

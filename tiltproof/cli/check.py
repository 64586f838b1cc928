"""`tiltproof check`."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from formal import problems
from formal.board import Board
from formal.errors import InputError
from formal.files import replacing
from solvers.parallel import cores
from tiltproof.cli import common
from tiltproof.cli.common import Status

if TYPE_CHECKING:
    from solvers.crosscheck.check import Options
    from solvers.crosscheck.report import Report
    from solvers.judging.runner import Runner

HELP = """Test a solution, show where it goes wrong, and search for a patch.

This is no sandbox: the program runs with your rights."""
PROGRAM = "A source file, or an executable."
FIX_SECONDS = "The time to search for a patch; 20, or more for a slow program, if unset. 0 skips it."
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
    fix: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the mended source to a new file.")
    ] = None,
    hint: Annotated[
        bool, typer.Option("--hint", help="Show the line at fault, and withhold the patch.")
    ] = False,
    fix_seconds: Annotated[float | None, typer.Option(min=0, metavar="S", help=FIX_SECONDS)] = None,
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
    from solvers.crosscheck.check import Options
    from solvers.crosscheck.saved import Saved
    from solvers.judging.runner import running
    from solvers.languages.language import CompileError
    from solvers.testcases.exhaustive import check_finishable
    from tiltproof.views import reports

    problem, target = problems.problem(number), program if line is None else line
    if target is None:
        raise InputError("name a PROGRAM to check, or give --command")
    paths = [*([program] if program and line is not None else []), *(paths or [])]
    size = common.parse_size(exhaustive) if exhaustive else None
    if size:
        check_finishable(*size)
        if paths:
            raise InputError("--exhaustive takes every board up to a size, and none of your own")
    options = Options(boards, seconds, time_limit, shrink_seconds, seed, size, fix_seconds=fix_seconds)
    if fix and (hint or fix_seconds == 0):
        raise InputError(
            f"--fix writes the patch, which {'--hint withholds' if hint else '--fix-seconds 0 skips'}"
        )
    _check_outputs(target, paths, save, html, fix)
    saved = Saved(save) if save else None
    own = [*(saved.boards if saved else []), *(case.board for case in (common.load(paths) if paths else ()))]
    try:
        with running(target, jobs or cores(), memory_limit, plain=plain) as runner:
            report = _run_and_show(runner, problem, own, options, as_json=as_json, hint=hint)
    except CompileError as error:
        if as_json:
            common.emit(reports.compile_error_record(str(target), str(error)))
        raise
    if fix and report.repair and report.repair.patch:
        with replacing(fix) as stream:
            stream.write(report.repair.patch.file_bytes)
        common.note(f"wrote {fix}")
    elif fix:
        common.note(f"no patch, so {fix} was not written")
    if saved and (trial := report.counterexample):
        saved.add(trial.board, trial.truth.answer)
        common.note(f"saved in {saved.path}")
    if html and (trial := report.counterexample):
        reports.write_page(report, trial, html, hint=hint)
        common.note(f"wrote {html}")
    elif html:
        common.note(f"no counterexample, so {html} was not written")
    if report.verdict == "incomplete":
        return Status.WRONG if strict and report.rejected_for else Status.UNDECIDED
    return Status.FINE if (report.accepted if strict else report.passed) else Status.WRONG


def _run_and_show(
    runner: "Runner",
    problem: problems.Problem,
    own: list[Board],
    options: "Options",
    *,
    as_json: bool,
    hint: bool,
) -> "Report":
    """The counterexample is shown as soon as it is known, and the patch when the search for it ends."""
    from solvers.crosscheck.check import check
    from tiltproof.views import patches, reports
    from tiltproof.views.terminal import progress

    def show_findings(report: "Report") -> None:
        for warning in report.warnings:
            if as_json or warning not in report.rejected_for:
                common.note(f"warning: {warning}")
        if not as_json:
            reports.show(report)

    with ExitStack() as bars:

        def before_repair(report: "Report") -> Callable[..., None]:
            bars.close()
            show_findings(report)
            return bars.enter_context(progress("searching for a patch:"))

        report = check(runner, problem, own, options, bars.enter_context(progress("checking")), before_repair)
    if not report.repair:
        show_findings(report)
    if as_json:
        common.emit(reports.record(report, hint=hint))
    elif report.repair:
        patches.show(report.program, report.repair, hint=hint)
    return report


def _check_outputs(
    target: Path | str, paths: list[Path], save: Path | None, html: Path | None, fix: Path | None
) -> None:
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
    if fix:
        common.check_output(fix, *sources, *paths, *filter(None, [save, html]))

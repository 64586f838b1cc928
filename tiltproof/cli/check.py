"""`tiltproof check`."""

from pathlib import Path
from typing import Annotated

import typer

from formal import problems
from formal.errors import InputError
from solvers.parallel import cores
from tiltproof.cli import common
from tiltproof.cli.common import Status

PROGRAM = "A C, C++, Python or Java source file, or an executable."


def command(
    program: Annotated[
        Path | None, typer.Argument(metavar="PROGRAM", help=PROGRAM, show_default=False)
    ] = None,
    paths: Annotated[list[Path] | None, common.paths_argument("Your own boards, which run first.")] = None,
    line: Annotated[
        str | None, typer.Option("--command", metavar="TEXT", help="A command to run in place of PROGRAM.")
    ] = None,
    number: common.ProblemOption = 13460,
    boards: Annotated[int | None, typer.Option(min=1, metavar="N", help="The run's length.")] = None,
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
    memory_limit: Annotated[int, typer.Option(min=64, metavar="MB", help="The memory for one board.")] = 1024,
    plain: Annotated[bool, typer.Option("--plain", help="Start a fresh process for every board.")] = False,
    seed: common.Seed = 0,
    jobs: common.Jobs = 0,
    as_json: common.Json = False,
) -> Status:
    """Test a solution, shrink a board that it gets wrong, and name the fault. This is no sandbox."""
    from solvers.crosscheck.check import Options, check
    from solvers.crosscheck.saved import Saved
    from solvers.judging.runner import running
    from tiltproof.views import reports
    from tiltproof.views.terminal import progress

    problem, target = problems.problem(number), program if line is None else line
    if target is None:
        raise InputError("name a PROGRAM to check, or give --command")
    paths = [*([program] if program and line is not None else []), *(paths or [])]
    sources = [target] if isinstance(target, Path) else []
    if save and not save.is_dir():
        common.check_output(save, *sources)
    if html:
        if html.suffix.lower() not in (".html", ".htm"):
            raise InputError(f"{html}: a page's name must end in .html")
        common.check_output(html, *sources, *paths, *filter(None, [save]))
    saved = Saved(save) if save else None
    own = [*(saved.boards if saved else []), *(case.board for case in (common.load(paths) if paths else ()))]
    options = Options(boards, seconds, time_limit, shrink_seconds, seed)
    with running(target, jobs or cores(), memory_limit, plain=plain) as runner, progress("checking") as bar:
        report = check(runner, problem, own, options, bar)
    for warning in report.warnings:
        common.note(f"warning: {warning}")
    if as_json:
        common.emit(reports.record(report))
    else:
        reports.show(runner.name, report)
    if saved and (trial := report.counterexample):
        saved.add(trial.board, trial.truth.answer)
        common.note(f"saved in {saved.path}")
    if html and (trial := report.counterexample):
        reports.write_page(runner.name, trial, html)
    if html:
        common.note(
            f"wrote {html}" if report.counterexample else f"no counterexample, so {html} was not written"
        )
    return {"passed": Status.FINE, "incomplete": Status.UNDECIDED}.get(report.verdict, Status.WRONG)

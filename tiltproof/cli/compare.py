"""`tiltproof compare`."""

from contextlib import ExitStack
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from formal import problems
from formal.board import Board
from formal.errors import InputError
from solvers.builtin import SOLVERS
from solvers.parallel import cores
from tiltproof.cli import common
from tiltproof.cli.common import Status

if TYPE_CHECKING:
    from solvers.judging.contestant import Contestant

SOLVER = f"{', '.join(SOLVERS)}, a program's path, or faults to grade the boards. Repeat it for more."
BOARDS = 200


def command(
    paths: Annotated[list[Path] | None, common.paths_argument("Boards; those of check if none.")] = None,
    names: Annotated[list[str] | None, typer.Option("--solver", "-s", metavar="S", help=SOLVER)] = None,
    number: common.ProblemOption = 13460,
    count: Annotated[
        int | None,
        typer.Option("--boards", min=1, metavar="N", help=f"How many boards; {BOARDS} if generated."),
    ] = None,
    size: Annotated[str | None, typer.Option(metavar="HxW", help="Use random boards of this size.")] = None,
    seconds: Annotated[float, common.seconds_option("Each solver's time budget.")] = 30.0,
    time_limit: Annotated[float, common.seconds_option("The time for one board.")] = 10.0,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw time against depth.")] = None,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_json: common.Json = False,
    seed: common.Seed = 0,
    jobs: common.Jobs = 0,
) -> Status:
    """Run several solvers on the same boards, or grade boards by the faults that they catch."""
    from solvers.crosscheck.compare import score
    from solvers.crosscheck.grading import Grader
    from solvers.judging.session import Session
    from solvers.judging.trial import truth_of
    from tiltproof.views import grades as grade_views
    from tiltproof.views import scores
    from tiltproof.views.terminal import progress

    if as_csv and as_json:
        raise InputError("--csv and --json cannot be used together")
    if plot:
        from tiltproof.views import plots

        plots.check_target(plot)
    problem, names = problems.problem(number), names or ["graph", "oracle", "bfs"]
    boards, results = _boards(paths, problem, count, size, seed), []
    with ExitStack() as stack:
        contestants = [_enter(stack, name, problem, jobs or cores()) for name in names if name != "faults"]
        bar = stack.enter_context(progress("comparing"))
        truths = {board: truth_of(board, problem) for board in boards} if contestants else {}
        for each in contestants:
            update = partial(bar, total=len(boards), detail=each.name)
            results.append(score(Session(each, problem, time_limit), boards, truths, seconds, update))
        grades = list(Grader(problem).grades(boards, seconds)) if "faults" in names else []
    solvers, results = results, results + [grade.score for grade in grades]
    for each in contestants:
        for warning in each.warnings:
            common.note(f"warning: {each.name}: {warning}")
    if as_json:
        for result in results:
            common.emit(scores.record(result))
    elif as_csv:
        scores.write_csv(results)
    else:
        if solvers:
            scores.show(solvers)
        if grades:
            grade_views.show(grades)
    if plot:
        plots.time_by_depth(results, plot)
        common.note(f"wrote {plot}")
    if any(result.wrong if result.missed is None else result.missed for result in results):
        return Status.WRONG
    unsettled = (result.undecided and not (result.missed is False and result.wrong) for result in results)
    return Status.UNDECIDED if any(unsettled) else Status.FINE


def _boards(
    paths: list[Path] | None, problem: problems.Problem, count: int | None, size: str | None, seed: int
) -> list[Board]:
    from solvers.testcases.generate import generate
    from solvers.testcases.suite import suite

    if paths and size:
        raise InputError("give boards or --size, not both")
    if paths:
        return [case.board for case in islice(common.load(paths), count)]
    source = generate(*common.parse_size(size), None, Random(seed)) if size else suite(problem, seed)
    return list(islice(source, count or BOARDS))


def _enter(stack: ExitStack, name: str, problem: problems.Problem, jobs: int) -> "Contestant":
    from solvers.judging.contestant import BuiltIn
    from solvers.judging.runner import SOLVABLE, running

    if name in SOLVERS:
        solver = BuiltIn(name, SOLVERS[name], problem)
        solver.run_plain(SOLVABLE, 1)  # keeps imports out of its times, and refusals ahead of long work
        return solver
    if not Path(name).is_file():
        raise InputError(f"--solver {name}: neither a file nor one of {', '.join(SOLVERS)}, faults")
    return stack.enter_context(running(Path(name), jobs))

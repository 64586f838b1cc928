"""`tiltproof solve`."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from formal import problems
from formal.board import Board
from formal.budget import MAX_STATES, Budget
from formal.errors import InputError, Undecided
from formal.problems import Problem, Solution, length
from formal.reader import Case
from solvers import builtin
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common
from tiltproof.cli.common import Status


def command(
    paths: Annotated[list[Path] | None, common.paths_argument("Files or folders; stdin if none.")] = None,
    number: common.ProblemOption = 13460,
    max_moves: common.MaxMoves = None,
    solver: Annotated[str, typer.Option(metavar="NAME", help=", ".join(builtin.SOLVERS) + ".")] = "graph",
    show: Annotated[bool, typer.Option("--show", help="Draw the plan tilt by tilt.")] = False,
    as_json: common.Json = False,
    max_states: common.MaxStates = MAX_STATES,
    jobs: common.Jobs = 0,
) -> Status:
    """Print each board's answer exactly as the judge expects it."""
    if show and as_json:
        raise InputError("--show and --json cannot be used together")
    job = partial(_solve, builtin.named(solver), problems.problem(number, max_moves), max_states)
    with closing(ordered_map(job, common.load(paths), jobs or cores())) as results:
        for case, solution in results:
            if as_json:
                common.emit(record(case.board, solution))
            elif show:
                from tiltproof.views.plans import show_solution

                show_solution(case, solution)
            else:
                print(solution.problem.output(solution.plan))
    return Status.FINE


def _solve(solver: builtin.Solver, problem: Problem, max_states: int, case: Case) -> tuple[Case, Solution]:
    try:
        return case, solver(case.board, problem, Budget(max_states=max_states))
    except Undecided as error:
        raise type(error)(f"{case.name}, line {case.line}: {error}") from error


def record(board: Board, solution: Solution | None) -> dict[str, Any]:
    if solution is None:
        return {"rows": board.rows, "status": "undecided"} | dict.fromkeys(
            ["moves", "plan", "answer", "fewest"]
        )
    return {
        "rows": board.rows,
        "moves": solution.moves,
        "plan": solution.plan,
        "answer": solution.answer,
        "status": solution.status,
        "fewest": length(solution.shortest),
    }

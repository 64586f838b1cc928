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
from formal.problems import MOST_PLANS, Problem, Solution, length
from formal.query.options import PlanOptions
from formal.reader import Case
from solvers import builtin
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common, planning
from tiltproof.cli.common import Status

HELP = """Print each board's answer exactly as the judge expects it.

A plan can be held to options. Formulas are those of ask, without time operators.

  tiltproof solve board.txt --show
  tiltproof solve board.txt --forbid L --cost U=3 --all
  tiltproof solve board.txt --via "red(2,3)" --avoid adjacent --show
"""
SOLVER = f"{', '.join(builtin.SOLVERS)}. If unset: graph, or bfs beyond the judge's size."


def command(
    paths: Annotated[list[Path] | None, common.paths_argument("Files or folders; stdin if none.")] = None,
    number: common.ProblemOption = 13460,
    max_moves: common.MaxMoves = None,
    solver: Annotated[str | None, typer.Option(metavar="NAME", help=SOLVER)] = None,
    show: Annotated[bool, typer.Option("--show", help="Draw the plan tilt by tilt.")] = False,
    forbid: planning.Forbid = None,
    cost: planning.Cost = None,
    avoid: planning.Avoid = None,
    via: planning.Via = None,
    opening: planning.Opening = "",
    list_all: planning.All = False,
    max_plans: planning.MaxPlans = MOST_PLANS,
    as_json: common.Json = False,
    max_states: common.MaxStates = MAX_STATES,
    jobs: common.Jobs = 0,
) -> Status:
    if show and as_json:
        raise InputError("--show and --json cannot be used together")
    options = planning.options_from(forbid, cost, avoid, via, opening, list_all, max_plans)
    job = partial(_solve, builtin.choose(solver, options), problems.problem(number, max_moves), max_states)
    cases = common.load(paths)
    with closing(ordered_map(job, cases, jobs or cores())) as results:
        for case, solution in results:
            if options and len(cases) == 1:
                planning.warn(case.board, options)
            if as_json:
                common.emit(record(case.board, solution, list_all))
            elif show:
                from tiltproof.views.plans import show_solution

                show_solution(case, solution, options)
            else:
                _print(case, solution, options)
            if list_all and solution.best and not solution.best.complete:
                common.note(
                    f"{case.source}: more best plans exist than these {max_plans:,}; raise --max-plans"
                )
    return Status.FINE


def _solve(solver: builtin.Solver, problem: Problem, max_states: int, case: Case) -> tuple[Case, Solution]:
    try:
        return case, solver(case.board, problem, Budget(max_states=max_states))
    except Undecided as error:
        raise type(error)(f"{case.name}, line {case.line}: {error}") from error


def _print(case: Case, solution: Solution, options: PlanOptions | None) -> None:
    if options and options.list_up_to:
        print(solution.answer, *solution.plans, sep="\n")
    else:
        print(solution.problem.output(solution.plan))
    if solution.cost != solution.moves:  # the judge's format has no place for it
        common.note(f"{case.source}: {solution.plan} costs {solution.cost:,}")


def record(board: Board, solution: Solution | None, with_plans: bool) -> dict[str, Any]:
    """The JSON of a solution. Without one, the status is "undecided" and all else is null."""
    listed = {
        "plans": solution and solution.plans,
        "plans_complete": solution and solution.best and solution.best.complete,
    }
    return {
        "rows": board.rows,
        "moves": solution and solution.moves,
        "plan": solution and solution.plan,
        "cost": solution and solution.cost,
        "answer": solution and solution.answer,
        "status": solution.status if solution else "undecided",
        "fewest": solution and length(solution.shortest),
        **(listed if with_plans else {}),
    }

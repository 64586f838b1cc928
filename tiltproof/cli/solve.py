"""`tiltproof solve`."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from formal import problems
from formal.board import Board
from formal.budget import MAX_STATES, Budget
from formal.errors import InputError
from formal.messages import Message
from formal.problems import MOST_PLANS, Problem, Solution, length
from formal.query.options import PlanOptions, tilts
from formal.reader import Case
from solvers import builtin
from solvers.parallel import cores, ordered_map
from tiltproof.cli import common, declare, planning
from tiltproof.cli.common import Status
from tiltproof.locale import _

HELP = """Print each board's answer exactly as the judge expects it.

A plan can be held to options. Formulas are those of ask, without time operators.

  tiltproof solve board.txt --show
  tiltproof solve board.txt --play LURD
  tiltproof solve board.txt --forbid L --cost U=3 --all
  tiltproof solve board.txt --via "red(2,3)" --avoid adjacent --show
"""
SOLVER = f"{', '.join(builtin.SOLVERS)}. If unset: graph, or bfs beyond the judge's size."
PLAY = "Replay your own tilts, as in LURD. The exit status is 1 unless they win."


@click.command(help=HELP)
@declare.paths("Files or folders; stdin if none.")
@declare.problem
@declare.max_moves
@click.option("--solver", metavar="NAME", help=SOLVER)
@declare.flag("--show", help="Draw the plan tilt by tilt.")
@click.option("--play", metavar="TILTS", help=PLAY)
@planning.declare_options
@declare.json
@declare.max_states
@declare.jobs
def command(
    paths: list[Path],
    number: int,
    max_moves: int | None,
    solver: str | None,
    show: bool,
    play: str | None,
    forbid: list[str],
    cost: list[str],
    avoid: list[str],
    via: list[str],
    opening: str,
    list_all: bool,
    max_plans: int,
    as_json: bool,
    max_states: int,
    jobs: int,
) -> Status:
    common.refuse_together({"--show": show, "--json": as_json})
    problem = problems.problem(number, max_moves)
    if play is not None:
        for_a_search = {
            "--solver": solver,
            "--forbid": forbid,
            "--cost": cost,
            "--avoid": avoid,
            "--via": via,
            "--opening": opening,
            "--all": list_all,
            "--max-plans": max_plans != MOST_PLANS,
            "--max-states": max_states != MAX_STATES,
        }
        if given := [option for option, value in for_a_search.items() if value]:
            raise InputError(
                Message(
                    "--play replays your tilts and searches for no plan, so leave out {options}",
                    options=", ".join(given),
                )
            )
        return _play(paths, play, problem.limit, as_json=as_json)
    options = planning.options_from(forbid, cost, avoid, via, opening, list_all, max_plans)
    job = partial(_solve, builtin.choose(solver, options), problem, max_states)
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
                    _(
                        "{source}: more best plans exist than the {count:,} listed; raise --max-plans",
                        source=case.source,
                        count=max_plans,
                    )
                )
    return Status.FINE


def _play(paths: list[Path], typed: str, limit: int | None, *, as_json: bool) -> Status:
    from formal.replay import replay
    from tiltproof.views import replays

    if not (plan := tilts(typed, "--play")):
        raise InputError(Message("--play needs at least one tilt, as in --play LURD"))
    status = Status.FINE
    for case in common.load(paths):
        game = replay(case.board, plan, limit)
        if as_json:
            common.emit(replays.record(case.board, game, limit))
        else:
            replays.show_replay(case, game, limit)
        if not game.wins_within_limit:
            status = Status.WRONG
    return status


def _solve(solver: builtin.Solver, problem: Problem, max_states: int, case: Case) -> tuple[Case, Solution]:
    with common.naming(case):
        return case, solver(case.board, problem, Budget(max_states=max_states))


def _print(case: Case, solution: Solution, options: PlanOptions | None) -> None:
    if options and options.list_up_to:
        print(solution.answer, *solution.plans, sep="\n")
    else:
        print(solution.problem.output(solution.plan))
    if solution.cost != solution.moves:  # the judge's format has no place for it
        common.note(
            _("{source}: {plan} costs {cost:,}", source=case.source, plan=solution.plan, cost=solution.cost)
        )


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

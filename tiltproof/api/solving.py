"""Settling a board."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from formal import problems
from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS, Budget
from formal.query.options import plan_options
from tiltproof.api.boards import as_board

if TYPE_CHECKING:
    from formal.graph import Graph
    from formal.oracle import TiltModel
    from formal.problems import Solution
    from solvers.crosscheck.verify import Verification


def solve(
    board: Board | str | Iterable[str],
    *,
    problem: int = 13460,
    max_moves: int | None = None,
    solver: str | None = None,
    max_states: int = MAX_STATES,
    forbid: str = "",
    cost: Mapping[str, int] | None = None,
    avoid: str | Iterable[str] = (),
    via: str | Iterable[str] = (),
    opening: str = "",
    all_plans: bool = False,
    max_plans: int = problems.MOST_PLANS,
) -> Solution:
    """A best plan. Raises `Undecided` past `max_states`.

    A plan may be held to options: tilts to `forbid`, a `cost` for some tilts, formulas for states to `avoid`
    or to go `via`, and its `opening`. With `all_plans`, `plans` lists every best plan up to `max_plans`.

    >>> solution = solve(["######", "#R#O##", "#B...#", "######"])
    >>> solution.answer, solution.plan
    (4, 'RDRU')
    >>> solve("#####/#.RO#/#####/#B###/#####", opening="L", cost={"L": 5}).cost
    6
    """
    from solvers.builtin import choose

    options = plan_options(forbid, cost, avoid, via, opening, max_plans if all_plans else None)
    return choose(solver, options)(
        as_board(board), problems.problem(problem, max_moves), Budget(max_states=max_states)
    )


def build_graph(
    board: Board | str | Iterable[str], *, all_starts: bool = False, max_states: int = MAX_STATES
) -> Graph:
    """The state graph as a `networkx.DiGraph`, with the attributes that the exports carry.

    >>> graph = build_graph(["#######", "#R.O.B#", "#######"])
    >>> graph.edges[graph.graph["start"], "won"], graph.nodes["won"]
    ({'move': 'R'}, {'kind': 'won', 'depth': 1, 'to_win': 0})
    """
    from formal.analysis import labelled_graph

    return labelled_graph(as_board(board), all_starts=all_starts, max_states=max_states)


def build_model(board: Board | str | Iterable[str], horizon: int = problems.LIMIT) -> TiltModel:
    """The CP-SAT model whose solutions are the winning plans of at most `horizon` tilts, one each.

    >>> from ortools.sat.python import cp_model
    >>> game, solver = build_model("#####/#.RO#/#####/#B###/#####"), cp_model.CpSolver()
    >>> _ = game.model.add(game.tilt[0]["L"] == 1)
    >>> solver.solve(game.model) == cp_model.OPTIMAL, game.plan(solver)
    (True, 'LR')
    """
    from formal import oracle

    return oracle.build_model(as_board(board), horizon)


def verify(
    board: Board | str | Iterable[str],
    *,
    problem: int = 13460,
    max_moves: int | None = None,
    answer: int | None = None,
    time_limit: float = ORACLE_SECONDS,
    max_states: int = MAX_STATES,
    forbid: str = "",
    cost: Mapping[str, int] | None = None,
    avoid: str | Iterable[str] = (),
    via: str | Iterable[str] = (),
    opening: str = "",
    all_plans: bool = False,
    max_plans: int = problems.MOST_PLANS,
) -> Verification:
    """Solve on the graph and with the CP-SAT oracle, and compare the two, and `answer` if it is given.

    Under the plan options of `solve`, the least cost and the whole set of best plans are compared.

    >>> verify(["#####", "#ORB#", "#####"]).verdict
    'agree'
    >>> verify(["#####", "#ORB#", "#####"], answer=1).disagreements
    ('the stated answer is 1, but problem 13460 gives -1',)
    """
    from formal.reader import Case
    from solvers.crosscheck import verify as crosscheck

    options = plan_options(forbid, cost, avoid, via, opening, max_plans if all_plans else None)
    case = Case(as_board(board), "<board>", 1, answer)
    return crosscheck.verify(case, problems.problem(problem, max_moves), time_limit, max_states, options)

"""The built-in solvers, behind one interface. Each imports what it needs when it is first used."""

from collections.abc import Callable
from functools import partial

from formal.board import Board
from formal.budget import Budget
from formal.errors import InputError, TooManyStates, Undecided, needs_extra
from formal.messages import Message
from formal.problems import Problem, Solution
from formal.query.options import PlanOptions

Solver = Callable[[Board, Problem, Budget], Solution]

MOST_DEPTH_FIRST = 30


def graph(board: Board, problem: Problem, budget: Budget, options: PlanOptions | None = None) -> Solution:
    from formal.graph import ENDS, shortest_plan, state_graph

    if options:
        from formal.query import plans

        return plans.solve(board, problem, options, budget.max_states)
    whole = state_graph(board, max_states=budget.max_states)
    budget.counters["expanded"] = len(whole) - sum(end in whole for end in ENDS.values())
    return Solution(problem, shortest_plan(whole))


def oracle(board: Board, problem: Problem, budget: Budget, options: PlanOptions | None = None) -> Solution:
    from formal.oracle import ask_oracle

    opinion = ask_oracle(board, problem.limit, budget, options)
    if opinion.undecided:
        raise (TooManyStates if opinion.out_of_states else Undecided)(opinion.undecided)
    shortest = opinion.plan
    if shortest and options and options.costs != PlanOptions().costs:
        shortest = oracle(board, problem, budget, options.by_tilts).shortest
    return Solution(problem, shortest, exhaustive=problem.limit is None, best=opinion.best)


def breadth_first(board: Board, problem: Problem, budget: Budget) -> Solution:
    from solvers.builtin.bfs import search

    plan, budget.counters["expanded"] = search(board, budget.max_states)
    return Solution(problem, plan)


def step_back(board: Board, problem: Problem, budget: Budget) -> Solution:
    from solvers.builtin import classic

    return _within_limit(problem, classic.step_back(board, _depth(problem, "step-back"), budget))


def front_first(board: Board, problem: Problem, budget: Budget) -> Solution:
    from solvers.builtin import classic

    return _within_limit(problem, classic.front_first(board, _depth(problem, "front-first"), budget))


def kernel(board: Board, problem: Problem, budget: Budget) -> Solution:
    with needs_extra("fast"):
        from solvers.extremes.solver import shortest_plan

    return Solution(problem, shortest_plan(board, budget.max_states))


SOLVERS: dict[str, Solver] = {
    "graph": graph,
    "oracle": oracle,
    "bfs": breadth_first,
    "step-back": step_back,
    "front-first": front_first,
    "kernel": kernel,
}


def named(name: str) -> Solver:
    if name not in SOLVERS:
        raise InputError(
            Message("unknown solver {name!r}; choose from {known}", name=name, known=", ".join(SOLVERS))
        )
    return SOLVERS[name]


def choose(name: str | None, options: PlanOptions | None) -> Solver:
    """The solver of that name, or else the usual one, set to obey any plan options."""
    solver = _usual if name is None else named(name)
    if options is None:
        return solver
    if name not in (None, "graph", "oracle"):
        raise InputError(Message("the solver {name} takes no plan options; graph and oracle do", name=name))
    return partial(oracle if name == "oracle" else graph, options=options)


def _usual(board: Board, problem: Problem, budget: Budget) -> Solution:
    """Beyond the judge's size the whole graph can take gigabytes, so the search stops at the first win."""
    return (graph if board.fits_judge else breadth_first)(board, problem, budget)


def _within_limit(problem: Problem, plan: str | None) -> Solution:
    return Solution(problem, plan, exhaustive=problem.limit is None)


def _depth(problem: Problem, name: str) -> int:
    if problem.limit is None or problem.limit > MOST_DEPTH_FIRST:
        raise InputError(
            Message(
                "{name} is depth-first, so it needs a move limit, of {most} at most",
                name=name,
                most=MOST_DEPTH_FIRST,
            )
        )
    return problem.limit

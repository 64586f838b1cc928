"""The built-in solvers, behind one interface. Each imports what it needs when it is first used."""

from collections.abc import Callable

from formal.board import Board
from formal.budget import Budget
from formal.errors import InputError, Undecided, needs_extra
from formal.problems import Problem, Solution

Solver = Callable[[Board, Problem, Budget], Solution]

MOST_DEPTH_FIRST = 30


def graph(board: Board, problem: Problem, budget: Budget) -> Solution:
    from formal.graph import shortest_plan, state_graph

    return Solution(problem, shortest_plan(state_graph(board, max_states=budget.max_states)))


def oracle(board: Board, problem: Problem, budget: Budget) -> Solution:
    from formal.oracle import ask_oracle

    opinion = ask_oracle(board, problem.limit, budget)
    if opinion.undecided:
        raise Undecided(opinion.undecided)
    return _within_limit(problem, opinion.plan)


def bfs(board: Board, problem: Problem, budget: Budget) -> Solution:
    from solvers.builtin.bfs import shortest_plan

    return Solution(problem, shortest_plan(board, budget.max_states))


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
    "bfs": bfs,
    "step-back": step_back,
    "front-first": front_first,
    "kernel": kernel,
}


def named(name: str) -> Solver:
    if name not in SOLVERS:
        raise InputError(f"unknown solver {name!r}; choose from {', '.join(SOLVERS)}")
    return SOLVERS[name]


def _within_limit(problem: Problem, plan: str | None) -> Solution:
    return Solution(problem, plan, exhaustive=problem.limit is None)


def _depth(problem: Problem, name: str) -> int:
    if problem.limit is None or problem.limit > MOST_DEPTH_FIRST:
        raise InputError(f"{name} is depth-first, so it needs a move limit, of {MOST_DEPTH_FIRST} at most")
    return problem.limit

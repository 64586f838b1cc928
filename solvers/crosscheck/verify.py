"""The graph against the oracle, and both against a stated answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from formal import oracle, rules
from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS, Budget
from formal.errors import TooManyStates
from formal.problems import MOST_PLANS, BestPlans, Problem, Solution
from formal.query.options import PlanOptions
from formal.query.plans import Product
from formal.reader import Case
from solvers import builtin


@dataclass(frozen=True)
class Verification:
    """`solution` is the graph's, or None if the graph outgrew its limit. `opinion` is the oracle's."""

    case: Case
    solution: Solution | None
    opinion: oracle.Opinion
    disagreements: tuple[str, ...]
    undecided: tuple[str, ...]

    @property
    def verdict(self) -> Literal["agree", "disagree", "unknown"]:
        return "disagree" if self.disagreements else "unknown" if self.undecided else "agree"

    @property
    def out_of_states(self) -> bool:
        return self.solution is None or self.opinion.out_of_states


def verify(
    case: Case,
    problem: Problem,
    time_limit: float = ORACLE_SECONDS,
    max_states: int = MAX_STATES,
    options: PlanOptions | None = None,
) -> Verification:
    """Under plan options, each side lists its best plans, whether or not the caller wants them."""
    board, solution, undecided = case.board, None, []
    listing = options and replace(options, list_up_to=options.list_up_to or MOST_PLANS)
    try:
        solution = builtin.graph(board, problem, Budget(max_states=max_states), listing)
    except TooManyStates as error:
        undecided.append(f"graph: {error}")
    opinion = oracle.ask_oracle(board, problem.limit, Budget(time_limit, max_states), listing)
    if opinion.undecided:
        undecided.append(f"oracle: {opinion.undecided}")
    found = [*_between_methods(board, solution, opinion)]
    if options and solution and solution.best and opinion.best:
        found += _between_lists(board, options, solution.best, opinion.best)
        if options.list_up_to and not solution.best.complete:
            undecided.append(
                f"the best plans number more than {options.list_up_to:,}, so not all were compared"
            )
    if solution or not opinion.undecided:
        found += _against_stated(case, solution or Solution(problem, opinion.plan))
    return Verification(case, solution, opinion, tuple(found), tuple(undecided))


def _between_methods(board: Board, solution: Solution | None, opinion: oracle.Opinion) -> Iterator[str]:
    if solution and not opinion.undecided and solution.moves != opinion.moves:
        yield f"the graph finds {_tilts(solution.moves)}, the oracle {_tilts(opinion.moves)}"
    if solution and solution.shortest and not oracle.replay(board, solution.shortest):
        yield f"the graph's plan {solution.shortest} does not win under the oracle's physics"
    if opinion.plan is not None and not rules.wins(board, opinion.plan):
        yield f"the oracle's plan {opinion.plan} does not win under the rules"


def _between_lists(
    board: Board, options: PlanOptions, graphs: BestPlans, oracles: BestPlans
) -> Iterator[str]:
    """Two lists that were both cut short may differ, but each plan in them must still be good."""
    if graphs.cost != oracles.cost:
        if graphs.plans and oracles.plans:
            yield f"the graph's least cost is {graphs.cost}, the oracle's {oracles.cost}"
    elif graphs.complete or oracles.complete:
        for side, own, other in (("graph", graphs, oracles), ("oracle", oracles, graphs)):
            if extra := sorted(set(own.plans) - set(other.plans)):
                yield f"only the {side} lists {_some(extra)}"
        if graphs.complete != oracles.complete or len(graphs.plans) != len(oracles.plans):
            yield "the graph and the oracle count the best plans differently"
    else:
        product = Product(board, options)

        def is_best(plan: str) -> bool:
            return product.accepts(plan) and options.cost_of(plan) == graphs.cost

        if bad := [plan for plan in oracles.plans if not is_best(plan)]:
            yield f"the oracle lists {_some(bad)}, which the graph refuses"
        if bad := [plan for plan in graphs.plans if not oracle.replay(board, plan)]:
            yield f"the graph lists {_some(bad)}, which the oracle refuses"


def _some(plans: list[str]) -> str:
    return ", ".join(plans[:3]) + (f" and {len(plans) - 3:,} more" if len(plans) > 3 else "")


def _against_stated(case: Case, solution: Solution) -> Iterator[str]:
    if case.answer is not None and case.answer != solution.answer:
        number = solution.problem.number
        yield f"the stated answer is {case.answer}, but problem {number} gives {solution.answer}"
    elif case.plan and not (len(case.plan) == solution.moves and rules.wins(case.board, case.plan)):
        yield f"the stated plan {case.plan} is not a shortest win"


def _tilts(moves: int | None) -> str:
    return "no plan" if moves is None else f"a plan of {moves}"

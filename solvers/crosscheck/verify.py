"""The graph against the oracle, and both against a stated answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from formal import oracle, rules
from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS, Budget
from formal.errors import Undecided
from formal.problems import Problem, Solution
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


def verify(
    case: Case, problem: Problem, time_limit: float = ORACLE_SECONDS, max_states: int = MAX_STATES
) -> Verification:
    solution, undecided = None, []
    try:
        solution = builtin.graph(case.board, problem, Budget(max_states=max_states))
    except Undecided as error:
        undecided.append(f"graph: {error}")
    opinion = oracle.ask_oracle(case.board, problem.limit, Budget(time_limit, max_states))
    if opinion.undecided:
        undecided.append(f"oracle: {opinion.undecided}")
    found = [*_between_methods(case.board, solution, opinion)]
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


def _against_stated(case: Case, solution: Solution) -> Iterator[str]:
    if case.answer is not None and case.answer != solution.answer:
        number = solution.problem.number
        yield f"the stated answer is {case.answer}, but problem {number} gives {solution.answer}"
    elif case.plan and not (len(case.plan) == solution.moves and rules.wins(case.board, case.plan)):
        yield f"the stated plan {case.plan} is not a shortest win"


def _tilts(moves: int | None) -> str:
    return "no plan" if moves is None else f"a plan of {moves}"

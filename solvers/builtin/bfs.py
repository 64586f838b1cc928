"""A lean breadth-first search for bulk work. It stops at the first win and builds no graph."""

from formal.board import Board
from formal.budget import MAX_STATES
from formal.problems import MOVES
from formal.rules import WON, Rules
from formal.search import explore


def shortest_plan(board: Board, max_states: int = MAX_STATES) -> str | None:
    return search(board, max_states)[0]


def search(board: Board, max_states: int) -> tuple[str | None, int]:
    """A shortest plan, and how many states were expanded to find it."""
    start = board.red, board.blue
    plans, expanded = {start: ""}, 0
    for state, outcomes in explore(Rules.of(board), [start], max_states):
        expanded += 1
        for index, after in enumerate(outcomes):
            if after not in plans:
                plans[after] = plans[state] + MOVES[index]
        if WON in plans:
            break
    return plans.get(WON), expanded

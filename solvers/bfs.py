"""A lean breadth-first search for bulk work. It stops at the first win and builds no graph."""

from formal.board import Board
from formal.budget import MAX_STATES, too_many
from formal.problems import MOVES
from formal.rules import LOST, WON, Rules


def shortest_plan(board: Board, limit: int | None = None, max_states: int = MAX_STATES) -> str | None:
    tilts, start = Rules.of(board).tilts, (board.red, board.blue)
    seen, queue = {start, LOST}, [(start, "")]
    for state, plan in queue:
        if len(plan) == limit:
            break
        if len(queue) > max_states:
            raise too_many(max_states)
        for index, after in enumerate(tilts(state)):
            if after == WON:
                return plan + MOVES[index]
            if after not in seen:
                seen.add(after)
                queue.append((after, plan + MOVES[index]))
    return None

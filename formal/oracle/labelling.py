"""The labelling model, for plans too long to unroll.

The largest labels with `label[next] <= label[here] + 1` and 0 at the start are the distances. The
successors come from the oracle's own `step` and not from constraints, so this is a weaker second opinion.
"""

from formal.board import Board
from formal.budget import Budget, too_many
from formal.oracle.engine import Model
from formal.oracle.physics import Outcome, Tracks, step
from formal.problems import MOVES

START, WIN = 0, 1

Arc = tuple[int, str, int]


def shortest_plan(board: Board, budget: Budget) -> str | None:
    nodes, arcs = explore(board, budget)
    model = Model(budget)
    # A label in 0..N for each of the N nodes, and 0 at the start. A node's number is its variable.
    labels = [model.integer(0, 0 if node == START else nodes) for node in range(nodes)]
    # A tilt raises the label by one at most.
    for here, _, there in arcs:
        model.linear({there: 1, here: -1}, -nodes, 1)
    model.maximise([WIN])
    model.try_largest_first(labels)
    values = model.solve()
    if values is None:
        raise RuntimeError("CP-SAT found no labelling, though all zeros is one")
    # No path has N edges, so that label means that none exists.
    return None if values[WIN] == nodes else read_back(arcs, values)


def explore(board: Board, budget: Budget) -> tuple[int, list[Arc]]:
    """Number the placements that `step` reaches. Returns the count of nodes, and the arcs."""
    tracks, queue, arcs = Tracks(board), [(board.red, board.blue)], []
    numbers: dict[Outcome, int] = {queue[0]: START, "won": WIN}
    for here in queue:
        budget.left()
        if len(queue) > budget.max_states:
            raise too_many(budget.max_states)
        for move in MOVES:
            there = step(tracks, here, move)
            if there in ("lost", here):
                continue
            if there not in numbers and not isinstance(there, str):
                numbers[there] = len(numbers)
                queue.append(there)
            arcs.append((numbers[here], move, numbers[there]))
    return len(numbers), arcs


def read_back(arcs: list[Arc], labels: list[int]) -> str:
    """Follow tight arcs from the win to the start."""
    tight = {there: (here, move) for here, move, there in arcs if labels[there] == labels[here] + 1}
    node, moves = WIN, []
    while node != START:
        node, move = tight[node]
        moves.append(move)
    return "".join(reversed(moves))

"""The labelling model, for plans too long to unroll.

The largest labels with `label[next] <= label[here] + 1` and 0 at the start are the distances. The
successors come from the oracle's own `step` and not from constraints, so this is a weaker second opinion.
"""

from ortools.sat.python import cp_model

from formal.board import Board
from formal.budget import Budget, too_many
from formal.oracle import engine
from formal.oracle.physics import Outcome, Tracks, step
from formal.problems import MOVES

START, WIN = 0, 1

Arc = tuple[int, str, int]


def shortest_plan(board: Board, budget: Budget) -> str | None:
    nodes, arcs = explore(board, budget)
    model = cp_model.CpModel()
    labels = [model.new_int_var(0, 0 if node == START else nodes, f"label_{node}") for node in range(nodes)]
    for here, _, there in arcs:
        budget.left()
        model.add(labels[there] <= labels[here] + 1)
    model.maximize(labels[WIN])
    model.add_decision_strategy(labels, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)
    solver = engine.solve(model, budget)
    if solver is None:
        raise RuntimeError("CP-SAT found no labelling, though all zeros is one")
    values = [solver.value(label) for label in labels]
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

"""Plans by brute force, and random formulas with their meaning, on the cell-by-cell simulation alone."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from solvers.builtin.bfs import shortest_plan
from solvers.testcases.layouts import random_board
from tests.kit import simulate


@cache
def steps(board, state):
    if isinstance(state, str):
        return {}
    outcomes = {move: simulate(board.layout, board.width, state, move) for move in "LRUD"}
    return {move: after for move, after in outcomes.items() if after != state}


def states_along(board, plan):
    """Raises KeyError if a tilt is no step."""
    states = [(board.red, board.blue)]
    for move in plan:
        states.append(steps(board, states[-1])[move])
    return states


def reachable(board):
    found = [(board.red, board.blue)]
    for state in found:
        found += [after for after in steps(board, state).values() if after not in found]
    return found


def winning_plans(board, horizon):
    level, wins = {"": (board.red, board.blue)}, []
    for _ in range(horizon):
        level = {plan + move: to for plan, state in level.items() for move, to in steps(board, state).items()}
        wins += [plan for plan, state in level.items() if state == "won"]
    return wins


@cache
def small_boards(count, seed):
    """Nine in ten can be won."""
    rng, boards = Random(seed), []
    while len(boards) < count:
        board = random_board(rng, rng.randint(4, 7), rng.randint(5, 7), rng.uniform(0, 0.3))
        if shortest_plan(board) or len(boards) % 10 == 9:
            boards.append(board)
    return boards


@dataclass
class Condition:
    text: str
    holds: Callable


def random_atom(rng, board):
    def places(state):
        return [] if isinstance(state, str) else [divmod(cell, board.width) for cell in state]

    def adjacent(state):
        return bool(places(state)) and sorted(abs(a - b) for a, b in zip(*places(state), strict=True)) == [
            0,
            1,
        ]

    if rng.random() < 0.6:
        marble, cell = rng.randrange(2), rng.choice(places(rng.choice(reachable(board))) or [(1, 1)])
        row, col = rng.choice([cell, cell, (cell[0], "_"), ("_", cell[1])])
        return Condition(
            f"{('red', 'blue')[marble]}({row},{col})",
            lambda s: bool(at := places(s)) and row in ("_", at[marble][0]) and col in ("_", at[marble][1]),
        )
    return rng.choice(
        [
            Condition("won", lambda state: state == "won"),
            Condition("lost", lambda state: state == "lost"),
            Condition("start", lambda state: state == (board.red, board.blue)),
            Condition("adjacent", adjacent),
            Condition("adjacent", adjacent),
            rng.choice([Condition("true", lambda _: True), Condition("false", lambda _: False)]),
        ]
    )


def random_condition(rng, board):
    p, q = random_atom(rng, board), random_atom(rng, board)
    return rng.choice(
        [
            p,
            q,
            Condition(f"({p.text} <-> {q.text})", lambda state: p.holds(state) == q.holds(state)),
            Condition(f"({p.text} or {q.text})", lambda state: p.holds(state) or q.holds(state)),
            Condition(f"({p.text} and not {q.text})", lambda state: p.holds(state) and not q.holds(state)),
        ]
    )

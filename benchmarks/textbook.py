"""The baselines: CP-SAT models that a textbook would suggest. Usage: textbook.py BOARDS

Each marble's cell at each time is an integer, and table constraints say what a tilt does. Once the game is
won, both marbles count as on the hole's cell. The solver has its defaults, and one worker as the oracle has.
"""

import sys

from ortools.sat.python import cp_model

from formal.rules import LOST, WON, Rules
from tiltproof import read_boards

STOP = 4


def lone_marbles(model, board, red, blue, moves):
    """A table says where a marble stops alone. If both stop on one cell, the one that came further yields."""
    table = [(board.hole, STOP, board.hole, board.hole, 0)]
    for cell in (cell for cell, symbol in enumerate(board.layout) if symbol == "."):
        for move, step in enumerate((-1, 1, -board.width, board.width)):
            end, length = cell, 0
            while end != board.hole and board.layout[end + step] != "#":
                end, length = end + step, length + 1
            table.append((cell, move, end, end - step, length))

    def roll(cell, move):
        end, short, length = (model.new_int_var(0, board.cells, name) for name in ("end", "short", "length"))
        model.add_allowed_assignments([cell, move, end, short, length], table)
        return end, short, length

    for t, move in enumerate(moves):
        red_end, red_short, red_length = roll(red[t], move)
        blue_end, blue_short, blue_length = roll(blue[t], move)
        on_the_board = blue_end != board.hole
        cases = [
            [move == STOP, red[t + 1] == board.hole, blue[t + 1] == board.hole],
            [on_the_board, red_end == board.hole, red[t + 1] == board.hole, blue[t + 1] == board.hole],
            [on_the_board, red_end != blue_end, red[t + 1] == red_end, blue[t + 1] == blue_end],
            [on_the_board, red_end == blue_end, red_length > blue_length, red[t + 1] == red_short],
            [on_the_board, red_end == blue_end, red_length < blue_length, blue[t + 1] == blue_short],
        ]
        cases[3].append(blue[t + 1] == blue_end)
        cases[4].append(red[t + 1] == red_end)
        chosen = [model.new_bool_var("case") for _ in cases]
        model.add_exactly_one(chosen)
        for literal, facts in zip(chosen, cases, strict=True):
            for fact in facts:
                model.add(fact).only_enforce_if(literal)


def whole_game(model, board, red, blue, moves):
    """One table, worked out in Python, lists what every tilt does to every pair of cells."""
    rules, won = Rules.of(board), (board.hole, board.hole)
    table = [(*won, STOP, *won)]
    for state in rules.placements():
        for move, after in enumerate(rules.tilts(state)):
            if after != LOST:
                table.append((*state, move, *(won if after == WON else after)))
    for t, move in enumerate(moves):
        model.add_allowed_assignments([red[t], blue[t], move, red[t + 1], blue[t + 1]], table)


def fewest_tilts(board, add_rules=lone_marbles, horizon=10):
    """The judge's answer."""
    model = cp_model.CpModel()
    red = [model.new_int_var(0, board.cells - 1, f"red_{t}") for t in range(horizon + 1)]
    blue = [model.new_int_var(0, board.cells - 1, f"blue_{t}") for t in range(horizon + 1)]
    moves = [model.new_int_var(0, STOP, f"move_{t}") for t in range(horizon)]
    playing = [model.new_bool_var(f"playing_{t}") for t in range(horizon)]
    model.add(red[0] == board.red)
    model.add(blue[0] == board.blue)
    model.add(red[horizon] == board.hole)
    add_rules(model, board, red, blue, moves)
    for move, literal in zip(moves, playing, strict=True):
        model.add(move == STOP).only_enforce_if(~literal)
    model.minimize(sum(playing))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)}")
    return round(solver.objective_value) if status == cp_model.OPTIMAL else -1


if __name__ == "__main__":
    for board in read_boards(*sys.argv[1:]):
        print(fewest_tilts(board))

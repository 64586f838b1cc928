"""The tilt test: every tilt function against the simulation."""

from random import Random

import pytest

from formal.board import placed
from formal.budget import Budget
from formal.certificate import audit
from formal.oracle import physics, unrolled
from formal.oracle.engine import Model
from formal.rules import LOST, WON, Rules
from solvers.builtin import classic
from solvers.extremes.solver import Solved
from tests.kit import tilt_test


def oracle_step(layout, width, some_state):
    tracks = physics.Tracks(placed(layout, width, *some_state))
    return lambda state, move: physics.step(tracks, state, move)


def classic_tilt(tilt):
    return lambda layout, width, _: lambda state, move: tilt(layout, state, classic.steps(width)[move])


def auditor_tilt(layout, width, _):
    rows = [layout[start : start + width] for start in range(0, len(layout), width)]

    def tilt(state, move):
        after = audit.tilt(rows, divmod(state[0], width) + divmod(state[1], width), move)
        return after if isinstance(after, str) else (after[0] * width + after[1], after[2] * width + after[3])

    return tilt


TILTS = {
    "auditor": auditor_tilt,
    "kernel": lambda layout, width, some_state: Solved(placed(layout, width, *some_state)).tilt,
    "rules": lambda layout, width, _: Rules(layout, width).tilt,
    "oracle": oracle_step,
    "step-back": classic_tilt(classic.step_back_tilt),
    "front-first": classic_tilt(classic.front_first_tilt),
}


@pytest.mark.parametrize("name", TILTS)
def test_tilt_matches_the_simulation(name):
    checked = 0
    for layout, width, cases in tilt_test():
        tilt = TILTS[name](layout, width, cases[0][0])
        for state, move, truth in cases:
            found = tilt(state, move)
            assert {WON: "won", LOST: "lost"}.get(found, found) == truth, (layout, state, move)
        checked += len(cases)
    assert checked > 32_256 * 4


def constrained(board, move, forbid=None):
    """One tilt by the unrolled model's clauses, with every cell open to both marbles before it."""
    model, tracks = Model(Budget(60)), physics.Tracks(board)
    floor = {cell for cell, symbol in enumerate(board.layout) if symbol == "."}
    turn, fallen = unrolled.add_turn(model), model.boolean()
    red, blue = (unrolled.Marble(model, (floor, floor)) for _ in "RB")
    for literal in (red.at[board.red], blue.at[board.blue], turn.go[move]):
        model.any_of([literal])
    red, blue = unrolled.add_tilt(model, tracks, turn, red, blue, fallen, (floor, floor))
    if forbid:
        model.any_of([~fallen] if forbid == "won" else [~red.at[forbid[0]], ~blue.at[forbid[1]]])
    if (values := model.solve()) is None:
        return "lost"
    if values[fallen]:
        return "won"
    return tuple(next(cell for cell, at in marble.at.items() if values[at]) for marble in (red, blue))


def test_the_clauses_allow_the_true_outcome_and_no_other():
    rng, layouts = Random(2), tilt_test()
    picks = layouts[:88] * 3 + rng.sample(layouts, 200) + layouts[-5:] * 20
    for layout, width, cases in picks:
        state, move, truth = rng.choice(cases)
        board = placed(layout, width, *state)
        assert constrained(board, move) == truth, (board, move)
        if truth != "lost":
            assert constrained(board, move, forbid=truth) == "lost", (board, move)

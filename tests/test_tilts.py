"""The tilt test: every tilt function against the simulation."""

from random import Random

import pytest

from formal.board import placed
from formal.budget import Budget
from formal.certificate import audit
from formal.oracle import engine, model, physics, reach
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


def outcomes_by_the_clauses(board, move):
    """The outcome in each solution of one tilt, with every cell open to both marbles before and after."""
    game = model.TiltModel(board, 1, wins_only=False)
    model.add_physics(game)
    game.model.add_bool_and(game.tilt[0][move])

    def outcome(solved):
        if solved.value(game.won[1] + game.lost[1]):
            return "won" if solved.value(game.won[1]) else "lost"
        places = [place for at in (game.red[1], game.blue[1]) for place in at if solved.value(at[place])]
        return tuple(row * board.width + col for row, col in places)

    collector = engine.Collector(outcome, 5)
    engine.solve(game.model, Budget(60), collector)
    return collector.found


def anywhere(board, _rolls, horizon, _follows):
    floor = {divmod(cell, board.width) for cell, symbol in enumerate(board.layout) if symbol == "."}
    spots = [dict.fromkeys("LRUD", floor)] * (horizon + 1)
    return reach.Reach(spots, spots)


def test_the_clauses_allow_the_true_outcome_and_no_other(monkeypatch):
    monkeypatch.setattr(reach, "in_any_game", anywhere)
    rng, layouts = Random(2), tilt_test()
    picks = layouts[:88] * 3 + rng.sample(layouts, 200) + layouts[-5:] * 20
    for layout, width, cases in picks:
        state, move, truth = rng.choice(cases)
        board = placed(layout, width, *state)
        assert outcomes_by_the_clauses(board, move) == [truth], (board, move)

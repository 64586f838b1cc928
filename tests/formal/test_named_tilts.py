"""`EX[L]`, `AX[L]` and `<->`, in both methods, against their definitions on the cell-by-cell simulation."""

from functools import cache
from random import Random

import pytest

from formal import oracle
from formal.graph import node_id
from formal.oracle import unrolled
from formal.query.grammar import FormulaError, parse
from tests.formal.reference import Condition, random_condition, reachable, small_boards, states_along, steps
from tests.kit import FOUR, ONE, tilt_test
from tiltproof import Board, Undecided, ask, solve

BOXED_IN = Board(["#######", "#R#B#O#", "#######"])


def arrows(board, state):
    return steps(board, state) or dict.fromkeys("LRUD", state)


def random_formula(rng, board, depth, may_search=True):
    """One that the oracle answers too."""
    if depth == 0:
        return random_condition(rng, board)
    kind, move = rng.choice(["EX", "AX", "<->", "EF" if may_search else "EX"]), rng.choice("LRUD")
    p = random_formula(rng, board, depth - 1, may_search and kind != "EF")
    if kind == "<->":
        q = random_formula(rng, board, rng.randrange(depth), may_search)
        return Condition(f"({p.text} <-> {q.text})", lambda state: p.holds(state) == q.holds(state))
    if kind == "EF":

        @cache
        def within(state, left):
            return p.holds(state) or (
                left > 0 and any(within(to, left - 1) for to in arrows(board, state).values())
            )

        bound = rng.randrange(4)
        return Condition(f"EF<={bound} {p.text}", lambda state: within(state, bound))
    quantifier = any if kind == "EX" else all
    return Condition(
        f"{kind}[{move}] {p.text}",
        lambda state: quantifier(p.holds(to) for tilt, to in arrows(board, state).items() if tilt == move),
    )


@pytest.mark.parametrize("most_unrolled", [12, -1])
def test_both_methods_follow_the_definitions(monkeypatch, most_unrolled):
    monkeypatch.setattr(oracle, "MOST_UNROLLED", most_unrolled)
    rng, by_both = Random(4), []
    for board in [BOXED_IN, ONE, *small_boards(40, 4)]:
        for depth in (1, 2, 3):
            formula = random_formula(rng, board, depth)
            answer, true_in = ask(board, formula.text), filter(formula.holds, reachable(board))
            assert answer.satisfying == {
                s if isinstance(s, str) else node_id(s, board.width) for s in true_in
            }
            assert answer.holds == formula.holds((board.red, board.blue))
            if "X[" in formula.text:
                assert answer.methods == ("graph", "oracle")
                by_both.append(answer.holds)
    assert min(by_both.count(True), by_both.count(False)) > 20


def test_a_trace_makes_the_named_tilts(monkeypatch):
    monkeypatch.setattr("solvers.crosscheck.ask.is_bounded_reachability", lambda _: False)
    rng, shown = Random(5), 0
    for board in small_boards(100, 5):
        first, second = rng.choices("LRUD", k=2)
        goal = random_condition(rng, board)
        playing = "not (won or lost)"
        claim = f"EF ({playing} and EX[{first}] ({playing} and EX[{second}] {goal.text}))"
        some, none = ask(board, claim), ask(board, f"not {claim}")
        assert some.trace == none.trace
        if some and some.loop is None:
            assert some.trace.endswith(first + second) and goal.holds(states_along(board, some.trace)[-1])
            shown += 1
    assert shown > 20


def test_two_tilts_lead_to_the_same_node_only_where_it_loops_to_itself():
    """So the states of a trace determine its tilts."""
    for _, _, cases in tilt_test():
        arrivals = [(state, after) for state, _, after in cases if after != state]
        assert len(set(arrivals)) == len(arrivals)
    for move in "LRUD":
        answer = ask(ONE, f"EX[R] EX[{move}] won")
        assert (answer.holds, answer.trace, answer.loop) == (True, "R", 1)


def test_a_tilt_that_moves_nothing_is_no_step():
    assert not ask(FOUR, "EX[L] true") and ask(FOUR, "AX[L] false")
    assert ask(FOUR, "AG (won -> EX[L] won and not AX[U] false)")
    assert ask(BOXED_IN, "EX[L] start and EX[D] start")


def test_any_tilt_is_one_of_the_four():
    named = " or ".join(f"EX[{move}] adjacent" for move in "LRUD")
    assert all(ask(board, f"AG (EX adjacent <-> {named})") for board in [BOXED_IN, *small_boards(20, 7)])


def test_a_fault_in_the_oracles_steps_is_noticed(monkeypatch):
    monkeypatch.setattr(unrolled, "every_tilt_moves_a_marble", lambda *_: None)
    with pytest.raises(Undecided, match="disagree"):
        ask(FOUR, "EX[L] true")


def test_long_chains_are_answered():
    assert ask(FOUR, "start <-> " * 39 + "start")
    assert solve(FOUR, avoid="lost <-> " * 38 + "lost").answer == 4
    answer = ask(FOUR, "EX[R] EX[L] " * 19 + "start")
    assert (answer.trace, answer.methods) == ("RL" * 19, ("graph", "oracle"))


def test_spellings():
    assert parse("won -> lost <=> start or won") == parse("(won -> lost) <-> (start or won)")
    assert parse("ax [ up ] won and lost") == parse("(AX[U] won) and lost")
    assert parse("E[EX[U] won U lost]") == parse("E((EX[u] won) U lost)")


@pytest.mark.parametrize("text", ["EX[X] won", "EX[LU] won", "AX[] won", "EX[L won", "EX[3] won"])
def test_a_wrong_direction_is_pointed_at(text):
    with pytest.raises(FormulaError, match=r"column 3: expected \[L\], \[R\], \[U\] or \[D\]"):
        parse(text)

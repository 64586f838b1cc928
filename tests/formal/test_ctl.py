"""Formulas: the syntax, the checker against pyModelChecking, traces, and the oracle's second opinion."""

from dataclasses import replace
from random import Random

import pytest
from pyModelChecking import CTL, Kripke

from formal import oracle
from formal.graph import node_id
from formal.oracle import conditions
from formal.query import ctl, grammar
from formal.query.grammar import FormulaError, parse
from tests.formal.reference import random_atom, random_condition, reachable, small_boards, states_along, steps
from tests.kit import FOUR
from tiltproof import Board, InputError, Undecided, ask

BOXED_IN = Board(["#######", "#R#B#O#", "#######"])
PATHS = {"E": CTL.E, "A": CTL.A}


def random_formula(rng, board, depth, atoms):
    """Our text, and the same formula for pyModelChecking, with any bound unrolled."""
    if depth == 0:
        atom = random_atom(rng, board)
        atoms.append(atom)
        return atom.text, CTL.AtomicProposition(f"p{len(atoms) - 1}")
    (p, first), (q, second) = (
        random_formula(rng, board, d, atoms) for d in (depth - 1, rng.randrange(depth))
    )
    letter, bound = rng.choice("EA"), rng.choice([None, None, 0, 1, 2, 4])
    paths, within = PATHS[letter], "" if bound is None else f"<={bound}"

    def until(before, goal):
        if bound is None:
            return paths(CTL.U(before, goal))
        unrolled = goal
        for _ in range(bound):
            unrolled = CTL.Or(goal, CTL.And(before, paths(CTL.X(unrolled))))
        return unrolled

    always = paths(CTL.G(first)) if bound is None else first
    for _ in range(bound or 0):
        always = CTL.And(first, paths(CTL.X(always)))
    return rng.choice(
        [
            (f"not {p}", CTL.Not(first)),
            rng.choice([(f"({p} & {q})", CTL.And(first, second)), (f"({p} | {q})", CTL.Or(first, second))]),
            (f"({p} -> {q})", CTL.Imply(first, second)),
            (f"{letter}X {p}", paths(CTL.X(first))),
            (f"{letter}F{within} {p}", until(CTL.Bool(True), first)),
            (f"{letter}G{within} {p}", always),
            (f"{letter}[{p} U{within} {q}]", until(first, second)),
        ]
    )


def differences_from_the_outside_checker(boards):
    rng = Random(1)
    for board in boards:
        states = reachable(board)
        names = {state: state if isinstance(state, str) else node_id(state, board.width) for state in states}
        edges = [(names[s], names[to]) for s in states for to in steps(board, s).values() or [s]]
        for depth in (1, 2, 2, 3):
            atoms = []
            text, theirs = random_formula(rng, board, depth, atoms)
            labels = {names[s]: {f"p{n}" for n, atom in enumerate(atoms) if atom.holds(s)} for s in states}
            truth, answer = CTL.modelcheck(Kripke(R=edges, L=labels), theirs), ask(board, text)
            if (answer.satisfying, answer.holds) != (truth, names[states[0]] in truth):
                yield board, text


def test_agrees_with_an_outside_checker_in_every_state():
    assert not list(differences_from_the_outside_checker([BOXED_IN, *small_boards(60, 1)]))


def test_a_fault_in_the_checker_is_noticed(monkeypatch):
    distances = ctl.Checker.distances
    monkeypatch.setattr(
        ctl.Checker, "distances", lambda self, u: distances(self, replace(u, every_path=False))
    )
    monkeypatch.setattr("solvers.crosscheck.ask.trace", lambda *_: None)
    assert next(differences_from_the_outside_checker(small_boards(60, 1)))


def test_traces_show_what_they_claim(monkeypatch):
    monkeypatch.setattr("solvers.crosscheck.ask.is_bounded_reachability", lambda _: False)
    rng, loops = Random(2), 0
    for board in [BOXED_IN, *small_boards(150, 2)]:
        p, q, bound = random_condition(rng, board), random_condition(rng, board), rng.choice([None, 1, 3])
        until = f"[not {p.text} U{f'<={bound}' if bound else ''} {q.text}]"
        some, every = ask(board, f"E{until}"), ask(board, f"A{until}")
        assert (some.trace is not None, every.trace is None) == (some.holds, every.holds)
        if some:
            *before, last = states_along(board, some.trace)
            assert q.holds(last) and not any(map(p.holds, before)) and len(before) <= (bound or 99)
        if not every:
            states = states_along(board, every.trace)
            assert not any(map(q.holds, states))
            if every.loop is None:
                assert p.holds(states[-1]) or len(every.trace) == bound
            else:
                assert states[every.loop] == states[-1]
                assert every.loop < len(every.trace) or not steps(board, states[-1])
                loops += 1
    assert loops > 10


@pytest.mark.parametrize(
    ("formula", "trace", "loop"),
    [
        ("EF won", "RDRU", None),
        ("EF start", "", None),
        ("EF EG won", "RDRU", 4),
        ("EX EX start", "RL", None),
        ("AG (red(2,1) -> AF won)", "RDLRL", 3),  # after RDL the marbles shuttle along the bottom row
        ("AG EF true", None, None),
    ],
)
def test_a_trace_runs_through_nested_operators(formula, trace, loop):
    answer = ask(FOUR, formula)
    assert (answer.trace, answer.loop) == (trace, loop)


@pytest.mark.parametrize("unrolled", [12, -1])
def test_the_oracle_agrees_on_bounded_reachability(monkeypatch, unrolled):
    monkeypatch.setattr(oracle, "MOST_UNROLLED", unrolled)
    rng, verdicts = Random(3), []
    for board in [BOXED_IN, *small_boards(60, 3)]:
        p, q, k = random_condition(rng, board).text, random_condition(rng, board).text, rng.randrange(6)
        forms = [f"EF<={k} {p}", f"AG<={k} not {p}", f"E[not {q} U<={k} {p}]", f"{q} or EF<={k} lost"]
        answer = ask(board, rng.choice(forms))
        assert answer.methods == ("graph", "oracle")
        verdicts.append(answer.holds)
    assert 10 < sum(verdicts) < 50


def test_methods_that_differ_give_no_answer(monkeypatch):
    monkeypatch.setattr(conditions, "_adjacent", lambda game, t: game.false)
    with pytest.raises(Undecided, match="disagree"):
        ask(FOUR, "EF<=2 adjacent")


def test_an_oracle_out_of_time_is_not_said_to_agree():
    answer = ask(FOUR, "EF<=4 won", time_limit=0)
    assert (answer.holds, answer.methods) == (True, ("graph",)) and "time limit" in answer.warnings[0]


def test_a_huge_bound_costs_nothing():
    assert ask(FOUR, f"EF<={10**30} won") and not ask(FOUR, f"AF<={10**30} won")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("!won & lost | start", "((not won) and lost) or start"),
        ("won -> lost -> start", "won -> (lost -> start)"),
        ("EF won and lost", "(EF won) and lost"),
        ("ef <= 6 WON && Red ( 1 , _ )", "(EF<=6 won) and red(1,_)"),
        ("E(won U lost)\n", "E[won U lost]"),
    ],
)
def test_precedence_and_spellings(typed, plain):
    assert parse(typed) == parse(plain)


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "expected a formula"),
        ("EF wno", 4, "did you mean 'won'"),
        ("EF (won", 8, "')'"),
        ("red(1 2)", 7, "a comma"),
        ("red(-1,2)", 5, "stray character '-'"),
        ("won lost", 5, "found 'lost'"),
        ("G won", 1, "EG for some path"),
        ("EX<=2 won", 3, "expected a formula"),
    ],
)
def test_an_error_points_at_the_place(text, column, cause):
    with pytest.raises(FormulaError) as raised:
        parse(text)
    first, _, pointer = str(raised.value).split("\n")
    assert f"column {column}:" in first and cause in first and pointer.index("^") == column + 1


def test_the_limits_on_length_and_depth():
    assert not ask(FOUR, "AG " * grammar.MOST_DEPTH + "won")
    assert ask(FOUR, "(" * 900 + "start" + ")" * 900)
    assert not ask(FOUR, "|".join(["won"] * 500))
    for text in ("AG " * (grammar.MOST_DEPTH + 1) + "won", "!" * 1990 + "won", "won->" * 300 + "won"):
        with pytest.raises(InputError, match="limit of 40 deep"):
            parse(text)
    with pytest.raises(InputError, match="limit of 2,000"):
        parse("won or " * 10**6)

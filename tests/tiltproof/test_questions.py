"""The plan options and `ask` on the command line, and the API for analysis."""

import json
from dataclasses import asdict, replace
from functools import partial

import pytest

import tiltproof
from formal.oracle import reach, unrolled
from formal.query import plans
from tests.kit import FOUR, NEVER, ONE
from tiltproof import Board, InputError

ROOM = Board(["#####", "#R..#", "#..O#", "#####", "#B###", "#####"])  # RD and DR win
RISKY = Board(["#######", "#R.O.B#", "#######"])


def test_all_lists_the_plans_after_the_answer(cli, file):
    path = file(f"{ROOM}{NEVER}")
    assert cli("solve", path, "--all").out == "2\nRD\nDR\n-1\n"
    for command in ("solve", "verify"):
        found = [(r["cost"], r["plans"]) for r in cli(command, path, "--all", "--cost", "r=3", "--json").json]
        assert found == [(4, ["RD", "DR"]), (None, [])]
        assert "plans" not in cli(command, path, "--json").json[0]
    assert "plan 2 of 2: DR" in cli("solve", path, "--all", "--show").out


@pytest.mark.parametrize(
    "words", [["--opening", "d"], ["--via", "red(2,1)"], ["--avoid", "red(1,3)", "--avoid", "adjacent"]]
)
def test_each_option_reaches_both_methods(cli, file, words):
    (record,) = cli("verify", file(ROOM), *words, "--json").json
    assert (record["verdict"], record["plan"], record["oracle_plan"]) == ("agree", "DR", "DR")


def test_a_list_cut_short_is_said(cli, file):
    words = file(ROOM), "--all", "--max-plans", 1
    ran = cli("solve", *words, "--json")
    assert (ran.json[0]["plans_complete"], "raise --max-plans" in ran.err) == (False, True)
    ran = cli("verify", *words)
    assert ran.status == 3 and "raise --max-plans" in ran.out
    ran = cli("solve", file(ROOM), "--max-plans", 1)
    assert ran.status == 2 and "add --all" in ran.err


@pytest.mark.parametrize(
    ("words", "warning"),
    [
        (["--opening", "L"], "moves no marble"),
        (["--opening", "RDL"], "over before"),
        (["--opening", "R", "--forbid", "right"], "forbidden"),
        (["--avoid", "not red(_,_)"], "and not won"),
        (["--via", "red(0,0)"], "count from 0"),
    ],
)
def test_a_likely_slip_gets_a_warning(cli, file, words, warning):
    ran = cli("solve", file(ROOM), *words)
    assert (ran.status, ran.out) == (0, "-1\n") and warning in ran.err


def test_a_stated_answer_is_for_the_plain_puzzle(cli, file):
    path = file(json.dumps({"rows": ROOM.rows, "answer": 5}), "a.jsonl")
    assert [cli("verify", path, *words).status for words in (["--forbid", "R"], ["--all"])] == [0, 1]


def planted_faults():
    obey, listed = unrolled.obey, plans._plans_to
    yield unrolled, "obey", lambda game, options: obey(game, replace(options, via=()))
    yield unrolled, "build_model", partial(unrolled.build_model, follows=reach.OTHER_AXIS)
    yield plans, "_plans_to", lambda *given: list(listed(*given))[:1]
    yield plans, "predicate", lambda *_: lambda state: False


@pytest.mark.parametrize("fault", list(planted_faults()))
def test_a_planted_fault_under_options_is_a_disagreement(cli, file, monkeypatch, fault):
    words = "verify", file(ROOM), "--via", "red(1,3)", "--via", "red(2,1)"
    assert cli(*words).status == 0
    monkeypatch.setattr(*fault)
    assert cli(*words).status == 1


def test_ask_gives_a_line_for_each_board(cli, file):
    ran = cli("ask", "AG<=3 not lost", file(f"{RISKY}{ROOM}"), "--json")
    found = [(r["rows"], r["holds"], r["trace"], r["loop"], r["methods"]) for r in ran.json]
    both = ["graph", "oracle"]
    assert found == [([*RISKY.rows], False, "L", None, both), ([*ROOM.rows], True, None, None, both)]
    assert (ran.status, cli("ask", "EF won", file(f"{RISKY}{ROOM}")).status) == (1, 0)


def test_ask_draws_a_loss_and_a_loop(cli, file):
    out = cli("ask", "AG not lost", file(RISKY)).out
    assert (
        "Counterexample: L." in out and "1 left, lost" in out and "#R.O.B# #R.O..#" in " ".join(out.split())
    )
    out = cli("ask", "AF won", file(ROOM)).out
    assert "RL for ever" in out and "start (loop)" in out


def test_ask_as_a_filter_prints_boards(cli, file):
    path = file(f"{RISKY}{ROOM}{NEVER}")
    assert cli("ask", "EF lost", path, "--only", "fails").out == str(ROOM)
    assert cli("ask", "EF won", path, "--only", "holds").out == f"{RISKY}{ROOM}"


def test_a_filter_keeps_the_inputs_keys_and_its_warnings(cli, file):
    lines = [json.dumps({"rows": board.rows, "density": 0.5, "holds": "mine"}) for board in (RISKY, ROOM)]
    path = file("\n".join(lines), "a.jsonl")
    (record,) = cli("ask", "EF lost", path, "--only", "holds", "--json").json
    assert (record["density"], record["holds"], record["input_holds"]) == (0.5, True, "mine")
    ran = cli("ask", "EF red(2,1)", path, "--only", "holds")
    assert ran.out == str(ROOM) and "warning, on 1 of 2 boards: red(2,1) is never true" in ran.err


def test_ask_lights_the_satisfying_states(cli, file, tmp_path):
    page, path = tmp_path / "page.html", file(f"{ONE}{RISKY}")
    assert cli("ask", "EF<=1 won", path, "--html", page).status == 2
    assert cli("ask", "EF<=1 won", path, "--html", page, "--board", 2).status == 0
    assert '"lit":[0,2]' in page.read_text()
    assert cli("ask", "EF won", path, "--html", path, "--board", 1).status == 2
    assert path.read_text() == f"{ONE}{RISKY}"


def test_ask_names_usual_slips(cli, file):
    path = file(ONE)
    assert "the formula comes first" in cli("ask", path, "EF won").err
    assert "double quotes" in cli("ask", "EF", "won", path).err
    ran = cli("ask", "EF won", file(FOUR), "--max-states", 2)
    assert (ran.status, ran.out) == (3, "") and "raise --max-states" in ran.err


def test_replay():
    game = tiltproof.replay(NEVER, "l, r, u")
    assert (game.outcome, game.unplayed, game.wins) == ("lost", "U", False)
    assert [(frame.red, frame.blue) for frame in game.frames] == [((1, 2), (1, 1))] * 2 + [(None, None)]
    assert [tiltproof.replay(ROOM, plan).wins for plan in ("R", "RD", "RDL")] == [False, True, False]
    with pytest.raises(InputError, match="the plan"):
        tiltproof.replay(ROOM, "RX")


def test_the_api_gives_what_the_commands_do(cli, file):
    boards = list(tiltproof.generate(3, size=(6, 7), density=0.2, seed=4))
    made = cli("generate", "--size", "6x7", "--density", 0.2, "--count", 3, "--seed", 4).out
    assert "".join(map(str, boards)) == made
    assert asdict(tiltproof.summarise(FOUR)).items() <= cli("graph", file(FOUR), "--json").json[0].items()
    assert tiltproof.solve(next(tiltproof.generate(moves=-1))).status == "unsolvable"


def test_every_result_type_is_exported():
    exported = [getattr(tiltproof, name) for name in tiltproof.__all__]
    result, game = tiltproof.verify(ROOM, all_plans=True), tiltproof.replay(ROOM, "R")
    results = [result, result.case, result.opinion, result.solution, result.solution.best, game, *game.frames]
    results += [tiltproof.ask(ROOM, "won"), tiltproof.summarise(ROOM), tiltproof.build_model(ROOM)]
    assert all(type(result) in exported for result in results)

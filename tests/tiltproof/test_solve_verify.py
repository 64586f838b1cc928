import json
import os
import signal
import subprocess
import sys
from random import Random

import pytest

from formal.oracle import model, physics
from formal.rules import LOST, WON, Rules
from solvers.testcases.layouts import random_board
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, of_depth, some_boards
from tiltproof import Board, solve


@pytest.mark.parametrize(
    ("problem", "output"),
    [(13460, "1\n-1\n-1\n"), (13459, "1\n0\n0\n"), (15644, "1\nR\n-1\n-1\n"), (15653, "1\n-1\n12\n")],
)
def test_solve_is_a_judge_solution(spawn, problem, output):
    process = spawn("solve", *(["--problem", problem] if problem != 13460 else []))
    assert process.communicate(f"{ONE}{NEVER}{of_depth(12)}") == (output, "")
    assert process.returncode == 0


def test_too_deep_and_impossible_are_told_apart(cli, file):
    path = file(f"{of_depth(12)}{NEVER}")
    found = [(r["moves"], r["plan"], r["status"], r["fewest"]) for r in cli("solve", path, "--json").json]
    assert found == [(None, None, "over-limit", 12), (None, None, "unsolvable", None)]
    shown = cli("solve", path, "--show").out
    assert "needs 12 tilts" in shown and "can never be solved" in shown
    assert cli("solve", path, "--max-moves", 12).out == "12\n-1\n"


def test_a_state_limit_is_undecided(cli, file):
    ran = cli("solve", file(FOUR), "--max-states", 2)
    assert (ran.status, ran.out) == (3, "") and ran.err.count("raise --max-states") == 1
    ran = cli("verify", file(FOUR), "--max-states", 2, "--json")
    assert (ran.status, ran.json[0]["verdict"], ran.json[0]["oracle_moves"]) == (3, "unknown", 4)
    assert ran.json[0]["reasons"][-1] == "raise --max-states"
    assert ran.json[0].keys() == cli("verify", file(FOUR), "--json").json[0].keys()
    ran = cli("solve", file(FOUR), "--max-states", 2, "--solver", "oracle", "--problem", 15653)
    assert ran.status == 3 and "raise --max-states" in ran.err


def test_bfs_gives_the_fewest_tilts_past_the_limit(cli, file):
    (record,) = cli("solve", file(of_depth(12)), "--solver", "bfs", "--json").json
    assert (record["status"], record["fewest"], record["moves"]) == ("over-limit", 12, None)


def test_beyond_the_judges_size_the_search_stops_at_the_first_win(cli, file):
    board = Board(["#" * 12, "#RO........#", *["#..#.....#.#", "#....#.....#"] * 2, "#B.........#", "#" * 12])
    assert solve(board, max_states=9).plan == "R"
    path = file(board)
    commands = [["solve"], ["solve", "--solver", "graph"], ["verify"]]
    assert [cli(*words, path, "--max-states", 9).status for words in commands] == [0, 3, 3]


@pytest.mark.parametrize("words", [["--problem", 1], ["--max-moves", -1], ["--solver", "x"], ["nowhere.txt"]])
def test_bad_usage_is_status_2(cli, file, words):
    ran = cli("solve", file(ONE), *words)
    assert (ran.status, ran.out, ran.err[:6]) == (2, "", "error:")


def test_a_file_name_is_not_markup_or_an_escape(cli, file):
    assert "[bold]\\x1b[2J:smile:" in cli("verify", file(ONE, "[bold]\x1b[2J:smile:")).out


def test_solve_loads_no_heavy_library(file):
    code = "import sys,atexit,tiltproof.cli as c;atexit.register(lambda:print(*sys.modules));c.main()"
    loaded = subprocess.run([sys.executable, "-c", code, "solve", file(ONE)], capture_output=True, text=True)
    assert "networkx" in loaded.stdout.split()
    assert not {"ortools", "lark", "numpy", "rich", "numba", "pydantic"} & set(loaded.stdout.split())


def test_the_examples_verify(cli):
    ran = cli("verify", EXAMPLES / "boards", "--json")
    assert (ran.status, {record["verdict"] for record in ran.json}) == (0, {"agree"})


def test_stated_answers_and_plans_are_compared(cli, file):
    assert cli("verify", file(json.dumps({"rows": FOUR.rows, "answer": 3}), "a.jsonl")).status == 1
    for stated, status in (("1\nR\n", 0), ("1\nL\n", 1), ("2\nLR\n", 1)):
        file(stated, "1.out")
        assert cli("verify", file(ONE, "1.in"), "--problem", 15644, "--strict").status == status


@pytest.mark.parametrize(("problem", "stated"), [(15644, "1\n"), (13460, "1\nR\n"), (13460, " 01\n")])
def test_strict_holds_answer_files_to_the_problem(cli, file, problem, stated):
    file(stated, "1.out")
    words = "verify", file(ONE, "1.in"), "--problem", problem
    assert (cli(*words).status, cli(*words, "--strict").status) == (0, 2)


def test_a_time_limit_is_unknown(cli, file):
    ran = cli("verify", file(NEVER), "--time-limit", 1e-9, "--json")
    assert (ran.status, ran.json[0]["verdict"]) == (3, "unknown")


def in_the_rules(change):
    tilts = Rules.tilts
    return Rules, "tilts", lambda self, state: [change(self, state, x) for x in tilts(self, state)]


def in_the_rolls(change):
    rolls = model._rolls
    return model, "_rolls", lambda *given: map(change, rolls(*given))


def in_the_step(change):
    step = physics.step
    return physics, "step", lambda *given: change(step(*given))


PLANTED = {
    "rules: blue may fall": in_the_rules(lambda _, state, after: WON if after == LOST else after),
    "rules: marbles swap": in_the_rules(lambda _, state, after: after[::-1]),
    "clauses: no blocking": in_the_rolls(lambda roll: roll._replace(ahead=frozenset())),
    "clauses: no falling": (model, "the_hole_takes_a_marble", lambda game, t: None),
    "step: no win": in_the_step(lambda after: "lost" if after == "won" else after),
}


@pytest.mark.parametrize("fault", PLANTED)
def test_a_planted_fault_is_a_disagreement(cli, file, monkeypatch, fault):
    path = file("".join(map(str, [FOUR, NEVER, *some_boards(20)])))
    assert cli("verify", path, "--jobs", 1).status == 0
    monkeypatch.setattr(*PLANTED[fault])
    ran = cli("verify", path, "--jobs", 1)
    assert ran.status == 1 and "disagree " in ran.out


def test_jobs_change_nothing(cli, file, monkeypatch):
    monkeypatch.setattr("solvers.parallel.SERIAL_SECONDS", 0)
    path = file("".join(map(str, some_boards(30))))
    one, two = (
        [r | {"oracle_seconds": 0} for r in cli("verify", path, "--json", "-j", j).json] for j in (1, 2)
    )
    assert one == two and len(one) == 30


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_no_traceback(spawn, file, monkeypatch, jobs):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    path = file(str(random_board(Random(3), 50, 50)) * 20)
    process = spawn("verify", path, "--problem", 15653, "--time-limit", 0.5, "--json", "--jobs", jobs)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    _, err = process.communicate(timeout=120)
    assert (process.returncode, err.splitlines()[-1], "Traceback" in err) == (130, "interrupted", False)


def test_a_users_own_solvers_module_is_named(file, tmp_path):
    file("", "solvers.py")
    ran = subprocess.run(
        [sys.executable, "-c", "import tiltproof"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "name clash" in ran.stderr and "solvers.py" in ran.stderr

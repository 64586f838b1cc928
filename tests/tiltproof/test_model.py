"""Each format of `model` goes to a real outside solver, and the plan that comes back is replayed."""

import os
import re
import subprocess
import sys
from itertools import pairwise, product
from random import Random

import pytest
from google.protobuf import text_format
from ortools.sat import cp_model_pb2
from ortools.sat.python import cp_model

from formal.board import Board
from formal.export.dimacs import Cnf
from formal.problems import length
from formal.rules import LOST, WON, Rules, play, wins
from formal.search import explore
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.generate import generate
from tests.kit import FOUR, NEVER, ONE, of_depth

STUCK = Board(["#######", "#R#B#O#", "#######"])
BLUE_AS_STOP = Board(["#####", "#..R#", "#BO.#", "#...#", "#####"])
BOARDS = [ONE, FOUR, NEVER, STUCK, BLUE_AS_STOP, of_depth(0, seed=3), of_depth(10), of_depth(14)]
DOCUMENTED_SPIN_COMMANDS = [
    "spin -a model.pml",
    "cc -O1 -DBFS -DSAFETY -DNOREDUCE -DVECTORSZ=1124 -o pan pan.c",
    "./pan",
    "spin -t model.pml",
]


@pytest.fixture
def model(cli, file, tmp_path):
    def write(board, name, *words):
        ran = cli("model", file(board), "-o", tmp_path / name, *words)
        assert ran.status == 0, ran.err
        return tmp_path / name

    return write


@pytest.fixture
def run(tool, tmp_path):
    """Run a command of SPIN's."""
    tool("spin"), tool("cc")
    return lambda command: subprocess.check_output(command.split(), cwd=tmp_path, text=True)


def assert_shortest(board, plan):
    assert length(plan) == length(shortest_plan(board))
    assert plan is None or wins(board, plan)


def commands_in(path):
    """Those of the file's header, but for the optimiser, which takes longer than these searches."""
    return re.findall(r"^ {7}((?:spin|cc|\./pan)[^#\n]*)", path.read_text().replace("-O1", "-O0"), re.M)


def trail(run):
    return "".join(re.findall(r"tilt ([LRUD])", run("spin -t model.pml")))


def spin_plan(run, commands):
    search = [run(command) for command in commands[:3]][-1]
    if "errors: 0" in search:
        assert "not completed" not in search and "too small" not in search
        return None
    assert "errors: 1" in search and "assertion violated" in search
    return "".join(re.findall(r"tilt ([LRUD])", run(commands[3])))


@pytest.mark.parametrize("board", [ONE, NEVER, STUCK, of_depth(0, seed=3), of_depth(14)])
def test_spin_finds_the_fewest_tilts_by_the_commands_in_the_file(model, run, board):
    assert_shortest(board, spin_plan(run, commands_in(model(board, "model.pml"))))


def test_graph_leaves_promela_to_model(cli, file, tmp_path):
    ran = cli("graph", file(ONE), "-o", tmp_path / "model.pml")
    assert (ran.status, "use tiltproof model" in ran.err, (tmp_path / "model.pml").exists()) == (
        2,
        True,
        False,
    )


def test_the_commands_in_the_docs_give_the_fewest_tilts(model, run):
    model(of_depth(10), "model.pml")
    assert_shortest(of_depth(10), spin_plan(run, DOCUMENTED_SPIN_COMMANDS))


def test_spin_holds_no_wall_in_its_state_on_the_largest_board(model, run):
    board = next(generate(100, 100, None, Random(3), density=0.2))
    plan = spin_plan(run, commands_in(model(board, "model.pml")))
    assert len(plan) > 5
    assert_shortest(board, plan)
    assert int(re.search(r"State-vector (\d+) byte", run("./pan"))[1]) < 50


def test_a_users_claim_works_as_it_stands_on_a_board_that_can_be_won(model, run):
    path = model(FOUR, "model.pml")
    path.write_text(path.read_text() + "ltl mine { [] (won -> last_tilt == up) }\n")
    search = run(commands_in(path)[4])
    assert "errors: 0" in search and "not completed" not in search


def test_claims_fail_with_true_counterexamples_and_hold_of_the_true_states(model, run):
    board = BLUE_AS_STOP
    path = model(board, "model.pml")
    states = [state for state, _ in explore(Rules.of(board), [(board.red, board.blue)])]
    places = [f"(red_at{divmod(red, 5)} && blue_at{divmod(blue, 5)})" for red, blue in states]
    claims = {
        "safe": "[] !lost",
        "never_won": "[] !won",
        "ends": "<> (won || lost)",
        "cell": "[] !red_at(3, 2)",
        "known": "[] (won || lost || KNOWN)",
        "over": "[] ((won || lost) -> (!(won && lost) && red_row == NOWHERE && blue_row == NOWHERE))",
        "steps": "[] (red_at(1, 3) && blue_at(2, 1) -> last_tilt != right)",
    }
    lines = [f"#define KNOWN ({' || '.join(places)})", *(f"ltl {k} {{ {v} }}" for k, v in claims.items())]
    path.write_text(path.read_text() + "\n".join(lines) + "\n")
    run("spin -a model.pml"), run("cc -o pan pan.c")
    failed = {name: trail(run) for name in claims if "errors: 0" not in run(f"./pan -a -w16 -N {name}")}
    assert failed.keys() == {"safe", "never_won", "ends", "cell"}
    last = {name: play(board, plan)[-1] for name, plan in failed.items()}
    assert (last["safe"], last["never_won"], last["cell"][0]) == (LOST, WON, 3 * 5 + 2)
    assert last["ends"] not in (WON, LOST)


@pytest.mark.parametrize("board", BOARDS)
def test_pyperplan_finds_the_fewest_tilts(model, tmp_path, board):
    path = model(board, "board.pddl")
    command = [sys.executable, "-m", "pyperplan", tmp_path / "board-domain.pddl", path]
    log = subprocess.check_output(command, text=True)
    if "No solution could be found" in log:
        return assert_shortest(board, None)
    actions = (tmp_path / "board.pddl.soln").read_text().splitlines()
    plan = "".join(action.split()[1][0].upper() for action in actions if action.startswith("(tilt "))
    assert_shortest(board, plan)
    assert len(actions) == 4 * len(plan)


def within(horizon, board):
    plan = shortest_plan(board)
    return plan if plan and len(plan) <= horizon else None


@pytest.mark.parametrize(("name", "horizon"), [("m.pbtxt", 10), ("m.PB", 14)])
def test_or_tools_finds_the_fewest_tilts_within_the_horizon(model, name, horizon):
    for board in BOARDS:
        data = model(board, name, *(["--horizon", horizon] if horizon != 10 else [])).read_bytes()
        if name == "m.PB":
            data = text_format.MessageToString(cp_model_pb2.CpModelProto.FromString(data)).encode()
        loaded, solver = cp_model.CpModel(), cp_model.CpSolver()
        assert loaded.proto.parse_text_format(data.decode())
        solver.parameters.num_workers = 1
        assert solver.solve(loaded) == (cp_model.OPTIMAL if within(horizon, board) else cp_model.INFEASIBLE)
        if within(horizon, board):
            names = [variable.name for variable in loaded.proto.variables]
            values = dict(zip(names, solver.response_proto.solution, strict=True))
            assert_shortest(board, "".join("LRUD "[values[f"move_{t}"]] for t in range(horizon)).strip())
            assert solver.objective_value == len(shortest_plan(board))


class Formula:
    """A DIMACS file, put to CaDiCaL with more clauses of ours."""

    def __init__(self, path, cadical):
        self.text, self.cadical = path.read_text(), cadical
        self.numbers = {name: int(n) for n, name in re.findall(r"^c (\d+) (\S+)$", self.text, re.M)}

    def solve(self, *clauses):
        """The true literals, or None. CaDiCaL refuses a header with a wrong count."""
        text = re.sub(r"(?m)^(p cnf \d+) (\d+)$", lambda m: f"{m[1]} {int(m[2]) + len(clauses)}", self.text)
        text += "".join(" ".join(map(str, clause)) + " 0\n" for clause in clauses)
        ran = subprocess.run([self.cadical, "-q"], input=text, capture_output=True, text=True)
        assert ran.returncode in (10, 20), ran.stderr
        return {int(word) for word in re.findall(r"-?[1-9]\d*", ran.stdout)} if ran.returncode == 10 else None

    def true(self, prefix, literals):
        return [name for name, n in self.numbers.items() if n in literals and re.fullmatch(prefix, name)]

    def plan(self, literals):
        return "".join(name[-1] for name in self.true(r"tilt_\d+_.", literals))


@pytest.mark.parametrize("board", BOARDS)
def test_cadical_finds_a_plan_of_the_fewest_tilts_and_none_shorter(model, tool, board):
    formula = Formula(model(board, "m.cnf"), tool("cadical"))
    if not within(10, board):
        assert formula.solve() is None
        return
    fewest = len(shortest_plan(board))
    assert wins(board, formula.plan(formula.solve()))
    assert formula.solve([formula.numbers[f"won_{fewest - 1}"]]) is None
    literals = formula.solve([formula.numbers[f"won_{fewest}"]])
    assert_shortest(board, formula.plan(literals))
    reds = [divmod(red, board.width) for red, _ in play(board, formula.plan(literals))[:-1]]
    assert formula.true(r"red(_\d+){3}", literals) == [f"red_{t}_{y}_{x}" for t, (y, x) in enumerate(reds)]


def test_the_cnf_has_one_solution_for_each_winning_plan(model, tool):
    board = Board(["######", "#R...#", "#..O.#", "#B..##", "######"])
    formula, found = Formula(model(board, "m.cnf", "--horizon", 6), tool("cadical")), []
    while literals := formula.solve(*([-literal for literal in plan] for plan in found)):
        found.append(literals)
    plans = [
        plan for n in range(1, 7) for plan in map("".join, product("LRUD", repeat=n)) if wins(board, plan)
    ]
    steps_only = [plan for plan in plans if all(a != b for a, b in pairwise(play(board, plan)))]
    assert sorted(map(formula.plan, found)) == sorted(steps_only)
    assert len(steps_only) > 10 and any(name.startswith("ladder") for name in formula.numbers)


def test_a_horizon_too_large_for_the_board_is_refused(cli, file, tmp_path):
    ran = cli(
        "model", file(next(generate(100, 100, None, Random(0)))), "-o", tmp_path / "m.cnf", "--horizon", 21
    )
    assert (ran.status, "20 at most" in ran.err) == (2, True)


def test_a_constraint_with_no_translation_is_never_dropped():
    other = cp_model.CpModel()
    other.add_all_different([other.new_int_var(0, 2, name) for name in "xy"])
    with pytest.raises(NotImplementedError):
        Cnf(other.proto)


def test_the_domain_replaces_nothing_but_itself(cli, file, model, tmp_path):
    model(ONE, "p.pddl")
    problem = model(FOUR, "p.pddl").read_text()
    mine = file("; mine", "p-domain.pddl")
    ran = cli("model", file(ONE), "-o", tmp_path / "p.pddl")
    assert (ran.status, mine.read_text(), (tmp_path / "p.pddl").read_text()) == (2, "; mine", problem)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["two.txt", "-o", "m.pml"], "--board"),
        (["two.txt", "--board", 3, "-o", "m.pml"], "no board 3"),
        (["one.pml", "-o", "m.smt2"], ".pddl"),
        (["one.pml", "-o", "m.pml", "--horizon", 5], "no move limit"),
        (["one.pml", "-o", "m.cnf", "--horizon", "9" * 23], "horizon"),
        (["one.pml", "-o", "one.pml"], "replace the input"),
        (["one.pml", "-o", "nowhere/m.pddl"], "no folder"),
    ],
)
def test_bad_usage_names_its_cause_and_writes_nothing(cli, file, tmp_path, monkeypatch, words, cause):
    file(f"{ONE}{FOUR}", "two.txt"), file(ONE, "one.pml")
    monkeypatch.chdir(tmp_path)
    ran = cli("model", *words)
    assert (ran.status, cause in ran.err, sorted(os.listdir())) == (2, True, ["one.pml", "two.txt"])

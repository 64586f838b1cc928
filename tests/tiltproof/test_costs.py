"""`compare` on functions, commands and programs: their rows, times, counters, runs and picture."""

import csv
import json
import math
import shlex
import sys
from array import array
from io import StringIO
from statistics import median

import pytest

import tiltproof
from formal.board import Board
from formal.problems import problem
from solvers.checking.report import Report
from solvers.crosscheck.costs import Costs, Meter
from solvers.crosscheck.rows import Row
from solvers.judging.contestant import Run
from solvers.judging.trial import judge, truth_of
from tests.kit import EXAMPLES, FOUR, NEVER, ONE, of_depth
from tiltproof.views.classroom.chart import chart

SEARCH = EXAMPLES / "solvers/search.py"
RIGHT = (EXAMPLES / "programs/right.py").read_text()
COUNTING = RIGHT + "import sys\nprint(f'cells={height * width} states=1', file=sys.stderr)\n"


def test_every_kind_of_solver_runs_the_same_boards_of_each_size(cli, file, tmp_path):
    program, runs = file(COUNTING, "a.py"), tmp_path / "runs.csv"
    solvers = ["bfs", f"{SEARCH}:astar", str(program), shlex.join([sys.executable, "-S", str(program)])]
    words = ["-s", solvers[0], "-s", solvers[1], "-s", solvers[2], "--command", solvers[3], "--boards", 3]
    ran = cli("compare", *words, "--size", "5x6", "--size", "12x12", "--runs", runs, "--json")
    assert [(row["solver"], row["size"], row["agree"]) for row in ran.json] == [
        (solver, size, 3) for size in ("5x6", "12x12") for solver in solvers
    ]
    table = list(csv.DictReader(runs.read_text().splitlines()))
    assert list(table[0]) == [
        "solver",
        "board",
        "size",
        "states",
        "moves",
        "outcome",
        "seconds",
        "expanded",
        "cells",
        "counter_states",
    ]
    for row in ran.json:
        own = [run for run in table if (run["solver"], run["size"]) == (row["solver"], row["size"])]
        times = [float(run["seconds"]) for run in own]
        assert [run["board"] for run in own] == [run["board"] for run in table if run["size"] == row["size"]][
            :3
        ]
        assert (row["seconds"], row["median_seconds"]) == pytest.approx((sum(times), median(times)))
        assert bool(row["startup_seconds"]) == (row["solver"] in solvers[2:])
    assert [row["counters"].get("cells") for row in ran.json] == [None, None, 30, 30, None, None, 144, 144]
    for run in table[:3]:
        summary = tiltproof.summarise(run["board"])
        assert (run["states"], run["moves"]) == (str(summary.states), str(summary.moves or ""))


@pytest.mark.parametrize("name", ["bfs", "astar", "idastar"])
def test_the_example_solvers_are_right(name):
    (row,) = tiltproof.compare([f"{SEARCH}:{name}"], [NEVER, *map(of_depth, range(1, 12))])
    assert (row.verdict, row.agree) == ("passed", 12) and row.counters["expanded"] > 1


def test_the_api_gives_the_rows_of_the_command(cli, file):
    def noisy(rows):
        print("thinking")
        print(f"rows={len(rows)}", file=sys.stderr)
        return tiltproof.solve(rows, solver="bfs").answer

    program, large = file(RIGHT, "a.py"), of_depth(3, size=(5, 12))
    rows = tiltproof.compare([noisy, lambda rows: 1, lambda rows: 4, "graph", program], [ONE, FOUR, large])
    assert [(row.solver, row.agree, row.wrong) for row in rows] == [
        ("noisy", 3, 0),
        ("<lambda>", 1, 2),
        ("<lambda>#2", 1, 2),
        ("graph", 3, 0),
        (str(program), 2, 0),
    ]
    assert rows[0].counters == {"rows": 4}
    assert rows[3].counters == {"expanded": median(tiltproof.summarise(b).states for b in (ONE, FOUR, large))}
    assert vars(rows[3]).keys() == cli("compare", file(ONE), "-s", "graph", "--json").json[0].keys()


def test_a_first_call_that_is_slow_is_not_timed(monkeypatch):
    now, calls = [0.0], []

    def compiles_once(rows):
        now[0] += 0.25 if calls else 60
        calls.append(rows)
        return tiltproof.solve(rows, solver="bfs").answer

    for clock in ("perf_counter", "thread_time"):
        monkeypatch.setattr(f"time.{clock}", lambda: now[0])
    (row,) = tiltproof.compare([compiles_once], [ONE, FOUR], time_limit=100)
    assert (row.seconds, row.worst_seconds) == (0.5, 0.25) and calls.count(list(ONE.rows)) == 1


def test_a_run_that_starts_again_in_fresh_processes_counts_once():
    meter = Meter("a", log=StringIO())
    for place, seconds in [(1, 5), (2, 5), (1, 1), (3, 2)]:
        meter.observe(place, judge(Run(ONE, "1", seconds), truth_of(ONE, problem())))
    assert [run.seconds for run in meter.measurements([ONE] * 3, problem())] == [1, None, 2]


def test_a_long_run_keeps_a_fair_sample_and_its_exact_total(monkeypatch):
    monkeypatch.setattr("solvers.crosscheck.costs.MOST_SAMPLED", 500)
    costs = Costs()
    for number in range(5000):
        costs.add(number, {"twice": 2 * number})
    assert (len(costs.seconds), costs.total_seconds, costs.worst_seconds) == (500, sum(range(5000)), 4999)
    assert costs.median_counters["twice"] == 2 * costs.median_seconds == pytest.approx(5000, rel=0.1)


def test_a_board_that_was_not_run_has_a_row_too(cli, tmp_path):
    runs = tmp_path / "runs.jsonl"
    ran = cli("compare", "-s", "bfs", "--size", "4x4", "--seconds", 1e-9, "--runs", runs, "--json")
    table = list(map(json.loads, runs.read_text().splitlines()))
    assert len({run["board"] for run in table}) == len(table) == ran.json[0]["boards"] == 48
    assert [run["outcome"] for run in table] == ["passed"] + ["undecided"] * 47
    assert table[-1]["seconds"] is table[-1]["expanded"] is None and Board(table[-1]["board"].split("/"))


def test_a_long_run_keeps_few_trials_and_still_its_first_failure(monkeypatch):
    monkeypatch.setattr("solvers.checking.run.MOST_REMEMBERED", 2)
    (row,) = tiltproof.compare([lambda rows: None], [NEVER] * 3 + [of_depth(0), FOUR, ONE])
    assert (row.agree, row.wrong, row.counterexample["got"]) == (4, 2, -1)


def test_the_table_has_sizes_and_counters(cli):
    ran = cli("compare", "-s", f"{SEARCH}:bfs", "-s", "bfs", "--size", "5x5", "--size", "6x6", "--boards", 5)
    heading, *lines = map(str.split, ran.out.splitlines())
    assert heading == ["solver", "verdict", "size", "right/run", "median", "slowest", "expanded"]
    assert [line[:3] for line in lines[:2]] == [["search.py:bfs", "passed", size] for size in ("5x5", "6x6")]
    assert [line[-1] for line in lines[:2]] == [line[-1] for line in lines[2:]]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["-s", "a.py:nothing"], "a.py has no function 'nothing'; it has: many, two"),
        (["-s", "none.py:f"], "none.py: no such file"),
        (["-s", "script.py:solve"], "importing it raised EOFError"),
        (["-s", "a.py:two"], "must take one argument"),
        (["-s", "a.py:many"], "'expanded=many'"),
        (["-s", "script.py"], "'expanded=nan'"),
        (["--command", "no-such-program"], "cannot find the program"),
        (["--size", "6x6", "--size", "3x4"], "3x4 has no room"),
        (["--size", "6x6", "--size", "4x4", "--boards", 49], "boards found: 48"),
        (["--size", "6x6", "--size", "7x7", "-s", "faults"], "one --size at most"),
        (["--runs", "runs.txt"], "must end in .csv or .jsonl"),
        (["--plot", "a.png", "--against", "size"], "needs the sizes"),
    ],
)
def test_bad_input_is_refused_before_any_work(cli, file, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    file(
        "import sys\ndef many(rows):\n    print('expanded=many', file=sys.stderr)\ndef two(a, b): ...\n",
        "a.py",
    )
    file(f"{RIGHT}import sys\nprint('expanded=nan', file=sys.stderr)\n", "script.py")
    ran = cli("compare", "-s", "bfs", *words, "--json")
    assert (ran.status, ran.out) == (2, "") and cause in ran.err


def test_paths_may_be_absolute_or_not(cli, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tests = [file(ONE, "1.in"), file(FOUR, "2.in").name]
    ran = cli(
        "compare", *tests, "-s", file(RIGHT, "a.py"), "-s", file(RIGHT, "b.py").name, "--matrix", "--json"
    )
    assert [(row["student"], row["agree"]) for row in ran.json] == [("a", 2), ("b", 2)]


def row_of(milliseconds, verdict="passed", **columns):
    costs = Costs(array("d", (time / 1000 for time in milliseconds)), **columns)
    return Row("a", Report("a", problem(), verdict), costs=costs)


def test_the_picture_has_a_panel_for_each_measure_with_medians_and_quartiles():
    small = row_of(range(1, 6), counters={"expanded": [3, 3, math.nan, 3, 3]})
    time, expanded = chart(
        {"a": [((6, 6), small), ((9, 9), row_of(range(10, 60, 10), "timeout"))]}, "size", 10
    ).axes
    medians, whisker, first, _, second = time.lines
    assert list(medians.get_ydata()) == pytest.approx([3, 30]) and time.get_yscale() == "log"
    assert list(whisker.get_ydata()) == pytest.approx([2, 4])
    assert [label.get_text() for label in time.get_xticklabels()] == ["6\u00d76", "9\u00d79"]
    assert first.get_markerfacecolor() != second.get_markerfacecolor() == "white"
    assert list(expanded.lines[0].get_ydata()) == [3] and expanded.get_yscale() == "linear"


def test_the_picture_against_tilts_shows_the_limit_and_the_boards_with_no_win():
    row = row_of([1, 2, 3, 4], moves=[math.nan, 1, 12, 109])
    (axes,) = chart({"a": [(None, row)]}, "moves", 10).axes
    assert list(axes.lines[0].get_xdata()) == [1, 12, 109] and axes.lines[-1].get_xdata()[0] == 10.5
    assert axes.get_xticklabels()[0].get_text() == "none"

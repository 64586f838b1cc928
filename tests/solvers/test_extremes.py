import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path

import numba
import pytest
from distributed import Client, LocalCluster

import tiltproof
from formal.problems import length
from formal.rules import Rules
from solvers.builtin.bfs import shortest_plan
from solvers.extremes import census, executors
from solvers.extremes.hardest import one_round
from solvers.extremes.jit import compiled
from solvers.extremes.solver import Solved
from solvers.testcases.layouts import all_boards, by_depth
from tests.kit import EXAMPLES, some_boards

LOOPBACK = {
    "host": "127.0.0.1",
    "dashboard_address": None,
    "scheduler_kwargs": {"dashboard": False},
    "threads_per_worker": 1,
}
COUNTED = {}


@pytest.fixture
def uninterrupted(cli):
    """The JSON of a plain census. Each size is counted once for all tests."""

    def count_once(size):
        if size not in COUNTED:
            COUNTED[size] = cli("census", size, "--json").json
        return COUNTED[size]

    return count_once


def fewest(board):
    return tiltproof.solve(board, problem=15653).moves


def test_the_kernel_answers_every_start():
    for board in some_boards(60):
        solved = Solved(board)
        for depth, level in enumerate(by_depth(Rules.of(board))):
            assert all(solved.fewest(state) == depth for state in level)
        assert solved.fewest((board.red, board.blue)) == (fewest(board) or 0)


@pytest.mark.parametrize("size", [(3, 5), (3, 8), (7, 3), (4, 4), (4, 5), (6, 4), (5, 5)])
def test_whole_histograms_match_a_forward_search(cli, size):
    truth = Counter(length(shortest_plan(board)) for board in all_boards(*size))
    (found,) = cli("census", "{}x{}".format(*size), "--json").json
    assert (found["boards"], found["unsolvable"]) == (truth.total(), truth.pop(None))
    assert found["histogram"] == {str(tilts): boards for tilts, boards in truth.items()}
    assert fewest(found["rows"]) == found["deepest"] == max(truth)


@pytest.mark.parametrize(("size", "boards", "deepest"), [("6x6", 27_525_120, 17), ("6x7", 896_532_480, 26)])
def test_known_values(uninterrupted, size, boards, deepest):
    (found,) = uninterrupted(size)
    assert (found["boards"], found["deepest"], fewest(found["rows"])) == (boards, deepest, deepest)


def test_the_plot_gives_the_total(cli, tmp_path):
    cli("census", "6x6", "--plot", tmp_path / "plot.svg")
    assert "27,525,120" in (tmp_path / "plot.svg").read_text()


@pytest.mark.parametrize("size", ["10x10", "9x9", "8x10"])
def test_sizes_that_cannot_finish_are_refused(cli, monkeypatch, size):
    monkeypatch.setattr(census, "MOST_CHUNK", census.LEAST_CHUNK)
    ran = cli("census", size)
    assert (ran.status, "cannot finish" in ran.err) == (2, True)


def test_a_killed_census_resumes_to_the_same_totals(cli, uninterrupted, spawn, tmp_path):
    path, whole = tmp_path / "state.json", uninterrupted("6x7")
    process = spawn("census", "6x7", "--checkpoint", path, "--jobs", 1)
    while not path.exists():
        assert process.poll() is None
        time.sleep(0.002)
    process.kill()
    process.wait()
    assert 0 < json.loads(path.read_text())["done"] < 2**20
    ran = cli("census", "6x7", "--checkpoint", path, "--json")
    assert ran.json == whole and "resuming" in ran.err


def test_a_checkpoint_that_does_not_fit_is_refused_and_kept(cli, tmp_path):
    cli("census", "5x5", "--checkpoint", path := tmp_path / "state.json")
    good = path.read_text()
    for text, size, cause in [
        (good, "5x6", "for 5x5, not 5x6"),
        (good.replace("12288", "12289"), "5x5", "damaged"),
        (good.replace('"version": 1', '"version": 2'), "5x5", "version 2"),
        ("my notes", "5x5", "not a census checkpoint"),
    ]:
        path.write_text(text)
        ran = cli("census", size, "--checkpoint", path)
        assert (ran.status, cause in ran.err, path.read_text()) == (2, True, text)


@pytest.mark.parametrize("busy_saves", [2, 10**6])
def test_a_checkpoint_that_is_open_elsewhere_stops_nothing(
    cli, uninterrupted, tmp_path, monkeypatch, busy_saves
):
    path, whole, replace, saves = tmp_path / "state.json", uninterrupted("5x8"), Path.replace, count()

    def as_on_windows(draft, target):
        if next(saves) < busy_saves:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("formal.files.RETRY_PAUSES", ())
    monkeypatch.setattr(census, "SAVE_SECONDS", 0)
    ran = cli("census", "5x8", "--json", "--checkpoint", path)
    assert (ran.status, ran.json, ran.err.count("progress is not saved")) == (0, whole, 1)
    if busy_saves == 2:
        assert json.loads(path.read_text())["done"] == 2**18
    else:
        assert "does not hold the finished census" in ran.err and not any(tmp_path.iterdir())


def test_a_plot_never_replaces_the_checkpoint(cli, tmp_path):
    ran = cli("census", "4x4", "--checkpoint", tmp_path / "a.png", "--plot", tmp_path / "a.png")
    assert (ran.status, "would replace" in ran.err) == (2, True)


def test_the_kernel_compiles_where_no_cache_can_be_written(monkeypatch):
    def double(number):
        return 2 * number

    monkeypatch.setattr(numba.config, "CACHE_LOCATOR_CLASSES", "UserProvidedCacheLocator", raising=False)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(double)
    assert compiled()(double)(21) == 42


@pytest.mark.slow
def test_a_real_cluster_that_loses_a_worker(cli, uninterrupted):
    local = uninterrupted("6x7")
    with LocalCluster(n_workers=2, **LOOPBACK) as cluster, Client(cluster) as client:
        victim, killed_at = next(iter(client.run(os.getpid).values())), []
        tally = census.begin(6, 7)

        def lose_a_worker(_):
            if not killed_at:
                os.kill(victim, signal.SIGKILL)
                killed_at.append(tally.done)

        with executors.cluster(cluster.scheduler_address, print) as (executor, threads):
            census.finish(tally, executor, threads, progress=lose_a_worker)
        assert killed_at[0] < tally.indices
        assert {str(tilts): boards for tilts, boards in tally.histogram.items()} == local[0]["histogram"]
        ran = cli("census", "5x8", "--json", "--scheduler", cluster.scheduler_address)
        assert ran.json == uninterrupted("5x8")


@pytest.mark.slow
def test_a_cluster_that_dies_leaves_the_census_undecided(spawn):
    with LocalCluster(n_workers=1, **LOOPBACK) as cluster:
        process = spawn("census", "7x7", "--scheduler", cluster.scheduler_address)
        assert "estimated" in process.stderr.readline()
    out, err = process.communicate(timeout=300)
    assert (process.returncode, out, "the cluster failed" in err, "Traceback" in err) == (3, "", True, False)


def test_hardest_finds_the_known_optimum_of_a_small_size(cli):
    ran = cli("hardest", "--size", "5x5", "--seconds", 1, "--json")
    assert (ran.status, ran.json[0]["verdict"], ran.json[0]["moves"], fewest(ran.json[0]["rows"])) == (
        0,
        "agree",
        7,
        7,
    )


def test_a_round_repeats_from_its_seed():
    assert list(one_round(6, 6, 5)) == list(one_round(6, 6, 5)) != list(one_round(6, 6, 6))


def test_ctrl_c_prints_the_best_board(spawn):
    process = spawn("hardest", "--seconds", 600, "--json")
    assert "best" in process.stderr.readline()
    process.send_signal(signal.SIGINT)
    found = json.loads(process.communicate(timeout=300)[0])
    assert (process.returncode, found["interrupted"], fewest(found["rows"])) == (0, True, found["moves"])


def test_the_record_is_proved():
    (board,) = tiltproof.read_boards(EXAMPLES / "record.txt")
    result = tiltproof.verify(board, problem=15653)
    assert result.verdict == "agree" and result.opinion.moves > 100


@pytest.mark.parametrize(("words", "status"), [(["census", "5x5"], 2), (["hardest"], 2), (["generate"], 0)])
def test_without_the_extra(words, status):
    code = "import sys; sys.modules['numba'] = None; from tiltproof.cli import main; main()"
    ran = subprocess.run([sys.executable, "-c", code, *words], capture_output=True, text=True)
    assert (ran.returncode, 'pip install ".[fast]"' in ran.stderr) == (status, status == 2)

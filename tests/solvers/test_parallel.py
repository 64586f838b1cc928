"""The pool of worker processes."""

import multiprocessing
import subprocess
import sys

import psutil
import pytest

from formal.errors import Undecided
from solvers.parallel import as_finished, ordered_map
from tests.kit import ROOT

DIE = "__import__('os')._exit(1)"


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr("solvers.parallel.SERIAL_SECONDS", -1)


def test_a_task_that_kills_its_worker_costs_no_other():
    tasks = ["1", DIE, "2", "3", "4"]
    assert dict(as_finished(eval, tasks, 2, lambda: None)) == dict(
        zip(tasks, [1, None, 2, 3, 4], strict=True)
    )


def test_workers_keep_the_order_and_all_results_before_an_error(at_once):
    found = []
    with pytest.raises(ValueError, match="oops"):
        found.extend(ordered_map(int, [*map(str, range(3000)), "oops", "1"], 2))
    assert found == list(range(3000))


def test_no_more_workers_start_than_there_are_items_left(at_once):
    before = set(multiprocessing.active_children())
    results = ordered_map(int, "123", 8)
    assert [next(results), next(results)] == [1, 2]
    assert len(set(multiprocessing.active_children()) - before) == 2
    assert list(results) == [3]


def test_a_death_among_items_in_order_is_undecided(at_once):
    with pytest.raises(Undecided, match="worker process died"):
        list(ordered_map(eval, ["1", "2", DIE, "3"], 2))


def test_busy_workers_end_with_a_parent_that_is_killed():
    code = "from solvers.parallel import as_finished; import time\n"
    code += "for _ in as_finished(time.sleep, [0, 1000, 1000], 2, lambda: None): print(flush=True)"
    with psutil.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=ROOT) as parent:
        parent.stdout.readline()
        workers = parent.children(recursive=True)
        parent.kill()
        parent.communicate(timeout=30)  # the pipe stays open for as long as any worker lives
    assert len(workers) >= 2

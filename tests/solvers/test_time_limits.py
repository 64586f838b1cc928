"""A program is held to its limit by the CPU time that it uses, and to a looser one if it waits."""

import os
import subprocess
import sys
import time

import pytest

from formal.problems import problem
from solvers.judging.contestant import Function, out_of_time
from solvers.judging.runner import running
from tests.kit import ONE

RUNNING, WAITING = (out_of_time(1, waiting=waiting).template for waiting in (False, True))
BUSY = "import time\nbegan = time.process_time()\nwhile time.process_time() < began + {}: pass\nprint(1)"
either_way = pytest.mark.parametrize("plain", [False, True])


@pytest.fixture
def ending(file):
    def run(source, limit, **options):
        with running(file(source, "a.py"), 1, **options) as runner:
            (done,) = runner.run([ONE], limit)
        return done.ending and done.ending.template

    return run


@either_way
def test_a_sleep_is_not_counted_but_an_endless_one_is_stopped(ending, plain):
    assert ending("import time\ntime.sleep(0.5)", 0.2, plain=plain) is None
    assert ending("import time\nwhile True: time.sleep(9)", 0.2, plain=plain) == WAITING


@either_way
def test_a_run_that_ends_past_its_limit_is_a_timeout(ending, monkeypatch, plain):
    monkeypatch.setattr("solvers.judging.watch.Watch.inspect", lambda watch: None)
    assert ending(BUSY.format(0.4), 0.1, plain=plain) == RUNNING


def test_the_time_of_children_counts(ending):
    child = [sys.executable, "-c", "while True: pass"]
    assert ending(f"import subprocess\nsubprocess.run({child})", 0.3) == RUNNING


def test_a_host_charges_a_board_nothing_for_earlier_ones(file):
    with running(file(BUSY.format(0.1), "a.py"), 1) as runner:
        assert [run.trouble for run in runner.run([ONE] * 6, 0.3)] == [None] * 6


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can pin a process to a core")
def test_a_starved_thread_is_not_waiting(ending, monkeypatch):
    """It shares a core with a busy process, at a lower priority, while its main thread sleeps."""
    monkeypatch.setattr("solvers.judging.watch.waiting_limit", lambda limit: 0.3)
    pin = f"import os\nos.sched_setaffinity(0, [{min(os.sched_getaffinity(0))}])\n"
    source = f"{pin}import threading\nos.nice(10)\n"
    source += f"threading.Thread(target=exec, args=[{BUSY.format(0.1)!r}, {{}}]).start()"
    with subprocess.Popen([sys.executable, "-c", f"{pin}while True: pass"]) as hog:
        try:
            assert ending(source, 0.5) is None
        finally:
            hog.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="a sleep runs to its end there")
def test_a_function_may_sleep_but_not_for_ever():
    def run(seconds):
        return Function(lambda rows: time.sleep(seconds), problem()).run_plain(ONE, 0.1)

    assert (run(0.3).trouble, run(999).ending.template) == (None, WAITING)

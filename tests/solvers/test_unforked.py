"""Python's warm host where there is no fork. Where there is one, it is hidden."""

import os

import pytest

from formal.problems import problem
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.judging.worker import Job
from solvers.languages import python
from tests.kit import FOUR, NEVER, ONE
from tests.solvers.test_programs import HABITS


@pytest.fixture(autouse=True)
def no_fork(monkeypatch):
    monkeypatch.delattr(os, "fork", raising=False)
    monkeypatch.setattr(python, "STACK_IS_INHERITED", False)


@pytest.fixture
def started(file):
    return lambda source, name="a.py": running(file(source, name), 1)


@pytest.mark.parametrize("habit", [habit for habit in HABITS if HABITS[habit][0].endswith(".py")])
def test_habits(started, habit):
    name, source, warning = HABITS[habit]
    with started(source, name) as runner:
        runs = list(runner.run([FOUR, NEVER, ONE], 30))
        assert [(run.output.strip(), run.trouble) for run in runs] == [("4", None), ("-1", None), ("1", None)]
        assert runner.warm and runner.program.unforked_host
        assert [warning in str(said) for said in runner.warnings] == ([True] if warning else [])


# What a program looks at, and how it then changes that.
TRACES = {
    "'x' in globals()": "x = 1",
    "hasattr(builtins, 'x')": "builtins.x = 1",
    "math.pi": "math.pi = 3",
    "hasattr(math, 'tau')": "del math.tau",
    "sys.getrecursionlimit()": "getattr(sys, 'setrecursion' + 'limit')(5000)",
    "sys.get_int_max_str_digits()": "sys.set_int_max_str_digits(0)",
    "len(sys.path)": "sys.path.append('x')",
    "gc.isenabled()": "gc.disable()",
    "decimal.getcontext().prec": "decimal.getcontext().prec = 3",
    "os.environ.get('X')": "os.environ['X'] = '1'",
    "os.listdir()": "os.write(os.open('left-open', os.O_CREAT | os.O_WRONLY), b'x')",
    "os.getcwd()": "os.chdir('..')",
    "helper.seen": "helper.seen.append(1)",
    "logging.root.level": "logging.root.setLevel(1)",
    "sys.stdin.readline()": "kept = [open(0)]; kept.append(kept)",
    "sys.stdout.closed": "sys.stdout.close()",
    "len('ab')": "builtins.len = builtins.isinstance = None",
}


def test_a_board_leaves_no_trace(started, file):
    file("seen = []", "helper.py")
    imports = "import builtins, decimal, gc, helper, logging, math, os, sys"
    with started("\n".join([imports, *(f"print({look})" for look in TRACES), *TRACES.values()])) as runner:
        runs = list(runner.run([ONE] * 3, 30))
        assert runner.warm
        assert [(run.output, run.trouble) for run in runs] == [(runner.run_plain(ONE, 30).output, None)] * 3


@pytest.mark.parametrize(
    "source",
    [
        "from collections import Counter\nprint(hasattr(Counter, 'x'))\nCounter.x = 1",
        "import threading, time\nprint(threading.active_count() > 9)\n"
        "threading.Thread(target=time.sleep, args=[60], daemon=True).start()",
        "import os\nprint(False, flush=True)\nos._exit(0)",
        "import subprocess\nprint(False)",
    ],
)
def test_what_cannot_be_undone_runs_in_fresh_processes(started, source):
    with started(source) as runner:
        assert [run.output for run in runner.run([ONE] * 3, 30)] == ["False\n"] * 3
        assert not runner.warm


def test_what_a_dying_host_printed_is_not_the_next_runs(started):
    source = "import os, sys\nprint(7777 if 'python_unforked' in sys.modules else 1, flush=True)\nos._exit(0)"
    with started(source) as runner:
        assert [run.output for run in runner.run([ONE], 30)] == ["1\n"]


LEAK = "import os\nos.supports_fd.add(object())\nprint(%s if len(os.supports_fd) > 15 else %s)"


def test_a_failure_that_a_leak_causes_does_not_count(started):
    with started(LEAK % (7, 1)) as runner:
        assert not any(trial.failed for trial in Session(runner, problem(), 30).trials([ONE] * 17))
        assert not runner.warm


def test_a_pass_that_a_leak_causes_is_noticed(started):
    with started(LEAK % (1, 7)) as runner:
        assert list(runner.run([ONE] * 16, 30))[-1].output == "7\n"
        assert not runner.warm and runner.host_differed


def test_it_outlives_candidates_that_raise_exit_or_loop(started):
    launcher = "import _thread, os, threading\nexec(os.read(os.open('../variant', os.O_RDONLY), 999))"
    interrupted = "threading.Timer(0.01, _thread.interrupt_main).start()\n"
    variants = ["1 / 0", "exit(3)", interrupted + "while True: pass", interrupted, "def f(): f()\nf()", "("]
    with started(launcher) as runner:
        jobs = (Job(str(ONE), 30, text) for text in ["print(os.getpid())", *variants, "print(os.getpid())"])
        first, *between, last = runner.run_jobs(jobs)
        assert [run.trouble for run in between] == ["crash", "crash", "crash", None, "crash", "crash"]
        assert int(first.output) == int(last.output)
        assert runner.probe(Job(str(ONE), 0.1, "while True: pass"), fresh=False).trouble == "timeout"
        assert runner.probe(Job(str(ONE), 5, "print(5)"), fresh=False).output == "5\n"
        assert runner.warm

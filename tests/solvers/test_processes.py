"""Control over the processes and files of a run. CI runs these under Wine too."""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from formal.errors import InputError
from formal.files import FileInUse
from formal.problems import problem
from solvers import parallel
from solvers.extremes.tally import Tally, save
from solvers.judging.contestant import Function
from solvers.judging.runner import running
from solvers.judging.worker import Job
from solvers.languages import c, python
from solvers.languages.language import Build, CompileError, Source
from solvers.system.files import discard
from solvers.system.processes import Tree, maxrss_mb
from solvers.system.scratch import scratch_space
from solvers.system.toolchain import MACOS
from tests.kit import EXAMPLES, FOUR, ONE, ROOT
from tests.solvers.test_programs import told

WINDOWS = sys.platform == "win32"
RIGHT = (EXAMPLES / "programs/right.py").read_text()
SLEEP = [sys.executable, "-c", "import time; time.sleep(60)"]
SLEEPER = f"import subprocess\nchild = subprocess.Popen({SLEEP!r}, start_new_session=%s)\n"
only_on_windows = pytest.mark.skipif(not WINDOWS, reason="for Windows")


def runs_of(target, boards=(ONE,), limit=30, **options):
    with running(target, 1, **options) as runner:
        return list(runner.run(boards, limit))


def gone(pid):
    for _ in range(200):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize("detached", [False, True])
def test_children_left_behind_are_killed(file, detached):
    (run,) = runs_of(file(SLEEPER % detached + "print(child.pid)", "a.py"))
    assert gone(int(run.output))


def test_a_timeout_kills_the_children_at_once(file):
    source = SLEEPER % False + "print(child.pid, flush=True)\nwhile True: pass"
    with running(file(source, "a.py"), 1) as runner:
        (run,) = runner.run([ONE], 4 if WINDOWS else 1)
        assert run.trouble == "timeout"
        assert gone(int(run.output))


def test_the_memory_of_children_counts(file):
    hog = [sys.executable, "-c", "import time; x = b'x' * 400_000_000; time.sleep(60)"]
    (run,) = runs_of(file(f"import subprocess\nsubprocess.run({hog!r})", "a.py"), memory_mb=256)
    assert (run.trouble, told(run).strip()) == ("crash", "stopped for using more than 256 MB of memory")


@pytest.mark.parametrize("plain", [False, True])
def test_a_run_prints_no_backtrace_of_rust(file, monkeypatch, plain):
    monkeypatch.setenv("RUST_BACKTRACE", "full")
    (run,) = runs_of(file("import os\nprint(os.environ['RUST_BACKTRACE'])", "a.py"), plain=plain)
    assert run.output == "0\n"


@pytest.mark.skipif(WINDOWS, reason="it starts suspended there")
def test_a_run_counts_though_it_ends_before_we_look(file, monkeypatch):
    def held_up(launch):
        """As on a busy machine: the program has had all its time before we run again."""
        tree = Tree(launch)
        tree.wait()
        return tree

    monkeypatch.setattr("solvers.system.scratch.Tree", held_up)
    (run,) = runs_of(
        file("import time\nwhile time.process_time() < 0.6: pass", "a.py"), limit=0.1, plain=True
    )
    assert run.trouble == "timeout"


@pytest.mark.skipif(WINDOWS, reason="no host there knows its memory")
def test_a_host_reports_memory_in_the_systems_units(file, monkeypatch):
    with running(file("x = b'x' * 100 * 2**20", "a.py"), 1) as runner:
        assert 100 < runner.probe(Job(str(ONE), 30), fresh=False).peak_mb < 400
    monkeypatch.setattr(sys, "platform", "darwin")
    assert maxrss_mb(100 * 2**20) == 100


@pytest.fixture
def stuck_check(spawn, file, tmp_path, monkeypatch):
    """A check in the middle of an endless board, and the processes that run it."""
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    mark = f"os.mkdir({str(tmp_path)!r} + f'/pid-{{os.getpid()}}-{{child.pid}}')"
    source = SLEEPER % True + f"import os\n{mark}\nwhile True: pass"
    process = spawn("check", file(source, "a.py"), "--time-limit", 100)
    while not (marks := list(tmp_path.glob("pid-*"))):
        assert process.poll() is None
        time.sleep(0.02)
    return process, [int(pid) for mark in marks for pid in mark.name.split("-")[1:]]


@pytest.mark.skipif(WINDOWS, reason="Windows sends no signal to one process")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_check_leaves_nothing(stuck_check, tmp_path, ending):
    process, pids = stuck_check
    process.send_signal(ending)
    assert (process.communicate(timeout=20)[1].splitlines()[-1], process.returncode) == ("interrupted", 130)
    assert all(map(gone, pids))
    assert not list((tmp_path / "tmp").iterdir())


@only_on_windows
def test_a_killed_check_takes_its_programs_with_it(stuck_check):
    process, pids = stuck_check
    process.kill()
    assert all(map(gone, pids))


def test_ctrl_c_does_not_wait_for_the_board(file):
    with running(file("while True: pass", "a.py"), 1) as runner, pytest.raises(KeyboardInterrupt):
        if WINDOWS:
            threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
        else:
            threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        began = time.monotonic()
        runner.run_plain(ONE, 40)
    assert time.monotonic() - began < 30


@pytest.mark.parametrize("plain", [False, True])
def test_files_that_are_open_elsewhere_stop_nothing(file, plain):
    with running(file(RIGHT, "a.py"), 1, plain=plain) as runner:
        files = runner.workers[0].files
        held = [os.open(path, os.O_RDONLY | os.O_CREAT) for path in (files.input, *files.streams)]
        outputs = [run.output for run in runner.run([FOUR, ONE, FOUR], 30)]
    for each in held:
        os.close(each)
    shutil.rmtree(Path(files.work).parents[1], ignore_errors=True)
    assert outputs == ["4\n", "1\n", "4\n"]


@only_on_windows
def test_a_checkpoint_that_is_open_elsewhere_is_left_whole(tmp_path):
    save(Tally(4, 4), path := tmp_path / "state.json")
    before = path.read_bytes()
    with path.open("rb"), pytest.raises(FileInUse):
        save(Tally(4, 4, done=1), path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_reader_who_has_gone_is_no_error(spawn):
    process = spawn("solve")
    process.stdout.close()
    process.stdin.write(str(ONE))
    process.stdin.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


def test_a_file_that_cannot_be_deleted_is_emptied(file, monkeypatch):
    def refuse(path):
        raise PermissionError(path)

    path = file("old")
    monkeypatch.setattr(os, "unlink", refuse)
    discard(str(path))
    assert path.read_text() == ""


def test_a_command_loses_its_quotes(file):
    path = file(RIGHT, "my folder/a b.py")
    assert runs_of(f"\"{sys.executable}\" '{path}'")[0].output == "1\n"


@only_on_windows
def test_a_batch_file_is_a_program(file):
    path = file("@echo 1\r\n", "one.bat")
    assert runs_of(path)[0].output == "1\n"


def test_a_text_file_is_no_program(file):
    with pytest.raises(InputError, match="nor an executable"):
        runs_of(file("print 1", "notes.txt"))


def test_a_complaint_in_the_code_page_is_read_beside_the_source_in_utf8(tmp_path):
    first, second = "구슬.cpp:1: 오류: 선언되지 않았습니다\n", "int main() { 구슬 }\n"
    said = first.encode("cp949") + second.encode()
    compiler = [sys.executable, "-c", f"import sys; sys.stdout.buffer.write({said!r}); sys.exit(1)"]
    with scratch_space() as scratch, pytest.raises(CompileError) as raised:
        (build := Build(scratch, 512)).write("a.cpp", "")
        build.compile(Source(tmp_path / "a.cpp", "", c.CPP), compiler)
    assert raised.value.complaint == first + second


def test_a_pool_may_be_asked_for_more_workers_than_windows_has(monkeypatch):
    monkeypatch.setattr(parallel, "SERIAL_SECONDS", -1)
    assert list(parallel.ordered_map(time.sleep, [0.05, 0], 200)) == [None, None]


def spin(rows):
    while True:
        with suppress(Exception):
            rows.reverse()


def stubborn(rows):
    with suppress(BaseException):
        spin(rows)
    spin(rows)


@pytest.mark.parametrize("function", [spin, stubborn])
@pytest.mark.parametrize("on_thread", [False, True])
def test_a_function_is_stopped_on_any_thread(function, on_thread):
    def both():
        slow, quick = Function(function, problem()), Function(len, problem())
        return slow.run_plain(ONE, 0.05).trouble, quick.run_plain(ONE, float("inf")).output

    with ThreadPoolExecutor(1) as pool:
        assert (pool.submit(both).result() if on_thread else both()) == ("timeout", "3")


def test_the_spare_header_has_what_solutions_use(tool, tmp_path):
    uses = "mt19937 a; complex<double> b; vector<int> c; chrono::seconds d; double e = DBL_MAX;"
    newer = "" if WINDOWS else "optional<int> f;"  # the MinGW of CI is too old
    (path := tmp_path / "a.cpp").write_text(f"{c.SPARE_HEADER}using namespace std; {uses} {newer}")
    assert subprocess.run([tool("g++"), "-std=gnu++17", "-fsyntax-only", path]).returncode == 0


@pytest.fixture
def as_on_macos(tool, file, monkeypatch):
    """Compilers that refuse a constructor's priority and drop Apple's linker flag. Gives their log."""
    if sys.platform != "linux":
        pytest.skip("an imitation, for Linux")
    log = file("", "log")
    for name in ("gcc", "g++"):
        wrapper = f"""#!/bin/bash
            echo "$@" >> {log}
            [[ "$*" = *native_host* ]] && apple=-D__APPLE__
            exec {tool(name)} $apple '-Dconstructor(priority)=;' "${{@/-Wl,-stack_size*/-w}}"
        """
        (compiler := file(wrapper, f"bin/{name}")).chmod(0o755)
    monkeypatch.setenv("PATH", f"{compiler.parent}:{os.environ['PATH']}")
    monkeypatch.setattr(c, "TOOLCHAIN", MACOS)
    return log


@pytest.mark.skipif((3, 12) <= sys.version_info < (3, 14), reason="this Python caps recursion through C")
@pytest.mark.parametrize("plain", [False, True])
def test_python_recurses_deeply_with_no_inherited_stack(file, monkeypatch, plain):
    """Through a cache, each call takes room on the C stack."""
    monkeypatch.setattr(python, "STACK_IS_INHERITED", False)
    monkeypatch.setattr("solvers.system.stack.JUDGE_STACK_MB", 1)
    source = "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    source += "down = functools.cache(lambda n: n and down(n - 1) + 1)\nprint(down(20_000))"
    assert runs_of(file(source, "a.py"), plain=plain)[0].output == "20000\n"


def test_the_host_comes_first_without_priorities(as_on_macos, file):
    source = '#include <cstdio>\nint h, read_early = scanf("%d", &h); int main() { printf("%d", h); }'
    with running(file(source, "a.cpp"), 1) as runner:
        assert [run.output for run in runner.run([ONE, FOUR], 30)] == ["3", "4"]
        assert runner.warm and runner.program.own_stack
    assert "-stack_size,0x20000000" in as_on_macos.read_text() and "-static" not in as_on_macos.read_text()


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.c", 'int main() { printf("%d", (int) tiltproof_on[1]); }'),
        ("a.cpp", 'int early = tiltproof_on[1]; int main() { printf("%d", early); }'),
    ],
)
def test_a_candidate_patch_is_chosen_next_without_priorities(as_on_macos, file, name, code):
    runtime = (ROOT / "solvers/source/runtimes/probe.h").read_text().replace("TILTPROOF_SWITCHES", "2")
    file(f"#define TILTPROOF_MAIN\n#define TILTPROOF_MEMBERS(EACH)\n{runtime}", "probe.h")
    with running(file(f'#include "probe.h"\n#include <stdio.h>\n{code}', name), 1) as runner:
        executions = runner.run_jobs(
            Job(str(ONE), 30, f"1 99 0 0 0 -1 0 -1 0 1 {choice}\n") for choice in (5, 6)
        )
        assert [execution.output for execution in executions] == ["5", "6"]
        assert runner.warm

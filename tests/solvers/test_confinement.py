"""What a confined program can and cannot do. Each test offers it only files and sockets of the test's own."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.judging.runner import running
from solvers.judging.worker import Job
from solvers.languages.language import CompileError
from solvers.system.confinement import Confinement, can_confine
from solvers.system.scratch import scratch_space
from tests.kit import EXAMPLES, FOUR, ONE
from tests.solvers.test_languages import RIGHT, TOOLS, slow

pytestmark = pytest.mark.skipif(not can_confine(), reason="this system has no Landlock")

READ = "import os\nprint(len(os.read(os.open({!r}, os.O_RDONLY), 99)))"


@pytest.fixture
def hand_in(tmp_path):
    """The confinement of one student in a class."""
    return Confinement((tmp_path / "class",), (tmp_path / "class/kim",))


@pytest.fixture
def ran(file, hand_in):
    """The same run, in a warm host and in a fresh process."""

    def run(source, **options):
        with running(file(source, "class/kim/a.py"), 1, **{"confinement": hand_in, **options}) as runner:
            (warm,), fresh = runner.run([ONE], 20), runner.run_plain(ONE, 20)
        assert (warm.output, warm.denied) == (fresh.output, fresh.denied)
        return fresh

    return run


@pytest.mark.parametrize("confinement", [Confinement(), Confinement((EXAMPLES,))])
@pytest.mark.parametrize("call", ["remove(kept)", "truncate(kept, 0)", "mkdir(kept + '2')"])
def test_it_changes_no_file_outside(ran, file, call, confinement):
    kept = file("mine", "home/kept.txt")
    run = ran(f"import os\nkept = {str(kept)!r}\nos.{call}", confinement=confinement)
    assert (run.trouble, run.denied) == ("crash", True) and "kept.txt" in run.ending["complaint"]
    assert (kept.read_text(), list(kept.parent.iterdir())) == ("mine", [kept])


def test_it_may_use_its_own_folders(ran):
    source = "import os, tempfile\nos.mkdir('a')\ntempfile.mkstemp()\n"
    assert ran(source + "print(os.write(os.open(os.devnull, os.O_WRONLY), b'x'))").output == "1\n"


def test_it_connects_to_nothing(ran):
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"import socket\nsocket.create_connection({server.getsockname()})"
        assert ran(source).denied and not ran(source, unconfined=True).trouble


def test_it_signals_no_process_outside(ran):
    if pytest.importorskip("landlockpy").abi_version() < 6:
        pytest.skip("this Landlock has no rule for signals")
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        assert ran(f"import os\nos.kill({other.pid}, 15)").denied
        other.communicate(b"\n")
    assert other.returncode == 0


@pytest.mark.parametrize(
    ("name", "denied"), [("class/lee/a.py", True), ("class/kim/notes", False), ("elsewhere/notes", False)]
)
def test_it_reads_all_but_what_is_hidden(ran, file, tmp_path, name, denied):
    (tmp_path / "link").symlink_to(file("four", name))
    assert [ran(READ.format(str(tmp_path / each))).denied for each in (name, "link")] == [denied] * 2


def test_it_reads_no_other_scratch_folder(file, hand_in):
    reader = "import os\nos.listdir(os.read(os.open('../variant', os.O_RDONLY), 999))"
    with (
        scratch_space() as earlier,
        running(file(reader, "class/kim/a.py"), 1, confinement=hand_in) as runner,
        scratch_space() as later,
    ):
        jobs = [Job(str(ONE), 20, str(folder)) for folder in (earlier.folder, later.folder, ".")]
        assert [runner.to_run(ONE, each).denied for each in runner.run_jobs(jobs)] == [True, True, False]


def test_a_link_in_place_of_its_output_is_not_followed(ran, file):
    answer = file("77", "class/answers.txt")
    assert ran(f"import os\nos.remove('../stdout')\nos.symlink({str(answer)!r}, '../stdout')").output == ""


def test_a_denial_that_it_prints_is_no_answer_but_one_that_it_gets_over_is_no_trouble(ran, tmp_path):
    source = f"import os\ntry: os.mkdir({str(tmp_path / 'new')!r})\nexcept OSError as error: print(error)\n"
    assert ran(source).denied and not ran(source + "print(1)").trouble


def test_a_build_is_confined_too(file, tool, hand_in):
    tool("gcc")
    copier = file(f'#include "{file("int main() {}", "class/lee/a.c")}"', "class/kim/a.c")
    with pytest.raises(CompileError) as error, running(copier, 1, confinement=hand_in):
        pass
    assert error.value.denied


def test_changed_copies_are_confined_unless_that_is_turned_off(file, hand_in):
    def for_copies(**options):
        with running(file("print(1)", "a.py"), 1, **options) as runner:
            return runner.setup.confinement

    assert (for_copies(), for_copies(confinement=hand_in)) == (Confinement(), hand_in)
    assert for_copies(confinement=hand_in, unconfined=True) is None


def test_python_runs_though_it_is_installed_in_a_hidden_folder(ran):
    hidden = (Path(sys.prefix).resolve().parent, Path(sys.base_prefix).resolve().parent, EXAMPLES.parent)
    if any(folder in (Path("/"), Path("/usr")) for folder in hidden):
        pytest.skip("this Python is part of the system")
    assert ran(RIGHT[".py"], confinement=Confinement(hidden)).output == "1\n"


@pytest.mark.parametrize("suffix", [each if each in (".py", ".c", ".js") else slow(each) for each in RIGHT])
def test_every_language_builds_and_runs(file, tool, hand_in, suffix):
    if suffix in TOOLS:
        tool(TOOLS[suffix])
    with running(file(RIGHT[suffix], f"class/kim/a{suffix}"), 1, confinement=hand_in) as runner:
        runs = [*runner.run([FOUR, ONE], 20), runner.run_plain(FOUR, 20)]
    assert [run.output.strip() for run in runs] == ["4", "1", "4"]
    assert runner.warm == (suffix not in (".go", ".rs"))

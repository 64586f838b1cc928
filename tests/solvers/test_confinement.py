"""What a confined program can and cannot do. Each test offers it only files and sockets of the test's own."""

import errno
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from solvers.checking.settings import Stage
from solvers.judging.run_files import RunFiles
from solvers.judging.runner import running
from solvers.judging.worker import Job
from solvers.languages.language import CompileError
from solvers.system.confinement import Confinement, can_confine, installation_of
from solvers.system.scratch import scratch_space
from tests.kit import FOUR, ONE, checked, slow_but
from tests.solvers.test_languages import RIGHT, TOOLS

if not can_confine():
    pytest.skip("this system has no Landlock", allow_module_level=True)

from solvers.system import landlock

READ = "import os\nprint(len(os.read(os.open({!r}, os.O_RDONLY), 99)))"


HAND_IN, OWN_COPY = Confinement(), Confinement(reads_all=True)


@pytest.fixture
def ran(file):
    """The same run, in a warm host and in a fresh process."""

    def run(source, **options):
        with running(file(source, "class/kim/a.py"), 1, **{"confinement": HAND_IN, **options}) as runner:
            (warm,), fresh = runner.run([ONE], 20), runner.run_plain(ONE, 20)
        assert (warm.output, warm.denied) == (fresh.output, fresh.denied)
        return fresh

    return run


@pytest.mark.parametrize("confinement", [HAND_IN, OWN_COPY])
@pytest.mark.parametrize("call", ["remove(kept)", "truncate(kept, 0)", "mkdir(kept + '2')"])
def test_it_changes_no_file_outside(ran, file, call, confinement):
    kept = file("mine", "home/kept.txt")
    run = ran(f"import os\nkept = {str(kept)!r}\nos.{call}", confinement=confinement)
    assert (run.trouble, run.denied) == ("crash", True) and "kept.txt" in run.ending
    assert (kept.read_text(), list(kept.parent.iterdir())) == ("mine", [kept])


def test_it_may_use_its_own_folders(ran):
    source = "import os, tempfile\nos.mkdir('a')\ntempfile.mkstemp()\n"
    assert ran(source + "print(os.write(os.open(os.devnull, os.O_WRONLY), b'x'))").output == "1\n"


def test_it_opens_no_tcp_connection(ran):
    if landlock.version() < landlock.WITH_TCP:
        pytest.skip("this Landlock has no rule for TCP")
    with socket.create_server(("127.0.0.1", 0)) as server:
        source = f"import socket\nsocket.create_connection({server.getsockname()})"
        assert ran(source).denied and not ran(source, unconfined=True).trouble


def test_it_signals_no_process_outside(ran):
    if landlock.version() < landlock.WITH_SCOPES:
        pytest.skip("this Landlock has no rule for signals")
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        assert ran(f"import os\nos.kill({other.pid}, 15)").denied
        other.communicate(b"\n")
    assert other.returncode == 0


@pytest.mark.parametrize("name", ["class/lee/a.py", "elsewhere/notes", "home/.ssh/key"])
def test_it_reads_no_file_of_the_teachers(ran, file, tmp_path, monkeypatch, name):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "link").symlink_to(path := file("four", name))
    assert ran(READ.format(str(path))).denied and ran(READ.format(str(tmp_path / "link"))).denied
    for allowed in OWN_COPY, Confinement(readable=(path,)):
        assert ran(READ.format(str(path)), confinement=allowed).output == "4\n"


def test_it_sees_no_environment_of_the_teachers(ran, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", "secret")
    source = "import os\nprint(int('GRADEBOOK_TOKEN' in os.environ))"
    assert (ran(source).output, ran(source, confinement=OWN_COPY).output) == ("0\n", "1\n")
    assert ran(READ.format(f"/proc/{os.getpid()}/environ")).denied


def test_a_toolchain_brings_only_its_own_folders(file, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in "lib/a", "course/lib/a", "course/answers/1.out", "course/share/a":
        file("", name)
    in_home, in_course = file("", "bin/gcc"), file("", "course/bin/gcc")
    assert installation_of(in_home) == {in_home}
    assert installation_of(in_course) == {in_course, in_course.parent, tmp_path / "course/lib"}


def test_it_cannot_change_its_own_build(ran):
    assert ran("import os\nos.remove(__file__)").denied


@pytest.mark.parametrize("refused", ["CREATE_RULESET", "RESTRICT_SELF"])
def test_programs_still_run_where_landlock_is_forbidden(ran, monkeypatch, refused):
    def system_call(number, *arguments, real=landlock._system_call):
        if number == getattr(landlock, refused):
            raise PermissionError(errno.EPERM, "Operation not permitted")
        return real(number, *arguments)

    monkeypatch.setattr(landlock, "_system_call", system_call)
    can_confine.cache_clear()
    try:
        assert not can_confine() and ran("print(1)", confinement=None).output == "1\n"
    finally:
        can_confine.cache_clear()


@pytest.mark.parametrize(("version", "confines"), [(2, False), (3, True)])
def test_an_older_landlock_is_used_if_it_protects_files(ran, file, monkeypatch, version, confines):
    monkeypatch.setattr(landlock, "version", lambda: version)
    can_confine.cache_clear()
    try:
        assert can_confine() == ran(READ.format(str(file("four")))).denied == confines
    finally:
        can_confine.cache_clear()


def test_it_reads_no_other_scratch_folder(file):
    reader = "import os\nos.listdir(os.read(os.open('../variant', os.O_RDONLY), 999))"
    with (
        scratch_space() as earlier,
        running(file(reader, "class/kim/a.py"), 1, confinement=HAND_IN) as runner,
        scratch_space() as later,
    ):
        jobs = [Job(str(ONE), 20, str(folder)) for folder in (earlier.folder, later.folder, ".")]
        assert [runner.to_run(ONE, run).denied for run in runner.run_jobs(jobs)] == [True, True, False]


def test_a_link_in_place_of_its_output_is_not_followed(ran, file):
    answer = file("77", "class/answers.txt")
    assert ran(f"import os\nos.remove('../stdout')\nos.symlink({str(answer)!r}, '../stdout')").output == ""


def test_a_denial_that_it_prints_is_no_answer_but_one_that_it_gets_over_is_no_trouble(ran, tmp_path):
    source = f"import os\ntry: os.mkdir({str(tmp_path / 'new')!r})\nexcept OSError as error: print(error)\n"
    assert ran(source).denied and not ran(source + "print(1)").trouble


def test_a_build_is_confined_too(file, tool):
    tool("gcc")
    copier = file(f'#include "{file("int main() {}", "class/lee/a.c")}"', "class/kim/a.c")
    with pytest.raises(CompileError) as error, running(copier, 1, confinement=HAND_IN):
        pass
    assert error.value.undecided


def test_changed_copies_are_confined_unless_that_is_turned_off(file):
    def for_copies(**options):
        with running(file("print(1)", "a.py"), 1, **options) as runner:
            return runner.setup.confinement

    assert (for_copies(), for_copies(confinement=HAND_IN)) == (OWN_COPY, HAND_IN)
    assert for_copies(confinement=HAND_IN, unconfined=True) is None


def test_a_link_in_place_of_its_input_is_not_written_through(file, tmp_path):
    kept, files = file("mine"), RunFiles(tmp_path / "worker")
    Path(files.stdin).symlink_to(kept)
    files.prepare(str(ONE), None, input_file=False)
    assert (kept.read_text(), Path(files.stdin).read_text()) == ("mine", str(ONE))


@pytest.mark.parametrize("suffix", slow_but(RIGHT, ".py", ".c", ".js"))
def test_every_language_builds_and_runs(file, tool, suffix):
    if suffix in TOOLS:
        tool(TOOLS[suffix])
    with running(file(RIGHT[suffix], f"class/kim/a{suffix}"), 1, confinement=HAND_IN) as runner:
        runs = [*runner.run([FOUR, ONE], 20), runner.run_plain(FOUR, 20)]
    assert [run.output.strip() for run in runs] == ["4", "1", "4"]
    assert runner.warm == (suffix not in (".go", ".rs"))


def test_the_sanitizers_work_in_a_hand_in(file, tool):
    tool("gcc")
    source = file("int a[2], n = 2;\nint main() { return a[n] + 1; }", "class/kim/a.c")
    assert checked(source, stages={Stage.SANITIZE}, confinement=HAND_IN).sanitizer.line == 2

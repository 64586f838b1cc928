"""What all commands share: help, exit statuses, wildcards, and outputs that spare the input."""

import errno
import os
import subprocess
import sys
from importlib import import_module

import pytest

from tests.kit import FOUR, ONE
from tiltproof.cli import ending
from tiltproof.cli.group import COMMANDS, USES

HUGE = "9" * 400


@pytest.fixture
def shell(tmp_path, file):
    """Run a line of shell in a folder that holds a board in b.txt."""
    file(FOUR, "b.txt")

    def run(line, **environment):
        script = f'"$0" -m tiltproof {line}'
        options = {"cwd": tmp_path, "env": os.environ | environment, "capture_output": True, "text": True}
        return subprocess.run(["sh", "-c", script, sys.executable], stdin=subprocess.DEVNULL, **options)

    return run


def test_help_groups_the_commands_and_needs_no_docstrings(shell):
    text = shell("--help", PYTHONOPTIMIZE="2").stdout
    sections = {part.split(":")[0]: part for part in text.split("\n\n")}
    for use, names in USES.items():
        assert all(f"\n  {name} " in sections[use] for name in names)
    assert "Count every board" in sections["Analysis"]


@pytest.mark.parametrize("name", COMMANDS)
def test_examples_in_help_keep_their_lines(cli, name):
    shown = [line.strip() for line in cli(name, "--help").out.splitlines()]
    text = import_module(f"tiltproof.cli.{name}").HELP
    assert all(line.strip() in shown for line in text.splitlines() if line.startswith(" "))
    assert " ".join(text.replace("\b", "").split()[:6]) in " ".join(shown)


@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("solve b.txt >&-", 2, "", "stdout is closed"),
        ("--help >/dev/full", 2, "", "No space left"),
        ("solve b.txt >/dev/full", 2, "", "No space left"),
        ("solve missing.txt 2>&-", 2, "", ""),
        ("solve missing.txt 2>/dev/full", 2, "", ""),
        ("graph - -o a.csv <&-", 2, "", "stdin is closed"),
    ],
)
def test_broken_streams(shell, line, status, out, err):
    if "/dev/full" in line and not os.path.exists("/dev/full"):
        pytest.skip("this system has no /dev/full")
    ran = shell(line)
    assert (ran.returncode, ran.stdout, err in ran.stderr, "Traceback" in ran.stderr) == (
        status,
        out,
        True,
        False,
    )


def test_help_that_nobody_reads():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([sys.executable, "-m", "tiltproof", "-h"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")


def failing_with(monkeypatch, error):
    def load(*_):
        raise error

    monkeypatch.setattr("tiltproof.cli.common.load", load)


@pytest.mark.parametrize("error", [KeyError("x"), EOFError(), RecursionError()])
def test_a_bug_is_no_wrong_answer(cli, monkeypatch, error):
    failing_with(monkeypatch, error)
    monkeypatch.delenv(ending.TRACEBACK_SWITCH, raising=False)
    ran = cli("graph", "b.txt")
    assert (ran.status, "a bug in tiltproof" in ran.err, "Traceback" in ran.err) == (4, True, False)
    monkeypatch.setenv(ending.TRACEBACK_SWITCH, "1")
    assert "Traceback" in cli("graph", "b.txt").err


@pytest.mark.parametrize(("name", "status"), [(None, 141), ("a?b", 2)])
def test_a_closed_pipe_as_windows_reports_it(cli, monkeypatch, name, status):
    failing_with(monkeypatch, OSError(errno.EINVAL, "Invalid argument", name))
    monkeypatch.setattr(ending, "CLOSED_PIPE", {errno.EPIPE, errno.EINVAL})
    monkeypatch.setattr(ending, "discard", lambda stream: None)
    assert cli("graph", "b.txt").status == status


def test_huge_numbers(cli, file, tmp_path):
    path = file(FOUR)
    for status, *words in [
        (0, "graph", path, "--max-states", HUGE),
        (2, "graph", path, "--board", HUGE),
        (0, "certify", path, "-o", tmp_path / "proof.json", "--max-states", HUGE),
        (0, "census", "4x4", "--max-hours", HUGE),
        (2, "census", "4x4", "--jobs", HUGE),
        (2, "census", f"{HUGE}x4"),
        (2, "hardest", "--seconds", HUGE),
        (0, "hardest", "--size", "4x4", "--seconds", 0.2, "--seed", HUGE),
    ]:
        assert cli(*words).status == status, words


def test_wildcards_that_the_shell_left(cli, file, tmp_path):
    for name, content in {"1.in": FOUR, "2.in": ONE, "2.out": 1, "a?.txt": ONE, "ab.txt": FOUR}.items():
        file(content, f"[class]/{name}")
    folder = tmp_path / "[class]"
    assert cli("solve", folder / "*.in").out == "4\n1\n"
    assert cli("solve", folder / "a?.txt").out == "1\n"
    assert "no file matches" in cli("solve", folder / "*.md").err


@pytest.mark.parametrize(
    "line",
    [
        "graph d --board 1 -o d/y.csv",
        "graph d --board 1 -o soft.csv",
        "graph d/y.csv -o hard.csv",
        "graph d/*.csv --board 1 -o d/../d/y.csv",
        "graph d/e-1.csv --each -o d/e.csv",
        "graph d --each -o d/e.csv",
        "certify d --board 1 -o d/1.out",
        "certify d/1.in -o d/1.out",
        "certify soft.csv -o d/y.csv",
    ],
)
def test_output_never_replaces_input(cli, file, tmp_path, monkeypatch, line):
    files = {file(FOUR, f"d/{name}"): str(FOUR) for name in ("y.csv", "e-1.csv", "1.in")}
    files[file(4, "d/1.out")] = "4"
    monkeypatch.chdir(tmp_path)
    os.symlink("d/y.csv", "soft.csv")
    os.link("d/y.csv", "hard.csv")
    ran = cli(*line.split())
    assert (ran.status, "would replace the input" in ran.err) == (2, True)
    assert {path: path.read_text() for path in (tmp_path / "d").iterdir()} == files


def test_output_never_replaces_the_file_on_stdin(shell, file):
    path = file(FOUR, "a.csv")
    assert (shell("graph - -o a.csv < a.csv").returncode, path.read_text()) == (2, str(FOUR))


def test_other_files_in_an_input_folder_may_be_written(cli, file, tmp_path):
    file(FOUR)
    for _ in range(2):
        assert cli("graph", tmp_path, "-o", tmp_path / "g.dot").status == 0

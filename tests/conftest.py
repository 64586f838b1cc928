import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from tiltproof.cli import main

os.environ["LANGUAGE"] = "en"  # whatever the developer's locale
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not os.environ.get("CI"):
        pytest.skip("slow: set CI to run it")


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Run a command in this process."""

    def run(*words):
        with pytest.raises(SystemExit) as ended:
            main([str(word) for word in words])
        return Ran(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture(autouse=True)
def ctrl_c_raises():
    """CP-SAT with its default parameters takes Python's handler away, and a background job has none."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def spawn():
    """Start a command as a terminal would: in a process group of its own."""
    started = []

    def start(*words):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "tiltproof", *map(str, words)]
        started.append(subprocess.Popen(command, text=True, start_new_session=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture
def file(tmp_path):
    def write(content, name="boards.txt"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else str(content).encode())
        return path

    return write


@pytest.fixture(scope="session")
def tool():
    """The path of an outside program. A missing one skips the test, but never in CI."""

    def find(name):
        if not (path := shutil.which(name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return path

    return find

"""How long `compare` takes over a class, and whether its marks are true. Usage: classroom.py [--tiny]

A mixed class of 30 is timed, and then 300 hand-ins against 30. The programs are those in benchmarks/ and
examples/.
"""

import csv
import json
import os
import subprocess
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from zipfile import ZipFile

from common import ROOT, TILTPROOF, run, sized, target

EXAMPLES, UNSEEN, STUDIED = (
    ROOT / "examples/programs",
    ROOT / "benchmarks/unseen",
    ROOT / "benchmarks/studied",
)
RIGHT = [
    *(EXAMPLES / name for name in ["right.py"] * 4 + ["right.cpp"] * 3 + ["Main.java"] * 2),
    *sorted((UNSEEN / "right").iterdir()),
    STUDIED / "right/static_object_does_the_work.cpp",
    STUDIED / "right/string_rewriting.py",
]
WRONG = [EXAMPLES / "wrong.py", *sorted((UNSEEN / "wrong").iterdir())[::2]]


def submissions():
    """Each one's file name, its text, and the verdict and acceptance that it should get."""
    yield from ((path.name, path.read_text(), ("passed", True)) for path in RIGHT)
    yield from ((path.name, path.read_text(), ("wrong-answer", False)) for path in WRONG)
    right = (EXAMPLES / "right.py").read_text()
    yield "debug.py", f'print("thinking")\n{right}', ("passed", False)
    yield "endless.py", "input()\nwhile True:\n    pass\n", ("timeout", False)
    yield "broken.cpp", (EXAMPLES / "right.cpp").read_text().replace(";", "", 1), ("compile-error", False)


def mixed_class(folder):
    expected = {}
    for number, (name, text, outcome) in enumerate(islice(submissions(), 0, None, sized(1, 15)), 1):
        path = folder / f"student-{number * 7 % 31:02}" / name  # in no order of merit
        path.parent.mkdir(parents=True)
        path.write_text(f"{text}\n{distinct(name, number)}")
        expected[str(path)] = outcome
    print(len(expected), "submissions:", dict(Counter(Path(name).suffix for name in expected)))
    began = time.perf_counter()
    rows = map(json.loads, run(TILTPROOF, "compare", "-s", folder, "-j", 2, "--json").splitlines())
    target("seconds for the class", time.perf_counter() - began, most=120)
    true = sum((row["verdict"], row["accepted"]) == expected[row["solver"]] for row in rows)
    target("true rows", true, least=len(expected))


def distinct(name, number):
    """A comment, so that no program is spared its run as a copy of another."""
    return f"{'#' if name.endswith('.py') else '//'} student {number}\n"


def marked(folder, students):
    """The seconds for a Moodle download, and the megabytes of the largest process. A third is wrong."""
    download, marks = folder / f"{students}.zip", folder / f"{students}.csv"
    kinds = list(islice(cycle([("right.py", "100"), ("wrong.py", "0"), ("right.py", "100")]), students))
    with ZipFile(download, "w") as archive:
        for number, (name, _) in enumerate(kinds):
            text = (EXAMPLES / name).read_text() + distinct(name, number)
            archive.writestr(f"Student {number}_{number}_assignsubmission_file/main.py", text)
    words = ["compare", "-s", download, "-j", "2", "--marks", marks, "--html", folder / "class.html"]
    began = time.perf_counter()
    process = subprocess.Popen([TILTPROOF, *words], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    megabytes, seconds = os.wait4(process.pid, 0)[2].ru_maxrss / 1024, time.perf_counter() - began
    rows = csv.DictReader(marks.read_text("utf-8-sig").splitlines())
    true = sum(row["score"] == kinds[int(row["id"])][1] for row in rows)
    print(f"{students} hand-ins: {seconds:.1f} s, {megabytes:.0f} MB")
    target("true marks", true, least=students)
    return seconds, megabytes


def tenfold(folder):
    few, many = marked(folder, sized(30, 2)), marked(folder, sized(300, 3))
    target("times as long for ten times the hand-ins", many[0] / few[0], most=11)
    target("times the memory", many[1] / few[1], most=1.25)


if __name__ == "__main__":
    for benchmark in (mixed_class, tenfold):
        with tempfile.TemporaryDirectory() as scratch:
            benchmark(Path(scratch))

"""How long `compare` takes over a class of 30, and whether each row is true. Usage: classroom.py [FOLDER]

The class is put together from the programs in benchmarks/ and examples/. Name a new folder to keep it.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from common import ROOT, TILTPROOF, run, target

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


def main(folder):
    expected = {}
    for number, (name, text, outcome) in enumerate(submissions(), 1):
        path = folder / f"student-{number * 7 % 31:02}" / name  # in no order of merit
        path.parent.mkdir(parents=True)
        path.write_text(text)
        expected[str(path)] = outcome
    print(len(expected), "submissions:", dict(Counter(Path(name).suffix for name in expected)))
    began = time.perf_counter()
    rows = [
        json.loads(line) for line in run(TILTPROOF, "compare", "-s", folder, "-j", 2, "--json").splitlines()
    ]
    seconds = time.perf_counter() - began
    true = 0
    for row in rows:
        true += (row["verdict"], row["accepted"]) == expected[row["solver"]]
        print(Path(row["solver"]).name, row["verdict"], *row["faults"])
    target("true rows", true, least=len(expected))
    target("seconds for the class on two cores", seconds, most=90)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))

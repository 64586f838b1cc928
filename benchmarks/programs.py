"""How `check` catches, explains and patches programs. Usage: programs.py [--retest] [FOLDER...]

A folder holds programs in wrong/ and right/, and witnesses.jsonl with the `lines` at fault in each wrong one.
A witness may also give the `kind` of fault, slip or design, and its `area`: movement, search, limit or output.
Each program gets a default run with its comments stripped. --retest runs each patch on further boards.
"""

import json
import sys
import tempfile
import time
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from common import ROOT, target, tiltproof

from formal.problems import problem
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.judging.trial import truth_of
from solvers.languages import language_of, read_source
from solvers.languages.nodes import COMMENTS
from solvers.languages.syntax import Change, changed, find, text_of
from solvers.parallel import cores
from solvers.testcases.suite import fresh

FURTHER_BOARDS = 50_000


@dataclass
class Result:
    report: dict
    seconds: float
    lines: list
    mended: Path

    @property
    def line_is_found(self):
        return bool(set(self.lines) & set(self.report["suspect_lines"][:3]))


def without_comments(path, folder):
    """Lines keep their numbers."""
    source = read_source(path, language_of(path))
    cuts = [Change.of(node, "\n" * text_of(node).count("\n")) for node in find(source.tree, *COMMENTS)]
    (copy := folder / path.name).write_text(changed(source.data, cuts))
    return copy


def checked(path, lines, scratch):
    folder = Path(tempfile.mkdtemp(dir=scratch))
    copy, mended, began = without_comments(path, folder), folder / f"mended-{path.name}", time.perf_counter()
    report = tiltproof("check", copy, "--fix", mended)
    result = Result(report, time.perf_counter() - began, lines, mended)
    rows = report["counterexample"] and report["counterexample"]["rows"]
    facts = [report["verdict"], f"board {report['boards_run']}", f"{result.seconds:.1f} s"]
    if rows:
        facts += [
            f"{len(rows)}x{len(rows[0])}",
            *report["faults"],
            "patched" if report["patch"] else "NO PATCH",
        ]
        facts.append("line found" if result.line_is_found else "LINE MISSED")
    print(f"{path.parent.name}/{path.name}:", ", ".join(facts), flush=True)
    return result


def summarise(wrong, right):
    caught = [result.report for result in wrong if result.report["counterexample"]]
    patched = [result for result in wrong if result.report["patch"]]
    places = [report["first_failure"] for report in caught]
    early = sum(place <= 100 for place in places)
    print(f"first failure: median {median(places)}, worst {max(places)}; {early} within 100")
    print(f"{len(patched)} of {len(wrong)} patched; {sum(bool(report['faults']) for report in caught)} named")
    target("wrong programs caught", len(caught), least=len(wrong))
    target(
        "cells in the median counterexample",
        median(len("".join(each["counterexample"]["rows"])) for each in caught),
        most=35,
    )
    target("share with a tested patch", len(patched) / len(wrong), least=0.8)
    target(
        "share with the line among the first three",
        sum(each.line_is_found for each in wrong) / len(wrong),
        least=0.9,
    )
    target("median seconds to a patch", median(result.seconds for result in patched), most=10)
    target("right programs not passed", sum(result.report["verdict"] != "passed" for result in right), most=0)
    print(f"right programs: worst {max(result.seconds for result in right):.1f} s")
    target("median seconds to pass a right program", median(result.seconds for result in right), most=10)


def retest(paths):
    """On boards from a seed that no run of `check` above has used."""
    boards = list(islice(fresh(Random("further"), problem()), FURTHER_BOARDS))
    truths, wrong = {board: truth_of(board, problem()) for board in boards}, 0
    for path in paths:
        with running(path, cores()) as runner:
            trials = Session(runner, problem(), 10).trials(boards, truths=truths)
            failure = next((trial for trial in trials if trial.failed), None)
            trials.close()
        print(f"{path.name}:", "/".join(failure.board.rows) if failure else "right", flush=True)
        wrong += failure is not None
    target(f"patches wrong on {FURTHER_BOARDS:,} further boards", wrong, most=0)


def main(folders, scratch):
    wrong, right = [], []
    for folder in folders:
        witnesses = map(json.loads, (folder / "witnesses.jsonl").read_text().splitlines())
        wrong += [checked(folder / each["program"], each["lines"], scratch) for each in witnesses]
        right += [checked(path, [], scratch) for path in sorted(folder.glob("right/*.*"))]
    summarise(wrong, right)
    if "--retest" in sys.argv:
        retest([result.mended for result in wrong if result.report["patch"]])


if __name__ == "__main__":
    named = [Path(word) for word in sys.argv[1:] if word != "--retest"]
    with tempfile.TemporaryDirectory() as scratch:
        main(named or [ROOT / "benchmarks/studied", ROOT / "benchmarks/unseen"], scratch)

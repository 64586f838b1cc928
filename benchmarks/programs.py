"""How `check` catches, explains and patches programs. Usage: programs.py [--retest] [FOLDER...]

A folder holds programs in wrong/ and right/, and witnesses.jsonl with the `lines` at fault in each wrong one.
A witness may also give the `kind` of fault (slip or design) and its `area` (movement, search, limit, output).
Each program gets a default run with its comments stripped. --retest runs each patch on further boards.
"""

import json
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from common import ARGUMENTS, ROOT, sized, target

import tiltproof
from formal.problems import problem
from solvers.checking.pipeline import stages
from solvers.checking.report import Report
from solvers.checking.settings import Settings, Stage
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.languages import language_of, read_source
from solvers.languages.syntax import Change, changed, find, text_of
from solvers.parallel import cores
from solvers.source.nodes import COMMENTS
from solvers.testcases.board_list import BoardList
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.suite import fresh
from solvers.tracing.trace import is_recognised

FURTHER_BOARDS = sized(3000, 5)
FURTHER_WALKS = 10 * MOST_WALKS  # in all, for a program that tries every sequence


@dataclass
class Result:
    """`seconds` is each stage's time."""

    path: Path
    witness: dict
    report: Report
    seconds: dict

    @property
    def patch(self):
        return self.report.repair and self.report.repair.patch

    @property
    def line_is_found(self):
        return bool(set(self.witness["lines"]) & set(self.report.suspect_lines[:3]))

    @property
    def has_true_divergence(self):
        """By the rules alone: a dropped state is where the tilts truly lead, and an invented one is not."""
        if not (found := self.report.divergence):
            return False
        played = tiltproof.replay(found.board, found.path + found.move)
        is_real = (played.frames[-1].red, played.frames[-1].blue) == (found.red, found.blue)
        if found.kind == "dropped":
            return is_real and not played.unplayed and played.outcome != "lost"
        is_of_states = self.witness.get("area") not in ("limit", "output")
        return is_of_states and not played.unplayed and (not is_real or played.outcome == "lost")

    def is_recognised(self):
        if self.report.divergence:
            return True
        with running(self.path, cores()) as runner:
            return is_recognised(Session(runner, problem(), 10), runner)


def without_comments(path, folder):
    """Lines keep their numbers."""
    source = read_source(path, language_of(path))
    cuts = [Change.of(node, "\n" * text_of(node).count("\n")) for node in find(source.tree, *COMMENTS)]
    (copy := folder / path.name).write_text(changed(source.data, cuts))
    return copy


def checked(path, witness, scratch):
    copy, seconds, stage = without_comments(path, Path(tempfile.mkdtemp(dir=scratch))), {}, None
    began = time.perf_counter()
    for report in stages(copy, Settings(BoardList.default(problem()), jobs=cores())):
        seconds[stage], began = time.perf_counter() - began, time.perf_counter()
        stage = next(iter(report.pending), None)
    result = Result(copy, witness, report, seconds)
    facts = [report.verdict, f"board {report.score.decided}", f"{sum(seconds.values()):.1f} s"]
    if trial := report.counterexample:
        facts += [f"{trial.board.height}x{trial.board.width}", *report.faults]
        facts.append(report.divergence.kind if report.divergence else "no divergence")
        facts.append("patched" if result.patch else "NO PATCH")
        facts.append("line found" if witness and result.line_is_found else "LINE MISSED")
    print(f"{path.parent.name}/{path.name}:", ", ".join(facts), flush=True)
    return result


def share(name, results, holds, least):
    if results:
        count = sum(bool(holds(result)) for result in results)
        target(f"{name}: {count} of {len(results)}; share", count / len(results), least=least)


def summarise_catching(wrong, right):
    caught = [result.report for result in wrong if result.report.counterexample]
    places = [report.first_failure for report in caught]
    print(f"first failure: median {median(places)}, worst {max(places)}")
    print(f"{sum(bool(report.faults) for report in caught)} faults named")
    target("wrong programs caught", len(caught), least=len(wrong))
    target(
        "cells in the median counterexample", median(f.counterexample.board.cells for f in caught), most=35
    )
    target("right programs not passed", sum(not result.report.passed for result in right), most=0)


def summarise_explaining(wrong):
    of_states = [result for result in wrong if result.witness.get("area", "search") in ("movement", "search")]
    share("state recognised", wrong, Result.is_recognised, 0.9)
    share(
        "a true divergence, of faults of movement or search", of_states, lambda r: r.has_true_divergence, 0.9
    )
    false = sum(bool(result.report.divergence) and not result.has_true_divergence for result in wrong)
    target("false divergences", false, most=0)
    share("the line among the first three", wrong, lambda result: result.line_is_found, 0.9)
    for kind, least in (("slip", 0.8), ("design", 0.4)):
        alike = [result for result in wrong if result.witness.get("kind", "slip") == kind]
        share(f"a tested patch, of kind {kind}", alike, lambda result: result.patch, least)
    if times := [sum(result.seconds.values()) for result in wrong if result.patch]:
        print(f"seconds to a patch: median {median(times):.1f}, worst {max(times):.1f}")
    if times := [result.seconds[Stage.TRACE] for result in wrong if result.path.suffix in (".py", ".cpp")]:
        target(f"seconds of tracing in Python and C++: median {median(times):.1f}; worst", max(times), most=2)


def retest(results):
    """On boards from a seed that no check above has used."""
    boards, wrong = list(islice(fresh(Random("further"), problem()), FURTHER_BOARDS)), 0
    cheap, cost = [], 0
    for board in sorted(boards, key=walks):
        cheap += [board] * ((cost := cost + walks(board)) < FURTHER_WALKS)
    for result in results:
        chosen = cheap if result.witness.get("every_sequence") else boards
        with (
            running(result.patch.patched, cores()) as runner,
            closing(Session(runner, problem(), 10).trials(chosen)) as trials,
        ):
            failure = next((trial for trial in trials if trial.failed), None)
        print(
            f"{result.path.name}:",
            "/".join(failure.board.rows) if failure else f"right on {len(chosen)}",
            flush=True,
        )
        wrong += failure is not None
    target("patches wrong on further boards", wrong, most=0)


def main(folders, scratch):
    wrong, right, most = [], [], sized(None, 1)
    for folder in folders:
        witnesses = map(json.loads, (folder / "witnesses.jsonl").read_text().splitlines()[:most])
        wrong += [checked(folder / each["program"], each, scratch) for each in witnesses]
        right += [checked(path, {}, scratch) for path in sorted(folder.glob("right/*.*"))[:most]]
    summarise_catching(wrong, right)
    summarise_explaining(wrong)
    if "--retest" in sys.argv:
        retest([result for result in wrong if result.patch])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main([*map(Path, ARGUMENTS)] or [ROOT / "benchmarks/blind"], scratch)

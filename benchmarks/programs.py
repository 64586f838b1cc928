"""How `check` catches, explains and patches programs.

Usage: programs.py [--results=DIR] [--retest] [FOLDER...]

A folder lists its wrong programs in labels.jsonl, each as {"file", "problem", "faults": [{"lines"}]}, or in
witnesses.jsonl as {"program", "lines"}. Those of the second kind have their comments stripped, which name the
fault, and any programs in their right/ must pass. Every program is built and run confined, on one core.

DIR gets results.jsonl and the text of each report. A program that has a result there is not run again.
--retest runs each patch on further boards.
"""

import json
import os
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median

from common import ARGUMENTS, ROOT, sized, target

import tiltproof
from formal.problems import problem
from solvers.checking.pipeline import check
from solvers.checking.settings import Settings
from solvers.judging.runner import running
from solvers.judging.session import Session
from solvers.languages import language_of, read_source
from solvers.languages.syntax import Change, changed, find, text_of
from solvers.source.nodes import COMMENTS
from solvers.system.confinement import Confinement, can_confine
from solvers.testcases.board_list import BoardList
from solvers.testcases.suite import fresh
from tiltproof.views.report.screen import plain_text

FURTHER_BOARDS, FURTHER_SECONDS = sized(3000, 5), 30


def programs_in(folder):
    """Each program's source and problem, with the lines of each of its faults."""
    if (labels := folder / "labels.jsonl").exists():
        for label in map(json.loads, labels.read_text("utf-8").splitlines()[: sized(None, 1)]):
            faults = [fault["lines"] for fault in label.get("faults", ())]
            yield source_at(folder / label["file"]), problem(int(label["problem"])), faults
        return
    for witness in map(
        json.loads, (folder / "witnesses.jsonl").read_text("utf-8").splitlines()[: sized(None, 1)]
    ):
        yield without_comments(source_at(folder / witness["program"])), problem(), [witness["lines"]]
    for path in sorted(folder.glob("right/*.*"))[: sized(None, 1)]:
        yield source_at(path), problem(), []


def source_at(path):
    return read_source(path, language_of(path))


def without_comments(source):
    """Lines keep their numbers."""
    cuts = [Change.of(node, "\n" * text_of(node).count("\n")) for node in find(source.tree, *COMMENTS)]
    return replace(source, text=changed(source.data, cuts))


def cpu_seconds():
    """Ours, and that of the processes that have ended."""
    return sum(os.times()[:4])


def is_true(divergence):
    """By the rules alone: a dropped state is where the tilts truly lead, and an invented one is not."""
    played = tiltproof.replay(divergence.board, divergence.path + divergence.move)
    is_real = (played.frames[-1].red, played.frames[-1].blue) == (divergence.red, divergence.blue)
    if divergence.kind == "dropped":
        return is_real and not played.unplayed and played.outcome != "lost"
    return not played.unplayed and (not is_real or played.outcome == "lost")


def fails_further(patched, posed):
    """On boards from a seed that no check has used. A slow program gets as many as it can do in the time."""
    boards, seconds = islice(fresh(Random("further"), posed), FURTHER_BOARDS), 0
    with (
        running(patched, 1, confinement=Confinement()) as runner,
        closing(Session(runner, posed, 60).trials(boards)) as trials,
    ):
        for trial in trials:
            if trial.failed or (seconds := seconds + trial.run.seconds) > FURTHER_SECONDS:
                return trial.failed
    return False


def measured(source, posed, faults, text_file):
    began = cpu_seconds()
    report = check(source, Settings(BoardList.default(posed), confinement=Confinement()))
    seconds, patch = cpu_seconds() - began, report.repair and report.repair.patch
    text_file.write_text(plain_text(report) + "\n", "utf-8")
    divergences = [report.divergence, *(mistake.divergence for mistake in report.mistakes)]
    return {
        "program": str(source.path),
        "faults": len(faults),
        "verdict": report.verdict,
        "suspect_lines": report.suspect_lines,
        "line_found": any(line in lines for lines in faults for line in report.suspect_lines[:3]),
        "patched": bool(patch),
        "edits": sum(mistake.edit is not None for mistake in report.mistakes),
        "false_tilts": sum(not is_true(divergence) for divergence in divergences if divergence),
        "patch_is_wrong": fails_further(patch.patched, posed) if patch and "--retest" in sys.argv else None,
        "cpu_seconds": round(seconds, 1),
    }


def results_for(folders, kept):
    kept.mkdir(parents=True, exist_ok=True)
    (log := kept / "results.jsonl").touch()
    known = {result["program"]: result for result in map(json.loads, log.read_text("utf-8").splitlines())}
    for folder in folders:
        for source, posed, faults in programs_in(folder.resolve()):
            name = "-".join(source.path.relative_to(folder.resolve().parent).parts)
            if not (result := known.get(str(source.path))):
                result = measured(source, posed, faults, kept / f"{name}.txt")
                with log.open("a", encoding="utf-8") as stream:
                    stream.write(json.dumps(result) + "\n")
            facts = [result["verdict"], f"{result['cpu_seconds']} s of CPU"]
            if faults:
                facts += ["line found" if result["line_found"] else "LINE MISSED"]
                facts += ["patched" if result["patched"] else f"NO PATCH ({result['edits']} edits)"]
            print(f"{name}:", ", ".join(facts), flush=True)
            yield result


def share(name, results, key, least=0):
    if results:
        count = sum(result[key] for result in results)
        target(f"{name}: {count} of {len(results)}; share", count / len(results), least=least)


def summarise(results):
    wrong, right = (
        [result for result in results if result["faults"]],
        [one for one in results if not one["faults"]],
    )
    target("right programs not passed", sum(result["verdict"] != "passed" for result in right), most=0)
    if not wrong:
        return
    caught = sum(result["verdict"] in ("wrong-answer", "crash", "timeout") for result in wrong)
    target(f"wrong programs caught, of {len(wrong)}", caught, least=len(wrong))
    share("a faulty line among the first three", wrong, "line_found", 0.8)
    share("a whole patch", wrong, "patched", 0.5)
    share("a whole patch, with one fault", [result for result in wrong if result["faults"] == 1], "patched")
    share(
        "a whole patch, with several faults",
        [result for result in wrong if result["faults"] > 1],
        "patched",
        0.33,
    )
    print(f"mended in part: {sum(bool(result['edits']) and not result['patched'] for result in wrong)}")
    target("tilts that are told falsely", sum(result["false_tilts"] for result in wrong), most=0)
    if retested := [result["patch_is_wrong"] for result in wrong if result["patch_is_wrong"] is not None]:
        target(f"patches wrong on further boards, of {len(retested)}", sum(retested), most=0)
    seconds = [result["cpu_seconds"] for result in wrong]
    target(f"seconds of CPU for a wrong program: most {max(seconds)}, median", median(seconds), most=25)


if __name__ == "__main__":
    if ARGUMENTS and not can_confine():
        sys.exit("This system cannot confine a program, so only the project's own folders are run.")
    named = [word.partition("=")[2] for word in sys.argv if word.startswith("--results=")]
    with tempfile.TemporaryDirectory() as scratch:
        folders = [*map(Path, ARGUMENTS)] or [ROOT / "benchmarks/blind"]
        summarise(list(results_for(folders, Path(named[0] if named else scratch))))

"""A problem package in the ICPC/Kattis format, in its "legacy" version, which most judges import."""

import re
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from formal.board import Board
from formal.problems import Problem
from solvers.testcases.bundle import check_unused, is_zip, write_bundle
from solvers.testcases.package.submissions import ACCEPTED, accepted_source, mistakes, shipped_text
from solvers.testcases.pairs import pair_files
from solvers.testcases.samples import SAMPLES, samples
from solvers.testcases.suite import designed

SECONDS, MEGABYTES = 2, 512
# Without this, DOMjudge up to 8.2 writes its own, which passes no arguments and looks in the wrong folder.
RUN_OUTPUT_VALIDATOR = '#!/bin/sh\nexec python3 "$(dirname "$0")/validate_output.py" "$@"\n'


@dataclass(frozen=True)
class Contents:
    secret: int  # tests, with those added
    added: int  # tests that were needed to fail every wrong submission
    accepted: int
    wrong: int


def write_package(
    boards: Iterable[Board], problem: Problem, path: Path, title: str, statements: Mapping[str, str]
) -> Contents:
    """Write a new folder or .zip whose secret tests are these boards, and any that they need beside them.

    The boards must be of the judge's sizes, which the statement and the input validator give.
    `statements` holds the text of the statement's files, by name.
    """
    check_unused(path)
    chosen = [board for board in boards if board not in SAMPLES.values()]
    secret = _failing_every_mistake(chosen, problem)
    write_bundle({**_files(secret, problem, title), **statements}, path)
    return Contents(len(secret), len(secret) - len(chosen), len(ACCEPTED), len(mistakes(problem)))


def has_short_name(path: Path) -> bool:
    """Whether the format allows the name, which a judge takes as the problem's identifier."""
    return bool(re.fullmatch("[a-z0-9]+", path.stem if is_zip(path) else path.resolve().name))


def _failing_every_mistake(boards: Sequence[Board], problem: Problem) -> list[Board]:
    """A judge refuses a package whose wrong submission passes, so each that would gets a designed board."""
    secret = list(boards)
    for mistake in mistakes(problem):
        fails = mistake.fails_on(problem)
        if not any(map(fails, secret)):
            unseen = (board for board in designed(problem) if board not in SAMPLES.values())
            secret.append(next(filter(fails, unseen)))
    return secret


def _files(secret: Sequence[Board], problem: Problem, title: str) -> dict[str, str]:
    files = {
        "problem.yaml": _metadata(secret, problem, title),
        "domjudge-problem.ini": f"timelimit={SECONDS}\n",  # problem.yaml has no key for it
        "input_validators/validate_input/validate_input.py": shipped_text("validate_input.py"),
    }
    if problem.wants_plan:
        files["output_validators/validate_output/validate_output.py"] = shipped_text("validate_output.py")
        files["output_validators/validate_output/run"] = RUN_OUTPUT_VALIDATOR
    for name in ACCEPTED:
        files[f"submissions/accepted/{name}"] = accepted_source(name, problem)
    for mistake in mistakes(problem):
        files[f"submissions/wrong_answer/{mistake.name}.py"] = mistake.source(problem)
    for group, boards in (("sample", list(samples(problem).values())), ("secret", secret)):
        for name, text in pair_files(boards, problem, answers=".ans").items():
            files[f"data/{group}/{name}"] = text
    return files


def _metadata(secret: Sequence[Board], problem: Problem, title: str) -> str:
    identity = uuid.uuid5(uuid.NAMESPACE_OID, f"tiltproof {problem.number} " + "".join(map(str, secret)))
    return (
        f'name: "{title}"\n'
        f"uuid: {identity}\n"
        f"source: Made by tiltproof, after Baekjoon problem {problem.number}\n"
        f"validation: {'custom' if problem.wants_plan else 'default'}\n"
        f"limits:\n  memory: {MEGABYTES}\n"
    )

"""A problem package in the ICPC/Kattis format, in its "legacy" version, which most judges import."""

import re
import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from formal.board import Board
from formal.problems import Problem
from solvers.testcases.bundle import check_unused, is_zip, write_bundle
from solvers.testcases.package.submissions import ACCEPTED, MISTAKES, Mistake, shipped_text
from solvers.testcases.pairs import pair_files
from solvers.testcases.samples import samples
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

    The boards must be of the problem's sizes, which the statement and the input validator give.
    `statements` holds the text of the statement's files, by name.
    """
    check_unused(path)
    shown = list(samples(problem).values())
    chosen = [board for board in boards if board not in shown]
    secret, mistakes = _failing_mistakes(chosen, shown, problem)
    write_bundle({**_files(shown, secret, mistakes, problem, title), **statements}, path)
    return Contents(len(secret), len(secret) - len(chosen), len(ACCEPTED), len(mistakes))


def has_short_name(path: Path) -> bool:
    """Whether the format allows the name, which a judge takes as the problem's identifier."""
    return bool(re.fullmatch("[a-z0-9]+", path.stem if is_zip(path) else path.resolve().name))


def _failing_mistakes(
    boards: Sequence[Board], shown: Sequence[Board], problem: Problem
) -> tuple[list[Board], list[Mistake]]:
    """The secret tests, and the mistakes that they fail.

    A judge refuses a package whose wrong submission passes, so each that would gets a designed board.
    One that no such board fails, as under rules that leave it no room to go wrong, is left out.
    """
    secret, failed = list(boards), []
    for mistake in MISTAKES:
        if not mistake.applies_to(problem):
            continue
        candidates = chain(secret, (board for board in designed(problem) if board not in shown))
        if failing := next(filter(mistake.fails_on(problem), candidates), None):
            failed.append(mistake)
            if failing not in secret:
                secret.append(failing)
    return secret, failed


def _files(
    shown: Sequence[Board], secret: Sequence[Board], mistakes: Sequence[Mistake], problem: Problem, title: str
) -> dict[str, str]:
    files = {
        "problem.yaml": _metadata(secret, problem, title),
        "domjudge-problem.ini": f"timelimit={problem.seconds or SECONDS:g}\n",  # problem.yaml has no such key
        "input_validators/validate_input/validate_input.py": shipped_text("validate_input.py", problem),
    }
    if problem.wants_plan:
        files["output_validators/validate_output/validate_output.py"] = shipped_text(
            "validate_output.py", problem
        )
        files["output_validators/validate_output/run"] = RUN_OUTPUT_VALIDATOR
    for name in ACCEPTED:
        files[f"submissions/accepted/{name}"] = shipped_text(name, problem)
    for mistake in mistakes:
        files[f"submissions/wrong_answer/{mistake.name}.py"] = mistake.source(problem)
    for group, boards in (("sample", shown), ("secret", secret)):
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

"""Boards as a judge's tests: numbered pairs of an input file and its answer."""

import re
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from formal.board import Board
from formal.problems import Problem
from formal.reader.sources import answer_files, files_read
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.bundle import check_unused, write_bundle

_NUMBERED = re.compile(r"(?P<prefix>.*?)(?P<number>[0-9]{1,9})")


def pair_files(
    boards: Sequence[Board], problem: Problem, *, first: int = 1, digits: int = 1, answers: str = ".out"
) -> dict[str, str]:
    r"""Each file's text, by name. Numbers are padded to one width, of at least `digits`, so that they sort.

    >>> pair_files([Board(["######", "#B#RO#", "######"])], Problem(13460, 10), first=7, digits=2)
    {'07.in': '3 6\n######\n#B#RO#\n######\n', '07.out': '1\n'}
    """
    digits, files = max(digits, len(str(first + len(boards) - 1))), {}
    for number, board in enumerate(boards, first):
        files[f"{number:0{digits}}.in"] = str(board)
        files[f"{number:0{digits}}{answers}"] = problem.output(shortest_plan(board)) + "\n"
    return files


def write_pairs(boards: Iterable[Board], problem: Problem, path: Path) -> int:
    """Write a new folder or .zip of pairs, and return how many it holds."""
    check_unused(path)
    made = list(boards)
    write_bundle(pair_files(made, problem), path)
    return len(made)


def add_tests(boards: Sequence[Board], problem: Problem, folder: Path) -> list[Path]:
    """Write all of the pairs or none, named like the last old one. Gives the new input files."""
    inputs = [path for path in files_read(folder) if path.suffix.lower() == ".in"]
    secret = [path for path in inputs if "secret" in path.relative_to(folder).parts]  # in a problem package
    last = (secret or inputs or [folder / "0.in"])[-1]
    numbered = _NUMBERED.fullmatch(last.stem)
    prefix, digits = (numbered["prefix"], len(numbered["number"])) if numbered else ("", 1)
    answers = next((beside.suffix for beside in answer_files(last)), ".out")
    first = _highest_number(last.parent, prefix) + 1
    files = pair_files(boards, problem, first=first, digits=digits, answers=answers)
    texts = {last.with_name(prefix + name): text for name, text in files.items()}
    with ExitStack() as undo:
        for path, text in texts.items():
            with path.open("xb") as stream:
                undo.callback(path.unlink)
                stream.write(text.encode())
        undo.pop_all()
    return [path for path in texts if path.suffix == ".in"]


def _highest_number(folder: Path, prefix: str) -> int:
    """Among files of any kind, so that not even a stray answer is in the way."""
    names = filter(None, (_NUMBERED.fullmatch(path.stem) for path in folder.iterdir()))
    return max((int(name["number"]) for name in names if name["prefix"].lower() == prefix.lower()), default=0)

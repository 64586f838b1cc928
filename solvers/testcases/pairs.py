"""Boards as a judge's tests: numbered pairs of an input file and its answer."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from formal.board import Board
from formal.problems import Problem
from solvers.builtin.bfs import shortest_plan
from solvers.testcases.bundle import check_unused, write_bundle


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

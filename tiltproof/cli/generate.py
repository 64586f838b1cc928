"""`tiltproof generate`."""

import json
import os
import tempfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from formal import problems
from formal.board import Board
from formal.errors import InputError
from formal.files import check_writable, write_text
from formal.problems import Problem
from formal.reader.sources import BOARD_SUFFIXES
from solvers.builtin.bfs import shortest_plan
from tiltproof.cli import common
from tiltproof.cli.common import Status
from tiltproof.views import text

OUTPUT = "A new folder for numbered .in/.out pairs, or a .jsonl, .txt or .in file."


def command(
    size: Annotated[str | None, typer.Option(metavar="HxW", help="10x10 if unset.")] = None,
    moves: Annotated[
        int | None, typer.Option(min=-1, metavar="N", help="The exact fewest tilts; -1 for unsolvable.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, metavar="K", help="1 if unset, or all designed boards.")
    ] = None,
    designed: Annotated[bool, typer.Option("--designed", help="The boards of check, best first.")] = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="PATH", help=OUTPUT)] = None,
    number: common.ProblemOption = 13460,
    seconds: Annotated[float, common.seconds_option("Give up after so long with no new board.")] = 20.0,
    seed: common.Seed = 0,
    as_json: common.Json = False,
) -> Status:
    """Make boards of a size and an exact depth, or write the designed boards as test files."""
    from solvers.testcases import suite
    from solvers.testcases.generate import UNSOLVABLE, generate

    problem = problems.problem(number)
    if designed and (size or moves is not None):
        raise InputError("--designed takes neither --size nor --moves")
    if moves == 0:
        raise InputError("no board needs 0 tilts; --moves -1 gives unsolvable ones")
    if designed:
        boards = islice(suite.suite(problem, seed), count) if count else iter(suite.designed(problem))
    else:
        depth = UNSOLVABLE if moves == -1 else moves
        boards = islice(
            generate(*common.parse_size(size or "10x10"), depth, Random(seed), seconds), count or 1
        )
    if output is None or str(output) == "-":
        for board in boards:
            print(_entry(board, problem, as_json), end="")
    elif (suffix := output.suffix.lower()) in (".jsonl", ".txt", ".in"):
        check_writable(output)
        write_text(output, "".join(_entry(board, problem, suffix == ".jsonl") for board in boards))
        common.note(f"wrote {output}")
    elif suffix and suffix in BOARD_SUFFIXES and not output.is_dir():
        raise InputError(f"{output}: give a folder, or a file that ends in .jsonl, .txt or .in")
    else:
        common.note(f"wrote {text.count(_write_pairs(boards, problem, output), 'pair')} to {output}")
    return Status.FINE


def _entry(board: Board, problem: Problem, as_json: bool) -> str:
    if not as_json:
        return str(board)
    answer = problems.Solution(problem, shortest_plan(board)).answer
    return json.dumps({"rows": board.rows, "answer": answer}) + "\n"


def _write_pairs(boards: Iterable[Board], problem: Problem, folder: Path) -> int:
    """The pairs appear once all are made, and replace nothing."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder}: not an empty folder; choose a new one, so that no test is lost")
    made = list(boards)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft:
        for index, board in enumerate(made, 1):
            stem = Path(draft, str(index).zfill(len(str(len(made)))))
            stem.with_suffix(".in").write_bytes(str(board).encode())
            stem.with_suffix(".out").write_bytes(f"{problem.output(shortest_plan(board))}\n".encode())
        for name in os.listdir(draft):
            Path(draft, name).rename(folder / name)
    return len(made)

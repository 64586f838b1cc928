"""Comparing solvers on the same boards."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterable
from types import SimpleNamespace
from typing import TYPE_CHECKING

from formal import problems
from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from tiltproof.api.boards import as_board

if TYPE_CHECKING:
    from solvers.classroom.hand_in import HandIn
    from solvers.crosscheck.named import Named

Solver = Callable[[list[str]], object] | str | os.PathLike[str]


class Row(SimpleNamespace):
    """One solver on the boards of one size. Its attributes are the keys of `tiltproof compare --json`."""


def compare(
    solvers: Iterable[Solver],
    boards: Iterable[Board | str | Iterable[str]] | int | None = None,
    *,
    sizes: Iterable[tuple[int, int]] = (),
    problem: int = 13460,
    max_moves: int | None = None,
    max_size: tuple[int, int] | None = None,
    seed: int = 0,
    time_limit: float = 10.0,
    seconds: float = math.inf,
    unconfined: bool = False,
) -> list[Row]:
    """A row for each solver and size. A solver is a function, a program's path, or a name as `-s` takes it.

    `boards` are your own, or how many of ours to run.

    >>> rows = compare(["bfs", "graph"], 20, sizes=[(6, 6)])
    >>> [(row.solver, row.size, row.agree) for row in rows]
    [('bfs', '6x6', 20), ('graph', '6x6', 20)]
    """
    from dataclasses import replace

    from solvers.checking.settings import Settings
    from solvers.classroom.comparison import Comparison
    from solvers.crosscheck.rounds import Round, board_lists
    from solvers.system.confinement import Confinement
    from tiltproof.views.classroom.records import row_record

    posed = problems.with_rules(problem, max_moves, max_size)
    count = boards if isinstance(boards, int) else None
    own = () if boards is None or isinstance(boards, int) else _own_boards(boards)
    lists = board_lists(posed, own, count, list(map(_size, sizes)), seed)
    settings = Settings(
        lists[0],
        brief=True,
        time_limit=time_limit,
        run_seconds=seconds,
        fix_seconds=0,
        confinement=None if unconfined else Confinement(),
        unconfined=unconfined,
    )
    chosen = boards is not None or lists[0].size is not None
    rounds = [Round.of(replace(settings, boards=found), boards_chosen=chosen) for found in lists]
    comparison = Comparison(_entered(solvers, posed), rounds)
    for _ in comparison.run():
        pass
    return [Row(**row_record(entrant, row, ())) for entrant, row in comparison.finished]


def _own_boards(boards: Iterable[Board | str | Iterable[str]]) -> tuple[Board, ...]:
    own = tuple(map(as_board, [boards] if isinstance(boards, Board | str) else boards))
    if not own:
        raise InputError(Message("there is no board to compare the solvers on"))
    return own


def _size(size: tuple[int, int]) -> tuple[int, int]:
    match size:
        case (int(height), int(width)):
            return height, width
    raise InputError(Message("a size is (height, width), such as (7, 10), not {size!r}", size=size))


def _entered(solvers: Iterable[Solver], problem: problems.Problem) -> "list[Named | HandIn]":
    """A function whose name is taken, as that of a second lambda is, gets a number after it."""
    from pathlib import Path

    from solvers.classroom.download import single_files
    from solvers.crosscheck.named import function, named

    entered: list[Named | HandIn] = []
    given = [solvers] if isinstance(solvers, str) else list(solvers)
    uses = Counter(solver for solver in given if isinstance(solver, str))
    for solver in dict.fromkeys(given):
        if callable(solver):
            uses[name := getattr(solver, "__name__", type(solver).__name__)] += 1
            entered.append(function(name if uses[name] == 1 else f"{name}#{uses[name]}", solver, problem))
        elif isinstance(solver, str) and (found := named(solver, problem)):
            entered.append(found)
        elif isinstance(solver, str | os.PathLike) and os.path.isfile(solver):
            entered += single_files([Path(solver)])
        else:
            raise InputError(
                Message("{solver!r} is not a function, a built-in solver or a program's file", solver=solver)
            )
    return entered

"""Judging a solver."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from formal import problems
from formal.board import Board
from tiltproof.api.boards import as_board

if TYPE_CHECKING:
    from solvers.crosscheck.report import Report


def check(
    solver: Callable[[list[str]], object] | str | os.PathLike[str],
    *,
    problem: int = 13460,
    first: Iterable[Board | str | Iterable[str]] = (),
    boards: int | None = None,
    seed: int = 0,
    time_limit: float = 10.0,
    exhaustive: tuple[int, int] | None = None,
    fix_seconds: float | None = None,
) -> Report:
    """Test a function of the rows, or a program at a path. The report is true only if its logic passed.

    `exhaustive` is a height and a width, up to which every board is run. `fix_seconds` is the time for the
    search for a patch of a source file; 0 skips it.

    >>> from tiltproof import solve
    >>> report = check(lambda rows: solve(rows, max_moves=9).answer)
    >>> report.verdict, report.diagnosis.faults
    ('wrong-answer', ('limit-nine',))
    """
    from pathlib import Path

    from solvers.crosscheck import check as crosscheck
    from solvers.judging.contestant import Function
    from solvers.judging.runner import running
    from solvers.parallel import cores

    posed, own = problems.problem(problem), [as_board(board) for board in first]
    options = crosscheck.Options(
        boards=boards, time_limit=time_limit, seed=seed, exhaustive=exhaustive, fix_seconds=fix_seconds
    )
    if callable(solver):
        return crosscheck.check(Function(solver, posed), posed, own, options)
    with running(Path(solver), cores()) as program:
        return crosscheck.check(program, posed, own, options)

"""Judging a solver."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from formal import problems
from formal.board import Board
from formal.errors import InputError
from formal.messages import Message
from tiltproof.api.boards import as_board

if TYPE_CHECKING:
    from solvers.testcases.board_list import BoardList
    from tiltproof.api.report import Report


def check(
    solver: Callable[[list[str]], object] | str | os.PathLike[str],
    *,
    problem: int = 13460,
    max_moves: int | None = None,
    max_size: tuple[int, int] | None = None,
    first: Iterable[Board | str | Iterable[str]] = (),
    boards: int | None = None,
    seed: int = 0,
    time_limit: float | None = None,
    exhaustive: tuple[int, int] | None = None,
    fix_seconds: float | None = None,
    unconfined: bool = False,
) -> Report:
    """Test a function of the rows, or a program at a path. The report is true only if its logic passed.

    `max_moves` and `max_size` change the rules; no file of rules is read. `time_limit` is the seconds for
    one board, 10 if unset. Beside other rules, it also replaces the judge's times.

    `exhaustive` is a height and a width, up to which every board is run. `fix_seconds` limits the
    search for a patch of a source file; 0 skips it. `unconfined` lets the changed copies that it tries run
    with all your rights.

    >>> from tiltproof import solve
    >>> report = check(lambda rows: solve(rows, max_moves=9).answer)
    >>> report.verdict, report.diagnosis.faults
    ('wrong-answer', ('limit-nine',))
    """
    from pathlib import Path

    from solvers.checking import pipeline
    from solvers.checking.settings import Settings
    from solvers.judging.contestant import Function
    from solvers.parallel import cores
    from tiltproof.api.report import Report

    seconds = None if max_moves is None and max_size is None else time_limit
    posed = problems.with_rules(problem, max_moves, max_size, seconds)
    chosen = board_list(posed, tuple(map(as_board, first)), boards, exhaustive, seed)
    settings = Settings(
        chosen,
        time_limit=Settings.time_limit if time_limit is None else time_limit,
        fix_seconds=fix_seconds,
        jobs=cores(),
        unconfined=unconfined,
    )
    report = pipeline.check(Function(solver, posed) if callable(solver) else Path(solver), settings)
    if report.error:
        raise report.error
    return Report.of(report)


def board_list(
    problem: problems.Problem,
    own: tuple[Board, ...],
    count: int | None,
    exhaustive: tuple[int, int] | None,
    seed: int,
) -> BoardList:
    from solvers.testcases.board_list import BoardList

    if not exhaustive:
        return BoardList.default(problem, own, count, seed)
    if count:
        raise InputError(
            Message("an exhaustive run takes every board, so it cannot be given a number of them")
        )
    return BoardList.up_to(problem, exhaustive, seed)

"""Settle a tilt-marble puzzle, and judge other solvers of it.

Wherever a board is wanted, give a `Board`, a list of rows, or text that holds one board.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from tiltproof._clash import refuse_shadowed

refuse_shadowed("formal", "solvers")

from formal import problems
from formal.board import Board
from formal.budget import MAX_STATES, ORACLE_SECONDS, Budget
from formal.errors import InputError, TiltproofError, Undecided

if TYPE_CHECKING:
    from formal.graph import Graph
    from formal.problems import Solution
    from solvers.crosscheck.report import Report
    from solvers.crosscheck.verify import Verification

__all__ = [
    "Board",
    "InputError",
    "TiltproofError",
    "Undecided",
    "build_graph",
    "check",
    "parse_boards",
    "read_boards",
    "solve",
    "verify",
]


def read_boards(*paths: str | os.PathLike[str]) -> Iterator[Board]:
    """The boards in files or folders. A broken one raises `InputError` before any is given."""
    from pathlib import Path

    from formal.reader import from_paths

    return (case.board for case in from_paths(map(Path, paths)))


def parse_boards(text: str | bytes) -> Iterator[Board]:
    """The boards in a text, in any form that a file may have.

    >>> [board.rows for board in parse_boards("try this one: #####/#ORB#/#####")]
    [('#####', '#ORB#', '#####')]
    """
    from formal.reader import from_bytes

    return (
        case.board for case in from_bytes(text.encode(errors="replace") if isinstance(text, str) else text)
    )


def solve(
    board: Board | str | Iterable[str],
    *,
    problem: int = 13460,
    max_moves: int | None = None,
    solver: str = "graph",
    max_states: int = MAX_STATES,
) -> Solution:
    """A shortest plan. Raises `Undecided` past `max_states`.

    >>> solution = solve(["######", "#R#O##", "#B...#", "######"])
    >>> solution.answer, solution.plan
    (4, 'RDRU')
    """
    from solvers.builtin import named

    return named(solver)(_board(board), problems.problem(problem, max_moves), Budget(max_states=max_states))


def build_graph(
    board: Board | str | Iterable[str], *, all_starts: bool = False, max_states: int = MAX_STATES
) -> Graph:
    """The state graph as a `networkx.DiGraph`, with the attributes that the exports carry.

    >>> graph = build_graph(["#######", "#R.O.B#", "#######"])
    >>> graph.edges[graph.graph["start"], "won"], graph.nodes["won"]
    ({'move': 'R'}, {'kind': 'won', 'depth': 1, 'to_win': 0})
    """
    from formal.analysis import labelled_graph

    return labelled_graph(_board(board), all_starts=all_starts, max_states=max_states)


def verify(
    board: Board | str | Iterable[str],
    *,
    problem: int = 13460,
    max_moves: int | None = None,
    answer: int | None = None,
    time_limit: float = ORACLE_SECONDS,
    max_states: int = MAX_STATES,
) -> Verification:
    """Solve on the graph and with the CP-SAT oracle, and compare the two, and `answer` if it is given.

    >>> verify(["#####", "#ORB#", "#####"]).verdict
    'agree'
    >>> verify(["#####", "#ORB#", "#####"], answer=1).disagreements
    ('the stated answer is 1, but problem 13460 gives -1',)
    """
    from formal.reader import Case
    from solvers.crosscheck import verify as crosscheck

    case = Case(_board(board), "<board>", 1, answer)
    return crosscheck.verify(case, problems.problem(problem, max_moves), time_limit, max_states)


def check(
    solver: Callable[[list[str]], object] | str | os.PathLike[str],
    *,
    problem: int = 13460,
    first: Iterable[Board | str | Iterable[str]] = (),
    boards: int | None = None,
    seed: int = 0,
    time_limit: float = 10.0,
) -> Report:
    """Test a function of the rows, or a program at a path. The report is true only if it passed.

    >>> report = check(lambda rows: solve(rows, max_moves=9).answer)
    >>> report.verdict, report.diagnosis.faults
    ('wrong-answer', ('limit-nine',))
    """
    from pathlib import Path

    from solvers.contestant import Function
    from solvers.crosscheck import check as crosscheck
    from solvers.parallel import cores
    from solvers.programs.runner import running

    posed, own = problems.problem(problem), [_board(board) for board in first]
    options = crosscheck.Options(boards=boards, time_limit=time_limit, seed=seed)
    if callable(solver):
        return crosscheck.check(Function(solver, posed), posed, own, options)
    with running(Path(solver), cores()) as program:
        return crosscheck.check(program, posed, own, options)


def _board(board: Board | str | Iterable[str]) -> Board:
    if isinstance(board, Board):
        return board
    if not isinstance(board, Iterable):
        raise InputError(f"{board!r} is not a Board, rows or text; read_boards reads a file")
    if not isinstance(board, str):
        return Board(board)
    first, *others = parse_boards(board)
    if others:
        raise InputError(f"the text holds {len(others) + 1} boards, where one is wanted")
    return first

"""The boards on which a program is observed. Most are tiny, and each of those needs just one of the rules."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from formal.board import Board, placed
from formal.problems import Solution, length
from formal.rules import play
from solvers.explaining.observe.lab import Case, Lab, Request
from solvers.judging.trial import Trial, truth_of
from solvers.source.edit import Edit
from solvers.source.limits import Lowering
from solvers.testcases.suite import default_run

T = TypeVar("T")

FAILING, USUAL, AT_THE_LIMIT = 10, 12, 3  # boards
SHALLOW = 4  # tilts, to which the limit of a slow search is lowered
FEW_STEPS = 20_000  # enough for a search that visits no state twice
AMPLE = 80  # nominal milliseconds
LEAST_SAVING = 8  # a search with a visited set saves far less by a lower limit


def _board(rows: str) -> Board:
    return Board(rows.split("/"))


def _four_ways(board: Board) -> list[Board]:
    mirrored = Board(row[::-1] for row in board.rows)
    return [board, mirrored, board.transposed(), mirrored.transposed()]


# Each marble starts in the middle of a room of its own. They never meet or fall, so nearly every wrong
# program moves them rightly here. The first four tilts give four new states. Sizes and places all vary.
ROOMS = [
    _board("#########/#...#####/#.R.##O##/#...#####/#########/#####...#/#####.B.#/#####...#/#########"),
    _board(
        "##########/#####....#/##O##..B.#/#####....#/##########/#...######/#...######/#.R.######/#...######/##########"
    ),
    _board(
        "##########/######...#/#O####.R.#/######...#/##########/##...#####/##.B.#####/##...#####/##########"
    ),
    _board(
        "#########/#########/#...#####/#.B.###O#/#...#####/#########/####....#/####.R..#/####....#/#########"
    ),
]
LANES = [
    board
    for rows in (
        "#####/#ROB#/#####",  # each marble can fall alone
        "######/#ORB.#/######",  # both fall, red first
        "######/#OB.R#/######",  # both fall, blue first
        "#######/#.O.R.#/#######/#.B.###/#######",  # red would roll over the hole
        "#######/#.O.B.#/#######/#.R.###/#######",  # blue would
        "######/#R.B.#/###O##/######",  # red must stop behind blue
        "######/#B.R.#/####O#/######",  # blue must stop behind red
        "#######/#.RB..#/#######/#O#####/#######",  # they meet, and the search goes on to its end
        "#####/#R..#/#B.O#/#####",  # blue falls before red can
        "######/#.R..#/##.#O#/#B####/######",  # red crosses the cell on which it began
        "######/#O#.B#/#..R.#/######",
    )
    for board in _four_ways(_board(rows))
]


def spread(items: Sequence[T], most: int) -> list[T]:
    """
    >>> spread(range(10), 4)
    [0, 3, 6, 9]
    """
    return list(items[:: max(1, -(-len(items) // max(1, most)))])


def by_size(board: Board) -> tuple[int, tuple[str, ...]]:
    return board.cells, board.rows


def case_of(lab: Lab, board: Board, lowering: Lowering) -> Case:
    limit = lab.problem.limit
    problem = replace(lab.problem, limit=limit and limit - lowering.by)
    return Case(board, Solution(problem, truth_of(board, lab.problem).shortest), lowering)


def nearer_the_win(board: Board, lab: Lab, tilts: int) -> Board:
    """The board after so much of a shortest plan that it needs `tilts` fewer, if it needs more than that."""
    plan = truth_of(board, lab.problem).shortest or ""
    return placed(board.layout, board.width, *play(board, plan)[tilts]) if len(plan) > tilts else board


def choose_cases(lab: Lab, failures: Sequence[Board], lowering: Lowering) -> list[Case]:
    """The first of the `failures` comes first. A board that lies at the limit moves with the limit."""
    problem, usual = lab.problem, default_run(lab.problem)
    failing = [*failures[: FAILING // 2], *spread(failures, FAILING // 2)]
    deep = list[Board]()
    for tilts in (problem.limit, problem.limit + 1) if problem.limit else ():
        deep += islice(
            (one for one in usual if length(truth_of(one, problem).shortest) == tilts), AT_THE_LIMIT
        )
    moved = (nearer_the_win(board, lab, lowering.by) for board in (*failing, *deep, *spread(usual, USUAL)))
    boards = dict.fromkeys([*failing[:3], *LANES, *moved])
    return [case_of(lab, board, lowering) for board in boards if problem.fits(board)]


def find_lowering(lab: Lab, edit: Edit, passed: Iterable[Trial]) -> Lowering:
    """One under which a slow search ends soon, and is still right where it was right, away from the limit."""
    limit, ample = lab.problem.limit or 0, lab.work.steps_in(AMPLE)
    if limit <= SHALLOW + 1 or not lab.numbers.sites:
        return Lowering()
    trials = sorted(passed, key=lambda trial: by_size(trial.board), reverse=True)
    wins = [trial.board for trial in trials if (trial.truth.moves or SHALLOW) < SHALLOW]
    right = [*spread(wins, 6), *spread([trial.board for trial in trials if not trial.truth.shortest], 4)]
    open_ended = [ROOMS[0], LANES[28], LANES[30]]

    def steps_under(lowering: Lowering, most: int) -> float:
        traces = list(lab.run(Request(edit, case_of(lab, board, lowering), most) for board in open_ended))
        return (
            math.inf if sum(trace.cut_off for trace in traces) > 1 else sum(trace.steps for trace in traces)
        )

    if (full := steps_under(Lowering(), ample // 2)) < FEW_STEPS // 4:
        return Lowering()
    best, fewest = Lowering(), len(right) // 4 + 1
    for lowering in lab.numbers.choices(limit - SHALLOW):
        if LEAST_SAVING * (steps := steps_under(lowering, ample // 2)) < full:
            requests = (Request(edit, case_of(lab, board, lowering), ample) for board in right)
            if (misses := sum(trace.trial.failed for trace in lab.run(requests))) < fewest:
                best, fewest = lowering, misses
        elif not lowering.spared and steps == full < math.inf:
            break  # the steps do not depend on any of these numbers
        if not fewest:
            break
    return best

"""Boards that many tests share, and a cell-by-cell simulation that uses none of the product's physics."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from formal.board import Board
from formal.problems import problem
from solvers.checking.pipeline import check
from solvers.checking.settings import Settings, Stage
from solvers.judging.contestant import Function
from solvers.testcases.board_list import BoardList
from solvers.testcases.generate import generate
from solvers.testcases.layouts import all_layouts, random_board

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"

ONE = Board(["######", "#B#RO#", "######"])
FOUR = Board(["######", "#R#O##", "#B...#", "######"])
NEVER = Board(["######", "#BR.O#", "######"])


ANSWERS_ALONE = frozenset({Stage.SHRINK, Stage.CONFIRM, Stage.DIAGNOSE})


def checked(target, number=13460, boards=None, own=(), stages=ANSWERS_ALONE, **settings):
    """The report on a function of the rows, a path, a source or a runner."""
    posed = problem(number)
    target = Function(target, posed) if callable(target) else target
    return check(
        target, Settings(BoardList.default(posed, tuple(own), boards), frozenset(stages), **settings)
    )


def slow(*values):
    """A case of a test that runs only in CI, named by its first value."""
    return pytest.param(*values, marks=pytest.mark.slow, id=values[0])


def slow_but(cases, *quick):
    return [case if case in quick else slow(case) for case in cases]


@cache
def of_depth(moves, seed=0, size=(8, 8)):
    return next(generate(*size, moves, Random(seed)))


def some_boards(count, seed=0):
    rng = Random(seed)
    return [
        random_board(rng, rng.randint(4, 10), rng.randint(4, 10), rng.uniform(0, 0.4)) for _ in range(count)
    ]


def simulate(layout, width, state, move):
    """Nudge each marble one cell at a time until nothing moves."""
    step, at = {"L": -1, "R": 1, "U": -width, "D": width}[move], list(state)
    moved = True
    while moved:
        moved = False
        for marble in (0, 1):
            if at[marble] is not None and layout[at[marble] + step] != "#" and at[marble] + step not in at:
                at[marble] = None if layout[at[marble] + step] == "O" else at[marble] + step
                moved = True
    return "lost" if at[1] is None else "won" if at[0] is None else tuple(at)


def lanes():
    """Every lane of up to 8 cells, with the hole in it or not, beside a pocket for a marble to stay out."""
    for length in range(1, 9):
        for hole in range(-1, length):
            lane = "".join("O" if cell == hole else "." for cell in range(length))
            inner = [lane, "", ".#O" if hole < 0 else "."]
            rows = ["#" * 10, *(f"#{row}".ljust(10, "#") for row in inner), "#" * 10]
            yield "".join(rows), 10
            yield "".join(map("".join, zip(*rows, strict=True))), 5


def tilt_test_layouts():
    """All lanes both ways, every 5x5 layout, and seeded 10x10 layouts."""
    rng = Random(1)
    yield from lanes()
    yield from ((layout, 5) for layout in all_layouts(5, 5))
    yield from ((random_board(rng, 10, 10, walls).layout, 10) for walls in (0, 0.1, 0.2, 0.3, 0.4))


@cache
def tilt_test():
    """For each layout: its width, and every placement and tilt with the true outcome."""
    cases = []
    for layout, width in tilt_test_layouts():
        floor = [cell for cell, symbol in enumerate(layout) if symbol == "."]
        states = [(red, blue) for red in floor for blue in floor if red != blue]
        if states:
            cases.append(
                (layout, width, [(s, m, simulate(layout, width, s, m)) for s in states for m in "LRUD"])
            )
    return cases

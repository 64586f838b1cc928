"""Breeds the hard boards, on which a nearly right search goes wrong. The same seed gives the same boards."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice, product
from random import Random

import numpy as np

from formal.board import Board
from formal.problems import LIMIT
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.layouts import random_board, turned
from solvers.testcases.suite import DESIGNED_FIRST
from tools.breeder.annealing import ANY_BOARD, DIFFERENCES, EXPOSED, Aim, Goal, anneal, differences, fitness
from tools.breeder.cover import best_first
from tools.breeder.family import UNLIKE_ORDERS, CompiledBoards, Solver, halves, unbounded
from tools.breeder.grids import NO_LIMIT, SIDE, Ints, board_of, grid_of, stops_of, survey
from tools.breeder.searches import Cutoff, Flaw, Marking

# How many boards of each kind. More would make a right program's run too long: see benchmarks/checking.py.
STRAINING, COLLIDING, WITNESSES, UNLIMITED = 84, 220, 24, 32
# A key that is made from the height and width may be right on a square board, or at one width.
OTHER_SIZES = [*(size for side in range(5, SIDE) for size in ((side, SIDE), (SIDE, side))), (9, 9), (8, 8)]
SAMPLE = 8000  # solvers, by which the boards are put in order
RIGHT = Solver("right", Flaw.KEY)
FADE = 0.1  # what is left of a difference's worth each time that a board has it
# Sizes as a percentage of the highest strain that was bred, and what it is worth to catch a solver of each.
NEAR_THE_TOP = {100: 1, 97: 2, 93: 4, 87: 8, 80: 16}


class Breeder:
    """`effort` scales the length of every annealing."""

    def __init__(self, seed: int, limit: int = LIMIT, effort: float = 1) -> None:
        self.limit, self.effort = limit, effort
        self.rng, self.annealing_rng = Random(seed), np.random.default_rng(seed)

    def wide(self, count: int) -> list[Board]:
        """With the most states before the win, or the widest level. The best third goes on, and again."""
        found = []
        for aim in (Aim.STATES, Aim.WIDEST_LEVEL):
            goal = self._goal(aim)
            grids = [self._random_grid(goal) for _ in range(count)]
            for steps, heat in ((120_000, 0.06), (400_000, 0.035), (800_000, 0.028)):
                grids = _ranked([self._anneal(grid, goal, steps, heat) for grid in grids], goal)
                found += grids
                grids = grids[: len(grids) // 3 + 1]
        return list(dict.fromkeys(map(board_of, found)))

    def colliding(self, count: int, height: int = SIDE, width: int = SIDE) -> list[Board]:
        """Each has, for its cost, as many `differences` as it can that those before it lack."""
        goal = Goal(int(Aim.DIFFERENCES), self.limit, RIGHT.search(), np.ones(DIFFERENCES), height, width)
        boards: list[Board] = []
        for _ in range(count):
            parents = turned(self.rng.sample(boards, min(len(boards) // 10, 4)))
            starts = [self._random_grid(goal), *(grid_of(board) for board in parents if board not in boards)]
            grid = self._anneal(_ranked(starts, goal)[0], goal, 40_000, 0.06)
            goal.worths[differences(survey(grid, stops_of(grid), self.limit))] *= FADE
            boards.append(board_of(grid, height, width))
        return boards

    def straining(self, solvers: Iterable[Solver], parents: list[Board]) -> list[Board]:
        """For each kind of load that these solvers have, boards on which it is as high as can be found."""
        grids = [grid_of(board) for board in turned(parents)]
        found: list[Ints] = []
        for solver in unbounded(solvers):
            for order in UNLIKE_ORDERS:
                goal = self._goal(Aim.STRAIN, solver._replace(order=order))
                best = self._anneal(_ranked(grids, goal)[0], goal, 15_000, 0.03)
                grids += map(grid_of, board_of(best).orientations())
                found.append(best)
        return list(dict.fromkeys(map(board_of, found)))

    def witness(self, solver: Solver, parents: list[Board]) -> Board | None:
        """A board that exposes the solver, if a short annealing finds one."""
        goal = self._goal(Aim.STRAIN, solver)
        starts = map(grid_of, turned(self.rng.sample(parents, min(len(parents), 24))))
        grid = self._anneal(_ranked(list(starts), goal)[0], goal, 4000, 0.1)
        return board_of(grid) if fitness(grid, goal, 0.0)[0] == EXPOSED else None

    def _goal(self, aim: Aim, solver: Solver = RIGHT) -> Goal:
        return Goal(int(aim), self.limit, solver.search(), np.zeros(0))

    def _random_grid(self, goal: Goal) -> Ints:
        return grid_of(random_board(self.rng, goal.height, goal.width))

    def _anneal(self, grid: Ints, goal: Goal, steps: int, heat: float) -> Ints:
        return anneal(grid, goal, int(steps * self.effort), heat, self.annealing_rng)


def _ranked(grids: list[Ints], goal: Goal) -> list[Ints]:
    return sorted(grids, key=lambda grid: -fitness(grid, goal, 0.0)[0])


def cost(board: Board) -> float:
    return ANY_BOARD + walks(board) / MOST_WALKS


def against_loads(solvers: list[Solver], boards: list[Board], limit: int) -> Iterator[Board]:
    """These boards in any orientation, best first, for catching each kind of load at sizes near its highest.

    Turning a board does the same as changing the order of the tilts. So a solver in three orders, on a board
    turned in each of eight ways, stands for all 24 orders.
    """
    pool = CompiledBoards(turned(boards), limit)
    turns = {board: board.orientations() for board in pool.boards}
    caught: dict[Board, list[tuple[Solver, int]]] = {board: [] for board in pool.boards}
    worths = {}
    for kind, order in product(unbounded(solvers), UNLIKE_ORDERS):
        strains = pool.strains(kind._replace(order=order))
        top = max(strains.values())
        near = CompiledBoards((board for board in pool.boards if 4 * strains[board] >= 3 * top), limit)
        for percent, worth in NEAR_THE_TOP.items():
            solver = kind._replace(order=order, size=max(1, top * percent // 100))
            for board in near.failed_by(solver):
                for turn, other in enumerate(turns[board]):
                    caught[other].append((solver, turn))
                    worths[solver, turn] = worth
    return best_first(caught, worths, 0, cost)


def against_survivors(breeder: Breeder, known: list[Board], parents: list[Board]) -> Iterator[Board]:
    """Boards, best first, for the solvers of the breeding half that pass those `known`."""
    compiled, witnesses, wrong = CompiledBoards(known), [], []
    for _, orders in groupby(halves().to_breed, lambda solver: solver._replace(order=())):
        survivors = compiled.survivors(orders)
        if (first := next(survivors, None)) and (witness := breeder.witness(first, parents)):
            witnesses.append(witness)
            wrong += [first, *survivors]
    return best_first(CompiledBoards(turned(witnesses)).catches(wrong), dict.fromkeys(wrong, 1), 0, cost)


def most_telling_first(boards: list[Board], designed: list[Board]) -> list[Board]:
    """By what each adds to the first designed boards, which come before it in a package."""
    sample = Random(0).sample(halves().to_breed, SAMPLE)
    solvers = list(CompiledBoards(designed[:DESIGNED_FIRST]).survivors(sample))
    ranked = best_first(CompiledBoards(boards).catches(solvers), dict.fromkeys(solvers, 1), FADE)
    return list(dict.fromkeys([*ranked, *boards]))


def bred(designed: list[Board]) -> list[Board]:
    solvers, wide = halves().to_breed, Breeder(1).wide(14)
    straining = wide + Breeder(2).straining(solvers, wide)
    boards = list(islice(against_loads(solvers, straining, LIMIT), STRAINING))
    boards += Breeder(3).colliding(COLLIDING)
    boards += [board for size in OTHER_SIZES for board in Breeder(4).colliding(2, *size)]
    boards += islice(against_survivors(Breeder(5), boards + designed, straining), WITNESSES)
    return most_telling_first(boards, designed)


def bred_without_limit() -> list[Board]:
    """A search that no limit stops has more states and a longer queue, so it can overrun more room."""
    solvers = [
        solver
        for solver in halves().to_breed
        if solver.kind in ("queues", "caps", "beams")
        and solver.marking in (Marking.ON_PUSH, Marking.ON_POP)
        and solver.cutoff == Cutoff.ON_POP
    ]
    breeder = Breeder(6, NO_LIMIT, effort=0.15)
    wide = breeder.wide(4)
    straining = wide + breeder.straining(solvers, wide)
    return list(islice(against_loads(solvers, straining, NO_LIMIT), UNLIMITED))

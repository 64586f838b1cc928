"""A broad family of nearly right searches, in two halves: one to breed against, and one to measure with."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import cycle, permutations, product
from random import Random
from typing import NamedTuple

import numpy as np

from formal.board import Board
from formal.problems import LIMIT
from tools.breeder.grids import grid_of, needed_depths, stops_of, survey
from tools.breeder.keys import EXACT, hashed_keys, key_table, narrow_keys
from tools.breeder.searches import Cutoff, Event, Flaw, Marking, Measure, Puzzle, Search, failures, run

ORDERS = tuple(permutations(range(4)))
UNLIKE_ORDERS = ((0, 1, 2, 3), (0, 2, 1, 3), (0, 2, 3, 1))  # turning the board gives the other 21
ROUND_SIZES = sorted(
    {*range(40, 260, 10), *range(250, 1000, 50), *range(1000, 3001, 250)}
    | {factor << power for factor in (2, 3) for power in range(4, 11)}
)
QUEUES = (Flaw.DROPS_NEWEST, Flaw.DROPS_OLDEST, Flaw.RING, Flaw.COUNTED_RING)
CAPS = (Flaw.CAPS_PUSHES, Flaw.STOPS_AT_PUSHES, Flaw.CAPS_POPS, Flaw.OVERFLOWS)
LONGEST_QUEUES = {Marking.ON_PUSH: 220, Marking.ON_POP: 350, Marking.ON_POP_ONLY: 800, Marking.NEVER: 1250}
KEYED_SEARCHES = (
    (Flaw.KEY, Marking.ON_PUSH),
    (Flaw.KEY, Marking.ON_POP),
    (Flaw.MEMO_SLACK, Marking.ON_PUSH),  # depth first, and a slack of 1 is none
)
WITHOUT_LOAD = (Flaw.KEY, Flaw.BEST_FIRST, Flaw.MEMO_SLACK, Flaw.MEMO_DEEP)
UNBOUNDED = 30_000  # a size that no load reaches
DISTANCES = range(Measure.RED_TO_HOLE, Measure.LONGER_AXIS + 1)


class Solver(NamedTuple):
    """A `Search` whose key goes by its name. `kind` is what a report lists it under."""

    kind: str
    flaw: Flaw
    size: int = 1
    by: int = 0
    marking: Marking = Marking.ON_PUSH
    cutoff: Cutoff = Cutoff.ON_POP
    key: str = EXACT
    order: tuple[int, ...] = ORDERS[0]

    def search(self) -> Search:
        settings = int(self.flaw), self.size, int(self.by), int(self.marking), int(self.cutoff)
        return Search(*settings, self.order, key_table(self.key))


@cache
def _compiled(board: Board, limit: int) -> tuple[Puzzle, int]:
    """With its answer."""
    grid = grid_of(board)
    found = survey(grid, stops := stops_of(grid), limit)
    return Puzzle(grid, stops, needed_depths(found), limit), found.answer


class CompiledBoards:
    """Boards made ready to run many solvers on."""

    def __init__(self, boards: Iterable[Board], limit: int = LIMIT) -> None:
        self.boards, self.limit = list(boards), limit
        self.puzzles, answers = zip(*(_compiled(board, limit) for board in self.boards), strict=True)
        self.grids = np.array([puzzle.grid for puzzle in self.puzzles])
        self.stops = np.array([puzzle.stops for puzzle in self.puzzles])
        self.answers = np.array(answers, np.int32)

    def failed_by(self, solver: Solver, most: int = -1) -> list[Board]:
        places = failures(solver.search(), self.grids, self.stops, self.answers, self.limit, most)
        return [self.boards[place] for place in places]

    def survivors(self, solvers: Iterable[Solver]) -> Iterator[Solver]:
        return (solver for solver in solvers if not self.failed_by(solver, 1))

    def catches(self, solvers: Iterable[Solver]) -> dict[Board, list[Solver]]:
        caught: dict[Board, list[Solver]] = {board: [] for board in self.boards}
        for solver in solvers:
            for board in self.failed_by(solver):
                caught[board].append(solver)
        return caught

    def strains(self, solver: Solver) -> dict[Board, int]:
        search = solver.search()
        return {
            board: run(search, puzzle)[1] for board, puzzle in zip(self.boards, self.puzzles, strict=True)
        }


def unbounded(solvers: Iterable[Solver]) -> list[Solver]:
    """One solver for each kind of load that these have, with no bound on it."""
    loaded = (solver for solver in solvers if solver.flaw not in WITHOUT_LOAD)
    return sorted({solver._replace(size=UNBOUNDED, order=UNLIKE_ORDERS[0]) for solver in loaded})


def _sizes(least: int, most: int) -> list[int]:
    return [size for size in ROUND_SIZES if least <= size <= most]


def _designs() -> Iterator[Solver]:
    for kind, keys in (("narrow keys", narrow_keys()), ("hashes", hashed_keys())):
        for key, (flaw, marking) in zip(keys, cycle(KEYED_SEARCHES)):
            yield Solver(kind, flaw, marking=marking, key=key)
    for marking, longest in LONGEST_QUEUES.items():
        for flaw, cutoff in product(QUEUES, (Cutoff.ON_POP, Cutoff.ON_PUSH)):
            sizes = _sizes(longest // 4, longest)
            yield from (Solver("queues", flaw, size, 0, marking, cutoff) for size in sizes)
        for flaw in CAPS:
            yield from (Solver("caps", flaw, size, 0, marking) for size in _sizes(longest, 4 * longest))
    yield from (Solver("caps", Flaw.OVERFLOWS, size, cutoff=Cutoff.AT_END) for size in _sizes(500, 2250))
    for measure in Measure:
        yield from (Solver("beams", Flaw.BEAM, size, measure) for size in _sizes(32, 220))
    for measure in map(Measure, DISTANCES):
        yield from (Solver("pruning", Flaw.BOUND, size, measure) for size in range(11, 30))
        yield from (Solver("pruning", Flaw.FENCE, size, measure) for size in range(6, 24))
        yield from (Solver("heuristics", Flaw.BEST_FIRST, size, measure) for size in (1, 2, 3, 4, 6, 8))
    for flaw, event, size in product((Flaw.TALLY, Flaw.STREAK), Event, range(2, LIMIT)):
        yield Solver("pruning", flaw, size, event)
    for marble, size in product((0, 1), range(4, 48, 2)):
        yield Solver("pruning", Flaw.CAPS_CELL, size, marble)
    for flaw, size in product((Flaw.MEMO_SLACK, Flaw.MEMO_DEEP, Flaw.CAPS_VISITS), range(2, LIMIT - 1)):
        yield Solver("depth first", flaw, size)
    yield from (Solver("depth first", Flaw.CAPS_CALLS, size) for size in _sizes(200, 2500))


class Halves(NamedTuple):
    to_breed: list[Solver]
    to_measure: list[Solver]


@cache
def halves() -> Halves:
    """Each design goes to one half by lot, in all 24 orders of the directions."""
    designs = list(_designs())
    Random(0).shuffle(designs)
    to_breed, to_measure = (
        [design._replace(order=order) for design in designs[start::2] for order in ORDERS] for start in (0, 1)
    )
    return Halves(to_breed, to_measure)

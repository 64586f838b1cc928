"""Arranges the boards of a default run.

The list opens with cheap boards that between them expose every catalogued fault. The other designed boards
and the hard ones follow. Each part runs from the fewest walks to the most, for the sake of programs that try
every sequence. But one board on which no marble falls comes early, though all such are the costliest.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain
from random import Random

from formal.board import Board
from formal.problems import problem
from solvers.judging.trial import truth_of
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.faults import CAPACITY_FAULTS
from solvers.testcases.faults.slips import Slip, slips_under
from solvers.testcases.layouts import mutated, turned
from solvers.testcases.suite import HARD_NEXT
from tools.breeder.cover import best_first
from tools.breeder.features import features

CHEAP = MOST_WALKS // 50  # designed boards of this cost are in the opening whatever they expose
COSTLY = MOST_WALKS // 4  # those of this cost are left out unless they have a feature of their own
BEST = 100  # but so many of the first stay in any case: they were also chosen for the faults that they expose
BEFORE_THE_COSTLIEST = 100
MUTATIONS = 1500


def arranged(designed: list[Board], hard: list[Board]) -> list[Board]:
    first = opening(turned(designed), slips_under(problem()))
    first += [board for board in designed if walks(board) <= CHEAP]
    first += fewest_exposing(hard[:HARD_NEXT], slips_under(problem(), *CAPACITY_FAULTS))
    rest = hard + designed[:BEST]
    rest += without_needless(designed[BEST:], first + rest)
    boards = list(dict.fromkeys([*by_walks(first), *by_walks(rest)]))
    nothing_falls = next(board for board in by_walks(rest) if walks(board) == MOST_WALKS)
    return list(dict.fromkeys([*boards[:BEFORE_THE_COSTLIEST], nothing_falls, *boards]))


@cache
def exposes(board: Board, slip: Slip) -> bool:
    return slip.printed(board, problem()) != truth_of(board, problem()).answer


def opening(pool: list[Board], slips: list[Slip]) -> list[Board]:
    """For each slip its cheapest witness, less those that the others make needless, each made cheaper."""
    pool, boards = by_walks(pool), list[Board]()
    for slip in slips:
        if not any(exposes(board, slip) for board in boards):
            boards.append(next(board for board in pool if exposes(board, slip)))
    for board in by_walks(boards)[::-1]:
        boards.remove(board)
        if left := [slip for slip in slips if not any(exposes(other, slip) for other in boards)]:
            boards.append(cheapened(board, left))
    return boards


def cheapened(board: Board, slips: list[Slip]) -> Board:
    rng = Random(0)
    for _ in range(MUTATIONS):
        other = Board.from_grid(mutated(rng, board.grid, board.width), board.width)
        if all(exposes(other, slip) for slip in slips) and walks(other) <= walks(board):
            board = other
    return board


def fewest_exposing(pool: list[Board], slips: list[Slip]) -> list[Board]:
    exposed = {board: [slip for slip in slips if exposes(board, slip)] for board in pool}
    if missed := set(slips).difference(*exposed.values()):
        raise SystemExit(f"the first hard boards do not expose {missed}")
    return list(best_first(exposed, dict.fromkeys(slips, 1), 0))


def without_needless(boards: list[Board], kept: list[Board]) -> list[Board]:
    """Less the costly boards whose every feature is on one that stays. The last are dropped first."""
    found = {board: features(board) for board in boards + kept}
    holders = Counter(chain.from_iterable(found.values()))
    needed = []
    for board in reversed(boards):
        if board in kept or walks(board) < COSTLY or any(holders[feature] == 1 for feature in found[board]):
            needed.append(board)
        else:
            holders.subtract(found[board])
    return needed[::-1]


def by_walks(boards: Iterable[Board]) -> list[Board]:
    return sorted(boards, key=lambda board: (walks(board), board.cells, board.rows))

"""Rewrites `boards/default.txt`, the boards of a default run in their order. Run it after any change to the
designed boards or the catalogue.

The list opens with cheap boards that between them expose every catalogued fault. The other designed boards
follow. Each part runs from the cheapest to the dearest, for the sake of programs that try every sequence.
"""

from functools import cache
from random import Random

from formal.board import Board
from formal.problems import problem
from solvers.judging.trial import truth_of
from solvers.testcases.cost import MOST_WALKS, walks
from solvers.testcases.faults.slips import Slip, slips_under
from solvers.testcases.layouts import mutated
from solvers.testcases.stored import load
from solvers.testcases.suite import designed
from tools.breeder.extend import save

CHEAP = MOST_WALKS // 50  # designed boards of this cost are in the opening whatever they expose
MUTATIONS = 1500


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


def by_walks(boards: list[Board]) -> list[Board]:
    return sorted(boards, key=lambda board: (walks(board), board.cells, board.rows))


def main() -> None:
    chosen = load("designed")
    first = opening(designed(problem()), slips_under(problem()))
    first += [board for board in chosen if walks(board) <= CHEAP]
    save(list(dict.fromkeys([*by_walks(first), *by_walks(chosen)])), "default")


if __name__ == "__main__":
    main()

"""Adds to `boards/designed.txt` a few boards for the catalogued faults that its first ones miss.

Run it after adding a fault. It takes about a minute, and changes nothing if nothing is missed.
"""

from collections.abc import Iterator
from random import Random

from formal.board import Board, placed
from formal.files import write_text
from formal.problems import LIMIT, problem
from formal.rules import Rules
from solvers.testcases.faults.reference import Reference
from solvers.testcases.faults.slips import Slip, slips_under
from solvers.testcases.layouts import by_depth, mutated, random_board
from solvers.testcases.stored import FOLDER, load

EARLY = 64  # new boards go in after so many; a run under 15653 has only 75 of these in its first 100
MOST_TRIES, MUTATIONS = 200_000, 1500
SIDES = range(6, 9)  # small boards are quick to try, and easy to read


def extended(boards: list[Board], seed: int = 0) -> list[Board]:
    rng = Random(seed)
    slips = slips_under(problem())
    for board in boards[:EARLY]:
        slips = _survivors(slips, board)
    added = []
    while slips:
        added.append(_board_against(slips, rng))
        slips = _survivors(slips, added[-1])
    return [*boards[:EARLY], *added, *boards[EARLY:]]


def _survivors(slips: list[Slip], board: Board) -> list[Slip]:
    right = Reference(board, problem()).printed()
    return [slip for slip in slips if slip.printed(board, problem()) == right]


def _board_against(slips: list[Slip], rng: Random) -> Board:
    """A board that exposes the first slip, then mutated to expose as many of them as it can."""
    best = next((board for board in _deep_starts(rng) if not _survivors(slips[:1], board)), None)
    if best is None:
        raise SystemExit(f"found no board that exposes {slips[0]}")
    left = len(_survivors(slips, best))
    for _ in range(MUTATIONS):
        if not left:
            break
        board = Board.from_grid(mutated(rng, best.grid, best.width), best.width)
        if not _survivors(slips[:1], board) and (count := len(_survivors(slips, board))) <= left:
            best, left = board, count
    return best


def _deep_starts(rng: Random) -> Iterator[Board]:
    tries = 0
    while tries < MOST_TRIES:
        board = random_board(rng, rng.choice(SIDES), rng.choice(SIDES), rng.uniform(0.1, 0.35))
        for level in by_depth(Rules.of(board))[LIMIT // 2 : LIMIT + 2]:
            for start in rng.sample(level, min(len(level), 8)):
                tries += 1
                yield placed(board.layout, board.width, *start)


def save(boards: list[Board], name: str = "designed") -> None:
    write_text(FOLDER / f"{name}.txt", "".join("/".join(board.rows) + "\n" for board in boards))


if __name__ == "__main__":
    save(extended(load("designed")))

"""Layouts (walls and a hole, as a flat string), and the backward search that answers all their starts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product, zip_longest
from random import Random

from formal.board import JUDGE_SIDES, Board, placed
from formal.rules import WON, Rules, State
from formal.search import explore

JUDGE_SIZES = [(h, w) for h in JUDGE_SIDES for w in JUDGE_SIDES if (h - 2) * (w - 2) >= 3]


def inner_cells(height: int, width: int) -> list[int]:
    return [row * width + col for row in range(1, height - 1) for col in range(1, width - 1)]


def random_board(rng: Random, height: int, width: int, walls: float = 0.2) -> Board:
    cells, inner = ["#"] * (height * width), inner_cells(height, width)
    for cell in inner:
        cells[cell] = "#" if rng.random() < walls else "."
    for cell, piece in zip(rng.sample(inner, 3), "RBO", strict=True):
        cells[cell] = piece
    return Board.from_grid("".join(cells), width)


def all_layouts(height: int, width: int) -> Iterator[str]:
    inner = inner_cells(height, width)
    for hole in inner:
        choices = ["O" if cell == hole else "#." if cell in inner else "#" for cell in range(height * width)]
        yield from map("".join, product(*choices))


def all_boards(height: int, width: int) -> Iterator[Board]:
    for layout in all_layouts(height, width):
        yield from (placed(layout, width, *state) for state in Rules(layout, width).placements())


def mutated(rng: Random, grid: str, width: int) -> str:
    """Flip a cell between wall and floor, or swap two cells. Works on boards and on layouts."""
    cells, inner = list(grid), inner_cells(len(grid) // width, width)
    first, second = rng.sample(inner, 2)
    if cells[first] in "#." and rng.random() < 0.7:
        cells[first] = "#" if cells[first] == "." else "."
    else:
        cells[first], cells[second] = cells[second], cells[first]
    return "".join(cells)


def by_depth(rules: Rules, starts: Iterable[State] | None = None) -> list[list[State]]:
    """Placements by their fewest tilts, with the unsolvable at index 0.

    Covers the whole layout, or only what `starts` reach.

    >>> by_depth(Rules("#####" "#O..#" "#####", 5))
    [[(7, 8), (8, 7)]]
    """
    states, sources = [], defaultdict(list)
    for state, outcomes in explore(rules, rules.placements() if starts is None else starts):
        states.append(state)
        for after in outcomes:
            sources[after].append(state)
    levels, solved = [[WON]], set()
    while level := [s for s in dict.fromkeys(s for t in levels[-1] for s in sources[t]) if s not in solved]:
        solved.update(level)
        levels.append(level)
    return [[state for state in states if state not in solved], *levels[1:]]


def random_size(rng: Random) -> tuple[int, int]:
    """Any size that the judge allows."""
    return rng.choice(JUDGE_SIZES)


def turned(boards: Iterable[Board]) -> list[Board]:
    """Each board in each of its orientations."""
    return list(dict.fromkeys(turn for board in boards for turn in board.orientations()))


def in_turn(streams: Iterable[Iterable[Board]]) -> Iterator[Board]:
    """One board from each stream, and again, until all have ended."""
    return filter(None, chain.from_iterable(zip_longest(*streams)))

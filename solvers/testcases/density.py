"""Wall density: the share of the cells inside the border that are walls."""

import math
from collections.abc import Iterable
from numbers import Real
from random import Random

from formal.board import PIECES, Board
from formal.errors import InputError
from formal.messages import Message
from solvers.testcases.layouts import inner_cells


def inner_area(height: int, width: int) -> int:
    return (height - 2) * (width - 2)


def inner_walls(grid: str, width: int) -> int:
    return inner_area(len(grid) // width, width) - (len(grid) - grid.count("#"))


def density_of(board: Board) -> float:
    """
    >>> density_of(Board(["######", "#B#RO#", "######"]))
    0.25
    """
    return inner_walls(board.grid, board.width) / inner_area(board.height, board.width)


def wall_counts(height: int, width: int, density: float | Iterable[float]) -> list[int]:
    """The number of inner walls that comes nearest to each density.

    >>> wall_counts(10, 10, [0, 0.1, 0.5])
    [0, 6, 32]
    """
    room, counts = inner_area(height, width), list[int]()
    most = room - len(PIECES)
    for share in density if isinstance(density, Iterable) else [density]:
        if not isinstance(share, Real) or not 0 <= float(share) <= 1:
            raise InputError(
                Message("a density is a share from 0 to 1, such as 0.2, not {share!r}", share=share)
            )
        if round(share * room) > most:
            raise InputError(
                Message(
                    "density {share:g} leaves no room for two marbles and a hole: "
                    "{size} allows {most:.3g} at most",
                    share=share,
                    size=f"{height}x{width}",
                    most=most / room,
                )
            )
        counts.append(round(share * room))
    if not counts:
        raise InputError(Message("the list of densities is empty"))
    return counts


def densities_between(height: int, width: int, low: float, high: float, most: int) -> list[float]:
    """Every density from `low` to `high` that the size allows, or `most` of them evenly spread.

    >>> densities_between(10, 10, 0, 0.5, 3)
    [0.0, 0.25, 0.5]
    """
    room = inner_area(height, width)
    first = math.ceil(round(low * room, 6))
    last = min(math.floor(round(high * room, 6)), room - len(PIECES))
    if first > last:
        raise InputError(
            Message(
                "no {size} board has a density from {low:g} to {high:g}",
                size=f"{height}x{width}",
                low=low,
                high=high,
            )
        )
    steps = min(most - 1, last - first)
    if steps == 0:
        return [(first + last) // 2 / room]
    return [(first + (last - first) * step // steps) / room for step in range(steps + 1)]


def board_with_walls(rng: Random, height: int, width: int, walls: int) -> Board:
    """Any board with just so many inner walls, each as likely as another."""
    cells, inner = ["#"] * (height * width), inner_cells(height, width)
    contents = "RBO".ljust(len(inner) - walls, ".")
    for cell, content in zip(rng.sample(inner, len(contents)), contents, strict=True):
        cells[cell] = content
    return Board.from_grid("".join(cells), width)


def swapped(rng: Random, grid: str, width: int) -> str:
    """Swap two inner cells that differ, which keeps the density."""
    cells, inner = list(grid), inner_cells(len(grid) // width, width)
    first = rng.choice(inner)
    second = rng.choice([cell for cell in inner if cells[cell] != cells[first]])
    cells[first], cells[second] = cells[second], cells[first]
    return "".join(cells)

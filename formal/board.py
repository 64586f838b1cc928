"""A legal board. Cells are numbered row by row from 0, so cell = row * width + column."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from formal.errors import InputError

MAX_SIDE = 100
JUDGE_SIDES = range(3, 11)
PIECES = {"R": "red marble", "B": "blue marble", "O": "hole"}

Place = tuple[int, int]

_STRAY = re.compile(r"[^#.RBO]")


class BoardError(InputError):
    """Rows that are no legal board. `places` holds (row, column) pairs, counted from 0."""

    def __init__(self, cause: str, *places: Place) -> None:
        super().__init__(cause, *places)
        self.cause, self.places = cause, places

    def __str__(self) -> str:
        where = " and ".join(f"row {row + 1}, column {col + 1}" for row, col in self.places)
        return f"{self.cause} at {where}" if where else self.cause


@dataclass(frozen=True, slots=True, init=False)
class Board:
    """Rows of `#` wall, `.` floor, one `R`, one `B` and one `O`, with walls all round.

    >>> board = Board(["#####", "#ORB#", "#####"])
    >>> board.height, board.width, board.red
    (3, 5, 7)
    """

    rows: tuple[str, ...]

    def __init__(self, rows: Iterable[str]) -> None:
        object.__setattr__(self, "rows", tuple(rows))
        _check_shape(self.rows)
        _check_border(self.rows)
        _check_pieces(self.grid, self.width)

    @classmethod
    def from_grid(cls, grid: str, width: int) -> "Board":
        return cls(grid[start : start + width] for start in range(0, len(grid), width))

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def cells(self) -> int:
        return self.height * self.width

    @property
    def grid(self) -> str:
        return "".join(self.rows)

    @property
    def layout(self) -> str:
        """The grid without its marbles."""
        return self.grid.replace("R", ".").replace("B", ".")

    @property
    def red(self) -> int:
        return self.grid.index("R")

    @property
    def blue(self) -> int:
        return self.grid.index("B")

    @property
    def hole(self) -> int:
        return self.grid.index("O")

    @property
    def fits_judge(self) -> bool:
        return self.height in JUDGE_SIDES and self.width in JUDGE_SIDES

    def __str__(self) -> str:
        """The board exactly as the judge gives it."""
        return f"{self.height} {self.width}\n" + "\n".join(self.rows) + "\n"

    def transposed(self) -> "Board":
        return Board(map("".join, zip(*self.rows, strict=True)))

    def orientations(self) -> list["Board"]:
        """The 8 rotations and mirrors, this board first."""
        return [
            Board(row[::across] for row in board.rows[::down])
            for board in (self, self.transposed())
            for down in (1, -1)
            for across in (1, -1)
        ]


def placed(layout: str, width: int, red: int, blue: int) -> Board:
    """The board with marbles on these cells of a layout."""
    cells = list(layout)
    cells[red], cells[blue] = "R", "B"
    return Board.from_grid("".join(cells), width)


def check_size(height: int, width: int, most: int = MAX_SIDE) -> None:
    """Refuse a size that holds no board, or is past `most` cells a side."""
    if max(height, width) > most:
        raise InputError(f"{height}x{width} is past the limit of {most} cells a side")
    if min(height, width) < 3 or (height - 2) * (width - 2) < 3:
        raise InputError(f"{height}x{width} has no room for two marbles and a hole inside its walls")


def _check_shape(rows: tuple[str, ...]) -> None:
    if not rows or not all(isinstance(row, str) for row in rows):
        raise BoardError("a board needs rows, each a string")
    widths = [len(row) for row in rows]
    if max(len(rows), *widths) > MAX_SIDE:
        raise BoardError(f"the board is past the limit of {MAX_SIDE} cells a side", (0, 0))
    for y, row in enumerate(rows):
        if stray := _STRAY.search(row):
            raise BoardError(f"stray character {stray[0]!r}", (y, stray.start()))
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        y = next(y for y, width in enumerate(widths) if width != usual)
        raise BoardError(f"a row of {widths[y]} cells among rows of {usual}", (y, min(widths[y], usual)))


def _check_border(rows: tuple[str, ...]) -> None:
    for y, row in enumerate(rows):
        for x in range(len(row)) if y in (0, len(rows) - 1) or not row else (0, len(row) - 1):
            if row[x] != "#":
                raise BoardError("a gap in the border", (y, x))


def _check_pieces(grid: str, width: int) -> None:
    for letter, name in PIECES.items():
        first = grid.find(letter)
        if first < 0:
            raise BoardError(f"the board has no {name} ({letter})")
        if (second := grid.find(letter, first + 1)) >= 0:
            raise BoardError(f"two {name}s", divmod(first, width), divmod(second, width))

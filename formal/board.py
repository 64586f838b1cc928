"""A legal board. Cells are numbered row by row from 0, so cell = row * width + column."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from formal.errors import InputError
from formal.messages import Message

MAX_SIDE = 100
JUDGE_SIDES = range(3, 11)
PIECES = ("R", "B", "O")

Place = tuple[int, int]

_STRAY = re.compile(r"[^#.RBO]")
_MISSING = {
    "R": Message("the board has no red marble (R)"),
    "B": Message("the board has no blue marble (B)"),
    "O": Message("the board has no hole (O)"),
}
_DOUBLED = {"R": Message("two red marbles"), "B": Message("two blue marbles"), "O": Message("two holes")}


class BoardError(InputError):
    """Rows that are no legal board. `places` holds (row, column) pairs, counted from 0."""

    def __init__(self, cause: str, *places: Place) -> None:
        super().__init__(cause, *places)
        self.cause, self.places = cause, places

    @property
    def message(self) -> str:
        match [Message("row {row}, column {column}", row=y + 1, column=x + 1) for y, x in self.places]:
            case [place]:
                return Message("{cause} at {place}", cause=self.cause, place=place)
            case [first, second]:
                return Message(
                    "{cause} at {first} and {second}", cause=self.cause, first=first, second=second
                )
        return self.cause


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

    def with_cell(self, row: int, column: int, symbol: str) -> "Board":
        """A copy with a wall (`#`) or floor (`.`) in one cell. Rows and columns count from 0.

        >>> Board(["######", "#O.RB#", "######"]).with_cell(1, 2, "#").rows
        ('######', '#O#RB#', '######')
        """
        if symbol not in ("#", "."):
            raise InputError(
                Message(
                    "a cell can become '#' or '.', not {symbol!r}; with_piece moves R, B or O", symbol=symbol
                )
            )
        cell = self._cell_at(row, column)
        if self.grid[cell] in PIECES:
            raise InputError(
                Message(
                    "cell {place} holds {piece}; move that first", place=(row, column), piece=self.grid[cell]
                )
            )
        if symbol == "." and not (0 < row < self.height - 1 and 0 < column < self.width - 1):
            raise InputError(
                Message("cell {place} is on the border, which must be wall", place=(row, column))
            )
        return Board.from_grid(self.grid[:cell] + symbol + self.grid[cell + 1 :], self.width)

    def with_piece(self, piece: str, row: int, column: int) -> "Board":
        """A copy with `R`, `B` or `O` moved to an empty cell. Rows and columns count from 0.

        >>> Board(["######", "#O.RB#", "######"]).with_piece("B", 1, 2).rows
        ('######', '#OBR.#', '######')
        """
        if piece not in PIECES:
            raise InputError(Message("the piece to move is 'R', 'B' or 'O', not {piece!r}", piece=piece))
        cell, grid = self._cell_at(row, column), self.grid.replace(piece, ".")
        if grid[cell] != ".":
            raise InputError(
                Message(
                    "cell {place} is not empty: it holds {symbol}", place=(row, column), symbol=grid[cell]
                )
            )
        return Board.from_grid(grid[:cell] + piece + grid[cell + 1 :], self.width)

    def _cell_at(self, row: int, column: int) -> int:
        if row not in range(self.height) or column not in range(self.width):
            raise InputError(
                Message(
                    "cell {place} is outside the board, whose cells run from (0, 0) to {last}",
                    place=(row, column),
                    last=(self.height - 1, self.width - 1),
                )
            )
        return row * self.width + column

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
    size = f"{height}x{width}"
    if max(height, width) > most:
        raise InputError(Message("{size} is past the limit of {most} cells a side", size=size, most=most))
    if min(height, width) < 3 or (height - 2) * (width - 2) < 3:
        raise InputError(Message("{size} has no room for two marbles and a hole inside its walls", size=size))


def _check_shape(rows: tuple[str, ...]) -> None:
    if not rows or not all(isinstance(row, str) for row in rows):
        raise BoardError(Message("a board needs rows, each a string"))
    widths = [len(row) for row in rows]
    if max(len(rows), *widths) > MAX_SIDE:
        raise BoardError(Message("the board is past the limit of {most} cells a side", most=MAX_SIDE), (0, 0))
    for y, row in enumerate(rows):
        if stray := _STRAY.search(row):
            raise BoardError(Message("stray character {character!r}", character=stray[0]), (y, stray.start()))
    if len(set(widths)) > 1:
        usual = max(widths, key=widths.count)
        y = next(y for y, width in enumerate(widths) if width != usual)
        cause = Message("a row of {width} cells among rows of {usual}", width=widths[y], usual=usual)
        raise BoardError(cause, (y, min(widths[y], usual)))


def _check_border(rows: tuple[str, ...]) -> None:
    for y, row in enumerate(rows):
        for x in range(len(row)) if y in (0, len(rows) - 1) or not row else (0, len(row) - 1):
            if row[x] != "#":
                raise BoardError(Message("a gap in the border"), (y, x))


def _check_pieces(grid: str, width: int) -> None:
    for letter in PIECES:
        first = grid.find(letter)
        if first < 0:
            raise BoardError(_MISSING[letter])
        if (second := grid.find(letter, first + 1)) >= 0:
            raise BoardError(_DOUBLED[letter], divmod(first, width), divmod(second, width))

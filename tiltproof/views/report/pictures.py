"""Small boards that illustrate a sentence, as data."""

from dataclasses import dataclass

from formal.board import Board, Place
from formal.messages import DIRECTIONS
from formal.replay import Frame, replay
from tiltproof.locale import _, translated

MARK, BOTH = "*", "X"
MOST_SPELT_OUT = 12  # tilts


@dataclass(frozen=True)
class Picture:
    """The walls and hole of `board`, with the marbles elsewhere. A marble that is None is not drawn."""

    title: str
    board: Board
    red: Place | None = None
    blue: Place | None = None
    marked: frozenset[Place] = frozenset()
    note: str = ""
    fallen: str = ""  # the letters of the marbles that are in the hole

    @classmethod
    def of(cls, title: str, board: Board, frame: Frame) -> "Picture":
        """With a note on the marbles that have fallen."""
        fallen = "R" * (frame.red is None) + "B" * (frame.blue is None)
        notes = {
            "RB": _("both fell in: a loss"),
            "R": _("red fell in"),
            "B": _("blue fell in: a loss"),
            "": "",
        }
        return cls(title, board, frame.red, frame.blue, note=notes[fallen], fallen=fallen)

    @property
    def rows(self) -> list[str]:
        """
        >>> Picture("", Board(["######", "#RB.O#", "######"]), red=(1, 3), blue=(1, 3)).rows[1]
        '#..XO#'
        """
        symbols: dict[Place | None, str] = dict.fromkeys(self.marked, MARK)
        symbols |= {self.red: BOTH} if self.red == self.blue else {self.red: "R", self.blue: "B"}
        layout, width = self.board.layout, self.board.width
        return [
            "".join(symbols.get((row, col), layout[row * width + col]) for col in range(width))
            for row in range(self.board.height)
        ]


def direction(move: str) -> str:
    return translated(DIRECTIONS[move])


def directions(plan: str) -> str:
    """
    >>> directions("LU")
    'left, up'
    """
    return ", ".join(map(direction, plan)) if len(plan) <= MOST_SPELT_OUT else plan


def plan_pictures(board: Board, plan: str) -> tuple[Picture, ...]:
    """The start, and the board after each tilt."""
    return tuple(
        Picture.of(f"{number} {direction(frame.move)}" if frame.move else _("start"), board, frame)
        for number, frame in enumerate(replay(board, plan).frames)
    )


def tilt_pictures(board: Board, path: str, moves: str) -> tuple[Picture, ...]:
    """The board after the tilts `path`, and what each of `moves` makes of that."""
    before = replay(board, path).frames[-1]
    pictures = [Picture.of(_("before"), board, before)]
    for move in moves:
        after = replay(board, path + move).frames[-1]
        if len(moves) == 1 or (after.red, after.blue) != (before.red, before.blue):
            pictures.append(Picture.of(_("tilt {direction}", direction=direction(move)), board, after))
    return tuple(pictures)


@dataclass(frozen=True)
class Scene:
    """A few sentences, with the pictures that go under them."""

    text: str
    pictures: tuple[Picture, ...] = ()
